//! The art, on a square of 100 units. A table crops and stretches it, and lays a card on it, so the
//! brows are at 45, the mouth is above 75, and only the shoulders touch an edge.
//!
//! A face is picked by position in these lists: changing their lengths changes everyone's face.
//!
//! The classes name the parts that the page moves, in `web/src/table/face.css`.

const INK: &str = "#2a1f2d";
const BACKDROPS: [&str; 12] = [
    "#e0604f", "#f0994a", "#e9c64a", "#9dbb4a", "#3f9d63", "#7fd0b6", "#23909c", "#79b8ea",
    "#4568c9", "#8a63cf", "#c9509a", "#f2a5b8",
];
const CLOTHES: [&str; 12] = [
    "#c93a3f", "#ee8434", "#f5c451", "#f6eedc", "#2f8558", "#3a4156", "#2aa5ad", "#5aa0e6",
    "#3550a8", "#7650bf", "#a8356f", "#f08fb0",
];
/// Each tone and its shadow.
const SKINS: [(&str, &str); 6] = [
    ("#ffe2cc", "#f0bda0"),
    ("#f9cfa4", "#e5ab7c"),
    ("#eab586", "#d1935f"),
    ("#cf9560", "#b27543"),
    ("#ad7248", "#8f5733"),
    ("#8a5638", "#6d3f28"),
];
const DYES: [&str; 9] = [
    "#38303f", "#38303f", "#5e3a28", "#96552b", "#d6612a", "#f0c75e", "#e3e1e8", "#ee7fae",
    "#4f7fd6",
];
const JAWS: [&str; 3] = [
    "M27 55c0 15 10 25 23 25s23-10 23-25",
    "M27 54c-2 17 8 26 23 26s25-9 23-26",
    "M27 53c0 14 13 28 23 28s23-14 23-28",
];

/// Hair is filled with the dye, and `currentColor` is the colour of the clothes.
struct Hair {
    behind: &'static str,
    in_front: &'static str,
    takes_a_beard: bool,
}

const fn short(behind: &'static str, in_front: &'static str) -> Hair {
    Hair { behind, in_front, takes_a_beard: true }
}

const fn long(behind: &'static str, in_front: &'static str) -> Hair {
    Hair { behind, in_front, takes_a_beard: false }
}

