//! What the site calls itself and how it looks, and how that gets into its static files.

use games::steers_a_screen;
use url::Url;

use crate::{BadSetting, Vars};

const OWN_NAME: &str = "Facecard";
const MAX_NAME_CHARS: usize = 40;
const MAX_CONTACT_CHARS: usize = 200;
/// Gives a contrast of 4.5 with the lightest panel, and more with the dark text on a button.
const LEAST_LUMINANCE: f32 = 0.32;

#[derive(Default)]
pub struct Brand {
    name: Option<String>,
    pub logo: Option<Url>,
    accent: Option<[u8; 3]>,
    pub contact: Option<String>,
}

impl Brand {
    pub fn read(vars: Vars) -> Result<Self, BadSetting> {
        let logo = vars.url("SITE_LOGO")?;
        if logo.as_ref().is_some_and(|url| !accounts::oauth::is_private_channel(url)) {
            return Err(BadSetting::new("SITE_LOGO", "must start with https://"));
        }
        Ok(Self {
            name: line(vars, "SITE_NAME", MAX_NAME_CHARS)?,
            logo,
            accent: colour(vars, "SITE_ACCENT")?,
            contact: line(vars, "SITE_CONTACT", MAX_CONTACT_CHARS)?,
        })
    }

    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(OWN_NAME)
    }

    /// `web/index.html`, for this site. Chat apps run no script, and need a picture's whole address.
    pub fn page(&self, html: &str, origin: &str) -> String {
        let logo = self.logo_path();
        let preview = match &logo {
            Some(path) => path,
            // The usual picture has the product's name on it.
            None if self.name.is_some() => "/icon-512.png",
            None => "/preview.jpg",
        };
        let mut changes = vec![
            (OWN_NAME, escape(self.name())),
            ("/preview.jpg", escape(&format!("{origin}{preview}"))),
        ];
        if preview != "/preview.jpg" {
            changes.push(("summary_large_image", "summary".to_owned()));
        }
        if let Some(path) = &logo {
            changes.push((r#"/icon.svg" type="image/svg+xml"#, path.clone()));
            changes.push(("/icon-192.png", path.clone()));
        }
        let meta = |name, value: &str| format!(r#"<meta name="{name}" content="{value}" />"#);
        let accent = self.accent.map(|accent| meta("accent", &css(readable(accent))));
        let contact = self.contact.as_ref().map(|contact| meta("contact", &escape(contact)));
        changes
            .push(("</head>", accent.into_iter().chain(contact).collect::<String>() + "</head>"));
        replace_each(html, &changes)
    }

    /// `web/public/manifest.webmanifest`, for this site.
    pub fn manifest(&self, json: &str) -> serde_json::Result<String> {
        let mut manifest: serde_json::Value = serde_json::from_str(json)?;
        manifest["name"] = self.name().into();
        manifest["short_name"] = self.name().into();
        if let Some(accent) = self.accent {
            manifest["theme_color"] = css(accent).into();
        }
        if let Some(path) = self.logo_path() {
            manifest["icons"] = serde_json::json!([{ "src": path, "sizes": "any" }]);
        }
        Ok(manifest.to_string())
    }

    /// A page loads nothing from another origin. Browsers keep the logo for a day, so a new address
    /// gives a new path.
    fn logo_path(&self) -> Option<String> {
        let bytes = self.logo.as_ref()?.as_str().bytes();
        let sum = bytes.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        Some(format!("/api/site/logo?v={sum}"))
    }
}

fn line(vars: Vars, name: &str, most: usize) -> Result<Option<String>, BadSetting> {
    match vars.text(name) {
        Some(text) if text.chars().count() > most || text.chars().any(steers_a_screen) => {
            Err(BadSetting::new(name, format!("must be one line of at most {most} characters")))
        }
        text => Ok(text),
    }
}

/// The `#` may be left out, since it starts a comment in a file of settings.
fn colour(vars: Vars, name: &str) -> Result<Option<[u8; 3]>, BadSetting> {
    let Some(text) = vars.text(name) else { return Ok(None) };
    let digits = text.strip_prefix('#').unwrap_or(&text);
    let repeats = if digits.len() == 3 { 2 } else { 1 };
    let digits: Vec<u8> = digits.bytes().flat_map(|it| std::iter::repeat_n(it, repeats)).collect();
    let colour = hex::FromHex::from_hex(digits);
    colour.map(Some).map_err(|_| BadSetting::new(name, "must be a colour in hex, such as 7fd1ff"))
}

/// The pages are dark, so a dark accent is mixed with white until text in it can be read.
fn readable(mut colour: [u8; 3]) -> [u8; 3] {
    let linear = |channel: u8| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
    let luminance = |[red, green, blue]: [f32; 3]| 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    while luminance(colour.map(linear)) < LEAST_LUMINANCE {
        colour = colour.map(|channel| channel + (255 - channel).div_ceil(16));
    }
    colour
}

fn css(colour: [u8; 3]) -> String {
    format!("#{}", hex::encode(colour))
}

fn escape(text: &str) -> String {
    html_escape::encode_quoted_attribute(text).into_owned()
}

/// What one change puts in is never searched by another.
fn replace_each(text: &str, changes: &[(&str, String)]) -> String {
    let Some(((old, new), later)) = changes.split_first() else { return text.to_owned() };
    text.split(old).map(|part| replace_each(part, later)).collect::<Vec<_>>().join(new)
}
