//! All that the console reads: the first line is `--shoe`, and each other is tried as every answer.
#![no_main]

#[allow(dead_code)]
#[path = "../../../crates/cli/src/blackjack/typed.rs"]
mod typed;

use games::blackjack::{HouseRules, Round};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (shoe, input) = text.split_once('\n').unwrap_or((text, ""));
    for names in input.lines().flat_map(typed::names) {
        let again: Vec<&str> = names.as_slice().iter().map(|name| name.as_str()).collect();
        assert_eq!(typed::names(&again.join(",")).as_ref(), Ok(&names));
    }
    let bets: Vec<_> = input.lines().flat_map(typed::bet).enumerate().collect();
    for (_, bet) in &bets {
        assert_eq!(typed::bet(&bet.chips().to_string()), Ok(*bet));
    }
    let Ok(mut shoe) = typed::shoe(shoe) else { return };
    let Ok(mut round) = Round::deal(&bets, HouseRules::default(), &mut shoe) else { return };
    for choice in input.lines().flat_map(typed::answer) {
        let _ = round.choose(choice, &mut shoe);
    }
    if let Ok(showdown) = round.finish(&mut shoe) {
        assert!((17..=26).contains(&showdown.dealer.total()));
        assert_eq!(showdown.spots.len(), bets.len());
    }
});
