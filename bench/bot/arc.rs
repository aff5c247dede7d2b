//! Whether twists and the rising ante keep a game of Party open, at a table of six Normal bots.

use bots::indian_poker::Style;
use games::{Outcome, indian_poker::Event::RoundEnded, indian_poker_party::Event};
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    estimate::Estimate,
    table::{Setup, Table},
};

const SEATS: usize = 6;

struct Played {
    /// The share of the win that went to the leader at two thirds: the mean, if the lead was shared.
    lead_held: f64,
    /// By round: how many were still in at its end.
    stayed: Vec<usize>,
}

pub fn run(games: usize) {
    for (name, twists, rising_ante) in [
        ("No house rules", false, false),
        ("Twists", true, false),
        ("Rising ante", false, true),
        ("Both", true, true),
    ] {
        let setup = Setup { twists, rising_ante, ..Setup::usual(SEATS, true) };
        let played = Vec::from_iter((0..games as u64).map(|deal| play(setup, deal)));
        let held = Estimate::of(&Vec::from_iter(played.iter().map(|game| game.lead_held)));
        println!("{name}: the leader at two thirds won {held} of {games} games");
        println!("  all rounds: {}", showdowns(&played, |stayed| stayed));
        println!("  last round: {}", showdowns(&played, |stayed| &stayed[stayed.len() - 1..]));
    }
}

fn showdowns(played: &[Played], rounds: fn(&[usize]) -> &[usize]) -> String {
    let (mut shares, mut showdowns, mut players) = (Vec::new(), 0, 0);
    for stayed in played.iter().map(|game| rounds(&game.stayed)) {
        let shown = Vec::from_iter(stayed.iter().filter(|&&players| players > 1));
        shares.push(shown.len() as f64 / stayed.len() as f64);
        showdowns += shown.len();
        players += shown.into_iter().sum::<usize>();
    }
    let players = players as f64 / showdowns as f64;
    format!("{} reach a showdown, with {players:.2} players", Estimate::of(&shares))
}

fn play(setup: Setup, deal: u64) -> Played {
    let (mut table, rng) = (Table::new(setup, deal), &mut StdRng::seed_from_u64(!deal));
    while let Some(seat) = table.to_act() {
        table.play(Style::NORMAL.choose(&table.sight(seat), rng));
    }
    let (mut stayed, mut scores) = (Vec::new(), Vec::new());
    for event in table.party_history() {
        match event {
            Event::Round(RoundEnded(reveal)) => stayed.push(SEATS - reveal.folded.len()),
            Event::Scored(after) => scores.push(after),
            _ => {}
        }
    }
    let leaders = Outcome::leaders(&scores[2 * scores.len() / 3 - 1], |_| true);
    let won: f32 = leaders.iter().map(|&seat| table.share_of_the_win(seat)).sum();
    Played { lead_held: f64::from(won) / leaders.len() as f64, stayed }
}
