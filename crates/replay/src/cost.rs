//! Sound play at one decision of a duel, and the chips that the move made gave up on average beside it.
//!
//! It is judged from the player's sight, against a rival who plays soundly. So luck is no part of it.

use bots::indian_poker::endgame::{folding_to_the_end, later_rounds};
use games::{
    Seat,
    indian_poker::{Chips, Move, Sight},
};

use crate::weigh::{Effort, Weighing, weigh};

/// A smaller loss is within the solver's error. The page lists none either.
pub const LEAST_COST: f32 = 0.25;
/// The solver leaves a trace of every move in its mix.
const LEAST_CHANCE: f32 = 0.005;

/// All come from one solution, so a move that is in `sound` never costs [`LEAST_COST`].
pub(super) struct Judgement {
    /// How often sound play makes each move. The chances sum to 1.
    pub sound: Vec<(Move, f32)>,
    /// How many chips less the move that was made is worth.
    pub cost: f32,
    pub weighing: Weighing,
}

/// It is the turn of `me`.
pub(super) fn judge(sight: &Sight, me: Seat, played: Move) -> Judgement {
    let played = if played == Move::Timeout { Move::Fold } else { played };
    let weighing = weigh(sight, me, played, Effort::REVIEW);
    let serves = |step| serves_the_game(sight, me, step);
    let cost = if serves(played) { 0.0 } else { weighing.played().shortfall.clamp(0.0, f32::MAX) };

    let mut moves = weighing.moves.clone();
    if moves.iter().any(|it| serves(it.step)) {
        moves.retain(|it| serves(it.step));
    }
    let best = moves.iter().min_by(|a, b| a.shortfall.total_cmp(&b.shortfall));
    let best = best.map_or(played, |it| it.step);
    moves.retain(|it| it.chance >= LEAST_CHANCE && it.shortfall < LEAST_COST);
    let total: f32 = moves.iter().map(|it| it.chance).sum();
    let mut sound: Vec<_> = moves.iter().map(|it| (it.step, it.chance / total)).collect();
    if sound.is_empty() {
        sound.push((best, 1.0));
    }
    Judgement { sound, cost, weighing }
}

/// Chips are no measure of a fold that keeps a won game, or of a bet where a fold would lose it.
pub fn serves_the_game(sight: &Sight, me: Seat, played: Move) -> bool {
    let all_chips = sight.pot + sight.seats.iter().map(|seat| seat.chips).sum::<Chips>();
    let chips = sight.seats[me].chips;
    if played != Move::Fold {
        return later_rounds(sight) == 0 && 2 * chips < all_chips;
    }
    2 * chips.saturating_sub(folding_to_the_end(sight)) > all_chips
}

#[cfg(test)]
mod tests {
    use bots::indian_poker::{Style, heads_up::for_chips};
    use games::indian_poker::{
        Game, HouseRules,
        Move::{Bet, Fold, Timeout},
        full_deck,
    };
    use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

    use super::*;

    /// A game of 30 chips each whose deck starts with `top`, after `moves`.
    fn game(top: &[&str], moves: &[Move]) -> Game {
        game_by(HouseRules::default(), top, moves)
    }

    fn game_by(rules: HouseRules, top: &[&str], moves: &[Move]) -> Game {
        let mut deck: Vec<_> = top.iter().map(|card| card.parse().unwrap()).collect();
        let rest: Vec<_> = full_deck().into_iter().filter(|card| !deck.contains(card)).collect();
        deck.extend(rest);
        let mut game = Game::start(vec![30, 30], deck, rules).unwrap().0;
        moves.iter().for_each(|&step| drop(game.play(step).unwrap()));
        game
    }

    /// It also checks that the advice agrees.
    fn cost(game: &Game, played: Move) -> f32 {
        let me = game.to_act().unwrap();
        let Judgement { sound, cost, .. } = judge(&game.sight(Some(me)), me, played);
        let total: f32 = sound.iter().map(|(_, chance)| chance).sum();
        assert!((total - 1.0).abs() < 1e-4, "{sound:?}");
        let is_advised = sound.iter().any(|&(step, _)| step == played);
        assert!(!is_advised || cost < LEAST_COST, "{played} costs {cost} in {sound:?}");
        cost
    }

