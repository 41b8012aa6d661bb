//! What `layout.html` needs for every page: its language, header and footer.

use axum::http::Uri;

use super::links::{Link, learning};
use crate::model::{Act, MemoryKey};
use crate::web::http::{Params, Trail, Visit, Words, with_pair};

/// The pages that each place of the menu leads on to.
const LAB: [&str; 12] = [
    "/lab",
    "/good-data",
    "/rewards",
    "/rules",
    "/starter",
    "/analyse",
    "/search",
    "/race",
    "/arena",
    "/exam",
    "/network",
    "/network/selves",
];
const CLASS: [&str; 5] = ["/classes", "/join", "/unit", "/lesson", "/worksheet"];

#[derive(Default)]
pub struct Layout {
    pub t: Words,
    uri: Uri,
    pub trail: Trail,
    /// The memory that the menu stays with, unless that is the visitor's default.
    key: Option<MemoryKey>,
    defaults: Option<MemoryKey>,
    /// During an activity a pupil has only its stage.
    pub hides_menu: bool,
    /// The stream by which a pupil's page follows the teacher.
    pub follows: Option<String>,
    /// The visitor has just pressed "Not me", and has done nothing since.
    pub may_return: bool,
    /// The visitor started the program with a double click, and has a host's page.
    pub runs_desktop: bool,
    pub may_see_answers: bool,
    /// It may be in a frame that gets no cookies.
    pub checks_cookies: bool,
}

pub struct MenuItem {
    pub url: String,
    pub label: &'static str,
    pub is_current: bool,
}

impl Layout {
    /// For a page that is about no memory in particular.
    pub fn new(visit: &Visit) -> Self {
        let (visitor, trail) = (&visit.visitor, visit.trail());
        let (key, class) = (trail.key(visitor.defaults()), visitor.class.as_ref());
        Self {
            t: visit.t,
            uri: visit.uri.clone(),
            key: (key != visitor.defaults()).then_some(key),
            defaults: Some(visitor.defaults()),
            trail,
            hides_menu: !visitor.can(Act::Wander),
            follows: class.map(|class| format!("/class/{}/calls", class.code)),
            may_return: visit.former.is_some() && !visitor.profile.is_stored,
            runs_desktop: visit.runs_desktop(),
            may_see_answers: visitor.can(Act::SeeAnswers),
            checks_cookies: !visit.has_cookie && !visit.site.network.embedders.is_empty(),
        }
    }

    /// For a page about this memory. The menu's way to the memory page stays with it.
    pub fn about(visit: &Visit, key: MemoryKey) -> Self {
        let layout = Self::new(visit);
        let key = layout
            .key
            .or((key != visit.visitor.defaults()).then_some(key));
        Self { key, ..layout }
    }

    /// For an error page, where nothing may be known of the visitor.
    pub fn bare(t: Words, uri: Uri) -> Self {
        let params = Params::from_query(uri.query().unwrap_or_default());
        let trail = Trail::handed_on(&params, Default::default());
        Self {
            t,
            uri,
            trail,
            ..Self::default()
        }
    }

    /// For a page that answers a post, and so cannot be fetched again at its own address.
    pub fn stand_in_for(&mut self, url: &str) {
        (self.uri, self.follows) = (url.parse().unwrap_or_default(), None);
    }

    pub fn menu(&self) -> [MenuItem; 4] {
        let memory = self
            .key
            .map(|key| Link("/memory", learning(key)).to_string());
        let item = |url: &str, label, paths: &[&str]| MenuItem {
            url: url.to_owned(),
            label,
            is_current: paths.contains(&self.uri.path()),
        };
        [
            item("/", "menu-play", &["/", "/play"]),
            item(
                memory.as_deref().unwrap_or("/memory"),
                "menu-memory",
                &["/memory"],
            ),
            item("/lab", "menu-lab", &LAB),
            item("/classes", "menu-class", &CLASS),
        ]
    }

    /// A teacher who has just started the program is shown the way to a class.
    pub fn offers_class(&self) -> bool {
        self.runs_desktop
            && self.follows.is_none()
            && self.uri.path() == "/"
            && self.uri.query().is_none_or(|it| it.starts_with("lang="))
    }

    /// This very page, up to where a language's code is to be added.
    pub fn language_link(&self) -> String {
        let page = self.uri.path_and_query().map_or("/", |it| it.as_str());
        with_pair(page, &["lang", "switch", "key"], "lang=")
    }

    /// What was in a form's field when it was refused, or else `usual`.
    pub fn typed(&self, name: &str, usual: impl ToString) -> String {
        let Some(query) = self.uri.query().filter(|it| it.contains("typed=")) else {
            return usual.to_string();
        };
        let params = Params::from_query(query);
        let typed = Params::from_query(params.get("typed").unwrap_or_default());
        typed
            .get(name)
            .map_or_else(|| usual.to_string(), str::to_owned)
    }

    /// Whether the way back leads to a game against this memory.
    pub fn came_from(&self, key: MemoryKey) -> bool {
        self.trail.has_game() && self.trail.key(self.defaults.unwrap_or(key)) == key
    }

    /// For an address that stands in no link, and so does not get the way back by itself.
    pub fn carrying(&self, url: &str) -> String {
        self.trail.carried_by(url)
    }
}
