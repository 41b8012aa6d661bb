//! Saving a class's settings, and deleting the class.

use axum::response::IntoResponse;
use engine::game::Side;

use super::page::page;
use super::settings_form::{Refusal, SWITCHES};
use crate::app::Error;
use crate::model::{Class, ClassError, Settings};
use crate::web::http::{BackTo, Problem, Result, Visit, see_other};
use crate::web::pages::classroom::code::ClassCode;
use crate::web::pages::classroom::invitation::join_addresses;

/// The field at fault, if any is, and why.
type Fault = (Option<&'static str>, Problem);

/// Changes the settings that are named, and leaves the others. With one bad value, it changes none.
pub async fn adjust(code: ClassCode, visit: Visit) -> Result {
    let class = visit.app().classes.to_run(&visit.visitor, &code.0)?;
    match save(&visit, &class).await {
        Ok(()) if visit.params.get("from").is_some() => Ok(see_other(&code.page_of_form(&visit))),
        Ok(()) => Ok(see_other(&(code.teacher_page() + "?saved=1"))),
        Err((Some(field), problem)) if !visit.wants_json => {
            let (status, typed) = (problem.status, &visit.params);
            let page = page(
                &visit,
                &class,
                Some(&Refusal {
                    typed,
                    field,
                    problem,
                }),
            )
            .await?;
            Ok((status, page).into_response())
        }
        Err((_, problem)) => Err(problem).back_to(code.teacher_page()),
    }
}

/// The end of a rehearsal leads back to the real class.
pub async fn delete(ClassCode(code): ClassCode, visit: Visit) -> Result {
    let classes = &visit.app().classes;
    let real = classes.to_run(&visit.visitor, &code)?.rehearsal_for;
    classes.delete(&visit.visitor, &code).await?;
    let real = real.and_then(|id| classes.code_of(id));
    Ok(see_other(
        &real.map_or("/classes?deleted=1".to_owned(), |code| {
            ClassCode(code).teacher_page()
        }),
    ))
}

async fn save(visit: &Visit, class: &Class) -> Result<(), Fault> {
    let (params, addresses) = (&visit.params, join_addresses(visit, class));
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
    let saved = visit
        .app()
        .classes
        .adjust(&visit.visitor, &class.code, params.get("name"), adjust);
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