const PARTED: &str = r##"<path d="M26 53C21 27 34 16 50 16s29 11 24 37c-3-13-15-15-24-26-9 11-21 13-24 26z"/><path d="M32 29q4-6 11-8" fill="none" stroke="#fff" stroke-width="1.6" opacity=".3"/>"##;
const FRINGE: &str = r##"<path d="M26 54C20 27 33 15 50 15s30 12 24 39l-4-15q-5-1-9-1l-2-6-2 6H42l-2-5-2 5q-4 0-8 1z"/><path d="M32 28q4-7 12-8" fill="none" stroke="#fff" stroke-width="1.6" opacity=".3"/>"##;
const HAIR: [Hair; 18] = [
    // A quiff.
    short(
        "",
        r##"<path d="M27 53c-5-10-6-23 2-28 1-12 20-17 32-12q7 2 12-1 2 6-1 11c7 6 5 20 1 30l-3-5q0-9-4-15c-10 4-22 3-31-1q-5 6-5 16z"/><path d="M36 23q7-7 19-5" fill="none" stroke="#fff" stroke-width="1.6" opacity=".3"/>"##,
    ),
    // Spikes.
    short(
        "",
        r#"<path d="M27 53l-4-13-6-5 7-3-4-11 10 1 1-12 10 6 8-10 6 10 11-7 1 12 12-1-3 11 7 4-6 5-4 13-4-15-6-5-4 4-6-6-6 6-5-5-5 5-3-2-3 4z"/>"#,
    ),
    // A round crown of curls.
    short(
        r#"<path d="M25 62a9 9 0 0 1-9-13 9 9 0 0 1-1-16 10 10 0 0 1 8-15 11 11 0 0 1 17-8 13 13 0 0 1 20 0 11 11 0 0 1 17 8 10 10 0 0 1 8 15 9 9 0 0 1-1 16 9 9 0 0 1-9 13z"/>"#,
        r#"<path d="M26 48C22 8 78 8 74 48q-5-2-5-9-7 0-8-6-7 2-11-3-4 5-11 3-1 6-8 6 0 7-5 9z" stroke="none"/><path d="M74 48q-5-2-5-9-7 0-8-6-7 2-11-3-4 5-11 3-1 6-8 6 0 7-5 9" fill="none"/>"#,
    ),
    // Bald, with tufts.
    short(
        r#"<path d="M28 55a6 6 0 0 1-8-8 6 6 0 0 1 2-10q2-6 10-4h36q8-2 10 4a6 6 0 0 1 2 10 6 6 0 0 1-8 8z"/>"#,
        r##"<path d="M49 20q-4-6 1-8m2 8q0-5 5-5" fill="none"/><path d="M34 31q3-5 9-6" fill="none" stroke="#fff" stroke-width="2" opacity=".4"/>"##,
    ),
    // A woollen hat.
    short(
        r##"<circle cx="50" cy="10.5" r="6" fill="#fffaf0"/>"##,
        r#"<path d="M25 38l2 15q4-5 6-15zm50 0l-2 15q-4-5-6-15z"/><g fill="currentColor"><path d="M26 34c0-26 48-26 48 0z"/><path d="M24 33q26-9 52 0 2 4 0 9-26-8-52 0-2-5 0-9z"/></g><path d="M30 33v5m6.5-6.5v5M43 31v5m7-5.5v5m7-4.5v5m6.5-4.5v5M70 33v5" opacity=".35"/>"#,
    ),
    // A cap, worn sideways.
    short(
        "",
        r##"<path d="M26 36l1 17q4-6 5-13l9-4h27q1 11 5 17l1-17z"/><g fill="currentColor"><circle cx="50" cy="15" r="2"/><path d="M25 38c-1-31 51-31 50 0q-25-6-50 0z"/><path d="M41 16q-8 7-8 20" fill="none" opacity=".4"/></g><path d="M48 35c10-8 30-9 41 1-1 5-8 5-14 4q-13-4-27-5z" fill="#fffaf0"/>"##,
    ),
    // A cowboy hat.
    short(
        "",
        r##"<path d="M25 36l2 17q4-6 5-17zm50 0l-2 17q-4-6-5-17z"/><path d="M29 32c1-14 4-24 11-23q10 5 20 0c7-1 10 9 11 23z" fill="#b9814a"/><path d="M30 24q20 5 40 0l1 8H29z" fill="currentColor"/><path d="M9 25c11 8 26 6 41 6s30 2 41-6c0 15-17 15-41 13C26 40 9 40 9 25z" fill="#cf9a5f"/>"##,
    ),
    // A top hat.
    short(
        "",
        r##"<path d="M26 34q-7 9 1 19 4-7 6-19zm48 0q7 9-1 19-4-7-6-19z"/><path d="M30 32L28 7q22-4 44 0l-2 25z" fill="#3a3547"/><path d="M29.3 22q20.7 3 41.4 0L70 32H30z" fill="currentColor"/><path d="M17 30q33 2 66 0c0 11-66 11-66 0z" fill="#3a3547"/><path d="M34 10l.6 8" stroke="#fff" stroke-width="1.6" opacity=".3"/>"##,
    ),
    // Headphones.
    short(
        r##"<path d="M19 50C14-2 86-2 81 50h-4C80 4 20 4 23 50z" fill="#fffaf0"/>"##,
        r##"<path d="M27 50C20 27 34 17 50 17s30 10 23 33q-2-10-7-16-3 3-9 4l1-6q-11 8-25 6z"/><g fill="currentColor"><path d="M26 45c-14-1-14 21 0 20zm48 0c14-1 14 21 0 20z"/></g><path d="M23 46a2.7 2.7 0 0 1 5.4 0v18a2.7 2.7 0 0 1-5.4 0zm48.6 0a2.7 2.7 0 0 1 5.4 0v18a2.7 2.7 0 0 1-5.4 0z" fill="#3a3547"/>"##,
    ),
    // A bear's hood.
    short(
        r##"<g fill="currentColor"><circle cx="25" cy="20" r="9.5"/><circle cx="75" cy="20" r="9.5"/><path d="M24.5 19.5h.1m50.9 0h.1" stroke="#fff" stroke-width="9" opacity=".55"/><path d="M17 52c0-53 66-53 66 0 0 22-14 35-33 35S17 74 17 52z"/></g><ellipse cx="50" cy="52" rx="28.5" ry="31" stroke="none" fill="#000" opacity=".25"/>"##,
        r#"<path d="M26 48c-2-39 50-39 48 0q-5-5-7-13-5 3-11 2l1-5q-7 6-16 5l1-4q-4 3-9 3-2 7-7 12z"/>"#,
    ),
    // A bob.
    long(r#"<path d="M26 30C18 42 15 60 18 72q5 7 16 5h32q11 2 16-5c3-12 0-30-8-42z"/>"#, FRINGE),
    // Long waves.
    long(
        r#"<path d="M27 27c-10 10-5 19-10 28s2 13-2 21 4 17 15 16h40c11 1 19-8 15-16s3-12-2-21 0-18-10-28z"/><path d="M23 62q3 6 0 12t3 12m51-24q-3 6 0 12t-3 12" fill="none" opacity=".35"/>"#,
        PARTED,
    ),
    // Two buns.
    long(
        r#"<circle cx="24" cy="21" r="11"/><circle cx="76" cy="21" r="11"/><path d="M18 22q0-7 7-7m57 7q0-7-7-7" fill="none" opacity=".35"/><path d="M23 30l11-12 4 4-11 12zm54 0L66 18l-4 4 11 12z" fill="currentColor"/>"#,
        PARTED,
    ),
    // Pigtails.
    long(
        r#"<path d="M26 33C10 26 6 46 10 58q2 8-2 13c14 0 17-16 17-28zm48 0c16-7 20 13 16 25q-2 8 2 13c-14 0-17-16-17-28z"/><g fill="currentColor"><circle cx="24" cy="35" r="4.5"/><circle cx="76" cy="35" r="4.5"/></g>"#,
        FRINGE,
    ),
    // Plaits.
    long(
        "",
        r#"<path d="M23 84q-5 5-4 11 7-1 9-10zm54 0q5 5 4 11-7-1-9-10zM24 58q-6 6-1 10-5 5 0 9-3 6 2 8 6-1 4-7 5-5 0-9 3-6-2-10zm52 0q6 6 1 10 5 5 0 9 3 6-2 8-6-1-4-7-5-5 0-9-3-6 2-10z"/><path d="M23 68l4 3m-4 6l4 2m50-11l-4 3m4 6l-4 2" opacity=".5"/><path d="M22 85l6 .5m50-.5l-6 .5" stroke="currentColor" stroke-width="3"/><path d="M25 61C13 28 33 16 50 16s37 12 25 45q-4-6-4-18c-9-3-23-6-30-15q-3 10-12 15 0 12-4 18z"/>"#,
    ),
    // A ponytail and a hairband.
    long(
        r#"<path d="M60 18C66 2 90 8 87 32c-1 12-2 20 4 28-14 2-18-12-18-30z"/><path d="M70 13q12 3 11 22" fill="none" opacity=".35"/>"#,
        r#"<path d="M26 53C21 27 34 16 50 16s29 11 24 37q-2-13-9-21c-9 7-24 7-34 9z"/><path d="M25 39c3-24 47-24 50 0l-1 4c-6-22-42-22-48 0z" fill="currentColor"/>"#,
    ),
    // A beret.
    long(
        r#"<path d="M26 32q-8 14-5 30-1 5-6 6 7 8 19 4h32q12 4 19-4-5-1-6-6 3-16-5-30z"/>"#,
        r#"<path d="M26 53q-3-14 3-24h42q6 10 3 24-5-6-7-17-16 5-35 4z"/><path d="M46 13l-1-5" stroke-width="2.4"/><path d="M26 36C6 34 18 14 46 12c24-2 38 10 28 20q-24-5-48 4z" fill="currentColor"/>"#,
    ),
    // A flower.
    long(
        r#"<path d="M27 28C19 40 19 62 17 88q9 4 18 2h30q9 2 18-2c-2-26-2-48-10-60z"/>"#,
        r##"<path d="M25 60C17 28 33 15 50 15s33 13 25 45q-2-20-12-30C56 39 40 39 31 42q-3 7-6 18z"/><path d="M70 27a4.2 4.2 0 1 1 7 0 4.2 4.2 0 1 1 2 6.5 4.2 4.2 0 1 1-5.5 4 4.2 4.2 0 1 1-5.5-4 4.2 4.2 0 1 1 2-6.5z" fill="#fffaf0"/><circle cx="73.5" cy="31.7" r="2.6" fill="#f5b431"/>"##,
    ),
];

/// Drawn over the shoulders.
const COLLARS: [&str; 5] = [
    r#"<path d="M39 85.5c3 10 19 10 22 0" fill="none" opacity=".5"/>"#,
    r##"<path d="M42 82l8 8-7 5-6-10zm16 0l-8 8 7 5 6-10z" fill="#fffaf0"/>"##,
    r##"<path d="M41 83l9 5 9-5-3 17H44z" fill="#fffaf0"/><path d="M50 90l-8-4v8l16-8v8z" fill="#c62839"/><circle cx="50" cy="90" r="1.8" fill="#c62839"/>"##,
    r##"<path d="M27 91h11m24 0h11M21 97h58" stroke="#fff" stroke-width="2.4" opacity=".6"/>"##,
    r##"<path d="M55 88l2 12h8l-3-14z" fill="#fffaf0"/><path d="M38 79q12 6 24 0 4 4 2 8-14 8-28 0-2-4 2-8z" fill="#fffaf0"/>"##,
];
const EYES: [&str; 5] = [
    r##"<path d="M40 53v1.6M60 53v1.6" stroke-width="5"/><path d="M41 52.4h.01M61 52.4h.01" stroke="#fff" stroke-width="1.7"/>"##,
    // A sideways look.
    r##"<g fill="#fff"><ellipse cx="40" cy="53.5" rx="4.4" ry="4.2"/><ellipse cx="60" cy="53.5" rx="4.4" ry="4.2"/></g><path d="M41.6 53.5h.01M61.6 53.5h.01" stroke-width="5"/><path d="M42.4 52.5h.01M62.4 52.5h.01" stroke="#fff" stroke-width="1.4"/>"##,
    // Trying to see the card.
    r##"<g fill="#fff"><ellipse cx="40" cy="53.5" rx="4.2" ry="4.6"/><ellipse cx="60" cy="53.5" rx="4.2" ry="4.6"/></g><path d="M40.7 51.8h.01M59.3 51.8h.01" stroke-width="5"/><path d="M41.5 51h.01M60.1 51h.01" stroke="#fff" stroke-width="1.4"/>"##,
    r#"<path d="M36 55q4-5.5 8 0m12 0q4-5.5 8 0" stroke-width="1.8"/>"#,
    // A wink.
    r##"<path d="M40 53v1.6" stroke-width="5"/><path d="M41 52.4h.01" stroke="#fff" stroke-width="1.7"/><path d="M56 54.5q4-3.5 8 0" stroke-width="1.8"/>"##,
];
const BROWS: [(&str, &str); 3] = [
    ("M36 46q4-2.5 8-.8", "M56 45.2q4-1.7 8 .8"),
    ("M36 46h8", "M56 44.5q4-3.5 8-.3"),
    ("M36 46.3q5 0 8-2.3", "M56 44q3 2.3 8 2.3"),
];
const MOUTHS: [&str; 5] = [
    r#"<path d="M43 67q7 6.5 14 0" stroke-width="1.5"/>"#,
    r#"<path d="M44.5 69q7 2.5 12-3m-1-1l2.3 1.6" stroke-width="1.5"/>"#,
    r##"<path d="M42.5 66q7.5 1.5 15 0c-1 10-14 10-15 0z" fill="#7a2638"/><path d="M46 71.8q4-3.5 8 0-4 2.6-8 0z" fill="#f2848f" stroke="none"/>"##,
    r##"<path d="M41.5 66q8.5 2 17 0c-2 8-15 8-17 0z" fill="#fff"/>"##,
    r#"<path d="M44 67.5q3 3.5 6 0 3 3.5 6 0" stroke-width="1.4"/>"#,
];
const BEARDS: [&str; 5] = [
    "",
    "",
    "",
    r#"<path d="M50 62.5c-6-4-8 3-14 0 1 6 10 6 14 2.5 4 3.5 13 3.5 14-2.5-6 3-8-4-14 0z"/>"#,
    r#"<path d="M27 54c-2 20 8 32 23 32s25-12 23-32q-3 10-11 10-6-3-12-1-6-2-12 1-8 0-11-10zm12 12q11-2.5 22 0c0 13-22 13-22 0z" fill-rule="evenodd"/>"#,
];
const EXTRAS: [&str; 8] = [
    "",
    "",
    "",
    // Freckles.
    r##"<path d="M34 60h.01m3 1.5h.01m-3.5 1.5h.01M66 60h.01m-3 1.5h.01m3.5 1.5h.01" stroke="#7a4020" stroke-width="1.1"/>"##,
    // Earrings.
    r##"<path d="M25.5 59a3 3 0 1 0 .01 0m49 0a3 3 0 1 0 .01 0" stroke="#ffd75e" stroke-width="1.3"/>"##,
    r##"<path d="M27.5 51.5L33 53m14 0q3-2.5 6 0m14 0l5.5-1.5M40 46.8a7 7 0 1 0 .01 0m20 0a7 7 0 1 0 .01 0" stroke-width="1.3"/>"##,
    r##"<path d="M27.5 51H32m15.5 1h5M68 51h4.5M34 48h11.5q2 0 2 2c0 13-15.5 13-15.5 0q0-2 2-2m20.5 0H66q2 0 2 2c0 13-15.5 13-15.5 0q0-2 2-2" stroke="#b52a3d" stroke-width="1.8"/>"##,
    r##"<path d="M27.5 50.5h45" stroke-width="1.5"/><path d="M32 49h15.5c1 14-16.5 14-15.5 0m20.5 0H68c1 14-16.5 14-15.5 0" fill="#2f2b40"/><path d="M36 55l3.5-3.5m17 3.5l3.5-3.5" stroke="#fff" stroke-width="1.2" opacity=".6"/>"##,
];

/// Each byte chooses one feature.
pub fn draw(choices: &[u8]) -> String {
    let mut choices = choices.iter().copied().map(usize::from);
    let mut choose = |options: usize| choices.next().unwrap_or(0) % options;
    let hue = choose(BACKDROPS.len());
    let backdrop = BACKDROPS[hue];
    // Both lists go round the colour wheel, and the clothes come from its far side.
    let clothes = CLOTHES[(hue + 3 + choose(7)) % CLOTHES.len()];
    let (skin, shadow) = SKINS[choose(SKINS.len())];
    let dye = DYES[choose(DYES.len())];
    let jaw = JAWS[choose(JAWS.len())];
    let Hair { behind, in_front, takes_a_beard } = HAIR[choose(HAIR.len())];
    let collar = COLLARS[choose(COLLARS.len())];
    let eyes = EYES[choose(EYES.len())];
    let (brow, far_brow) = BROWS[choose(BROWS.len())];
    let mouth = MOUTHS[choose(MOUTHS.len())];
    let extra = EXTRAS[choose(EXTRAS.len())];
    let beard = if takes_a_beard { BEARDS[choose(BEARDS.len())] } else { "" };
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<path d="M0 0h100v100H0z" fill="{backdrop}"/>
<g color="{clothes}" fill="{dye}" stroke="{INK}" stroke-width=".9" stroke-linecap="round" stroke-linejoin="round">
<g class="head">{behind}</g>
<path d="M16 102c1-12 11-16 26-18h16c15 2 25 6 26 18z" fill="currentColor"/>
<path d="M42.5 74v10c2 7 13 7 15 0V74z" fill="{shadow}"/>{collar}
<g class="head"><g fill="{skin}"><circle cx="26.5" cy="55" r="4.5"/><circle cx="73.5" cy="55" r="4.5"/>
<path d="{jaw}v-9c0-17-10-25-23-25s-23 8-23 25z"/></g>
<path d="M34.5 61.5h2m27 0h2" stroke="#f2605f" stroke-width="5.5" opacity=".28"/>
<path d="M47.5 60q2.5 2.6 5 0" fill="none" stroke="{shadow}" stroke-width="1.9"/>
<g class="mouth" fill="none" stroke="{INK}">{mouth}</g>{beard}
<g fill="none"><g class="eye">{eyes}</g><g stroke-width="1.6"><path class="brow" d="{brow}"/><path class="brow far" d="{far_brow}"/></g>{extra}</g>
{in_front}
</g></g></svg>"##
    )
}
