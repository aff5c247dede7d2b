use games::blackjack::{Draw, Shoe, ShoeError, full_shoe};

use super::*;

fn draw(shoe: &mut Shoe, count: usize) -> Vec<Card> {
    (0..count).map(|_| shoe.draw().unwrap()).collect()
}

#[test]
fn a_listed_shoe_holds_only_what_four_decks_can() {
    let mut shoe: Shoe = "AS as, AS\nAS 10d".parse().unwrap();
    assert_eq!(draw(&mut shoe, 5), cards("AS AS AS AS 10D"));
    assert_eq!(shoe.draw(), Err(ShoeError::RanOut(5)));
    assert_eq!("AS AS AS AS AS".parse::<Shoe>(), Err(ShoeError::TooMany(cards("AS")[0])));
    assert_eq!(" , ".parse::<Shoe>(), Err(ShoeError::Empty));
    assert!(matches!("AS 1S".parse::<Shoe>(), Err(ShoeError::NotACard(_))));
    let mut game = stacked(setup(&[30], 1, false), "2S 2S 2S 2S 2S");
    play(&mut game, "bet 0 1");
    assert!(refusal(&mut game, "hit").contains("no 2S left"));
}

#[test]
fn it_is_reshuffled_between_hands_once_under_half_is_left() {
    let mut shoe = Shoe::shuffled(deal(1));
    assert_eq!(draw(&mut shoe, 104), deal(1).shuffled(0, full_shoe())[..104]);
    shoe.start_hand();
    assert_eq!(shoe.cards_left(), 104);
    draw(&mut shoe, 1);
    shoe.start_hand();
    assert_eq!(draw(&mut shoe, 208), deal(1).shuffled(1, full_shoe()));
}

#[test]
fn one_that_runs_out_in_mid_hand_is_refilled_from_the_discards() {
    let mut shoe = Shoe::shuffled(deal(2));
    let mut discards = draw(&mut shoe, 100);
    shoe.start_hand();
    draw(&mut shoe, 108);
    let mut refill = draw(&mut shoe, 100);
    assert_ne!(refill, discards);
    refill.sort();
    discards.sort();
    assert_eq!(refill, discards);
}
