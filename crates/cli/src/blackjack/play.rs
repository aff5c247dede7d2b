//! The order of the game at the console.

use bots::blackjack::best_play;
use games::blackjack::{Choice, Hand, HouseRules, Name, Names, Round, Shoe, Showdown};

use super::{
    console::{Console, Stop},
    paint,
    text::Text,
    typed,
};

pub fn one_hand(
    console: &mut Console,
    shoe: &mut Shoe,
    hints: bool,
) -> Result<(Names, Showdown), Stop> {
    let players = console.ask(Text::AskNames, typed::names)?;
    let names: Vec<&str> = players.as_slice().iter().map(Name::as_str).collect();
    let mut bets = Vec::new();
    for (seat, name) in names.iter().enumerate() {
        bets.push((seat, console.ask(Text::AskBet(name), typed::bet)?));
    }

    let mut round = Round::deal(&bets, HouseRules::default(), shoe)?;
    let dealer = console.language.word(Text::Dealer);
    console.print(&format!("\n{dealer}: {}", paint::cards(&[round.up_card()])))?;
    for spot in round.spots() {
        show(console, names[spot.seat], &spot.hand)?;
    }

    console.print("")?;
    while let Some(spot) = round.active().map(|at| round.spots()[at]) {
        if hints {
            let best = best_play(&spot.hand, round.up_card(), |choice| round.allows(choice));
            console.say(if best == Choice::Hit { Text::HintHit } else { Text::HintStand })?;
        }
        let choice = console.ask(Text::AskChoice(names[spot.seat]), typed::answer)?;
        let played = round.choose(choice, shoe).map_err(Stop::Rules)?;
        if choice == Choice::Hit {
            show(console, names[spot.seat], &played.hand)?;
        }
    }

    let showdown = round.finish(shoe)?;
    show_results(console, &names, &showdown)?;
    Ok((players, showdown))
}

fn show_results(console: &mut Console, names: &[&str], showdown: &Showdown) -> Result<(), Stop> {
    let dealer = console.language.word(Text::Dealer);
    console.print("")?;
    console.say(Text::DealerDrew(showdown.dealer_draws()))?;
    console.print("")?;
    show(console, &dealer, &showdown.dealer)?;
    for spot in &showdown.spots {
        show(console, names[spot.seat], &spot.hand)?;
    }
    console.print(&format!("\n{}", paint::bold(&console.language.word(Text::Profit))))?;
    console.print(&format!("{dealer}: {}", paint::profit(showdown.dealer_profit())))?;
    for spot in &showdown.spots {
        console.print(&format!(
            "{}: {}",
            names[spot.seat],
            paint::profit(showdown.profit(spot))
        ))?;
    }
    Ok(())
}

fn show(console: &mut Console, holder: &str, hand: &Hand) -> Result<(), Stop> {
    let total = console.language.word(match hand.total() {
        _ if hand.is_natural() => Text::Natural,
        total if hand.is_bust() => Text::Bust(total),
        total @ ..21 if hand.is_soft() => Text::Soft(total),
        total => Text::Hard(total),
    });
    console.print(&format!("{holder}: {} ({total})", paint::cards(hand.cards())))
}