    #[test]
    fn matching_all_in_against_a_ten_costs_nearly_the_stack_and_folding_nothing() {
        let facing = game(&["10S", "5H"], &[Bet(29)]);
        let chips = cost(&facing, Bet(29));
        assert!((26.0..=29.01).contains(&chips), "{chips}");
        assert!(cost(&facing, Fold) < 0.01);
    }

    #[test]
    fn folding_to_an_ace_costs_the_pot_and_so_does_a_timeout() {
        let opening = game(&["5H", "AS"], &[]);
        let chips = cost(&opening, Fold);
        assert!((1.8..4.0).contains(&chips), "{chips}");
        assert_eq!(cost(&opening, Timeout), chips);
    }

    #[test]
    fn holdem_is_judged_by_its_own_order_and_penalty() {
        let rules = HouseRules { holdem: true, ..HouseRules::default() };
        let against_a_straight = game_by(rules, &["3S", "9H", "AS", "2H"], &[Bet(29)]);
        assert!(cost(&against_a_straight, Bet(29)) > 10.0);
        assert!(cost(&against_a_straight, Fold) < 0.01);

        // These shared cards make no straight, so no fold is fined. The next ones make two.
        let folding = |ten_penalty, shared| {
            cost(
                &game_by(HouseRules { ten_penalty, ..rules }, &["9S", "AH", "4S", shared], &[]),
                Fold,
            )
        };
        assert_eq!(folding(true, "7H"), folding(false, "7H"));
        assert!(folding(true, "5H") > folding(false, "5H") + 1.0);
    }

    #[test]
    fn the_card_that_the_player_held_makes_no_difference() {
        let holding = |card| cost(&game(&["8S", card], &[Bet(6)]), Bet(29));
        assert!(holding("10H") > 5.0);
        assert_eq!(holding("10H"), holding("AH"));
    }

    #[test]
    fn a_move_that_keeps_or_saves_the_game_costs_nothing() {
        let won = game(&["10S", "2S", "5H", "AS"], &[Bet(24), Bet(24)]);
        assert_eq!(cost(&won, Fold), 0.0);
        let advice = |game: &Game| {
            let me = game.to_act().unwrap();
            judge(&game.sight(Some(me)), me, Fold).sound
        };
        assert_eq!(advice(&won), [(Fold, 1.0)]);

        // The first seat folds every round, and so opens none but the first.
        let mut last = game(&[], &[Fold]);
        while last.sight(None).cards_left > 0 {
            last.play(Bet(1)).and_then(|_| last.play(Fold)).unwrap();
        }
        last.play(Bet(10)).unwrap();
        assert_eq!(cost(&last, Bet(10)), 0.0);
        assert!(advice(&last).iter().all(|&(step, _)| step != Fold));
    }

    /// The cost of every decision in some seeded games, in which both seats play as `player` does.
    fn costs_of(player: impl Fn(&Sight, &mut StdRng) -> Move) -> Vec<f32> {
        let (rng, mut costs) = (&mut StdRng::seed_from_u64(1), Vec::new());
        for number in 0..6 {
            let mut deck = full_deck().to_vec();
            deck.shuffle(rng);
            let rules = HouseRules { ten_penalty: number % 2 == 0, ..HouseRules::default() };
            let mut game = Game::start(vec![30, 30], deck, rules).unwrap().0;
            while let Some(me) = game.to_act() {
                let played = player(&game.sight(Some(me)), rng);
                costs.push(cost(&game, played));
                game.play(played).unwrap();
            }
        }
        costs
    }

    #[test]
    fn the_solving_bot_is_charged_next_to_nothing_and_the_easy_one_much_more() {
        let mean = |costs: Vec<f32>| costs.iter().sum::<f32>() / costs.len() as f32;
        let solving = mean(costs_of(|sight, rng| for_chips(sight).unwrap().sample(rng)));
        let easy = mean(costs_of(|sight, rng| Style::EASY.choose(sight, rng)));
        assert!(solving < 0.1 && easy > 4.0 * solving, "{solving} {easy}");
    }

    #[test]
    fn long_exchanges_of_small_raises_have_costs_within_the_chips_in_play() {
        let costs = costs_of(|sight, rng| {
            let legal = sight.legal.unwrap();
            Bet((legal.min + rng.random_range(0..4)).min(legal.max))
        });
        assert!(costs.iter().all(|chips| (0.0..=60.0).contains(chips)), "{costs:?}");
    }
}
