//! "Not me": this browser becomes a new player. It asks first, and can be undone for a few minutes.

use askama::Template;
use serde::Serialize;

use super::identity::become_player;
use crate::model::{Visitor, codes};
use crate::web::draw::{Face, Layout, Mood};
use crate::web::http::{Problem, RequestContext, Result};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/not_me.html")]
struct NotMePage<'a> {
    layout: Layout,
    face: Face,
    who: &'a NotMeData,
    /// A pupil's code is not shown to the next child. Their teacher has it.
    is_a_pupil: bool,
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
            is_a_pupil: profile.pupil_of.is_some(),
        },
        || &who,
    )
}

/// The old player stays as they are. Whoever comes after a pupil may be of any class, and is asked for a code.
pub async fn forget(cx: RequestContext) -> Result {
    let (site, visitor) = (&cx.site, &cx.visitor);
    let next = match visitor.class {
        Some(_) => Route::Join.to_url(),
        None => cx.return_to().without_game().url(),
    };
    cx.app().presences.note_departure(visitor);
    let stranger = Visitor::newcomer(codes::random_id(), visitor.address);
    // Pressed twice, it must still lead back to the one who was really there.
    let former = cx.former.filter(|_| !visitor.profile.is_stored);
    let former = site.former_cookie(stranger.player, former.unwrap_or(visitor.sign_in()));
    Ok(cx.redirect_with(next, [site.player_cookie(&stranger), former]))
}

pub async fn undo(cx: RequestContext) -> Result {
    let too_late = || Problem::conflict("error-too-late-to-return").back_to(Route::Me);
    let former = cx.former.ok_or_else(too_late)?;
    let former = cx.app().sign_ins.go_back_to(&cx.visitor, former).await?;
    become_player(&cx, &former.ok_or_else(too_late)?).await
}
