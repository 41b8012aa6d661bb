//! Turns a [`Problem`] into JSON or a page. The page's "Go back" leads to the page that was left,
//! with its form filled in again.

use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{IntoResponse, Redirect, Response};

use super::errors::Problem;
use super::frame::PageView;
use super::headers::header_text;
use super::languages::Locale;
use super::network::NetworkConfig;
use super::parameters::Params;
use super::return_to::ReturnTo;
use super::site::Site;
use crate::model::{Ticket, Visitor};
use crate::web::routes::{ReturnRule, Route, Url};

/// The fields that are offered again after an error. A key never is.
const TYPED_FIELDS: [&str; 14] = [
    "code",
    "name",
    "full_name",
    "school_id",
    "games",
    "sparring",
    "seed",
    "width",
    "height",
    "line",
    "moves",
    "text",
    "why",
    "right",
];
/// In characters.
const LONGEST_TYPED: usize = 1_000;
/// In bytes. With more, the way back would be an address that is refused as too long.
const LONGEST_FORM_OFFERED: usize = 4_500;

/// Draws a problem, with its way back.
pub type ErrorPage = fn(PageView, &Problem, Url) -> Response;

pub(super) struct FailedRequest<'a> {
    pub site: &'a Site,
    pub route: Option<Route<'static>>,
    /// `None` if it is too long to be repeated.
    pub url: Option<Url>,
    pub is_safe: bool,
    pub referrer: Option<Url>,
    pub visitor: &'a Visitor,
    pub locale: Locale,
    pub wants_json: bool,
}

impl FailedRequest<'_> {
    pub fn response(self, problem: &Problem, error_page: ErrorPage) -> Response {
        // An unread body ends the connection, and a client that is not told would use it again.
        // A client that must wait should not hold a connection meanwhile.
        let must_close = !self.is_safe || problem.is_temporary();
        let mut response = match self.wants_json {
            true => problem.answer(problem.json(self.locale)),
            false => self.page(problem, error_page),
        };
        let close = must_close.then_some((header::CONNECTION, HeaderValue::from_static("close")));
        response.headers_mut().extend(close);
        response
    }

    fn page(self, problem: &Problem, error_page: ErrorPage) -> Response {
        let (links, back) = (self.site.plain_links(), self.way_back(problem));
        if problem.is_the_teachers_doing() && self.is_safe {
            return Redirect::to(&links.location(&Route::Home.to_url())).into_response();
        }
        let refresh = (problem.is_the_teachers_doing())
            .then(|| [(header::REFRESH, format!("2; url={}", links.location(&back)))]);
        let view = PageView {
            site: self.site,
            visitor: self.visitor,
            locale: self.locale,
            route: self.route,
            url: (self.url.filter(|_| self.is_safe)).unwrap_or_else(|| back.clone()),
        };
        let page = error_page(view, problem, back);
        (refresh, problem.answer(page)).into_response()
    }

    fn way_back(&self, problem: &Problem) -> Url {
        let mut params = Params::from_query(self.url.as_ref().map_or("", Url::query));
        params.add_form(&problem.form);
        // Going back to the address that has just failed would be no help.
        let failed = self.url.as_ref().filter(|_| self.is_safe);
        let referrer = (self.referrer.as_ref())
            .filter(|it| failed.is_none_or(|failed| failed.to_string() != it.to_string()));
        let links = ReturnTo::forwarded(&params, self.visitor.player).links(self.site);
        let page = match (problem.back.as_deref(), referrer) {
            (Some(back), _)
                if back.return_rule() == ReturnRule::Home && back.query().is_empty() =>
            {
                return Url::verbatim(back.path());
            }
            // The referrer has the whole query of the page that was left. A game's has moved on.
            (Some(back), Some(referrer))
                if back.path() == referrer.path() && back.return_rule() != ReturnRule::Game =>
            {
                referrer.clone()
            }
            (Some(back), _) => links.resolve(back),
            (None, Some(referrer)) => referrer.clone(),
            (None, None) => return links.resolve(&Route::Home.to_url()),
        };
        // The `moves` in a move's address were never typed.
        let is_a_move = self.route == Some(Route::Game) && !self.is_safe;
        match typed(&params) {
            typed if typed.is_empty() || typed.len() > LONGEST_FORM_OFFERED || is_a_move => page,
            typed => page.without(&["typed"]).with("typed", typed),
        }
    }
}

/// The page of this site that a request came from.
pub(super) fn referrer(headers: &HeaderMap, network: &NetworkConfig) -> Option<Url> {
    let referrer = headers.get(header::REFERER)?.to_str().ok()?;
    let public_url = network.public_url.as_ref();
    let by_public_url = public_url.and_then(|url| referrer.strip_prefix(&url.to_string()));
    let by_host = || {
        let (_, address) = referrer.split_once("://")?;
        let path = address.strip_prefix(header_text(headers, &header::HOST))?;
        path.strip_prefix(network.base_path())
    };
    let is_ours = |it: &&str| it.starts_with('/') && !it[1..].starts_with(['/', '\\']);
    let page = by_public_url.or_else(by_host).filter(is_ours);
    page.map(Url::verbatim)
}

/// What was typed into a form, as a query string.
fn typed(params: &Params) -> String {
    let cut = |text: &str| String::from_iter(text.chars().take(LONGEST_TYPED));
    let fields = TYPED_FIELDS
        .iter()
        .filter_map(|name| Some((name, cut(params.get(name)?))));
    // Only a teacher's question has both `text` and options.
    let options = params
        .all_even_empty("option")
        .filter(|_| params.get("text").is_some());
    let options = options.take(Ticket::MOST_OPTIONS).map(cut);
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(fields)
        .extend_pairs(options.map(|it| ("option", it)))
        .finish()
}
