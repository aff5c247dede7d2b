//! Solves the round at one decision of a duel, and says what each move there is worth.

use bots::indian_poker::{
    Odds,
    heads_up::{Bets, Round},
    solver::{Branch, ByRank, Node, RANKS, Turn},
    to_beat,
};
use games::{
    Seat,
    indian_poker::{Chips, Move, Sight, TEN_PENALTY},
};

/// Bets before these are taken to have given nothing away, which bounds the tree.
const BETS_READ: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub iterations: u32,
    /// The raises beside going all in, as multiples of the pot once the bet is matched.
    pub sizes: &'static [f32],
    /// How many raises off the path that was played have those sizes. Later ones are all in.
    pub sized_ahead: usize,
    /// The chance that a bet was made for no good reason, so that even an unsound one has an answer.
    pub tremble: f32,
}

impl Effort {
    /// Little enough for a request.
    pub const REVIEW: Self =
        Self { iterations: 100, sizes: &[1.0], sized_ahead: 0, tremble: 0.002 };
}

#[derive(Clone, Debug)]
pub struct Weighing {
    /// Each move that sound play chooses among, with the one that was played last.
    pub moves: Vec<Weighed>,
    /// The player's share of a showdown, once the rival's bets are read.
    pub share: f32,
    /// The ten penalty that a fold brings on average, by the same reading.
    pub fine: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Weighed {
    pub step: Move,
    /// How often sound play makes it.
    pub chance: f32,
    /// In chips. The solver's error can leave it a little under zero.
    pub shortfall: f32,
    /// How often the rival folds to it.
    pub folds: f32,
    /// The player's share of a showdown when they do not.
    pub share_if_met: f32,
}

impl Weighing {
    pub fn played(&self) -> Weighed {
        *self.moves.last().expect("a turn has a move")
    }

    pub fn of(&self, step: Move) -> Option<Weighed> {
        self.moves.iter().copied().find(|it| it.step == step)
    }
}

/// It is the turn of `me`, and `played` is a bet or a fold.
pub fn weigh(sight: &Sight, me: Seat, played: Move, effort: Effort) -> Weighing {
    let (round, seen) = (Round::of(sight, [0, 1]), to_beat(sight));
    let (tree, read) = solved(sight, played, effort);

    // The cards that `me` may hold, weighed by how often the rival would have bet so on seeing them.
    let deck = round.deck();
    let (mut turn, mut range) = (&tree, deck.counts());
    for _ in 0..read {
        let Some(taken) = turn.branches.last() else { break };
        let Node::Turn(next) = &taken.next else { break };
        if turn.player != me {
            range = range * taken.chance;
        }
        turn = next;
    }
    let mut held = range;
    held[seen] -= range[seen] / f32::from(round.counts[seen]);
    let share = |held: ByRank| Odds::from_weights(std::array::from_fn(|at| held[at]), seen).share();

    let mut moves: Vec<_> = (turn.branches.iter())
        .map(|branch| {
            let only = Turn::new(me, vec![(branch.step, branch.next.clone())]);
            let folding = held * folds_to(branch);
            let folds = folding.sum() / held.sum();
            Weighed {
                step: branch.step,
                chance: branch.chance[seen],
                shortfall: -only.best_reply(&deck, me, &range)[seen] / held.sum(),
                folds,
                share_if_met: if folds < 0.999 { share(held - folding) } else { share(held) },
            }
        })
        .collect();
    let sound: f32 = moves.iter().map(|it| it.chance * it.shortfall).sum();
    moves.iter_mut().for_each(|it| it.shortfall -= sound);

    let fined: f32 = (RANKS - round.fined..RANKS).map(|rank| held[rank]).sum();
    let fine = fined / held.sum() * sight.seats[me].chips.min(TEN_PENALTY) as f32;
    Weighing { moves, share: share(held), fine }
}

/// The solved tree, and how many bets lead from its root to the decision.
fn solved(sight: &Sight, played: Move, effort: Effort) -> (Turn, usize) {
    let round = Round::of(sight, [0, 1]);
    let (unread, read) =
        sight.round_moves.split_at(sight.round_moves.len().saturating_sub(BETS_READ));
    let opening = Bets { to_act: sight.opener, ..Bets::default() };
    let bets = unread.iter().fold(opening, |bets, &(_, step)| bets.raised(chips_of(step)));
    let path: Vec<Move> = read.iter().map(|&(_, step)| step).chain([played]).collect();

    let (deck, mut tree) = (round.deck(), along(&round, bets, &path, effort));
    tree.solve(&deck, [deck.counts(); 2], effort.iterations);
    (tree, read.len())
}

/// By the rank that the rival sees.
fn folds_to(branch: &Branch) -> ByRank {
    let Node::Turn(answer) = &branch.next else { return ByRank::ZERO };
    answer.branches.iter().find(|it| it.step == Move::Fold).map_or(ByRank::ZERO, |it| it.chance)
}

/// The tree from `bets` on. The moves of `path` were really made, and each is the last of its turn.
fn along(round: &Round, bets: Bets, path: &[Move], effort: Effort) -> Turn {
    let (least, most) = (bets.to_match().max(1), round.limit() - bets.own);
    let (sizes, later) = match effort.sized_ahead {
        _ if !path.is_empty() => (effort.sizes, effort),
        0 => ([].as_slice(), effort),
        ahead => (effort.sizes, Effort { sized_ahead: ahead - 1, ..effort }),
    };
    let pot = (round.pot + 2 * bets.rival) as f32;
    let sized = sizes.iter().map(|size| bets.to_match() + (size * pot) as Chips);
    let sized = sized.filter(|&chips| least < chips && chips < most);
    let amounts = [least].into_iter().chain(sized).chain((most > least).then_some(most));
    let others = [Move::Fold].into_iter().chain(amounts.map(Move::Bet));
    let mut branches: Vec<_> = (others.filter(|step| path.first() != Some(step)))
        .map(|step| (step, after(round, bets, step, &[], later)))
        .collect();
    let Some((&made, rest)) = path.split_first() else { return Turn::new(bets.to_act, branches) };
    branches.push((made, after(round, bets, made, rest, effort)));
    Turn { tremble: effort.tremble, ..Turn::new(bets.to_act, branches) }
}

fn after(round: &Round, bets: Bets, step: Move, path: &[Move], effort: Effort) -> Node {
    let stake = |total: Chips| round.pot as f32 / 2.0 + total as f32;
    match step {
        Move::Bet(chips) if chips == bets.to_match() => Node::Showdown { stake: stake(bets.rival) },
        Move::Bet(chips) => Node::Turn(along(round, bets.raised(chips), path, effort)),
        _ => {
            let left = round.stacks[bets.to_act] - bets.own;
            let ten_penalty = left.min(TEN_PENALTY) as f32;
            Node::Fold { folder: bets.to_act, stake: stake(bets.own), ten_penalty }
        }
    }
}

/// A fold adds none.
pub fn chips_of(step: Move) -> Chips {
    if let Move::Bet(chips) = step { chips } else { 0 }
}

#[cfg(test)]
pub(crate) mod tests {
    use bots::indian_poker::Style;
    use games::{
        Card,
        indian_poker::{Game, HouseRules, full_deck},
    };
    use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

