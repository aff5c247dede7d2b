//! Which of Cloudflare's regions a player is in, so that the hall can make their room there.

/// The location hint for a continent's two letters and a place, as Cloudflare gives them.
pub fn near(continent: &str, latitude: &str, longitude: &str) -> Option<&'static str> {
    let degrees = |text: &str| text.split('.').next()?.parse::<i32>().ok();
    let is_west_of = |line| degrees(longitude).is_some_and(|degrees| degrees < line);
    let is_east_of = |line| degrees(longitude).is_some_and(|degrees| degrees >= line);
    let is_tropical = degrees(latitude).is_some_and(|degrees| degrees < 22);
    Some(match continent {
        "NA" if is_west_of(-100) => "wnam",
        "NA" => "enam",
        "SA" => "sam",
        "EU" if is_west_of(13) => "weur",
        "EU" => "eeur",
        "AS" if is_west_of(63) => "me",
        "AS" if is_east_of(92) && is_tropical => "apac-se",
        "AS" if is_east_of(100) => "apac-ne",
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
            ("Seoul", "AS", "37.56600", "126.97800", Some("apac-ne")),
            ("Taipei", "AS", "25.05", "121.53", Some("apac-ne")),
            ("Manila", "AS", "14.60", "120.98", Some("apac-se")),
            ("Jakarta", "AS", "-6.21", "106.85", Some("apac-se")),
            ("Mumbai", "AS", "19.07", "72.88", Some("apac")),
            ("Dubai", "AS", "25.20", "55.27", Some("me")),
            ("somewhere in Asia", "AS", "", "", Some("apac")),
            ("San Francisco", "NA", "37.77", "-122.42", Some("wnam")),
            ("New York", "NA", "40.71", "-74.01", Some("enam")),
            ("London", "EU", "51.51", "-0.13", Some("weur")),
            ("Warsaw", "EU", "52.23", "21.01", Some("eeur")),
            ("nowhere", "", "", "", None),
        ];
        for (city, continent, latitude, longitude, region) in cities {
            assert_eq!(near(continent, latitude, longitude), region, "{city}");
        }
    }
}
