//! Game records. One that is read is written back the same, and replays or is refused.
#![no_main]

use games::{Money, record::Record};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(record) = serde_json::from_str::<Record>(text) else { return };
    let written = serde_json::to_string(&record).unwrap();
    assert_eq!(serde_json::from_str::<Record>(&written).unwrap(), record);
    if let Ok(outcome) = record.replay() {
        assert!(outcome.chips.iter().all(|&stack| stack >= Money::ZERO));
        assert!(outcome.over || outcome.winners.is_empty());
    }
});
