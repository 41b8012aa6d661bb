//! Who a player is: joining a class, their name and code, and resuming.

use askama::Template;
use engine::game::Mark;
use engine::opponent::Opponent;
use serde::Serialize;

use crate::model::{PlayerId, Visitor, codes};
use crate::web::draw::{Face, Layout, Mood};
use crate::web::http::{
    BackTo, Result, Trail, Visit, see_other, see_other_with, typed_name, with_pair,
};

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
    /// Others see a typed name among the records.
    is_name_shown: bool,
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
    visit.require_cookies().back_to("/join")?;
    let code = visit.params.required("code").back_to("/join")?;
    if codes::normalised(code).len() == codes::PERSONAL_CODE_LENGTH {
        // A child with a code in hand should not have to know which kind it is.
        return carry_on(&visit, code).await.back_to("/join");
    }
    let name = visit.params.get("name").map(typed_name);
    let joined = visit
        .app()
        .players
        .join(&visit.visitor, code, name, visit.has_cookie);
    joined.await.back_to("/join")?;
    // The class chooses all but the mark.
    Ok(see_other(if visit.trail().mark() == Mark::O {
        "/?mark=o"
    } else {
        "/"
    }))
}

pub async fn leave(visit: Visit) -> Result {
    visit.app().players.leave(&visit.visitor).await?;
    Ok(see_other_with(
        "/",
        [visit.site.class_cookie(visit.visitor.player, None)],
    ))
}

pub async fn resume(visit: Visit) -> Result {
    visit.require_cookies().back_to("/me")?;
    let code = visit.params.required("code").back_to("/me")?;
    carry_on(&visit, code).await.back_to("/me")
}

async fn carry_on(visit: &Visit, code: &str) -> Result {
    let player = visit.app().players.resume(&visit.visitor, code).await?;
    become_player(visit, player).await
}

/// Leads to a board with the choices made on this device or, failing any, to the player's own machine.
pub async fn become_player(visit: &Visit, player: PlayerId) -> Result {
    let (app, mut visitor) = (
        visit.app(),
        Visitor::newcomer(player, visit.visitor.address),
    );
    app.players.recognise(&mut visitor).await?;
    let handed_on = Trail::handed_on(&visit.params, visit.visitor.player);
    let mut url = handed_on.for_visitor(&visitor).without_game().url();
    // A program's bare post has always led to the shared machine.
    let is_from_a_page = visit.params.get("once").is_some();
    if is_from_a_page && visitor.class.is_none() && !url.contains("machine=mine") {
        let own = app.clears.holdings(&visitor, visitor.own_machine()).await?;
        if own.games > 0 {
            url = with_pair(&url, &["machine"], "machine=mine");
        }
    }
    Ok(see_other_with(&url, [visit.site.player_cookie(player)]))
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
            is_name_shown: visit.is_private(),
        },
        || MeData {
            name: &name,
            code,
            class: class_code(visitor),
        },
    )
}

pub async fn rename(visit: Visit) -> Result {
    visit.require_cookies().back_to("/me")?;
    let name = visit.params.get("name").map(typed_name);
    let named = visit.app().players.name_self(&visit.visitor, name).await;
    named.back_to("/me")?;
    Ok(see_other("/me"))
}

fn class_code(visitor: &Visitor) -> Option<&str> {
    visitor.class.as_ref().map(|class| class.code.as_str())
}
