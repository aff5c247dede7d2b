use super::*;

fn casino(chips: u32, deck: &str) -> Game {
    let mut game = stacked(setup(&[chips], 1, true), deck);
    play(&mut game, "bet 0 10");
    game
}

#[test]
fn they_are_off_unless_asked_for() {
    let mut game = stacked(setup(&[30], 1, false), "8S AD 8H KC");
    play(&mut game, "bet 0 10");
    assert_eq!(refusal(&mut game, "double"), "this hand may not double");
    assert_eq!(refusal(&mut game, "split"), "this hand may not split");
}

#[test]
fn a_double_takes_one_card_for_twice_the_stake() {
    for (card, chips) in [("KD", "50"), ("2D", "10"), ("6D", "30")] {
        let mut game = casino(30, &format!("5S 9D 6H 8C {card}"));
        play(&mut game, "double");
        assert_eq!((stacks(&game), game.is_over()), (chips.into(), true));
    }
}

#[test]
fn a_double_needs_two_cards_and_the_chips() {
    let mut game = casino(30, "2S 9D 3H 8C 4D");
    play(&mut game, "hit");
    refusal(&mut game, "double");
    let mut short = casino(19, "8S 9D 8H 8C");
    refusal(&mut short, "double");
    refusal(&mut short, "split");
}

#[test]
fn equal_values_split_and_each_half_may_double() {
    refusal(&mut casino(30, "KS 9D 9H 8C"), "split");
    let mut game = casino(30, "KS 9D 10H 8C  2S 5S  9S");
    play(&mut game, "split, double");
    assert_eq!(game.sight(None).seats[0].active, Some(1));
    assert_eq!(game.pot(), 30.into());
    play(&mut game, "stand");
    assert_eq!(stacks(&game), "40");
}

#[test]
fn a_player_splits_to_four_hands_at_most() {
    let mut game = casino(200, "8S 9D 8H 9C  8D 2S  8C 3S  8S 4S");
    play(&mut game, "split, split, split");
    assert_eq!(game.sight(None).seats[0].spots.len(), 4);
    refusal(&mut game, "split");
}

#[test]
fn split_aces_get_one_card_each_and_their_21_is_no_natural() {
    let mut game = casino(200, "AS 9D AH 8C  KS AD");
    play(&mut game, "split");
    assert_eq!((stacks(&game), game.is_over()), ("200".into(), true));
}

#[test]
fn the_dealer_checks_for_a_natural_before_anyone_acts() {
    for (deck, chips) in [("8S AD 8H KC", "20"), ("8S KD 8H AC", "20"), ("AS AD KH KC", "30")] {
        let game = casino(30, deck);
        assert_eq!((stacks(&game), game.is_over()), (chips.into(), true));
    }
    let mut game = stacked(setup(&[30], 1, true), "8S AD 8H 9C");
    assert_eq!(play(&mut game, "bet 0 10").last(), Some(&Event::DealerChecked));
}
