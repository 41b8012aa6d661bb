//! Writing URLs into one response: under the base path, and with the way back to the game.
//!
//! A page is rendered with its [`Links`] as an askama runtime value. So `{{ Route::Lab }}` in any
//! template, however deeply nested, is a complete link.

use std::any::Any;
use std::cell::OnceCell;
use std::fmt;

use askama::filters::HtmlSafe;
use askama::{FastWritable, Template, Values};

use super::policy::ReturnRule;
use super::route::Route;
use super::url::Url;
use crate::model::{PlayerId, codes};

/// The name of the runtime value, which `draw/forms.html` uses too.
const LINKS: &str = "links";

pub struct Links {
    base_path: String,
    /// The game to return to, or an empty board with the choices that were made.
    game: Url,
    /// `back=…` with that game's query. Empty if it has none.
    back: String,
    plays_o: bool,
    /// Whom the page is drawn for, if the browser may be another pupil's before its form is sent.
    pub pupil: Option<PlayerId>,
    /// One for all the forms of a page.
    idempotency_key: OnceCell<String>,
}

/// What `draw/forms.html` needs to write a form.
pub struct FormParts {
    pub action: Url,
    pub hidden_fields: Vec<(&'static str, String)>,
}

impl Links {
    pub fn new(base_path: &str, game: Url, plays_o: bool) -> Self {
        let back = (!game.query().is_empty()).then(|| game.query());
        let back = Url::verbatim("").with_some("back", back).query().to_owned();
        Self {
            base_path: base_path.to_owned(),
            game,
            back,
            plays_o,
            pupil: None,
            idempotency_key: OnceCell::new(),
        }
    }

    pub fn render(&self, page: &impl Template) -> askama::Result<String> {
        // Room for a game page, whose nested templates askama's own estimate leaves out.
        let mut text = String::with_capacity(12 << 10);
        self.render_into(&mut text, page)?;
        Ok(text)
    }

    pub fn render_into(&self, text: &mut String, page: &impl Template) -> askama::Result<()> {
        page.render_into_with_values(text, &(LINKS, self as &dyn Any))
    }

    /// The URL with the way back added, so that no later step changes it.
    pub fn resolve(&self, url: &Url) -> Url {
        let [_, text, joint, addition, _] = self.pieces(url);
        Url::new([text, joint, addition].concat(), ReturnRule::Ignore).at(url.fragment)
    }

    /// The URL as it stands in a header.
    pub fn location(&self, url: &Url) -> String {
        self.pieces(url).concat()
    }

    pub fn form(&self, action: Url, is_get: bool, is_upload: bool) -> FormParts {
        let (rule, back) = (action.return_rule, self.game.query());
        let new_key = || format!("{:x}", u64::from_le_bytes(codes::random_bytes()));
        // A repeated move is recognised by its game's id.
        let key = (!is_get && rule != ReturnRule::Game)
            .then(|| ("once", self.idempotency_key.get_or_init(new_key).clone()));
        let back = (rule.takes_back() && !back.is_empty()).then(|| ("back", back.to_owned()));
        let pupil = self
            .pupil
            .filter(|_| key.is_some())
            .map(|it| ("as", it.to_string()));
        let mut form = FormParts {
            action: Url {
                return_rule: ReturnRule::Ignore,
                ..action
            },
            hidden_fields: key.into_iter().chain(pupil).chain(back).collect(),
        };
        if is_upload {
            // The middleware needs these before an upload's body is read.
            let fields = form.hidden_fields.drain(..);
            form.action = fields.fold(form.action, |url, (name, value)| url.with(name, value));
        }
        form
    }

    fn pieces<'a>(&'a self, mut url: &'a Url) -> [&'a str; 5] {
        if url.return_rule == ReturnRule::Home && url.query().is_empty() {
            url = &self.game;
        }
        let addition = match url.return_rule {
            ReturnRule::Home if self.plays_o && !url.has("mark") => "mark=o",
            // With `player` it holds a whole game already.
            rule if rule.takes_back() && !url.has("player") => &self.back,
            _ => "",
        };
        let joint = if addition.is_empty() { "" } else { url.joint() };
        [&self.base_path, &url.text, joint, addition, url.fragment]
    }
}

impl FastWritable for Url {
    fn write_into(&self, page: &mut dyn fmt::Write, values: &dyn Values) -> askama::Result<()> {
        let links: &Links = askama::get_value(values, LINKS)?;
        let mut pieces = links.pieces(self).into_iter().filter(|it| !it.is_empty());
        Ok(pieces.try_for_each(|piece| page.write_str(piece))?)
    }
}

impl FastWritable for Route<'_> {
    fn write_into(&self, page: &mut dyn fmt::Write, values: &dyn Values) -> askama::Result<()> {
        self.to_url().write_into(page, values)
    }
}

impl HtmlSafe for Url {}

impl HtmlSafe for Route<'_> {}
