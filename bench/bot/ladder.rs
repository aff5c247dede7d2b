//! The ladder: what reading each tell is worth, and whether the last face says anything.

use bots::indian_poker::{
    Odds,
    ladder::{Character, Expression, LADDER, Tell, rivals_rank},
    maybe_own,
    top::{self, Goal, Habits},
};
use games::{
    Card, Seat,
    indian_poker::{Game, HouseRules, Move, Sight, full_deck},
};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

use crate::estimate::Estimate;

const NAMES: [&str; 6] = ["Poppy", "Bruno", "Tori", "Otto", "Miho", "Zero"];
const FACES_DRAWN: usize = 1_000_000;

pub fn run(games: usize) {
    let plain = HouseRules::default();
    for (title, rules) in [
        ("Plain", plain),
        ("TV rules", HouseRules { ten_penalty: true, ..plain }),
        ("Hold'em", HouseRules { holdem: true, ..plain }),
    ] {
        println!("{title}");
        run_under(rules, games);
    }
}

fn run_under(rules: HouseRules, games: usize) {
    for (name, character) in NAMES.iter().zip(&LADDER) {
        // Against a face with no tell, the reader trusts the first rung's.
        let trusted = character.tell.or(LADDER[0].tell);
        let [ignoring, reading] = [None, trusted].map(|tell| wins(character, rules, tell, games));
        println!(
            "{name}, {games} games: ignoring the face won {}, reading it {}, a gain of {}; \
             the face tells {:.5} bits of the rank",
            Estimate::of(&ignoring),
            Estimate::of(&reading),
            Estimate::of_gain(&ignoring, &reading),
            bits_told(character, rules),
        );
    }
}

/// For each deal, the share won of its two games, one from each seat.
fn wins(character: &Character, rules: HouseRules, trusted: Option<Tell>, games: usize) -> Vec<f64> {
    let (mut dealer, mut rng) = (StdRng::seed_from_u64(2), StdRng::seed_from_u64(3));
    let mut deal = || {
        let mut deck = full_deck();
        deck.shuffle(&mut dealer);
        let won =
            (0..2).filter(|&seat| is_won(character, trusted, seat, start(&deck, rules), &mut rng));
        won.count() as f64 / 2.0
    };
    (0..games / 2).map(|_| deal()).collect()
}

fn start(deck: &[Card], rules: HouseRules) -> Game {
    Game::start(vec![30; 2], deck.to_vec(), rules).expect("a valid start").0
}

fn is_won(
    character: &Character,
    trusted: Option<Tell>,
    me: Seat,
    mut game: Game,
    rng: &mut StdRng,
) -> bool {
    let mut face = (0, Expression::Calm);
    while let Some(seat) = game.to_act() {
        let theirs = game.sight(Some(1 - me));
        if face.0 != theirs.round {
            face = (theirs.round, character.expression(&theirs, rng));
        }
        let step = if seat == me {
            reader(&game.sight(Some(me)), trusted, face.1)
        } else {
            let own = character.own_move(&theirs, rng);
            own.unwrap_or_else(|| {
                top::choose(&theirs, &Habits::of(&game.history()), &Goal::Classic, rng)
            })
        };
        game.play(step).expect("a legal move");
    }
    game.outcome().winners == [me]
}

/// Counts cards, and updates its odds by Bayes' rule on a tell that it trusts. It raises by the pot
/// with 70% or better, and otherwise pays a fair price.
fn reader(sight: &Sight, trusted: Option<Tell>, face: Expression) -> Move {
    let likelihood = |rank: u8| match trusted {
        Some(tell) if face == tell.expression => tell.chance(rank),
        Some(tell) => 1.0 - tell.chance(rank),
        None => 1.0,
    };
    let weight = |wanted: &dyn Fn(u8) -> bool| -> f32 {
        let ranks = (1..).zip(maybe_own(sight)).filter(|&(rank, _)| wanted(rank));
        ranks.map(|(rank, count)| f32::from(count) * likelihood(rank)).sum()
    };
    let (theirs, all) = (rivals_rank(sight), weight(&|_| true));
    let (higher, tie) = (weight(&|rank| rank > theirs), weight(&|rank| rank == theirs));
    let share = Odds { higher: higher / all, tie: tie / all }.share();
    let legal = sight.legal.expect("it is this player's turn");
    let pot = sight.pot + legal.min;
    if share >= 0.7 {
        Move::Bet((legal.min + pot).min(legal.max))
    } else if share * pot as f32 >= legal.min as f32 {
        Move::Bet(legal.min)
    } else {
        Move::Fold
    }
}

/// The mutual information of the expression and the rival's rank, in the first round of fresh deals.
fn bits_told(character: &Character, rules: HouseRules) -> f64 {
    let (mut rng, mut deck) = (StdRng::seed_from_u64(4), full_deck());
    let mut joint = [[0.0_f64; 10]; 6];
    for _ in 0..FACES_DRAWN {
        deck.shuffle(&mut rng);
        let sight = start(&deck, rules).sight(Some(1));
        let face = character.expression(&sight, &mut rng);
        joint[face as usize][usize::from(rivals_rank(&sight)) - 1] += 1.0 / FACES_DRAWN as f64;
    }
    let cells = joint.iter().flat_map(|row| (0..10).map(move |rank| (row, rank)));
    let bits = cells.filter(|&(row, rank)| row[rank] > 0.0).map(|(row, rank)| {
        let apart = row.iter().sum::<f64>() * joint.iter().map(|row| row[rank]).sum::<f64>();
        row[rank] * (row[rank] / apart).log2()
    });
    bits.sum()
}
