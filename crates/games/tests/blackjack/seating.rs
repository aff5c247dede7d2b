use super::*;

#[test]
fn nobody_waits_for_a_seat_that_is_out_and_a_bet_brings_it_back() {
    let mut game = stacked(setup(&[30, 30], 3, false), "KS 9C QS 8D 2H 3H 4H 5H 6H 7H");
    play(&mut game, "bet 0 5, out 1");
    assert_eq!(game.to_act(), Some(0));
    play(&mut game, "stand");
    assert_eq!(game.awaited(), [0]);
    play(&mut game, "bet 1 2");
    assert!(!game.sits_out(1));
    play(&mut game, "bet 0 1");
    assert_eq!(stacks(&game), "34 28");
}

#[test]
fn a_table_where_all_are_out_uses_up_no_hand() {
    let mut game = stacked(setup(&[30], 1, false), "");
    play(&mut game, "out 0");
    assert!(game.awaited().is_empty() && !game.is_over());
    play(&mut game, "in 0");
    assert_eq!(game.awaited(), [0]);
}

#[test]
fn a_newcomer_bets_on_the_next_hand_and_there_is_no_eighth_seat() {
    let mut game = stacked(setup(&[30], 2, false), "KS 9C QS 8D");
    play(&mut game, "bet 0 5, join");
    assert_eq!((game.awaited(), stacks(&game)), (vec![0], "25 30".into()));
    play(&mut game, "stand");
    assert_eq!(game.awaited(), [0, 1]);
    play(&mut game, "join, join, join, join, join, leave 6");
    assert_eq!(refusal(&mut game, "join"), "a table has at most 7 seats, leavers' included");
}

#[test]
fn the_last_hand_is_played_out_and_an_end_stands_it() {
    for moves in ["bet 0 5, last, bet 1 1, stand, stand", "bet 0 5, bet 1 1, end"] {
        let mut game = stacked(setup(&[30, 30], 9, false), "KS 2H 9C QS 3H 8D");
        play(&mut game, moves);
        assert_eq!((stacks(&game), game.outcome().winners), ("35 29".into(), vec![0]));
    }
}

#[test]
fn alone_only_a_stack_that_has_grown_wins_except_under_the_first_rules() {
    for (deck, winners) in
        [("KS 9C QS 8D", vec![0]), ("KS KC QS QD", vec![]), ("KS KC 7S QD", vec![])]
    {
        let mut game = stacked(setup(&[30], 1, false), deck);
        play(&mut game, "bet 0 5, stand");
        assert_eq!(game.outcome().winners, winners, "{deck}");
        assert_eq!(game.outcome_under(1).winners, [0]);
    }
}
