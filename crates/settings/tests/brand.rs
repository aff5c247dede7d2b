use settings::{Brand, Vars};

fn brand(pairs: &[(&str, &str)]) -> Result<Brand, String> {
    let look_up = |name: &str| pairs.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
    Brand::read(Vars::new(&look_up)).map_err(|bad| bad.to_string())
}

#[test]
fn a_colour_may_be_short_or_lack_its_mark() {
    for typed in ["#7FD1FF", "fa0", "#000"] {
        assert_eq!(brand(&[("SITE_ACCENT", typed)]).err(), None);
    }
}

#[test]
fn a_bad_one_is_named() {
    let long = "가".repeat(41);
    for (name, value) in [
        ("SITE_NAME", &*long),
        ("SITE_CONTACT", "two\nlines"),
        ("SITE_ACCENT", "red;x:y"),
        ("SITE_ACCENT", "가"),
        ("SITE_LOGO", "javascript:alert(1)"),
        ("SITE_LOGO", "http://cdn.example/logo.png"),
    ] {
        assert!(brand(&[(name, value)]).err().unwrap().contains(name), "{value}");
    }
}
