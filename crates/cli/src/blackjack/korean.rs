//! A name is always followed by 님 or a colon, so that no particle depends on how it ends.

use games::blackjack::{Bet, BetError, DECKS, MoveError, Name, NameError, Names, ShoeError};

use super::{
    console::{MOST_TRIES, Stop},
    lines::MOST_LINE_BYTES,
    text::Text,
    typed::Mistake,
};

pub fn word(text: Text) -> String {
    match text {
        Text::AskNames => "누가 참가하나요? 이름을 쉼표로 구분해 입력하세요.".into(),
        Text::AskBet(name) => format!("{name} 님, 얼마를 베팅할까요?"),
        Text::AskChoice(name) => format!("{name} 님, 한 장 더 받을까요? (y: 히트, n: 스탠드)"),
        Text::HintHit => "힌트: 히트".into(),
        Text::HintStand => "힌트: 스탠드".into(),
        Text::Dealer => "딜러".into(),
        Text::DealerDrew(0) => "딜러는 카드를 더 받지 않았습니다.".into(),
        Text::DealerDrew(cards) => format!("딜러가 카드를 {cards}장 더 받았습니다."),
        Text::Hard(total) => total.to_string(),
        Text::Soft(total) => format!("소프트 {total}"),
        Text::Bust(total) => format!("{total}, 버스트"),
        Text::Natural => "21, 블랙잭".into(),
        Text::Profit => "수익".into(),
        Text::Mistake(cause) => format!("다시 입력하세요: {}.", mistake(cause)),
    }
}

fn mistake(mistake: &Mistake) -> String {
    match mistake {
        Mistake::NotText => "UTF-8 텍스트가 아닙니다".into(),
        Mistake::Name(cause) => name(cause),
        Mistake::Bet(BetError::Zero) => "베팅 금액은 0일 수 없습니다".into(),
        Mistake::Bet(BetError::TooLarge) => format!("베팅 금액은 최대 {}입니다", Bet::MOST),
        Mistake::NegativeBet => "베팅 금액은 음수일 수 없습니다".into(),
        Mistake::FractionalBet => "베팅 금액은 소수점 없는 정수여야 합니다".into(),
        Mistake::BadGrouping => "정수 하나만 쓰고, 쉼표는 10,000처럼 세 자리마다 찍습니다".into(),
        Mistake::NotANumber => format!("베팅 금액은 1부터 {}까지의 정수입니다", Bet::MOST),
        Mistake::UnknownAnswer => "y(히트) 또는 n(스탠드)으로 답해야 합니다".into(),
    }
}

fn name(cause: &NameError) -> String {
    match cause {
        NameError::Empty => "이름이 비어 있습니다".into(),
        NameError::TooLong => format!("이름은 {}자까지 쓸 수 있습니다", Name::MOST_CHARS),
        NameError::Control(c) => {
            format!("이름에 제어 문자(U+{:04X})를 쓸 수 없습니다", u32::from(*c))
        }
        NameError::Repeated(name) => format!("{} 님의 이름이 중복됩니다", name.as_str()),
        NameError::TooMany(count) => {
            format!("{}명까지 참가할 수 있는데 {count}명을 입력했습니다", Names::MOST)
        }
    }
}

pub fn stop(stop: &Stop) -> String {
    match stop {
        Stop::InputEnded(question) => format!("답을 받기 전에 입력이 끝났습니다: {question}"),
        Stop::LineTooLong => format!("한 줄은 {MOST_LINE_BYTES}바이트를 넘을 수 없습니다"),
        Stop::TooManyTries => format!("{MOST_TRIES}줄 연속으로 올바른 답이 없었습니다"),
        Stop::Rules(MoveError::Shoe(cause)) => shoe(cause),
        Stop::Rules(cause) => format!("규칙에 어긋납니다: {cause}"),
        Stop::Io(cause) => format!("콘솔을 사용할 수 없습니다: {cause}"),
    }
}

fn shoe(cause: &ShoeError) -> String {
    match cause {
        ShoeError::NotACard(cause) => {
            format!("카드가 아닙니다: {:?}. AS, 10D처럼 숫자 뒤에 S, H, D, C를 쓰세요", cause.0)
        }
        ShoeError::Empty => "슈에 카드가 없습니다".into(),
        ShoeError::TooMany(card) => format!("슈에 {card} 카드는 {DECKS}장뿐입니다"),
        ShoeError::RanOut(listed) => {
            format!("슈의 카드 {listed}장을 다 써서 더 진행할 수 없습니다")
        }
    }
}
