//! The one argument that a handler takes: who is visiting, and what they ask for.

use std::sync::Arc;

use askama::Template;
use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderValue, Method, Uri, header};
use axum::response::{AppendHeaders, Html, IntoResponse, Redirect, Response};
use engine::game::{Game, Mark, Side, Size};
use engine::lab::{Exam, Sparring};
use engine::opponent::Opponent;
use serde::Serialize;

use super::cookies::CookiePair;
use super::errors::{Problem, Result};
use super::finish::finish;
use super::guard::Arrival;
use super::languages::Words;
use super::parameters::{Params, require_unicode};
use super::site::Site;
use super::trail::Trail;
use crate::app::host::Desktop;
use crate::app::{App, Error};
use crate::model::{Act, Address, ClassId, MachineId, MemoryKey, PlayerId, Setup, Visitor};

pub struct Visit {
    pub site: Arc<Site>,
    pub visitor: Visitor,
    pub t: Words,
    pub wants_json: bool,
    /// The script has sent a move, and wants only what changes on the page.
    pub wants_update: bool,
    /// See [`Credentials`](super::cookies::Credentials).
    pub last_class: Option<ClassId>,
    pub former: Option<PlayerId>,
    /// False on a first visit, and wherever cookies are refused.
    pub has_cookie: bool,
    pub uri: Uri,
    host: Option<HeaderValue>,
    /// From the address and, in a POST, from the form.
    pub params: Params,
}

/// A [`Visit`] that leaves the body unread, for a handler that takes an upload.
pub struct BeforeBody(pub Visit);

impl Visit {
    pub fn app(&self) -> &App {
        &self.site.app
    }

    /// For the routes that exist only under `oncebitten desktop`.
    pub fn desktop(&self) -> Result<&Desktop> {
        let desktop = self.site.network.desktop.as_deref();
        desktop.ok_or_else(|| Problem::not_found("error-desktop-only"))
    }

    /// Whether this visitor has a host's page.
    pub fn runs_desktop(&self) -> bool {
        self.site.network.desktop.is_some() && self.visitor.can(Act::RunComputer)
    }

    /// Refuses a page's form that came without the page's cookie: this browser could never come
    /// back as whoever the form would create. A program's first request has no cookie and no `once`.
    pub fn require_cookies(&self) -> Result<()> {
        match self.has_cookie || self.params.get("once").is_none() {
            true => Ok(()),
            false => Err(Problem::bad_request("error-no-cookies")),
        }
    }

    /// Whether it is a local visit to a server that is never opened to other devices.
    pub fn is_private(&self) -> bool {
        self.visitor.is_local && self.site.network.desktop.is_none()
    }

    /// The name by which this browser reached the server.
    pub fn host(&self) -> Option<&str> {
        self.host.as_ref()?.to_str().ok()
    }

    /// The server's address for another device or, if none can reach it, for this one.
    pub fn shareable_address(&self) -> String {
        let network = &self.site.network;
        let here = || format!("http://{}", self.host().unwrap_or_default());
        let mut outside = network.outside_urls(self.host()).into_iter();
        outside.next().unwrap_or_else(here)
    }

    pub fn trail(&self) -> Trail {
        Trail::of(self.uri.path(), &self.params, self.visitor.player).for_visitor(&self.visitor)
    }

    /// A plain visit to the home page by someone else, to show their screen.
    pub fn as_seen_by(&self, visitor: Visitor) -> Self {
        Self {
            site: self.site.clone(),
            visitor,
            uri: Uri::default(),
            host: None,
            params: Params::from_query(""),
            ..*self
        }
    }

    /// Answers in the format that was asked for, and builds only that one.
    pub fn answer<Page: Template, Data: Serialize>(
        &self,
        page: impl FnOnce() -> Page,
        data: impl FnOnce() -> Data,
    ) -> Result {
        if self.wants_json {
            Ok(Json(data()).into_response())
        } else {
            self.show(&page())
        }
    }

    /// A page whose links and forms keep the way back to the game.
    pub fn show(&self, page: &impl Template) -> Result {
        html_keeping(&self.trail(), page)
    }

    /// Adds the rights of the `key` parameter, if there is one.
    pub fn unlock(&mut self) -> Result<()> {
        match self.params.get("key") {
            Some(key) => Ok(self.site.app.keys.unlock(&mut self.visitor, key)?),
            None => Ok(()),
        }
    }

    pub fn machine(&self) -> Result<MachineId> {
        Ok(match self.params.get("machine") {
            None => self.visitor.defaults().machine,
            Some("mine") => self.visitor.own_machine(),
            Some(id) => id.parse()?,
        })
    }

    pub fn size(&self) -> Result<Size> {
        Ok(self.params.size()?.unwrap_or(self.visitor.defaults().size))
    }

    /// `opponent`, `board` and `machine`.
    pub fn memory_key(&self) -> Result<MemoryKey> {
        let opponent = self.params.opponent()?;
        let opponent = opponent.unwrap_or(self.visitor.defaults().opponent);
        let size = self.size()?;
        if !opponent.plays(size) {
            return Err(Error::NotOnThisBoard(opponent, size).into());
        }
        Ok(MemoryKey {
            machine: self.machine()?,
            opponent,
            size,
        })
    }

    /// `board` and `machine`, for a page that is about one opponent, which plays every board.
    pub fn memory_of(&self, opponent: Opponent) -> Result<MemoryKey> {
        Ok(MemoryKey {
            machine: self.machine()?,
            opponent,
            size: self.size()?,
        })
    }

