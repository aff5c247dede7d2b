//! Learns the chance of winning by playing: each generation plays by the network so far, and the
//! network is then fitted to how those games went.

use std::collections::VecDeque;

use bots::indian_poker::top::{
    Outlook, Read, best_reply,
    network::{INPUTS, Network},
};
use games::indian_poker::{HouseRules, Move};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::descent::{self, Example};
use crate::{
    rivals::{Manner, Player, TUNED_ON},
    table::{Setup, Table},
};

const GENERATIONS: usize = 12;
/// How many generations' games are learned from.
const REMEMBERED: usize = 6;
/// How far a round's example rests on what came after the next round, and not on the network's own
/// view of that round: the λ of TD(λ).
const HINDSIGHT: f32 = 0.6;
/// How often the bot bets at random, to see the stacks that its own play avoids.
const EXPLORES: f64 = 0.04;

struct Played {
    /// Before each round, with whether the bot went on to explore in it.
    rounds: Vec<([f32; INPUTS], bool)>,
    won: f32,
}

pub fn run(games: usize) {
    let rng = &mut StdRng::seed_from_u64(1);
    let mut network = descent::untrained(rng);
    let mut memory: VecDeque<Vec<Played>> = VecDeque::new();
    for generation in 0..GENERATIONS {
        // The first generations play badly, and a few games are enough to improve on them.
        let games = games / GENERATIONS / if generation < 3 { 4 } else { 1 };
        let played: Vec<Played> = (0..games).map(|_| play(&network, rng)).collect();
        let won = played.iter().map(|game| game.won).sum::<f32>() / games as f32;
        println!("Generation {generation} won {:.1}% of {games} games", 100.0 * won);
        memory.push_front(played);
        memory.truncate(REMEMBERED.min(generation / 2 + 1));
        for _ in 0..3 {
            let games = memory.iter().flatten();
            let examples: Vec<Example> = games.flat_map(|game| examples(&network, game)).collect();
            let steps = 500 + examples.len() / 256;
            descent::fit(&mut network, &examples, steps, 0.004, rng);
        }
    }
    let bytes: Vec<u8> = network.weights.iter().flat_map(|it| it.to_le_bytes()).collect();
    super::write("network.bin", &bytes);
}

fn examples(network: &Network, game: &Played) -> Vec<Example> {
    let (mut examples, mut ahead) = (Vec::new(), game.won);
    for &(inputs, explored) in game.rounds.iter().rev() {
        let expected = network.run(&inputs).chance;
        if explored {
            ahead = expected;
        } else {
            examples.push((inputs, ahead));
            ahead = expected + HINDSIGHT * (ahead - expected);
        }
    }
    examples
}

fn play(network: &Network, rng: &mut StdRng) -> Played {
    let setup = any_setup(rng);
    let (me, alike) = (rng.random_range(0..setup.seats), rng.random_bool(0.75));
    let mut rivals: Vec<Player> = (0..setup.seats).map(|_| any_rival(setup, rng)).collect();
    if alike {
        rivals = vec![rivals[0]; setup.seats];
    }
    let mut table = Table::new(setup, rng.random());
    let (mut rounds, mut round, mut traits) = (Vec::new(), 1, None);
    while let Some(seat) = table.to_act() {
        let sight = table.sight(seat);
        // The search asks about the next round knowing only what it knew in this one.
        if let Some(traits) = traits.filter(|_| sight.round != round) {
            let own = table.sight(me);
            if own.seats[me].knocked_out {
                return Played { rounds, won: 0.0 };
            }
            let inputs = Outlook::new(network, &own, &table.goal(), traits).before_the_deal(&own);
            rounds.extend(inputs.map(|inputs| (inputs, false)));
        }
        round = sight.round;
        if seat != me {
            table.play(rivals[seat].choose(&table, &sight, rng));
            continue;
        }
        let read = Read::new(&sight, &table.habits);
        traits = Some(read.traits());
        let legal = sight.legal.expect("it is the bot's turn");
        table.play(if rng.random_bool(EXPLORES) {
            rounds.last_mut().into_iter().for_each(|(_, explored)| *explored = true);
            let most = rng.random_range(legal.min..=legal.max);
            Move::Bet(rng.random_range(legal.min..=most))
        } else {
            best_reply(network, &sight, &read, &table.goal()).sample(rng)
        });
    }
    Played { rounds, won: table.share_of_the_win(me) }
}

/// Most games have a room's usual settings.
fn any_setup(rng: &mut StdRng) -> Setup {
    let seats = [2, 2, 3, 3, 3, 4, 4, 5, 6, 6, 7, 8, 8][rng.random_range(0..13)];
    let mut setup = Setup::usual(seats, rng.random_bool(0.4));
    if rng.random_bool(0.25) {
        setup.chips = [10, 15, 20, 50, 100, 200][rng.random_range(0..6)];
    }
    if rng.random_bool(0.2) {
        setup.rounds = setup.rounds.map(|_| rng.random_range(5..=50));
    }
    let (ten_penalty, knockout) = (rng.random_bool(0.12), rng.random_bool(0.15));
    setup.rules = HouseRules { ten_penalty, knockout, ..setup.rules };
    setup
}

fn any_rival(setup: Setup, rng: &mut StdRng) -> Player {
    match TUNED_ON.choose(rng).filter(|_| rng.random_bool(0.7)) {
        // A duel with it is slow, and is not the network's to play.
        Some(Player::Chips) if setup.seats == 2 => Player::Normal,
        Some(&kind) => kind,
        None => Player::Mannered(Manner {
            raises_from: rng.random_range(0.2..1.0),
            size: [0.3, 0.5, 1.0, 1.0, 2.0, 100.0][rng.random_range(0..6)],
            caution: rng.random_range(-0.2..0.3),
            bluffs: 0.4 * rng.random::<f32>().powi(3),
            curiosity: 0.6 * rng.random::<f32>().powi(3),
        }),
    }
}
