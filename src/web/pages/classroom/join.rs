//! `/join`: from a code to being a pupil, with one question on each screen.

use askama::Template;
use engine::game::Mark;
use engine::opponent::Opponent;
use serde::Serialize;

use super::class_forms::named_pupil;
use super::identity::resume_with_code;
use crate::app::Error;
use crate::app::classroom::{Invitation, JoinRequest};
use crate::model::{ClassError, PlayerId, codes};
use crate::web::draw::{Face, Layout, Mood};
use crate::web::http::{BackTo, Phrase, Problem, RequestContext, Result, typed_name};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/join.html")]
struct JoinPage<'a> {
    layout: Layout,
    face: Face,
    code: &'a str,
    player: PlayerId,
    step: &'a Step,
    /// Their answer to "Are you …?", which the next form carries on.
    who: Option<&'a str>,
    names: &'a [FreeName],
}

enum Step {
    /// With the reason why the code in the address is no good, if there is one.
    TypeCode(Option<Phrase>),
    /// A pupil's card was scanned. These are its name and its class's code.
    Card(String, Option<String>),
    /// The browser is signed in under this name, perhaps as a pupil of this very class.
    SignedIn(String, bool),
    Enter(Invitation),
}

/// The parameter `who`. A program leaves it out, and is the same person unless it taps a name.
#[derive(Clone, Copy, PartialEq)]
enum Who {
    /// Only a code was typed, so any question has yet to be asked.
    Unasked,
    Same,
    SomeoneElse,
}

#[derive(Serialize)]
struct JoinData<'a> {
    class: Option<&'a str>,
    names: &'a [FreeName],
}

#[derive(Serialize)]
struct FreeName {
    id: String,
    name: String,
}

pub async fn show(cx: RequestContext) -> Result {
    let (t, code) = (cx.t, cx.params.get("code").unwrap_or_default());
    // Going Back brings up an answer that was about whoever had the browser before.
    let answer = cx
        .params
        .get("who")
        .filter(|it| ["me", "new"].contains(it) && !cx.is_from_anothers_page());
    let (step, names) = match step(&cx, code, answer.is_some()).await {
        Err(error @ Error::Class(_)) => {
            let fault = Problem::from(error).message(t);
            (Step::TypeCode(Some(fault)), Vec::new())
        }
        outcome => outcome.back_to(Route::Join)?,
    };
    cx.answer(
        || JoinPage {
            layout: Layout::new(&cx),
            face: Face::new(Opponent::ROTE, Mood::Happy),
            code,
            player: cx.visitor.player,
            step: &step,
            who: answer,
            names: &names,
        },
        || JoinData {
            class: cx.visitor.class.as_ref().map(|class| class.code.as_str()),
            names: &names,
        },
    )
}

pub async fn join(cx: RequestContext) -> Result {
    let (sign_ins, visitor) = (&cx.app().sign_ins, &cx.visitor);
    cx.require_cookies().back_to(Route::Join)?;
    let code = cx.params.required("code").back_to(Route::Join)?;
    if is_personal(code) {
        // A child with a code in hand should not have to know which kind it is.
        return resume_with_code(&cx, code).await.back_to(Route::Join);
    }
    let answers = [
        ("ask", Who::Unasked),
        ("me", Who::Same),
        ("new", Who::SomeoneElse),
    ];
    let (who, pupil) = (
        cx.params.one_of("who", &answers)?,
        named_pupil(&cx, "pupil")?,
    );
    let page = Route::Join.with("code", codes::normalised(code));
    if who == Some(Who::Unasked) {
        let invitation = sign_ins.invitation(visitor, code).await;
        if has_a_question(&invitation.back_to(Route::Join)?) {
            return Ok(cx.redirect(page));
        }
    }
    // A removed pupil's id may be in other browsers too, and those must not become the new pupil.
    let was_removed = cx.last_class.is_some() && !visitor.profile.is_stored;
    let request = JoinRequest {
        pupil,
        typed: cx.params.get("name").map(typed_name),
        is_someone_else: was_removed || who.map_or(pupil.is_some(), |it| it == Who::SomeoneElse),
        is_cookieless: !cx.has_cookie,
    };
    let pupil = match sign_ins.join(visitor, code, request).await {
        Err(Error::Class(ClassError::PickAName)) if !cx.wants_json => return Ok(cx.redirect(page)),
        outcome => outcome.back_to(Route::Join)?,
    };
    // The class chooses all but the mark.
    let mark = (cx.return_to().mark() == Mark::O).then_some("o");
    let home = Route::Home.to_url().with_some("mark", mark);
    Ok(cx.redirect_with(home, [cx.site.player_cookie(&pupil)]))
}

async fn step(
    cx: &RequestContext,
    code: &str,
    has_answered: bool,
) -> Result<(Step, Vec<FreeName>), Error> {
    let (t, sign_ins, visitor) = (cx.t, &cx.app().sign_ins, &cx.visitor);
    if code.is_empty() {
        return Ok((Step::TypeCode(None), Vec::new()));
    } else if is_personal(code) {
        let (name, class) = sign_ins.owner_of_code(visitor, code).await?;
        let class = class.map(|class| class.code.clone());
        return Ok((Step::Card(t.name(&name), class), Vec::new()));
    }
    let mut invitation = sign_ins.invitation(visitor, code).await?;
    t.sort_by_name(&mut invitation.free_names, |(_, name)| name);
    let names = invitation.free_names.iter().map(|(id, name)| FreeName {
        id: id.to_string(),
        name: t.name(name),
    });
    let names = names.collect();
    Ok(
        match invitation.signed_in.take().filter(|_| !has_answered) {
            Some((name, is_its_pupil)) => (Step::SignedIn(t.name(&name), is_its_pupil), names),
            None => (Step::Enter(invitation), names),
        },
    )
}

fn has_a_question(invitation: &Invitation) -> bool {
    invitation.signed_in.is_some()
        || invitation.has_list
        || invitation.expects_returners
        || !invitation.free_names.is_empty()
        || invitation.class.settings.typed_names
}

fn is_personal(code: &str) -> bool {
    codes::normalised(code).len() == codes::PERSONAL_CODE_LENGTH
}
