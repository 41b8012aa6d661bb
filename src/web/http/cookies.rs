//! The cookies: who a browser is, what it has signed in as, and its language.
//!
//! Cookies ignore the port, so servers on one host overwrite each other's. Each is therefore set
//! twice: under its plain name, which programs know, and under a name that is this server's own.
//! Where a request has both, the server's own counts.

use std::time::{SystemTime, UNIX_EPOCH};

use axum::http::{HeaderMap, HeaderValue, header};
use cookie::{Cookie, SameSite, time::Duration};

use super::{languages::Words, site::Site};
use crate::model::{ClassId, PlayerId};

const PLAYER: &str = "player";
const HOST: &str = "host";
const TEACHER: &str = "teacher";
const CLASS: &str = "class";
const FORMER: &str = "former";
const LANGUAGE: &str = "lang";

/// How many classes one browser stays signed in to. Each takes up to 24 bytes in both cookies, and
/// nginx allows 4 KB for all of an answer's headers.
const MOST_CLASSES: usize = 50;

/// The longest that browsers keep a cookie.
const LIFETIME: Duration = Duration::days(400);

/// How long "Not me" can be undone.
const SECOND_THOUGHTS: Duration = Duration::minutes(10);

/// The `Set-Cookie` lines for one value: under its plain name, and then under the server's own.
pub type CookiePair = [HeaderValue; 2];

/// What a request's cookies prove. One with a wrong signature proves nothing.
#[derive(Clone, Default)]
pub struct Credentials {
    pub player: Option<PlayerId>,
    pub is_host: bool,
    /// Kept apart from the player, so that a personal code never carries a teacher's rights.
    pub teaches: Vec<ClassId>,
    pub language: Option<Words>,
    /// The class that this player was in when they last looked, so that they can be told if it is gone.
    pub last_class: Option<ClassId>,
    /// Who this browser was until "Not me" was pressed, a moment ago.
    pub former: Option<PlayerId>,
}

/// A request's cookies.
pub struct Jar<'a> {
    site: &'a Site,
    cookies: Vec<Cookie<'a>>,
}

impl<'a> Jar<'a> {
    pub fn new(site: &'a Site, headers: &'a HeaderMap) -> Self {
        let lines = headers.get_all(header::COOKIE).into_iter();
        let pairs = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
        // Another program on this host may have set a cookie that is not text.
        let cookies = pairs
            .flat_map(str::from_utf8)
            .flat_map(Cookie::parse)
            .collect();
        Self { site, cookies }
    }

    pub fn credentials(&self) -> Credentials {
        let (site, keys) = (self.site, &self.site.app.keys);
        let mut players = self.values(PLAYER).filter_map(|it| site.unseal(PLAYER, it));
        let classes = self
            .values(TEACHER)
            .filter_map(|it| site.unseal(TEACHER, it));
        let player = players.next_back();
        let about_player = |name| {
            let sealed = self
                .values(name)
                .filter_map(|it| site.unseal(name, it))
                .next_back()?;
            sealed.strip_prefix(player?)?.strip_prefix('-')
        };
        let former = |text: &str| {
            let (former, until) = text.split_once('-')?;
            former
                .parse()
                .ok()
                .filter(|_| until.parse().is_ok_and(|until: u64| now() < until))
        };
        // A renewed key signs out every browser that had the old one.
        let taught = |entry: &str| {
            let (id, tag) = entry.split_once('_').unwrap_or((entry, "0"));
            let class = id.parse().ok()?;
            (tag.parse() == Ok(site.app.classes.key_tag(class)?)).then_some(class)
        };
        Credentials {
            player: player.and_then(|id| id.parse().ok()),
            last_class: about_player(CLASS).and_then(|id| id.parse().ok()),
            former: about_player(FORMER).and_then(former),
            is_host: (self.values(HOST))
                .any(|it| keys.signer.verify(HOST, keys.host_key().as_str(), it)),
            teaches: classes
                .flat_map(|ids| ids.split('-'))
                .filter_map(taught)
                .collect(),
            language: self.values(LANGUAGE).next_back().and_then(Words::named),
        }
    }

    /// For a browser that has proved something by a plain cookie alone, as one does after an
    /// upgrade: the same under this server's own name, before another server overwrites it.
    pub fn missing_copies(&self, proved: &Credentials) -> Vec<CookiePair> {
        let (site, lacks) = (self.site, |name| self.own(name).is_none());
        let player = proved.player.filter(|_| lacks(PLAYER));
        let host = (proved.is_host && lacks(HOST)).then(|| site.host_cookie());
        let teacher = (!proved.teaches.is_empty() && lacks(TEACHER))
            .then(|| site.teacher_cookie(&proved.teaches));
        let player = player.map(|player| site.player_cookie(player));
        [player, host, teacher].into_iter().flatten().collect()
    }

