//! Whole games with a room's usual settings.

use games::indian_poker::HouseRules;
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    estimate::Estimate,
    rivals::{HELD_OUT, Player, Player::*, TUNED_ON},
    table::{Setup, Table},
};

/// Past the deals that the top bot's constants were chosen on.
const FIRST_DEAL: u64 = 2_000_000;

pub fn duels(games: usize) {
    let rivals = [Chips, Normal, Counter, AlwaysMatch, Easy, Random, AlwaysAllIn];
    for (hero, rival) in rivals.map(|rival| (Top, rival)).into_iter().chain([(Normal, Easy)]) {
        // The closest match needs the most games.
        let games = if rival == Chips { 5 * games } else { games };
        let won = from_every_seat(hero, rival, Setup::usual(2, false), games, f64::floor);
        println!("{hero:?} against {rival:?}: won {won} of {games} games outright");
    }
}

/// One top bot among rivals of one kind, summed up over the kinds.
pub fn tables(games: usize) {
    for (name, party) in [("Classic", false), ("Party", true)] {
        for seats in [3, 4, 8] {
            let setup = Setup::usual(seats, party);
            let share = |&rival| (rival, from_every_seat(Top, rival, setup, games, |share| share));
            let mut shares = Vec::from_iter(TUNED_ON.iter().chain(&HELD_OUT).map(share));
            let mean = |kinds: &[Player]| {
                let chosen = shares.iter().filter(|(rival, _)| kinds.contains(rival));
                100.0 * chosen.map(|(_, share)| share.mean).sum::<f64>() / kinds.len() as f64
            };
            let (tuned_on, held_out) = (mean(&TUNED_ON), mean(&HELD_OUT));
            shares.sort_by(|a, b| a.1.mean.total_cmp(&b.1.mean));
            let worst = shares[..3].iter().map(|(rival, share)| format!("{rival:?} {share}"));
            println!(
                "{name}, {seats} seats: mean {tuned_on:.1}%, held out {held_out:.1}%; worst {}",
                Vec::from_iter(worst).join(", ")
            );
        }
    }
}

/// The top bot against Normal, under the house rules that change the order or the ante.
pub fn orders(games: usize) {
    let holdem = |ten_penalty| {
        let rules = HouseRules { holdem: true, ten_penalty, ..HouseRules::default() };
        Setup { rules, ..Setup::usual(2, false) }
    };
    let party = |seats| Setup { twists: true, rising_ante: true, ..Setup::usual(seats, true) };
    for (name, setup) in [
        ("Hold'em duel", holdem(false)),
        ("Hold'em duel, ten penalty", holdem(true)),
        ("Party of 2, twists and rising ante", party(2)),
        ("Party of 6, twists and rising ante", party(6)),
    ] {
        let won = from_every_seat(Top, Normal, setup, games, f64::floor);
        println!("{name}: won {won} of {} games outright", games - games % setup.seats);
    }
}

/// What opening the game all in on low cards is worth against two top bots.
pub fn trick(games: usize) {
    let wins_of = |opener| {
        // Each deal has its own luck, so two openers' games differ only where the trick is tried.
        let won = |deal| {
            let rng = &mut StdRng::seed_from_u64(deal as u64);
            play([opener, Top], 0, Setup::usual(3, false), deal, rng)
        };
        Vec::from_iter((0..games).map(won))
    };
    let plain = wins_of(Top);
    println!("Without the trick, the opener won {} of {games} games", Estimate::of(&plain));
    for low in [5, 7] {
        let tricky = wins_of(Opportunist(low));
        let (won, gain) = (Estimate::of(&tricky), Estimate::of_gain(&plain, &tricky));
        println!("All in on {low} or less: {won}, a gain of {gain}");
    }
}

/// Games on one deal are not independent, so each deal is one sample.
fn from_every_seat(
    hero: Player,
    rival: Player,
    setup: Setup,
    games: usize,
    score: fn(f64) -> f64,
) -> Estimate {
    let rng = &mut StdRng::seed_from_u64(3);
    let sample = |deal| {
        let won = (0..setup.seats).map(|own| score(play([hero, rival], own, setup, deal, rng)));
        won.sum::<f64>() / setup.seats as f64
    };
    Estimate::of(&Vec::from_iter((0..games / setup.seats).map(sample)))
}

/// The share of the win that goes to `hero`, in seat `own`.
fn play(
    [hero, rival]: [Player; 2],
    own: usize,
    setup: Setup,
    deal: usize,
    rng: &mut StdRng,
) -> f64 {
    let mut table = Table::new(setup, FIRST_DEAL + deal as u64);
    while let Some(seat) = table.to_act() {
        let player = if seat == own { hero } else { rival };
        table.play(player.choose(&table, &table.sight(seat), rng));
    }
    table.share_of_the_win(own).into()
}
