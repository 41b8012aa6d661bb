//! Clearing, restoring and exporting all of a class's machines at once.

use std::io::{Cursor, Write};

use axum::http::header;
use axum::response::IntoResponse;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::app::Error;
use crate::model::{Class, MachineId, Name};
use crate::web::http::{BackTo, Problem, Result, Visit, see_other};
use crate::web::pages::classroom::code::ClassCode;

/// An ordinary export for each machine, so that any of them can be imported as it is.
pub async fn export(ClassCode(code): ClassCode, visit: Visit) -> Result {
    let class = visit.app().classes.to_run(&visit.visitor, &code)?;
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (place, (machine, owner)) in machines(&visit, &class).await?.into_iter().enumerate() {
        let export = visit.app().exports.export(&visit.visitor, machine).await?;
        let owner = owner.map_or_else(|| class.name.clone(), |name| visit.t.name(&name));
        // Nothing in a name may lead out of the folder, or be refused by a file system.
        let owner = owner.replace(|it: char| !it.is_alphanumeric(), "-");
        let started = archive.start_file(
            format!("{place:03}-{owner}.json"),
            SimpleFileOptions::default(),
        );
        started.map_err(Problem::internal)?;
        archive
            .write_all(export.as_bytes())
            .map_err(Problem::internal)?;
    }
    let file = archive.finish().map_err(Problem::internal)?.into_inner();
    let name = format!("attachment; filename=\"machines-{}.zip\"", class.code);
    let about = [
        (header::CONTENT_TYPE, "application/zip"),
        (header::CONTENT_DISPOSITION, &name),
    ];
    Ok((about, file).into_response())
}

pub async fn clear(code: ClassCode, visit: Visit) -> Result {
    let class = code.to_lead(&visit)?;
    let machines = machines(&visit, &class).await?.into_iter();
    let machines = machines.map(|(machine, _)| machine).collect();
    let cleared = visit
        .app()
        .clears
        .clear_class(&visit.visitor, &class, machines);
    back_to_machines(&code, cleared.await)
}

pub async fn undo(code: ClassCode, visit: Visit) -> Result {
    let class = code.to_lead(&visit)?;
    let batch = visit.params.get("batch").map(str::parse).transpose();
    let batch = batch.map_err(|_| Error::NothingToUndo)?;
    let undone = visit.app().clears.undo_class(&visit.visitor, &class, batch);
    back_to_machines(&code, undone.await)
}

fn back_to_machines(code: &ClassCode, outcome: Result<(), Error>) -> Result {
    outcome.back_to(code.teacher_page())?;
    Ok(see_other(
        &(code.teacher_page() + "?open=machines#machines"),
    ))
}

/// The class's own and then, where they have any, each pupil's: in free play, or in the present run.
async fn machines(visit: &Visit, class: &Class) -> Result<Vec<(MachineId, Option<Name>)>> {
    let run = class.run.as_ref();
    let game = run
        .and_then(|run| run.activity.own_game())
        .unwrap_or(class.arrangement());
    let pupils = visit.app().overviews.pupils(&visit.visitor, class).await?;
    let owners = pupils.into_iter().filter(|_| game.machine_each);
    let own = owners.map(|it| {
        (
            class.memory(run, game, Some(it.player)).machine,
            Some(it.name),
        )
    });
    Ok([(class.shared_memory().machine, None)]
        .into_iter()
        .chain(own)
        .collect())
}
