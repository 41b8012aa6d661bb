//! Who a player is: joining a class, their name and code, resuming, and "Not me".

use askama::Template;
use serde::Serialize;

use crate::model::{Visitor, codes};
use crate::opponent::Opponent;
use crate::web::draw::{Face, Layout, Mood};
use crate::web::http::{BackTo, Result, Visit, see_other, see_other_with, typed_name};

#[derive(Template)]
#[template(path = "classroom/join.html")]
struct JoinPage<'a> {
    layout: Layout,
    face: Face,
    /// From the QR code. It is not checked here, so that a GET cannot be used to try codes.
    code: &'a str,
    visitor: &'a Visitor,
}

#[derive(Template)]
#[template(path = "classroom/me.html")]
struct MePage<'a> {
    layout: Layout,
    visitor: &'a Visitor,
    name: &'a str,
    code: Option<String>,
    may_type: bool,
}

#[derive(Serialize)]
struct JoinData<'a> {
    class: Option<&'a str>,
}

#[derive(Serialize)]
struct MeData<'a> {
    name: &'a str,
    code: Option<&'a str>,
    class: Option<&'a str>,
}

pub async fn ask_for_code(visit: Visit) -> Result {
    let visitor = &visit.visitor;
    visit.answer(
        || JoinPage {
            layout: Layout::new(&visit),
            face: Face::new(Opponent::ROTE, Mood::Happy),
            code: visit.params.get("code").unwrap_or_default(),
            visitor,
        },
        || JoinData {
            class: class_code(visitor),
        },
    )
}

pub async fn join(visit: Visit) -> Result {
    let code = visit.params.required("code").back_to("/join")?;
    if codes::normalised(code).len() == codes::PERSONAL_CODE_LENGTH {
        // A child with a code in hand should not have to know which kind it is.
        return resume(visit).await;
    }
    let name = visit.params.get("name").map(typed_name);
    visit
        .app()
        .players
        .join(&visit.visitor, code, name, visit.has_cookie)
        .await?;
    Ok(see_other("/"))
}

pub async fn leave(visit: Visit) -> Result {
    visit.app().players.leave(&visit.visitor).await?;
    Ok(see_other("/"))
}

pub async fn resume(visit: Visit) -> Result {
    let code = visit.params.required("code")?;
    let player = visit.app().players.resume(&visit.visitor, code).await?;
    Ok(see_other_with("/", [visit.site.player_cookie(player)]))
}

pub async fn show(visit: Visit) -> Result {
    let (t, visitor) = (visit.t, &visit.visitor);
    let name = t.name(&visitor.profile.name);
    let code = visitor.profile.code.as_deref();
    let class = visitor.class.as_ref();
    visit.answer(
        || MePage {
            layout: Layout::new(&visit),
            visitor,
            name: &name,
            code: code.map(codes::spaced),
            may_type: class.is_none_or(|class| class.settings.typed_names),
        },
        || MeData {
            name: &name,
            code,
            class: class_code(visitor),
        },
    )
}

pub async fn rename(visit: Visit) -> Result {
    let name = visit.params.get("name").map(typed_name);
    let named = visit.app().players.name_self(&visit.visitor, name).await;
    named.back_to("/me")?;
    Ok(see_other("/me"))
}

/// "Not me": this browser becomes a new player. The old one stays, and their code still resumes them.
pub async fn forget(visit: Visit) -> Result {
    let next = match &visit.visitor.class {
        Some(class) => format!("/join?code={}", class.code),
        None => "/".to_owned(),
    };
    let stranger = visit.site.player_cookie(codes::random_id());
    Ok(see_other_with(&next, [stranger]))
}

fn class_code(visitor: &Visitor) -> Option<&str> {
    visitor.class.as_ref().map(|class| class.code.as_str())
}
