use protocol::{GameKind, Phase, RoomSummary, Settings};
use social::board::{Board, MOST_CHECKED_AT_ONCE, MOST_KEPT, MOST_SHOWN};

const PATIENCE: u64 = 1000;

fn room(code: &str) -> RoomSummary {
    RoomSummary {
        in_person: false,
        code: code.to_owned(),
        settings: Settings { listed: true, ..Settings::defaults(GameKind::IndianPoker) },
        phase: Phase::Lobby,
        players: 1,
        people: 1,
        locked: false,
        host: Some("Pobi".to_owned()),
        seated: false,
    }
}

fn board_of(rooms: impl IntoIterator<Item = RoomSummary>) -> Board {
    let mut board = Board::default();
    for (now, room) in rooms.into_iter().enumerate() {
        board.hear(&room.code.clone(), Some(room), now as u64);
    }
    board
}

fn codes(board: &Board) -> Vec<String> {
    board.shown().into_iter().map(|room| room.code).collect()
}

#[test]
fn shows_free_seats_then_games_to_watch_and_nothing_that_would_refuse() {
    let settings = Settings { spectators: true, ..room("").settings };
    let board = board_of([
        RoomSummary { phase: Phase::Playing, settings: settings.clone(), ..room("watch") },
        RoomSummary { phase: Phase::Playing, ..room("playing") },
        RoomSummary { players: 2, ..room("full") },
        RoomSummary { locked: true, settings, ..room("locked") },
        RoomSummary { host: None, ..room("empty") },
        room("lobby"),
        RoomSummary { phase: Phase::Over, ..room("over") },
    ]);
    assert_eq!(codes(&board), ["lobby", "over", "watch"]);
}

#[test]
fn a_change_keeps_a_rooms_place() {
    let mut board = board_of([room("1"), room("2"), room("3")]);
    board.hear("1", Some(RoomSummary { phase: Phase::Over, ..room("1") }), 9);
    board.hear("2", None, 9);
    assert_eq!(codes(&board), ["1", "3"]);
}

#[test]
fn a_quiet_entry_is_checked_and_a_late_answer_never_beats_the_rooms_own_word() {
    let mut board = board_of([room("gone"), room("spoke"), room("same")]);
    assert_eq!(board.next_check(PATIENCE), Some(PATIENCE));
    assert_eq!(board.doubts(PATIENCE / 2 - 1, PATIENCE), []);

    let doubts = board.doubts(PATIENCE, PATIENCE);
    board.hear("spoke", None, PATIENCE);
    for (doubt, answer) in doubts.iter().zip([None, Some(room("spoke")), Some(room("same"))]) {
        board.settle(doubt, answer, PATIENCE);
    }
    assert_eq!(codes(&board), ["same"]);
    assert_eq!(board.next_check(PATIENCE), Some(2 * PATIENCE));
}

#[test]
fn a_crowded_board_keeps_to_its_limits() {
    let board = board_of((0..=MOST_KEPT).map(|code| room(&code.to_string())));
    assert_eq!(codes(&board).len(), MOST_SHOWN);
    assert_eq!(codes(&board)[0], "1", "the quietest made way");
    assert_eq!(board.doubts(9 * PATIENCE, PATIENCE).len(), MOST_CHECKED_AT_ONCE);
}

#[test]
fn a_stored_board_opens_again_and_an_unreadable_one_starts_empty() {
    let stored = serde_json::to_string(&board_of([room("0427")])).unwrap();
    assert_eq!(codes(&Board::read(&stored)), ["0427"]);
    assert_eq!(Board::read(&stored[1..]).next_check(PATIENCE), None);
}
