//! The site's cookies. Scripts can read none of them.

#[derive(Clone, Copy, Debug)]
pub struct Cookie {
    name: &'static str,
    https: bool,
}

impl Cookie {
    pub fn session(https: bool) -> Self {
        Self { name: "facecard_session", https }
    }

    /// Ties an OAuth attempt to the browser that began it.
    pub fn sign_in(https: bool) -> Self {
        Self { name: "facecard_sign_in", https }
    }

    /// Holds nothing. That it comes back shows that the browser would keep a session.
    pub fn probe(https: bool) -> Self {
        Self { name: "facecard_probe", https }
    }

    /// Finds this cookie's value in a `Cookie` header.
    pub fn read(self, header: &str) -> Option<&str> {
        let wanted = self.full_name();
        let mut pairs = header.split(';').filter_map(|pair| pair.trim().split_once('='));
        pairs.find(|(name, _)| *name == wanted).map(|(_, value)| value)
    }

    /// The `Set-Cookie` header. `Lax`, since invite links and OAuth callbacks come from other sites.
    pub fn set(self, value: &str, seconds: u64) -> String {
        let secure = if self.https { "; Secure" } else { "" };
        let name = self.full_name();
        format!("{name}={value}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}")
    }

    pub fn clear(self) -> String {
        self.set("", 0)
    }

    /// Browsers let no sibling subdomain set a `__Host-` cookie, and accept one only over https.
    fn full_name(self) -> String {
        format!("{}{}", if self.https { "__Host-" } else { "" }, self.name)
    }
}
