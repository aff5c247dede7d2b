use games::indian_poker::{Game, HouseRules, Move, Record};

const PLAIN: HouseRules =
    HouseRules { ten_penalty: false, knockout: false, bot_takes_over: false, holdem: false };
const TEN_PENALTY: HouseRules = HouseRules { ten_penalty: true, ..PLAIN };
const KNOCKOUT: HouseRules = HouseRules { knockout: true, ..PLAIN };
const BOT_TAKES_OVER: HouseRules = HouseRules { bot_takes_over: true, ..PLAIN };

fn play(house_rules: HouseRules, chips: &[u32], deck: &str, moves: &str) -> Game {
    let deck = deck.split(' ').map(|card| card.parse().unwrap()).collect();
    let moves = moves.split(',').map(|step| step.parse().unwrap()).collect();
    Record { chips: chips.to_vec(), house_rules, deck, moves }.replay().unwrap()
}

fn stacks(game: &Game) -> Vec<u32> {
    game.sight(None).seats.iter().map(|seat| seat.chips).collect()
}

#[test]
fn folding_a_ten_costs_ten_chips_or_all_there_is() {
    assert_eq!(stacks(&play(PLAIN, &[30, 30], "10S 2H", "fold")), [29, 31]);
    assert_eq!(stacks(&play(TEN_PENALTY, &[30, 30], "10S 2H", "fold")), [19, 41]);
    assert_eq!(stacks(&play(TEN_PENALTY, &[30, 30], "10S 2H", "timeout")), [19, 41]);
    assert_eq!(stacks(&play(TEN_PENALTY, &[30, 30], "9S 10H", "fold")), [29, 31]);
    let broke = play(TEN_PENALTY, &[5, 30], "10S 2H 3S 4S", "fold");
    assert_eq!((stacks(&broke), broke.is_over()), (vec![0, 35], true));
}

#[test]
fn the_ten_penalty_waits_for_the_end_of_the_round() {
    // Charging it at the fold would tell the folder their card.
    let game = play(TEN_PENALTY, &[30, 30, 30], "10S 2H 3H", "fold");
    assert_eq!(stacks(&game), [29, 29, 29]);
}

#[test]
fn a_knocked_out_player_is_dealt_out_sees_nothing_and_may_leave() {
    let (deck, all_in) = ("2S 9H 3D 4C 5C 6C 7C", "bet 4,bet 4,fold");
    assert!(play(PLAIN, &[5, 30, 30], deck, all_in).is_over());

    let mut game = play(KNOCKOUT, &[5, 30, 30], deck, all_in);
    assert_eq!((stacks(&game), game.to_act()), (vec![0, 35, 28], Some(1)));
    assert_eq!(game.sight(Some(1)).seats[2].card, "5C".parse().ok());
    assert!(game.sight(Some(0)).seats.iter().all(|seat| seat.card.is_none()));
    game.play(Move::Leave(0)).unwrap();
    assert_eq!(game.to_act(), Some(1));
    game.play(Move::Fold).unwrap();
    assert_eq!(game.sight(None).round, 3);
}

#[test]
fn knockout_ends_with_the_last_player() {
    let game = play(KNOCKOUT, &[5, 5, 5], "2S 9H 3D 4C 5C 6C", "bet 4,bet 4,bet 4");
    assert_eq!((stacks(&game), game.outcome().winners), (vec![0, 15, 0], vec![1]));
}

#[test]
fn a_seat_that_a_bot_took_over_plays_on_but_cannot_win() {
    let game = play(BOT_TAKES_OVER, &[30, 30], "9S 2H", "leave 0,bet 5,bet 5");
    assert_eq!((stacks(&game), game.outcome().winners), (vec![36, 24], vec![1]));
}

#[test]
fn an_abandoned_game_returns_every_chip_and_has_no_winner() {
    let game = play(PLAIN, &[30, 30], "7S 7H 2D 9C", "bet 3,bet 3,bet 2,abandon");
    assert_eq!((stacks(&game), game.outcome().winners), (vec![30, 30], vec![]));
    assert!(game.is_over());
}

#[test]
fn after_last_no_round_follows_and_a_tie_is_split() {
    let deck = "7S 7H 2D 3C";
    assert!(!play(PLAIN, &[30, 30], deck, "bet 2,bet 2").is_over());
    let called = play(PLAIN, &[30, 30], deck, "bet 2,last");
    assert_eq!((called.to_act(), called.is_last_round()), (Some(1), true));
    let split = play(PLAIN, &[30, 30], deck, "bet 2,last,bet 2");
    assert_eq!((stacks(&split), split.outcome().winners), (vec![30, 30], vec![0, 1]));
    let folded = play(PLAIN, &[30, 30], deck, "last,fold");
    assert_eq!((stacks(&folded), folded.outcome().winners), (vec![29, 31], vec![1]));
}
