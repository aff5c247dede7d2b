//! A room's settings on the first line; then frames, each after a digit that picks its sender.
//! Any other line lets the clock run.
#![no_main]

use protocol::{Settings, SettingsRequest};
use rand::{SeedableRng, rngs::StdRng};
use room::{Input, NewRoom, Room, Timing, Visitor};

fn visitor(number: u32) -> Visitor {
    let name = format!("player {number}");
    Visitor {
        player: name.clone(),
        nickname: name.clone(),
        avatar: String::new(),
        session: name,
        ..Visitor::default()
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (settings, frames) = text.split_once('\n').unwrap_or((text, ""));
    let Ok(asked) = serde_json::from_str::<SettingsRequest>(settings) else { return };
    let Ok(settings) = Settings::try_from(asked) else { return };
    let (rng, mut now) = (&mut StdRng::seed_from_u64(1), 0);
    let new = NewRoom::new(settings, None, Default::default());
    let mut room = Room::open("0427".into(), new, Timing::default(), now, rng);
    for number in 1..=3 {
        room.handle(now, rng, Input::Connect(visitor(number)));
    }
    for line in frames.lines() {
        now += 250;
        if let Some(sender) = line.chars().next().and_then(|first| first.to_digit(10)) {
            room.handle(now, rng, Input::Frame(sender, &line[1..]));
        } else {
            now += 20_000;
            room.handle(now, rng, Input::Check(&[(1, now), (2, now)]));
        }
    }
    let stored = room.stored();
    assert_eq!(Room::wake(&stored, Timing::default(), &[1, 2, 3]).unwrap().stored(), stored);
});
