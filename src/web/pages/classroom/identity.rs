//! Who a player is: joining a class, their name and code, and resuming.

use askama::Template;
use engine::game::Mark;
use engine::opponent::Opponent;
use serde::Serialize;

use crate::model::{PlayerId, Visitor, codes};
use crate::web::draw::{Face, Layout, Mood};
use crate::web::http::{BackTo, RequestContext, Result, ReturnTo, typed_name};
use crate::web::routes::Route;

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

pub async fn ask_for_code(cx: RequestContext) -> Result {
    let visitor = &cx.visitor;
    cx.answer(
        || JoinPage {
            layout: Layout::new(&cx),
            face: Face::new(Opponent::ROTE, Mood::Happy),
            code: cx.params.get("code").unwrap_or_default(),
            visitor,
        },
        || JoinData {
            class: class_code(visitor),
        },
    )
}

pub async fn join(cx: RequestContext) -> Result {
    cx.require_cookies().back_to(Route::Join)?;
    let code = cx.params.required("code").back_to(Route::Join)?;
    if codes::normalised(code).len() == codes::PERSONAL_CODE_LENGTH {
        // A child with a code in hand should not have to know which kind it is.
        return resume_with_code(&cx, code).await.back_to(Route::Join);
    }
    let name = cx.params.get("name").map(typed_name);
    let joined = cx
        .app()
        .players
        .join(&cx.visitor, code, name, cx.has_cookie);
    joined.await.back_to(Route::Join)?;
    // The class chooses all but the mark.
    let mark = (cx.return_to().mark() == Mark::O).then_some("o");
    Ok(cx.redirect(Route::Home.to_url().with_some("mark", mark)))
}

pub async fn leave(cx: RequestContext) -> Result {
    cx.app().players.leave(&cx.visitor).await?;
    Ok(cx.redirect_with(Route::Home, [cx.site.class_cookie(cx.visitor.player, None)]))
}

pub async fn resume(cx: RequestContext) -> Result {
    cx.require_cookies().back_to(Route::Me)?;
    let code = cx.params.required("code").back_to(Route::Me)?;
    resume_with_code(&cx, code).await.back_to(Route::Me)
}

async fn resume_with_code(cx: &RequestContext, code: &str) -> Result {
    let player = cx.app().players.resume(&cx.visitor, code).await?;
    become_player(cx, player).await
}

/// Leads to a board with the choices made on this device or, failing any, to the player's own machine.
pub async fn become_player(cx: &RequestContext, player: PlayerId) -> Result {
    let (app, mut visitor) = (cx.app(), Visitor::newcomer(player, cx.visitor.address));
    app.players.recognise(&mut visitor).await?;
    let forwarded = ReturnTo::forwarded(&cx.params, cx.visitor.player);
    let return_to = forwarded.for_visitor(&visitor).without_game();
    let mut url = return_to.url();
    // A program's POST, which has no `once`, leads to the shared machine.
    let is_from_a_page = cx.params.get("once").is_some();
    if is_from_a_page && visitor.class.is_none() && !return_to.is_own_machine() {
        let own = app.clears.totals(&visitor, visitor.own_machine()).await?;
        if own.games > 0 {
            url = url.without(&["machine"]).with("machine", "mine");
        }
    }
    Ok(cx.redirect_with(url, [cx.site.player_cookie(player)]))
}

pub async fn show(cx: RequestContext) -> Result {
    let (t, visitor) = (cx.t, &cx.visitor);
    let name = t.name(&visitor.profile.name);
    let code = visitor.profile.code.as_deref();
    let class = visitor.class.as_ref();
    cx.answer(
        || MePage {
            layout: Layout::new(&cx),
            visitor,
            name: &name,
            code: code.map(codes::spaced),
            may_type: class.is_none_or(|class| class.settings.typed_names),
            is_name_shown: cx.is_private(),
        },
        || MeData {
            name: &name,
            code,
            class: class_code(visitor),
        },
    )
}

pub async fn rename(cx: RequestContext) -> Result {
    cx.require_cookies().back_to(Route::Me)?;
    let name = cx.params.get("name").map(typed_name);
    let named = cx.app().players.name_self(&cx.visitor, name).await;
    named.back_to(Route::Me)?;
    Ok(cx.redirect(Route::Me))
}

fn class_code(visitor: &Visitor) -> Option<&str> {
    visitor.class.as_ref().map(|class| class.code.as_str())
}
