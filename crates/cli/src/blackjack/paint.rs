use anstyle::{AnsiColor, Style};
use games::{Card, Money, Suit};

fn styled(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn bold(text: &str) -> String {
    styled(Style::new().bold(), text)
}

pub fn warning(text: &str) -> String {
    styled(AnsiColor::Yellow.on_default(), text)
}

pub fn cards(cards: &[Card]) -> String {
    let card = |card: &Card| {
        let (symbol, style) = match card.suit {
            Suit::Spades => ('♠', Style::new()),
            Suit::Hearts => ('♥', AnsiColor::Red.on_default()),
            Suit::Diamonds => ('♦', AnsiColor::Red.on_default()),
            Suit::Clubs => ('♣', Style::new()),
        };
        styled(style, &format!("{}{symbol}", card.rank.symbol()))
    };
    cards.iter().map(card).collect::<Vec<_>>().join(" ")
}

pub fn profit(profit: Money) -> String {
    match profit.halves() {
        1.. => styled(AnsiColor::Green.on_default(), &format!("+{profit}")),
        0 => profit.to_string(),
        _ => styled(AnsiColor::Red.on_default(), &profit.to_string()),
    }
}
