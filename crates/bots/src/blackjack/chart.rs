use games::{
    Card,
    blackjack::{Choice, Hand, points},
};

/// Basic strategy for four decks and a dealer who stands on soft 17: the best play for the hand's
/// total against the dealer's card. `allowed` says whether a double or a split is open to it.
pub fn best_play(hand: &Hand, up_card: Card, allowed: impl Fn(Choice) -> bool) -> Choice {
    let dealer = if points(up_card) == 1 { 11 } else { points(up_card) };
    if hand.is_pair() && splits(points(hand.cards()[0]), dealer) && allowed(Choice::Split) {
        Choice::Split
    } else if doubles(hand, dealer) && allowed(Choice::Double) {
        Choice::Double
    } else if stands(hand, dealer) {
        Choice::Stand
    } else {
        Choice::Hit
    }
}

fn splits(pair_of: u8, dealer: u8) -> bool {
    matches!(
        (pair_of, dealer),
        (1 | 8, _) | (2 | 3 | 7, 2..=7) | (4, 5..=6) | (6, 2..=6) | (9, 2..=6 | 8..=9)
    )
}

fn doubles(hand: &Hand, dealer: u8) -> bool {
    if hand.is_soft() {
        matches!((hand.total(), dealer), (13..=14, 5..=6) | (15..=16, 4..=6) | (17..=18, 3..=6))
    } else {
        matches!((hand.total(), dealer), (9, 3..=6) | (10, 2..=9) | (11, 2..=10))
    }
}

fn stands(hand: &Hand, dealer: u8) -> bool {
    if hand.is_soft() {
        matches!((hand.total(), dealer), (18, 2..=8) | (19.., _))
    } else {
        matches!((hand.total(), dealer), (12, 4..=6) | (13..=16, 2..=6) | (17.., _))
    }
}