    /// The server's own value, or failing that all those under the plain name.
    fn values(&self, name: &'static str) -> impl DoubleEndedIterator<Item = &str> {
        let own = self.own(name);
        let plain = (self.cookies.iter()).filter(move |it| own.is_none() && it.name() == name);
        plain.map(Cookie::value).chain(own)
    }

    fn own(&self, name: &str) -> Option<&str> {
        let suffix = Some(self.site.cookie_suffix.as_str());
        let is_own = |cookie: &&Cookie| cookie.name().strip_prefix(name) == suffix;
        self.cookies.iter().rfind(is_own).map(Cookie::value)
    }
}

impl Site {
    pub fn player_cookie(&self, player: PlayerId) -> CookiePair {
        self.pair(PLAYER, &self.seal(PLAYER, &player.to_string()))
    }

    /// Holds a signature of the key, not the key, and so lapses when the key is changed.
    pub fn host_cookie(&self) -> CookiePair {
        let keys = &self.app.keys;
        self.pair(HOST, &keys.signer.sign(HOST, keys.host_key().as_str()))
    }

    pub fn teacher_cookie(&self, classes: &[ClassId]) -> CookiePair {
        let latest = &classes[classes.len().saturating_sub(MOST_CLASSES)..];
        let entry =
            |&class: &ClassId| Some(format!("{class}_{}", self.app.classes.key_tag(class)?));
        let ids: Vec<_> = latest.iter().filter_map(entry).collect();
        self.pair(TEACHER, &self.seal(TEACHER, &ids.join("-")))
    }

    pub fn class_cookie(&self, player: PlayerId, class: Option<ClassId>) -> CookiePair {
        let sealed = class.map(|class| self.seal(CLASS, &format!("{player}-{class}")));
        self.pair(CLASS, &sealed.unwrap_or_default())
    }

    pub fn former_cookie(&self, player: PlayerId, former: PlayerId) -> CookiePair {
        let until = now().saturating_add_signed(SECOND_THOUGHTS.whole_seconds());
        let sealed = self.seal(FORMER, &format!("{player}-{former}-{until}"));
        self.pair_for(SECOND_THOUGHTS, FORMER, &sealed)
    }

    /// Replacements for the host's and the teacher's cookies that prove nothing.
    pub fn sign_out_cookies(&self) -> [CookiePair; 2] {
        [HOST, TEACHER].map(|name| self.pair(name, ""))
    }

    pub fn language_cookie(&self, words: Words) -> CookiePair {
        self.pair(LANGUAGE, words.code())
    }

    fn seal(&self, name: &str, value: &str) -> String {
        format!("{value}.{}", self.app.keys.signer.sign(name, value))
    }

    fn unseal<'a>(&self, name: &str, sealed: &'a str) -> Option<&'a str> {
        let (value, signature) = sealed.split_once('.')?;
        let signer = &self.app.keys.signer;
        signer.verify(name, value, signature).then_some(value)
    }

    fn pair(&self, name: &str, value: &str) -> CookiePair {
        self.pair_for(LIFETIME, name, value)
    }

    fn pair_for(&self, lifetime: Duration, name: &str, value: &str) -> CookiePair {
        let network = &self.network;
        let path = Some(network.base_path()).filter(|path| !path.is_empty());
        let plain = Cookie::build((name, value))
            .path(path.unwrap_or("/"))
            .http_only(true)
            .same_site(SameSite::Lax)
            // Browsers drop a secure cookie on plain HTTP, which is what a classroom uses.
            .secure(network.is_https())
            .max_age(lifetime)
            .build();
        let mut own = plain.clone();
        own.set_name(format!("{name}{}", self.cookie_suffix));
        if network.is_https() && !network.embedders.is_empty() {
            // Only such a cookie reaches a frame on another site, and it is kept for that site alone.
            own.set_same_site(SameSite::None);
            own.set_partitioned(true);
        }
        [plain, own].map(|it| HeaderValue::try_from(it.to_string()).expect("our cookies are ASCII"))
    }
}

fn now() -> u64 {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .map_or(0, |time| time.as_secs())
}

/// Adds a pair of cookies to a response, unless it already sets that name.
pub fn set_unless_set(headers: &mut HeaderMap, pair: CookiePair) {
    fn name(line: &HeaderValue) -> Option<&[u8]> {
        line.as_bytes().split(|&byte| byte == b'=').next()
    }
    let mut lines = headers.get_all(header::SET_COOKIE).iter();
    if !lines.any(|line| name(line) == name(&pair[0])) {
        for line in pair {
            headers.append(header::SET_COOKIE, line);
        }
    }
}
