use games::blackjack::Bet;

use super::{
    console::{MOST_TRIES, Stop},
    lines::MOST_LINE_BYTES,
    text::Text,
    typed::Mistake,
};

pub fn word(text: Text) -> String {
    match text {
        Text::AskNames => "Who is playing? Separate the names with commas.".into(),
        Text::AskBet(name) => format!("How much does {name} bet?"),
        Text::AskChoice(name) => format!("Another card for {name}? (y to hit, n to stand)"),
        Text::HintHit => "Hint: hit".into(),
        Text::HintStand => "Hint: stand".into(),
        Text::Dealer => "Dealer".into(),
        Text::DealerDrew(0) => "The dealer drew no cards.".into(),
        Text::DealerDrew(1) => "The dealer drew 1 card.".into(),
        Text::DealerDrew(cards) => format!("The dealer drew {cards} cards."),
        Text::Hard(total) => total.to_string(),
        Text::Soft(total) => format!("soft {total}"),
        Text::Bust(total) => format!("{total}, bust"),
        Text::Natural => "21, blackjack".into(),
        Text::Profit => "Profit".into(),
        Text::Mistake(cause) => format!("Try again: {}.", mistake(cause)),
    }
}

fn mistake(mistake: &Mistake) -> String {
    match mistake {
        Mistake::NotText => "that line is not UTF-8 text".into(),
        Mistake::Name(cause) => cause.to_string(),
        Mistake::Bet(cause) => cause.to_string(),
        Mistake::NegativeBet => "a bet cannot be negative".into(),
        Mistake::FractionalBet => "a bet is a whole number, with no fraction".into(),
        Mistake::BadGrouping => {
            "a bet is one whole number, and its commas mark thousands, as in 10,000".into()
        }
        Mistake::NotANumber => format!("a bet is a whole number from 1 to {}", Bet::MOST),
        Mistake::UnknownAnswer => "the answer must be y (hit) or n (stand)".into(),
    }
}

pub fn stop(stop: &Stop) -> String {
    match stop {
        Stop::InputEnded(question) => format!("the input ended with no answer to: {question}"),
        Stop::LineTooLong => format!("a line may hold at most {MOST_LINE_BYTES} bytes"),
        Stop::TooManyTries => format!("none of the last {MOST_TRIES} lines was a usable answer"),
        Stop::Rules(cause) => cause.to_string(),
        Stop::Io(cause) => format!("cannot use the console: {cause}"),
    }
}
