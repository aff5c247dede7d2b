//! Every way the dealer's hand can fall, played through the real `Round` and weighed exactly.

use games::blackjack::{Draw, Round, ShoeError};

use super::*;

/// Gives its cards, then runs out, which tells the search that the dealer wants another.
struct Script<'a>(std::slice::Iter<'a, Card>);

impl Draw for Script<'_> {
    fn draw(&mut self) -> Result<Card, ShoeError> {
        self.0.next().copied().ok_or(ShoeError::RanOut(0))
    }
}

/// Adds to the chances of 17 to 21, a natural and a bust.
fn explore(drawn: &mut Vec<Card>, left: &mut [(Card, u32)], chance: f64, odds: &mut [f64; 7]) {
    let mut shoe = Script(drawn.iter());
    let round = Round::deal(&[], HouseRules::default(), &mut shoe);
    if let Ok(showdown) = round.and_then(|round| round.finish(&mut shoe)) {
        let column = match showdown.dealer {
            hand if hand.is_natural() => 5,
            hand if hand.is_bust() => 6,
            hand => usize::from(hand.total()) - 17,
        };
        odds[column] += chance;
        return;
    }
    let size: u32 = left.iter().map(|&(_, count)| count).sum();
    for at in 0..left.len() {
        let (card, count @ 1..) = left[at] else { continue };
        left[at].1 -= 1;
        drawn.push(card);
        explore(drawn, left, chance * f64::from(count) / f64::from(size), odds);
        drawn.pop();
        left[at].1 += 1;
    }
}

fn final_hands(decks: u32) -> String {
    let mut left: Vec<_> = Card::all().take(13).map(|card| (card, 4 * decks)).collect();
    let mut odds = [0.0; 7];
    explore(&mut Vec::new(), &mut left, 1.0, &mut odds);
    odds.map(|chance| format!("{chance:.6}")).join(" ")
}

#[test]
fn one_deck_matches_the_published_table() {
    // The Wizard of Odds has .048266 for a natural, but 128/2652 is .04826546.
    assert_eq!(final_hands(1), "0.145830 0.138063 0.134820 0.175806 0.073630 0.048265 0.283585");
}

#[test]
fn four_decks_match_a_separate_enumeration() {
    assert_eq!(final_hands(4), "0.145305 0.139138 0.133796 0.179162 0.072947 0.047566 0.282086");
}
