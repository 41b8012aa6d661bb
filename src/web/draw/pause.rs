//! "Eyes front", which takes the place of any page while the teacher has paused the class.

use askama::Template;
use askama::filters::HtmlSafe;
use axum::response::{Html, IntoResponse, Response};

use super::face::{Face, Mood};
use super::layout::Layout;
use crate::model::Visitor;
use crate::web::http::{Locale, PageView, Problem};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "draw/eyes_front.html")]
pub struct EyesFront {
    t: Locale,
    face: Face,
}

#[derive(Template)]
#[template(path = "draw/pause.html")]
struct PausePage {
    layout: Layout,
    message: EyesFront,
}

pub fn pause_page(view: PageView) -> Response {
    let mut layout = Layout::bare(&view);
    layout.hides_menu = true;
    let page = PausePage {
        layout,
        message: EyesFront::new(view.locale, view.visitor),
    };
    let text = view.site.plain_links().render(&page);
    text.map(Html).map_err(Problem::internal).into_response()
}

impl EyesFront {
    pub fn new(t: Locale, pupil: &Visitor) -> Self {
        let face = Face::of_class(pupil, Mood::Ready);
        Self { t, face }
    }
}

impl HtmlSafe for EyesFront {}
