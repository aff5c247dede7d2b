use settings::{Brand, Vars};

const PAGE: &str = include_str!("../../web/index.html");
const MANIFEST: &str = include_str!("../../web/public/manifest.webmanifest");

fn brand(pairs: &[(&str, &str)]) -> Result<Brand, String> {
    let look_up = |name: &str| pairs.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
    Brand::read(Vars::new(&look_up)).map_err(|bad| bad.to_string())
}

#[test]
fn with_nothing_set_only_the_previews_address_changes() {
    let page = Brand::default().page(PAGE, "https://a.example");
    assert_eq!(page, PAGE.replace("/preview.jpg", "https://a.example/preview.jpg"));
}

#[test]
fn a_name_and_a_contact_stay_text() {
    let name = r#""></head><b>/preview.jpg & 카드"#;
    let brand = brand(&[("SITE_NAME", name), ("SITE_CONTACT", r#"Facecard "<i>"#)]).unwrap();
    let page = brand.page(PAGE, "https://a.example");
    assert!(
        page.contains("<title>&quot;&gt;&lt;/head&gt;&lt;b&gt;/preview.jpg &amp; 카드</title>")
    );
    assert!(page.contains(r#"name="contact" content="Facecard &quot;&lt;i&gt;""#));
    assert_eq!(page.matches("Facecard").count(), 1);
    assert!(page.contains("https://a.example/icon-512.png"));
    let manifest: serde_json::Value = brand.manifest(MANIFEST).unwrap().parse().unwrap();
    assert_eq!([&manifest["name"], &manifest["short_name"]], [name; 2]);
}

#[test]
fn a_dark_accent_is_lightened_and_a_light_one_is_kept() {
    for (typed, shown) in [("#7FD1FF", "#7fd1ff"), ("fa0", "#ffaa00"), ("#000", "#9c9c9c")] {
        let page = brand(&[("SITE_ACCENT", typed)]).unwrap().page(PAGE, "");
        assert!(page.contains(&format!(r#"name="accent" content="{shown}""#)), "{page}");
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