    use super::*;

    /// Each decision of some seeded duels under every rule, with whose it is and what they played.
    pub fn decisions(games: usize) -> Vec<(Sight, Seat, Move)> {
        let (rng, mut decisions) = (&mut StdRng::seed_from_u64(1), Vec::new());
        for number in 0..games {
            let mut deck = full_deck().to_vec();
            deck.shuffle(rng);
            let (ten_penalty, holdem) = (number % 2 == 1, number % 4 >= 2);
            let rules = HouseRules { ten_penalty, holdem, ..HouseRules::default() };
            let mut game = Game::start(vec![30, 30], deck, rules).unwrap().0;
            while let Some(me) = game.to_act() {
                let sight = game.sight(Some(me));
                let style = [Style::EASY, Style { size: number as f32, ..Style::NORMAL }][me];
                let played = style.choose(&sight, rng);
                game.play(played).unwrap();
                decisions.push((sight, me, played));
            }
        }
        decisions
    }

    /// The cards that the viewer could hold, one by one.
    pub fn unseen_cards(sight: &Sight) -> Vec<Card> {
        let held: Vec<Card> = sight.seats.iter().filter_map(|seat| seat.card).collect();
        let seen = [&sight.seen[..], sight.ranking.shared(), &held].concat();
        full_deck().into_iter().filter(|card| !seen.contains(card)).collect()
    }

    #[test]
    fn each_chance_agrees_with_a_count_of_the_solution_card_by_card() {
        let mut read_much = 0;
        for (sight, me, played) in decisions(12) {
            let strength = |card: Card| sight.ranking.strength(card.rank);
            let theirs = strength(sight.seats[1 - me].card.unwrap());
            let mut cards: Vec<_> = unseen_cards(&sight).into_iter().map(|it| (it, 1.0)).collect();
            let (tree, read) = solved(&sight, played, Effort::REVIEW);
            let mut turn = &tree;
            for &(seat, step) in &sight.round_moves[sight.round_moves.len() - read..] {
                let bet = turn.branches.iter().find(|it| it.step == step).unwrap();
                for (card, weight) in cards.iter_mut().filter(|_| seat != me) {
                    *weight *= f64::from(bet.chance[strength(*card)]);
                }
                let Node::Turn(next) = &bet.next else { panic!("the round went on") };
                turn = next;
            }
            let mean = |of: &dyn Fn(Card) -> f64| {
                let total: f64 = cards.iter().map(|it| it.1).sum();
                cards.iter().map(|&(card, weight)| of(card) * weight).sum::<f64>() / total
            };
            let wins = |card| f64::from(strength(card).cmp(&theirs) as i8 + 1) / 2.0;
            let is = |figure: f32, count: f64| (f64::from(figure) - count).abs() < 0.002;

            let weighing = weigh(&sight, me, played, Effort::REVIEW);
            assert!(is(weighing.share, mean(&wins)), "{sight:?}");
            read_much += u32::from((weighing.share - Odds::counted(&sight).share()).abs() > 0.1);
            let is_fined =
                |card: Card| sight.rules.ten_penalty && sight.ranking.is_penalised(card.rank);
            let fine = f64::from(sight.seats[me].chips.min(10));
            assert!(is(weighing.fine, mean(&|card| if is_fined(card) { fine } else { 0.0 })));
            for (weighed, branch) in weighing.moves.iter().zip(&turn.branches) {
                let folds = |card| match &branch.next {
                    Node::Turn(answer) => f64::from(answer.branches[0].chance[strength(card)]),
                    _ => 0.0,
                };
                assert!(is(weighed.folds, mean(&folds)), "{sight:?}");
                let if_met = mean(&|card| wins(card) * (1.0 - folds(card))) / (1.0 - mean(&folds));
                assert!(weighed.folds > 0.99 || is(weighed.share_if_met, if_met), "{sight:?}");
            }
        }
        assert!(read_much > 20, "{read_much}");
    }
}
