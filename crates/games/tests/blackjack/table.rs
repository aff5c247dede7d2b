use games::blackjack::{Bet, Legal, SetupError, Shoe};

use super::*;

#[test]
fn a_game_takes_one_to_seven_stacks_and_a_number_of_hands() {
    let start = |chips: &[u32], hands| {
        Game::start(setup(chips, hands, false), Shoe::shuffled(deal(0))).map(drop)
    };
    assert_eq!(start(&[1], 1), Ok(()));
    assert_eq!(start(&[30; 7], 100), Ok(()));
    assert_eq!(start(&[], 1), Err(SetupError::Players(0)));
    assert_eq!(start(&[30; 8], 1), Err(SetupError::Players(8)));
    assert_eq!(start(&[30, 0], 1), Err(SetupError::Stack(0)));
    assert_eq!(start(&[30], 0), Err(SetupError::Hands(0)));
}

#[test]
fn all_bet_at_once_and_are_dealt_to_in_seat_order() {
    let mut game = stacked(setup(&[30, 30], 1, false), "2H 7C 3D 8S KS 9C AC 8D");
    assert_eq!((game.awaited(), game.to_act()), (vec![0, 1], None));
    assert_eq!(refusal(&mut game, "hit"), "no cards are dealt until the bets are in");
    assert_eq!(refusal(&mut game, "bet 0 31"), "the bet must be from 1 to 30 chips");
    assert_eq!(refusal(&mut game, "bet 0 0"), "the bet must be from 1 to 30 chips");
    assert_eq!(refusal(&mut game, "bet 2 1"), "nobody is in seat 2");
    play(&mut game, "bet 1 20");
    assert_eq!(refusal(&mut game, "bet 1 1"), "seat 1 has no bet to make now");
    play(&mut game, "bet 0 10");
    assert_eq!(game.sight(None).seats[0].spots[0].hand.cards(), cards("2H 8S"));
    play(&mut game, "hit, stand, stand");
    assert_eq!((stacks(&game), game.outcome().winners), ("40 10".into(), vec![0]));
    assert_eq!(refusal(&mut game, "timeout"), "the game is over");
}

#[test]
fn a_natural_is_not_asked_and_leaves_a_half_that_cannot_be_bet() {
    let mut game = stacked(setup(&[15], 5, false), "AS 9D KH 8C  2S KD 3S QD");
    play(&mut game, "bet 0 15");
    assert_eq!((stacks(&game), game.legal(0)), ("37.5".into(), Some(Legal::Bet { max: 37 })));
    play(&mut game, "bet 0 37, stand");
    assert_eq!((stacks(&game), game.is_over()), ("0.5".into(), true));
}

#[test]
fn a_bet_stays_within_the_limit_however_tall_the_stack() {
    let mut game = stacked(setup(&[Bet::MOST], 2, false), "AS 9D KH 8C");
    play(&mut game, "bet 0 1000000000");
    assert_eq!(game.legal(0), Some(Legal::Bet { max: Bet::MOST }));
}

#[test]
fn a_late_bet_sits_out_and_a_late_turn_stands() {
    let mut game = stacked(setup(&[30, 30], 2, false), "KS 9D QH 8C");
    assert_eq!(play(&mut game, "bet 1 5, timeout"), [Event::SatOut { seat: 0 }, Event::Dealt]);
    assert!(matches!(play(&mut game, "timeout")[0], Event::Chose { timed_out: true, .. }));
    assert_eq!(stacks(&game), "30 35");
    play(&mut game, "timeout");
    assert_eq!(game.outcome().winners, [1]);
}

#[test]
fn a_player_with_no_chips_is_not_waited_for() {
    let mut game = stacked(setup(&[10, 30], 2, false), "2S KS 9D 3S QH 8C");
    play(&mut game, "bet 0 10, bet 1 1, stand, stand");
    assert_eq!(game.awaited(), [1]);
}

#[test]
fn a_leavers_hand_stands_and_is_settled_but_ranks_last() {
    let mut game = stacked(setup(&[30, 30], 2, false), "2S KS 9D 3S QH 8C");
    play(&mut game, "bet 0 1, bet 1 20, leave 1");
    assert_eq!(refusal(&mut game, "leave 1"), "nobody is in seat 1");
    play(&mut game, "stand");
    assert_eq!((stacks(&game), game.awaited()), ("29 50".into(), vec![0]));
    play(&mut game, "timeout");
    assert_eq!(game.outcome().winners, [0]);
}

#[test]
fn leaving_while_bets_are_open_returns_the_bet_and_holds_nobody_up() {
    let mut game = stacked(setup(&[30, 30, 30], 2, false), "KS 9D QH 8C");
    play(&mut game, "bet 0 7, bet 1 5, leave 0, leave 2");
    assert_eq!((stacks(&game), game.to_act()), ("30 25 30".into(), Some(1)));
    play(&mut game, "leave 1");
    assert_eq!((stacks(&game), game.is_over()), ("30 35 30".into(), true));
}

#[test]
fn an_abandoned_game_is_settled_and_has_no_winner() {
    for (moves, chips) in [("bet 0 5", "30 30"), ("bet 0 5, timeout", "35 30")] {
        let mut game = stacked(setup(&[30, 30], 9, false), "KS 9D QH 8C");
        play(&mut game, &format!("{moves}, abandon"));
        assert!(game.is_over());
        assert_eq!((stacks(&game), game.outcome().winners), (chips.into(), vec![]));
    }
}

#[test]
fn nothing_seen_depends_on_the_hole_card_or_the_shoe() {
    let seen = |hidden: &str| {
        let mut game = stacked(setup(&[30], 1, false), &format!("5S AD 6H {hidden}"));
        (play(&mut game, "bet 0 5"), game.sight(Some(0)), game.sight(None))
    };
    assert_eq!(seen("KC 2D"), seen("4H 9S"));
}

#[test]
fn a_move_that_runs_out_of_listed_cards_changes_nothing() {
    let mut game = stacked(setup(&[30], 1, false), "KS 2D QH 3C 4C");
    play(&mut game, "bet 0 5");
    assert!(refusal(&mut game, "stand").contains("more cards than the 5 listed"));
}
