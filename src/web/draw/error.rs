//! The page that tells of a problem, and leads back.

use askama::Template;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use engine::opponent::Opponent;

use super::face::{Face, Mood};
use super::layout::Layout;
use crate::web::http::{Problem, Words, html_keeping};

#[derive(Template)]
#[template(path = "draw/error.html")]
struct ProblemPage<'a> {
    layout: Layout,
    face: Face,
    title: &'a str,
    problem: &'a Problem,
    back: &'a str,
}

pub fn error_page(problem: &Problem, t: Words, uri: Uri, back: &str) -> Response {
    let title = match problem.status {
        StatusCode::FORBIDDEN => "problem-refused",
        _ if problem.is_temporary() => "problem-wait",
        status if status.is_server_error() => "problem-ours",
        _ => "problem-input",
    };
    let page = ProblemPage {
        layout: Layout::bare(t, uri),
        face: Face::new(Opponent::LEARNER, Mood::Puzzled),
        title,
        problem,
        back,
    };
    html_keeping(&page.layout.trail, &page)
        .unwrap_or_else(|_| problem.message(t).to_string().into_response())
}
