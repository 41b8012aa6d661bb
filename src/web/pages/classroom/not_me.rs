//! "Not me": this browser becomes a new player. It asks first, and can be undone for a few minutes.

use askama::Template;
use serde::Serialize;

use super::identity::become_player;
use crate::model::codes;
use crate::web::draw::{Face, Layout, Mood};
use crate::web::http::{Problem, Result, Visit, see_other_with};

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

pub async fn ask(visit: Visit) -> Result {
    let profile = &visit.visitor.profile;
    let who = NotMeData {
        name: visit.t.name(&profile.name),
        code: profile.code.as_deref().map(codes::spaced),
    };
    let face = Face::new(visit.visitor.defaults().opponent, Mood::Puzzled);
    visit.answer(
        || NotMePage {
            layout: Layout::new(&visit),
            face,
            who: &who,
        },
        || &who,
    )
}

/// The old player stays, and their code still resumes them.
pub async fn forget(visit: Visit) -> Result {
    let next = match &visit.visitor.class {
        Some(class) => format!("/join?code={}", class.code),
        None => visit.trail().without_game().url(),
    };
    let (site, stranger) = (&visit.site, codes::random_id());
    // Pressed twice, it must still lead back to the one who was really there.
    let former = visit.former.filter(|_| !visit.visitor.profile.is_stored);
    let former = site.former_cookie(stranger, former.unwrap_or(visit.visitor.player));
    Ok(see_other_with(
        &next,
        [site.player_cookie(stranger), former],
    ))
}

pub async fn undo(visit: Visit) -> Result {
    let former = visit
        .former
        .ok_or_else(|| Problem::conflict("error-too-late-to-return").back_to("/me"))?;
    become_player(&visit, former).await
}
