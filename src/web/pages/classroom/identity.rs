//! Who a player is: their name and code, resuming, and leaving a class.

use askama::Template;
use serde::Serialize;

use crate::model::{Act, Visitor, codes};
use crate::web::draw::Layout;
use crate::web::http::{BackTo, RequestContext, Result, ReturnTo, typed_name};
use crate::web::routes::Route;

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
struct MeData<'a> {
    name: &'a str,
    code: Option<&'a str>,
    class: Option<&'a str>,
}

pub async fn leave(cx: RequestContext) -> Result {
    let next = cx.app().sign_ins.leave(&cx.visitor).await?;
    let cookies = [
        cx.site.player_cookie(&next),
        cx.site.class_cookie(next.player, None),
    ];
    Ok(cx.redirect_with(Route::Home, cookies))
}

pub async fn resume(cx: RequestContext) -> Result {
    cx.require_cookies().back_to(Route::Me)?;
    let code = cx.params.required("code").back_to(Route::Me)?;
    resume_with_code(&cx, code).await.back_to(Route::Me)
}

pub async fn resume_with_code(cx: &RequestContext, code: &str) -> Result {
    let next = cx.app().sign_ins.resume(&cx.visitor, code).await?;
    become_player(cx, &next).await
}

/// Leads to a board with the choices made on this device or, failing any, to the player's own machine.
pub async fn become_player(cx: &RequestContext, visitor: &Visitor) -> Result {
    let forwarded = ReturnTo::forwarded(&cx.params, cx.visitor.player);
    let return_to = forwarded.for_visitor(visitor).without_game();
    let mut url = return_to.url();
    // A program's POST, which has no `once`, leads to the shared machine.
    let is_from_a_page = cx.params.get("once").is_some();
    if is_from_a_page && visitor.class.is_none() && !return_to.is_own_machine() {
        let own = cx
            .app()
            .clears
            .totals(visitor, visitor.own_machine())
            .await?;
        if own.games > 0 {
            url = url.without(&["machine"]).with("machine", "mine");
        }
    }
    Ok(cx.redirect_with(url, [cx.site.player_cookie(visitor)]))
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
            may_type: visitor.can(Act::TypeName),
            is_name_shown: cx.is_private(),
        },
        || MeData {
            name: &name,
            code,
            class: class.map(|class| class.code.as_str()),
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
