//! Teaches the judge by playing: a move becomes likelier when the game then goes better than a
//! critic expected. The critic is a second network that is thrown away afterwards, so it may know
//! the bot's own card and who the rivals are.

use std::thread;

use bots::indian_poker::{
    ladder::rivals_rank,
    top::{
        Case, MOVE_FACTS, Read, TABLE_FACTS,
        judge::{leanings, sits},
        network::Network,
    },
};
use games::Seat;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{
    descent::{Descent, add_slopes, no_slopes, untrained},
    drills::{Drill, Drills},
    practice::{any_larger_classic, any_rivals},
};
use crate::{
    rivals::{Player, TUNED_ON},
    table::{Setup, Table},
};

/// Each step learns from this many batches of games, played on a thread each.
const BATCHES: usize = 2;
const BATCH: usize = 300;
/// The part of the games that are drills. The rest are at any table.
const DRILLED: f64 = 0.7;
/// These two fall to nothing over the run.
const RATE: f32 = 0.006;
const CURIOSITY: f32 = 0.13;
/// The λ of TD(λ), as in `network`.
const HINDSIGHT: f32 = 0.6;
/// What only the critic is told: four facts of the bot's card, and the kinds of rival.
const SECRETS: usize = 4 + TUNED_ON.len();

struct Decision {
    case: Case,
    /// Of each of its moves.
    chances: Vec<f32>,
    made: usize,
    /// The critic's inputs.
    known: Vec<f32>,
}

/// What one batch taught.
struct Lesson {
    /// The judge's and the critic's.
    slopes: [Vec<f32>; 2],
    drilled: Vec<(Drill, f32)>,
}

pub fn run(games: usize) {
    let rng = &mut StdRng::seed_from_u64(1);
    let mut networks = [MOVE_FACTS, SECRETS].map(|more| untrained(TABLE_FACTS + more, rng));
    let (mut descents, mut drills) = (networks.each_ref().map(Descent::new), Drills::new());
    let steps = games / (BATCHES * BATCH);
    for step in 1..=steps {
        let left = 1.0 - step as f32 / steps as f32;
        let seeds: [u64; BATCHES] = rng.random();
        let lessons = thread::scope(|scope| {
            let (networks, drills) = (&networks, &drills);
            let batches =
                seeds.map(|seed| scope.spawn(move || batch(networks, drills, left, seed)));
            batches.map(|batch| batch.join().expect("a batch of legal games"))
        });
        for (at, network) in networks.iter_mut().enumerate() {
            let sum = |weight: usize| lessons.iter().map(|lesson| lesson.slopes[at][weight]).sum();
            let slopes: Vec<f32> = (0..network.weights.len()).map(sum).collect();
            descents[at].step(network, &slopes, RATE * left);
        }
        for &(drill, won) in lessons.iter().flat_map(|lesson| &lesson.drilled) {
            drills.note(drill, won);
        }
        if step % 500 == 0 {
            let (Drill { kind, seats }, form) = drills.worst();
            println!("Step {step} of {steps}: {form:.2} even shares at {seats} seats of {kind:?}");
        }
    }
    super::write_network("judge.bin", &networks[0]);
}

/// `left` is the part of the whole run that is still to come.
fn batch([judge, critic]: &[Network; 2], drills: &Drills, left: f32, seed: u64) -> Lesson {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut lesson = Lesson { slopes: [judge, critic].map(no_slopes), drilled: Vec::new() };
    for _ in 0..BATCH {
        let drill = rng.random_bool(DRILLED).then(|| drills.choose(rng));
        let setup =
            drill.map_or_else(|| any_larger_classic(rng), |it| Setup::usual(it.seats, false));
        let rivals = drill.map_or_else(|| any_rivals(setup, rng), |it| vec![it.kind; it.seats]);
        let (decisions, won) = play(judge, setup, &rivals, rng);
        lesson.drilled.extend(drill.map(|drill| (drill, won)));
        let mut ahead = won;
        for decision in decisions.iter().rev() {
            let expected = critic.run(&decision.known).chance;
            add_slopes(critic, &decision.known, |chance| chance - ahead, &mut lesson.slopes[1]);
            let gain = (ahead - expected) * setup.seats as f32;
            decision.teach(judge, gain, CURIOSITY * left, &mut lesson.slopes[0]);
            ahead = expected + HINDSIGHT * (ahead - expected);
        }
    }
    lesson
}

impl Decision {
    /// The policy gradient, for a move that did better than expected by `gain`. `curiosity` pulls
    /// the moves' chances together, so that each goes on being tried.
    fn teach(&self, judge: &Network, gain: f32, curiosity: f32, slopes: &mut [f32]) {
        // A root serves as well as the entropy's logarithm, and is the same on every platform.
        let rarity = |chance: f32| -chance.sqrt().sqrt();
        let usual: f32 = self.chances.iter().map(|&chance| chance * rarity(chance)).sum();
        for (at, (choice, &chance)) in self.case.moves.iter().zip(&self.chances).enumerate() {
            let error = gain * (chance - f32::from(at == self.made))
                + curiosity * chance * (usual - rarity(chance));
            add_slopes(judge, &[&self.case.table[..], &choice.facts].concat(), |_| error, slopes);
        }
    }
}

/// The judge's decisions in one game, and its share of the win.
fn play(
    judge: &Network,
    setup: Setup,
    rivals: &[Player],
    rng: &mut StdRng,
) -> (Vec<Decision>, f32) {
    let (me, mut table) = (rng.random_range(0..setup.seats), Table::new(setup, rng.random()));
    let mut decisions = Vec::new();
    while let Some(seat) = table.to_act() {
        let sight = table.sight(seat);
        if seat != me || !sits(&sight, &table.goal()) {
            let player = if seat == me { Player::Top } else { rivals[seat] };
            table.play(player.choose(&table, &sight, rng));
            continue;
        }
        let case = Case::new(&sight, &Read::new(&sight, &table.habits));
        let leanings = leanings(judge, &case);
        let all: f32 = leanings.iter().sum();
        let chances: Vec<f32> = leanings.iter().map(|leaning| leaning / all).collect();
        let moves: Vec<usize> = (0..chances.len()).collect();
        let made = *moves.choose_weighted(rng, |&at| chances[at]).expect("a move");
        let known = [&case.table[..], &secrets(&table, me, rivals)].concat();
        table.play(case.moves[made].step);
        decisions.push(Decision { case, chances, made, known });
    }
    (decisions, table.share_of_the_win(me))
}

fn secrets(table: &Table, me: Seat, rivals: &[Player]) -> Vec<f32> {
    let sight = table.sight(me);
    let mut others = (0..rivals.len()).filter(|&seat| seat != me && !sight.seats[seat].knocked_out);
    let card = others.find_map(|seat| table.sight(seat).seats[me].card).expect("a rival sees it");
    let (own, best) = (card.rank.number(), rivals_rank(&sight));
    let cards = [own > best, own == best, own == 10].map(|holds| 2.0 * f32::from(holds));
    let kinds = TUNED_ON.map(|kind| rivals.iter().filter(|&&rival| rival == kind).count());
    let kinds = kinds.map(|count| 2.0 * count as f32 / rivals.len() as f32);
    [&cards[..], &[f32::from(own) / 5.0 - 1.0], &kinds].concat()
}
