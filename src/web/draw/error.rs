//! The page that tells of a problem, and leads back.

use askama::Template;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use engine::opponent::Opponent;

use super::face::{Face, Mood};
use super::layout::Layout;
use crate::web::http::{PageView, Problem};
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

pub fn error_page(view: PageView, problem: &Problem, back: Url) -> Response {
    let title = match problem.status {
        StatusCode::FORBIDDEN => "problem-refused",
        _ if problem.is_temporary() => "problem-wait",
        status if status.is_server_error() => "problem-ours",
        _ => "problem-input",
    };
    let mut layout = Layout::bare(&view);
    if let Some(frame) = &mut layout.frame {
        // The address bar may hold that of a POST.
        frame.reload.get_or_insert(view.url.clone());
    }
    let page = ProblemPage {
        layout,
        face: Face::new(Opponent::LEARNER, Mood::Puzzled),
        title,
        problem,
        back,
    };
    match page.layout.return_to.links(view.site).render(&page) {
        Ok(page) => Html(page).into_response(),
        Err(_) => problem.message(view.locale).to_string().into_response(),
    }
}
