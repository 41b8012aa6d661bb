//! "Not me": this browser becomes a new player. It asks first, and can be undone for a few minutes.

use askama::Template;
use serde::Serialize;

use super::identity::become_player;
use crate::model::codes;
use crate::web::draw::{Face, Layout, Mood};
use crate::web::http::{Problem, RequestContext, Result};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/not_me.html")]
struct NotMePage<'a> {
    layout: Layout,
    face: Face,
    who: &'a NotMeData,
}

#[derive(Serialize)]
struct NotMeData {
    name: String,
    code: Option<String>,
}

pub async fn ask(cx: RequestContext) -> Result {
    let profile = &cx.visitor.profile;
    let who = NotMeData {
        name: cx.t.name(&profile.name),
        code: profile.code.as_deref().map(codes::spaced),
    };
    let face = Face::new(cx.visitor.defaults().opponent, Mood::Puzzled);
    cx.answer(
        || NotMePage {
            layout: Layout::new(&cx),
            face,
            who: &who,
        },
        || &who,
    )
}

/// The old player stays, and their code still resumes them.
pub async fn forget(cx: RequestContext) -> Result {
    let next = match &cx.visitor.class {
        Some(class) => Route::Join.with("code", &class.code),
        None => cx.return_to().without_game().url(),
    };
    let (site, stranger) = (&cx.site, codes::random_id());
    // Pressed twice, it must still lead back to the one who was really there.
    let former = cx.former.filter(|_| !cx.visitor.profile.is_stored);
    let former = site.former_cookie(stranger, former.unwrap_or(cx.visitor.player));
    Ok(cx.redirect_with(next, [site.player_cookie(stranger), former]))
}

pub async fn undo(cx: RequestContext) -> Result {
    let former = cx
        .former
        .ok_or_else(|| Problem::conflict("error-too-late-to-return").back_to(Route::Me))?;
    become_player(&cx, former).await
}
