//! Clearing, restoring and exporting all of a class's machines at once.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::app::Error;
use crate::model::{Class, MachineId, Name};
use crate::web::http::{BackTo, InClass, Problem, RequestContext, Result, attachment};
use crate::web::pages::classroom::class_forms::ensure_can_lead;
use crate::web::routes::Route;

/// An ordinary export for each machine, so that any of them can be imported as it is.
pub async fn export(InClass(class, cx): InClass) -> Result {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (place, (machine, owner)) in machines(&cx, &class).await?.into_iter().enumerate() {
        let export = cx.app().exports.export(&cx.visitor, machine).await?;
        let owner = owner.map_or_else(|| class.name.clone(), |name| cx.t.name(&name));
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
    let name = format!("machines-{}.zip", class.code);
    Ok(attachment(&name, "application/zip", file))
}

pub async fn clear(InClass(class, cx): InClass) -> Result {
    ensure_can_lead(&cx, &class)?;
    let machines = machines(&cx, &class).await?.into_iter();
    let machines = machines.map(|(machine, _)| machine).collect();
    let cleared = cx.app().clears.clear_class(&cx.visitor, &class, machines);
    back_to_machines(&cx, &class, cleared.await, "did-clear")
}

pub async fn undo(InClass(class, cx): InClass) -> Result {
    ensure_can_lead(&cx, &class)?;
    let batch = cx.params.get("batch").map(str::parse).transpose();
    let batch = batch.map_err(|_| Error::NothingToUndo)?;
    let undone = cx.app().clears.undo_class(&cx.visitor, &class, batch);
    back_to_machines(&cx, &class, undone.await, "did-undo")
}

fn back_to_machines(
    cx: &RequestContext,
    class: &Class,
    outcome: Result<(), Error>,
    done: &str,
) -> Result {
    let page = Route::ClassSettings(&class.code);
    outcome.back_to(page)?;
    Ok(cx.redirect(page.with("did", done).with("open", "machines")))
}

/// The class's own and then, where they have any, each pupil's: in free play, or in the present run.
async fn machines(cx: &RequestContext, class: &Class) -> Result<Vec<(MachineId, Option<Name>)>> {
    let run = class.run.as_ref();
    let game = run
        .and_then(|run| run.own_game())
        .unwrap_or(class.arrangement());
    let mut pupils = cx.app().pupils.all(&cx.visitor, class).await?;
    cx.t.sort_by_name(&mut pupils, |it| &it.name);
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
