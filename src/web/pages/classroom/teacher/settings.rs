//! Saving a class's settings, and deleting the class.

use axum::response::IntoResponse;
use engine::game::Side;

use super::page::page;
use super::settings_form::{RefusedForm, SWITCHES};
use crate::app::Error;
use crate::model::{Class, ClassError, Settings};
use crate::web::http::{BackTo, InClass, Problem, RequestContext, Result};
use crate::web::pages::classroom::class_forms::page_of_form;
use crate::web::pages::classroom::invitation::join_addresses;
use crate::web::routes::Route;

/// The field at fault, if any is, and why.
type FieldError = (Option<&'static str>, Problem);

/// Changes the settings that are named, and leaves the others. With one bad value, it changes none.
pub async fn adjust(InClass(class, cx): InClass) -> Result {
    match save(&cx, &class).await {
        Ok(()) if cx.params.get("from").is_some() => Ok(cx.redirect(page_of_form(&cx, &class))),
        Ok(()) => Ok(cx.redirect(Route::Teacher(&class.code).with("saved", 1))),
        Err((Some(field), problem)) if !cx.wants_json => {
            let (status, typed) = (problem.status, &cx.params);
            let page = page(
                &cx,
                &class,
                Some(&RefusedForm {
                    typed,
                    field,
                    problem,
                }),
            )
            .await?;
            Ok((status, page).into_response())
        }
        Err((_, problem)) => Err(problem).back_to(Route::Teacher(&class.code)),
    }
}

/// The end of a rehearsal leads back to the real class.
pub async fn delete(InClass(class, cx): InClass) -> Result {
    let classes = &cx.app().classes;
    classes.delete(&cx.visitor, &class.code).await?;
    let real = class.rehearsal_for.and_then(|id| classes.code_of(id));
    Ok(cx.redirect(match real {
        Some(code) => Route::Teacher(&code).to_url(),
        None => Route::Classes.with("deleted", 1),
    }))
}

async fn save(cx: &RequestContext, class: &Class) -> Result<(), FieldError> {
    let (params, addresses) = (&cx.params, join_addresses(cx, class));
    let at = |field| move |problem| (Some(field), problem);
    let has_own_size = ["width", "height", "line"]
        .iter()
        .any(|name| params.get(name).is_some());
    let opponent = params.opponent().map_err(at("opponent"))?;
    let board = params
        .size()
        .map_err(at(if has_own_size { "size" } else { "board" }))?;
    let seat = params.seat().map_err(at("first"))?;
    let offered: Vec<_> = addresses.iter().map(|it| (it.as_str(), it)).collect();
    let address = params
        .one_of("address", &offered)
        .map_err(at("address"))?
        .cloned();
    let mut switches = Vec::new();
    for (name, switch) in SWITCHES {
        switches.extend(
            params
                .switch(name)
                .map_err(at(name))?
                .map(|is_on| (switch, is_on)),
        );
    }
    let adjust = move |settings: &mut Settings| {
        settings.opponent = opponent.unwrap_or(settings.opponent);
        settings.board = board.unwrap_or(settings.board);
        settings.pupils_begin = seat.map_or(settings.pupils_begin, |seat| seat == Side::First);
        settings.address = address.or(settings.address.take());
        switches
            .into_iter()
            .for_each(|(switch, is_on)| *switch(settings) = is_on);
    };
    let saved = cx
        .app()
        .classes
        .adjust(&cx.visitor, &class.code, params.get("name"), adjust);
    saved.await.map_err(|error| {
        let field = match error {
            Error::Class(ClassError::EmptyName | ClassError::LongName) => Some("name"),
            Error::Class(ClassError::HumanOpponent | ClassError::CardsOpponent)
            | Error::NotOnThisBoard(..) => Some("opponent"),
            _ => None,
        };
        (field, error.into())
    })
}
