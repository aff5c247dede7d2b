use tables::Game;

/// Seats 4 and 5 joined late. Seat 4 lost 10 chips in one hand, and by chance the others would have
/// drawn as many cards and ended with the same stacks without it.
#[test]
fn a_latecomer_who_was_dealt_a_hand_stays_in_the_game() {
    let mut game: Game = serde_json::from_str(include_str!("came-late-and-lost.json")).unwrap();
    game.forget_undealt();
    assert_eq!(game.outcome().chips, [28, 21, 12, 28, 17].map(Into::into));
}