    /// The memory, `first` and `mark`.
    pub fn setup(&self) -> Result<Setup> {
        let key = self.memory_key()?;
        let seat = self.params.seat()?.unwrap_or(self.visitor.default_seat());
        let mark = self.mark()?;
        Ok(match seat {
            // Of two people the first is the visitor, so letting the other begin swaps the marks.
            Side::Second if key.opponent.is_human() => Setup {
                key,
                visitor: Side::First,
                mark: mark.other(),
            },
            visitor => Setup { key, visitor, mark },
        })
    }

    /// `mark`.
    pub fn mark(&self) -> Result<Mark> {
        let choices = [("x", Mark::X), ("o", Mark::O)];
        Ok(self.params.one_of("mark", &choices)?.unwrap_or(Mark::X))
    }

    /// `moves`.
    pub fn game(&self, size: Size) -> Result<Game> {
        let moves = self.params.get("moves").unwrap_or_default();
        Ok(Game::parse(size, moves)?)
    }

    /// The whole game that this request's address holds.
    pub fn address(&self) -> Result<Address> {
        let setup = self.setup()?;
        let address = Address::practice(setup, self.game(setup.key.size)?);
        Ok(address.vouched_by(|name| self.params.get(name), &self.app().keys.signer))
    }

    /// `sparring`. Whether it plays this size is for the use case to say.
    pub fn sparring(&self, usual: Sparring) -> Result<Sparring> {
        let partners = Sparring::all(Size::CLASSIC).map(|partner| (partner.name(), partner));
        let chosen = self.params.one_of("sparring", &Vec::from_iter(partners))?;
        Ok(chosen.unwrap_or(usual))
    }

    /// `examiner`. Whether it plays this size is for the use case to say.
    pub fn examiner(&self) -> Result<Opponent> {
        let examiners = Exam::examiners(Size::CLASSIC).map(|it| (it.name(), it));
        let chosen = self.params.one_of("examiner", &Vec::from_iter(examiners))?;
        Ok(chosen.unwrap_or(Exam::USUAL_EXAMINER))
    }

    /// The signed address of a game on one of the pages that take one, such as `/play`.
    pub fn url_of(&self, path: &str, address: &Address) -> String {
        format!("{path}?{}", address.signed(&self.app().keys.signer))
    }
}

/// For a page that is no place to come back from.
pub fn html(page: &impl Template) -> Result {
    html_keeping(&Trail::default(), page)
}

pub fn html_keeping(trail: &Trail, page: &impl Template) -> Result {
    Ok(Html(finish(&rendered(page)?, trail)).into_response())
}

pub fn rendered(page: &impl Template) -> Result<String> {
    // Room for a game page, whose parts the template's own estimate leaves out.
    let mut text = String::with_capacity(12 << 10);
    page.render_into(&mut text).map_err(Problem::internal)?;
    Ok(text)
}

/// The 303 that follows every successful POST.
pub fn see_other(url: &str) -> Response {
    Redirect::to(url).into_response()
}

pub fn see_other_with(url: &str, cookies: impl IntoIterator<Item = CookiePair>) -> Response {
    let cookies = cookies
        .into_iter()
        .flatten()
        .map(|it| (header::SET_COOKIE, it));
    (AppendHeaders(cookies), Redirect::to(url)).into_response()
}

/// The pages of a stage, those that say who one is, and those that ask for rights of their own.
fn is_open_in_a_stage(path: &str) -> bool {
    #[rustfmt::skip]
    const OPEN: [&str; 15] = [
        "", "play", "new", "answer", "me", "join", "leave", "resume", "class", "sign-out", "host", "healthz", "cookie-check.css",
        "rules", "starter.py",
    ];
    OPEN.contains(&path.split('/').nth(1).unwrap_or_default())
}

impl FromRequestParts<Arc<Site>> for BeforeBody {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self> {
        let arrival = parts.extensions.remove::<Arrival>();
        let arrival = arrival.ok_or_else(|| Problem::internal("a request bypassed the guard"))?;
        let credentials = arrival.credentials;
        let mut visitor = Visitor::newcomer(arrival.player, site.network.client_address(parts));
        visitor.is_local = site.network.is_local(parts);
        visitor.is_host = credentials.is_host;
        visitor.teaches = credentials.teaches;
        if credentials.player.is_some() {
            site.app.players.recognise(&mut visitor).await?;
        }
        if !visitor.can(Act::Wander) && !is_open_in_a_stage(parts.uri.path()) {
            return Err(Problem::forbidden("error-outside-stage").back_to("/"));
        }
        let prefers = parts.headers.get("prefer");
        let params = Params::from_query(parts.uri.query().unwrap_or_default());
        Ok(Self(Visit {
            site: site.clone(),
            visitor,
            t: arrival.words,
            wants_json: arrival.wants_json,
            wants_update: !arrival.wants_json
                && prefers.is_some_and(|it| it == "return=representation"),
            last_class: credentials.last_class,
            former: credentials.former,
            has_cookie: credentials.player.is_some(),
            uri: parts.uri.clone(),
            host: parts.headers.get(header::HOST).cloned(),
            params,
        }))
    }
}

impl FromRequest<Arc<Site>> for Visit {
    type Rejection = Problem;

    async fn from_request(request: Request, site: &Arc<Site>) -> Result<Self> {
        let (mut parts, body) = request.into_parts();
        let BeforeBody(mut visit) = BeforeBody::from_request_parts(&mut parts, site).await?;
        if parts.method == Method::POST {
            require_unicode(parts.uri.query().unwrap_or_default().as_bytes())?;
            visit.params.read_body(&parts.headers, body).await?;
            visit.unlock()?;
        }
        Ok(visit)
    }
}
