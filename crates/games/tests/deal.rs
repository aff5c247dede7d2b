use games::{
    Card,
    blackjack::full_shoe,
    deal::{Deal, Seed},
    indian_poker::full_deck,
};
use serde::Deserialize;

const SHUFFLES: u32 = 2_000;
const CARDS: usize = 40;

#[derive(Deserialize)]
struct Vector {
    game: String,
    deal: Deal,
    shuffle: u32,
    cards: String,
}

fn seed(number: u32) -> Seed {
    let mut bytes = [0; 32];
    bytes[..4].copy_from_slice(&number.to_be_bytes());
    Seed(bytes)
}

/// Chi-squared tests of where each card lands. A fair shuffle fails about once in a thousand seeds.
fn looks_uniform(mut shuffle: impl FnMut(u32) -> Vec<Card>) -> bool {
    let deck = full_deck();
    let mut landed = [[0_u32; CARDS]; CARDS];
    for number in 0..SHUFFLES {
        for (position, card) in shuffle(number).iter().enumerate() {
            landed[position][deck.iter().position(|known| known == card).unwrap()] += 1;
        }
    }
    let expected = f64::from(SHUFFLES) / CARDS as f64;
    let by_position = landed
        .map(|cards| cards.map(|n| (f64::from(n) - expected).powi(2) / expected).iter().sum());
    // Each card lands somewhere, so the table has 39 × 39 degrees of freedom once it is scaled.
    let whole = by_position.iter().sum::<f64>() * 39.0 / 40.0;
    by_position.iter().all(|&statistic| statistic < 88.0) && (1335.0..1720.0).contains(&whole)
}

/// A shuffle that swaps each card with one of the first `choices(position)`.
fn swapping(number: u32, choices: impl Fn(usize) -> usize) -> Vec<Card> {
    let (mut cards, mut random) = (full_deck(), seed(number));
    for position in (0..CARDS).rev() {
        random = Seed(random.commitment().0);
        let word = u32::from_be_bytes(random.0[..4].try_into().unwrap());
        cards.swap(position, word as usize % choices(position));
    }
    cards
}

#[test]
fn the_published_vectors_hold() {
    let vectors: Vec<Vector> = serde_json::from_str(include_str!("deal_vectors.json")).unwrap();
    assert_eq!(vectors.len(), 5);
    for Vector { game, deal, shuffle, cards } in vectors {
        assert_eq!(deal, Deal::new(deal.server_seed, deal.player_seeds.clone()));
        let start = if game == "blackjack" { full_shoe() } else { full_deck() };
        let dealt: Vec<String> =
            deal.shuffled(shuffle, start).iter().map(Card::to_string).collect();
        assert_eq!(dealt.join(" "), cards);
        assert!(include_str!("../../../docs/fair-deal.md").contains(&dealt[..8].join(" ")));
    }
}

#[test]
fn the_shuffle_is_uniform_over_server_seeds() {
    assert!(looks_uniform(|n| Deal::new(seed(n), vec![None, None]).shuffled(0, full_deck())));
}

#[test]
fn one_players_seed_is_enough_to_make_it_uniform() {
    let deal = |number| Deal::new(seed(0), vec![Some(seed(0)), Some(seed(number))]);
    assert!(looks_uniform(|number| deal(number).shuffled(0, full_deck())));
}

#[test]
fn the_uniformity_test_rejects_biased_shuffles() {
    assert!(!looks_uniform(|number| swapping(number, |_| CARDS)));
    assert!(!looks_uniform(|number| swapping(number, |position| position.max(1))));
    assert!(looks_uniform(|number| swapping(number, |position| position + 1)));
}
