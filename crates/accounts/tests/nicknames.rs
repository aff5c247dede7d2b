use accounts::Nickname;
use proptest::{prelude::*, test_runner::RngSeed};
use protocol::ErrorCode;

fn clash(a: &str, b: &str) -> bool {
    let (a, b) = (Nickname::parse(a).unwrap(), Nickname::parse(b).unwrap());
    a.spelling_key() == b.spelling_key() || a.shape_key() == b.shape_key()
}

fn refusal(typed: &str) -> Option<ErrorCode> {
    Nickname::parse(typed).err().map(|refusal| refusal.code)
}

#[test]
fn look_alikes_clash() {
    for other in ["pobi", "POBI", "роbi", "ｐｏｂｉ", " Pobi ", "P0bi", "𝐏𝐨𝐛𝐢"] {
        assert!(clash("Pobi", other), "{other}");
    }
    assert!(clash("Bill", "biII"));
    assert!(clash("POBI", "РОВІ"));
    assert!(clash("포비", "\u{1111}\u{1169}\u{1107}\u{1175}"));
    assert!(clash("❤️❤️", "❤❤"));
}

#[test]
fn names_that_look_different_do_not_clash() {
    for (a, b) in [("mail", "mall"), ("오빠", "옵바"), ("민수", "민서"), ("Jose", "José")]
    {
        assert!(!clash(a, b), "{a} and {b}");
    }
}

#[test]
fn ordinary_names_are_kept_as_typed() {
    let families = "👨‍👩‍👧‍👦".repeat(16);
    for name in ["포비", "ㅋㅋ", "Jo", "O'Neil <3", "नमस्ते", "علی‌رضا", "🇰🇷1️⃣", &families]
    {
        assert_eq!(Nickname::parse(name).unwrap().as_str(), name);
    }
}

#[test]
fn spaces_are_tidied_and_letters_composed() {
    let typed = "\u{3000}\u{1111}\u{1169}  \u{1107}\u{1175}\n";
    assert_eq!(Nickname::parse(typed).unwrap().as_str(), "포 비");
}

#[test]
fn length_is_counted_as_people_count() {
    for name in ["", "  ", "a", "\u{1112}\u{1161}\u{11AB}", "👨‍👩‍👧‍👦", &"가".repeat(17)]
    {
        assert_eq!(refusal(name), Some(ErrorCode::NameLength), "{name}");
    }
    assert_eq!(refusal(&"가".repeat(16)), None);
}

#[test]
fn invisible_and_disruptive_names_are_refused() {
    let piled = format!("ax{}", "\u{0301}".repeat(9));
    for name in [
        "\u{3164}\u{3164}",
        "\u{FFA0}\u{FFA0}",
        "\u{115F}\u{1160}\u{115F}\u{1160}",
        "\u{200B}\u{200B}",
        "\u{2800}\u{2800}",
        "po\u{200B}bi",
        "po\u{200D}bi",
        "\u{202E}ibop",
        "po\u{2066}bi",
        "po\0bi",
        "\u{1B}[31mpobi",
        "\u{0301}pobi",
        &piled,
    ] {
        assert_eq!(refusal(name), Some(ErrorCode::NameCharacters), "{name:?}");
    }
}

#[test]
fn nobody_can_pass_for_a_bot() {
    let reserved = |name| Nickname::parse(name).unwrap().is_reserved();
    assert!(
        ["Bot 1", "bot  8", "B0T I", "Воt 2", "poppy bot", "Zer0 Bot"].into_iter().all(reserved)
    );
    let korean = ["뽀삐봇", "제로 봇", "봇 1", "봇12", "Poppy봇"];
    for name in ["Bot", "Bot 12", "bot-3", "Bot #1 🤖", "PoppyBot2"].into_iter().chain(korean) {
        assert!(reserved(name), "{name}");
    }
    for name in ["Robot 1", "Both", "Bot Bob", "Lotto Bot", "Poppy", "뽀삐", "로봇 1", "봇짐"]
    {
        assert!(!reserved(name), "{name}");
    }
}

#[test]
fn a_long_name_from_elsewhere_is_cut_to_fit() {
    let suggested = Nickname::suggest("The Quite Extraordinary Pobi").unwrap();
    assert_eq!(suggested.as_str(), "The Quite Extrao");
    assert_eq!(Nickname::suggest("x"), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

    #[test]
    fn an_accepted_name_is_stable_and_has_keys(typed in prop::collection::vec(any::<char>(), 0..6)) {
        if let Ok(name) = Nickname::parse(&String::from_iter(typed)) {
            prop_assert!(!name.spelling_key().is_empty() && !name.shape_key().is_empty());
            prop_assert_eq!(Nickname::parse(name.as_str()), Ok(name));
        }
    }
}
