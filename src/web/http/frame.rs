//! The pupil's frame: how every page that a pupil can have open follows their class.
//!
//! The layout fetches the page again at each of the class's events, with the stage that it was drawn
//! in as the parameter `seen`. Before any handler runs, the middleware answers a page of an earlier
//! stage with the way home, and any page of a paused class with "Eyes front".

use std::sync::Arc;

use axum::response::{IntoResponse, Redirect, Response};

use super::identity::Identity;
use super::languages::Locale;
use super::parameters::Params;
use super::site::Site;
use crate::model::{Class, Visitor};
use crate::web::routes::{ReturnRule, Route, Url};

/// What a page is drawn from when no handler draws it.
pub struct PageView<'a> {
    pub site: &'a Site,
    pub visitor: &'a Visitor,
    pub locale: Locale,
    /// `None` for a path that matches no route.
    pub route: Option<Route<'static>>,
    /// It is always a page that a GET can fetch.
    pub url: Url,
}

pub struct Frame {
    pub events: Url,
    /// The page's address with `seen`. A board has none, since its handler knows what to show.
    pub reload: Option<Url>,
    /// Differs whenever the class is in another stage, or is paused.
    pub state: String,
}

/// What the middleware does in the handler's place.
pub(super) enum Override {
    GoHome,
    Pause,
}

impl Frame {
    pub fn of(visitor: &Visitor, route: Option<Route>, url: &Url) -> Option<Self> {
        let class = followed(visitor, route)?;
        let seen = || {
            url.clone()
                .without(&["seen"])
                .with("seen", stage_tag(class))
        };
        Some(Self {
            reload: (!is_a_board(route)).then(seen),
            ..Self::for_board(class)
        })
    }

    pub fn for_board(class: &Class) -> Self {
        Self {
            events: Route::PupilEvents(&class.code).to_url(),
            reload: None,
            state: format!("{}.{}", stage_tag(class), u8::from(class.settings.paused)),
        }
    }
}

impl Override {
    /// For a browser's GET.
    pub fn of(identity: &Identity, route: Option<Route>, query: &str) -> Option<Self> {
        let (visitor, class) = (&identity.visitor, followed(&identity.visitor, route));
        let is_removed = identity.last_class.is_some() && visitor.class.is_none();
        let is_a_file = route.is_some_and(|it| it.policy().return_rule == ReturnRule::Ignore);
        if is_a_file || !(is_removed || class.is_some()) {
            return None;
        }
        // Few requests have one of these, and parsing the query for nothing would slow every move.
        let params =
            (query.contains("seen=") || query.contains("key=")).then(|| Params::from_query(query));
        let param = |name| params.as_ref()?.get(name);
        let has_moved_on = |seen| class.is_none_or(|class| stage_tag(class) != seen);
        if param("seen").is_some_and(has_moved_on) {
            Some(Self::GoHome)
        } else {
            // A teacher may open their private link in a pupil's browser.
            (class?.settings.paused && param("key").is_none()).then_some(Self::Pause)
        }
    }

    pub fn response(self, view: PageView, pause_page: fn(PageView) -> Response) -> Response {
        match self {
            Self::GoHome => {
                let home = view.site.plain_links().location(&Route::Home.to_url());
                Redirect::to(&home).into_response()
            }
            Self::Pause => pause_page(view),
        }
    }
}

/// A teacher who has joined a class to try it is its pupil only at the board.
fn followed<'a>(visitor: &'a Visitor, route: Option<Route>) -> Option<&'a Class> {
    let is_framed = route.is_none_or(|it| it.policy().is_framed);
    (visitor.real_class().map(Arc::as_ref))
        .filter(|_| is_a_board(route) || is_framed && !visitor.is_staff())
}

pub fn is_a_board(route: Option<Route>) -> bool {
    matches!(route, Some(Route::Home | Route::Game))
}

/// It changes whenever pupils get something else to do, or another machine.
fn stage_tag(class: &Class) -> String {
    let (run, stage) = class.stage_numbers();
    format!(
        "{run}.{stage}.{}",
        u8::from(class.arrangement().machine_each)
    )
}
