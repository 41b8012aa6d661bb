//! The page that tells of a problem, and leads back.

use askama::Template;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use engine::opponent::Opponent;

use super::face::{Face, Mood};
use super::layout::Layout;
use crate::web::http::{ErrorView, Problem};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "draw/error.html")]
struct ProblemPage<'a> {
    layout: Layout,
    face: Face,
    title: &'a str,
    problem: &'a Problem,
    back: Url,
}

pub fn error_page(view: ErrorView) -> Response {
    let (problem, t) = (view.problem, view.locale);
    let title = match problem.status {
        StatusCode::FORBIDDEN => "problem-refused",
        _ if problem.is_temporary() => "problem-wait",
        status if status.is_server_error() => "problem-ours",
        _ => "problem-input",
    };
    let page = ProblemPage {
        layout: Layout::bare(t, view.route, view.url),
        face: Face::new(Opponent::LEARNER, Mood::Puzzled),
        title,
        problem,
        back: view.back,
    };
    match page.layout.return_to.links(view.site).render(&page) {
        Ok(page) => Html(page).into_response(),
        Err(_) => problem.message(t).to_string().into_response(),
    }
}
