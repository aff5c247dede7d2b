//! Which of Cloudflare's regions a player is in, so that the hall can make their room there.

/// The location hint for a continent's two letters and a longitude, as Cloudflare gives them.
pub fn near(continent: &str, longitude: &str) -> Option<&'static str> {
    let degrees: Option<i32> = longitude.split('.').next()?.parse().ok();
    let is_west_of = |line| degrees.is_some_and(|degrees| degrees < line);
    Some(match continent {
        "NA" if is_west_of(-100) => "wnam",
        "NA" => "enam",
        "SA" => "sam",
        "EU" if is_west_of(13) => "weur",
        "EU" => "eeur",
        "AS" if is_west_of(63) => "me",
        "AS" => "apac",
        "OC" => "oc",
        "AF" => "afr",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::near;

    #[test]
    fn cities_fall_in_their_regions() {
        let cities = [
            ("AS", "126.97800", Some("apac")),
            ("AS", "55.27", Some("me")),
            ("AS", "", Some("apac")),
            ("NA", "-122.42", Some("wnam")),
            ("NA", "-74.01", Some("enam")),
            ("EU", "-0.13", Some("weur")),
            ("EU", "21.01", Some("eeur")),
            ("", "", None),
        ];
        for (continent, longitude, region) in cities {
            assert_eq!(near(continent, longitude), region, "{continent} {longitude}");
        }
    }
}
