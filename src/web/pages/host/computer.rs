//! The host's page under `oncebitten desktop`: letting pupils join, and quitting.

use std::sync::Arc;

use askama::Template;
use engine::opponent::Opponent;
use serde::Serialize;

use crate::app::host::DesktopStatus;
use crate::model::{Class, Loss};
use crate::web::draw::{Face, Layout, Mood, qr_picture};
use crate::web::http::{BackTo, Result, Visit, live_updates, see_other};

#[derive(Template)]
#[template(path = "host/computer.html")]
struct ComputerPage<'a> {
    layout: Layout,
    face: Face,
    computer: &'a Computer,
    classes: Vec<Arc<Class>>,
    was_restored: bool,
    wants_help: bool,
}

#[derive(Serialize)]
struct Computer {
    #[serde(flatten)]
    status: DesktopStatus,
    /// Where pupils find it, likeliest first.
    addresses: Vec<String>,
    database: String,
    /// Where the latest restore kept the data that it replaced.
    replaced: Option<String>,
    lost: Option<Loss>,
}

pub async fn show(visit: &Visit) -> Result {
    let desktop = visit.desktop()?;
    let status = desktop.watch(&visit.visitor)?.borrow().clone();
    let computer = Computer {
        addresses: visit.site.network.outside_urls(None),
        database: desktop.database.display().to_string(),
        replaced: (status.restored.as_ref())
            .and_then(|it| Some(it.replaced.as_ref()?.display().to_string())),
        lost: visit.app().maintenance.loss(&visit.visitor).await?,
        status,
    };
    visit.answer(
        || ComputerPage {
            layout: Layout::new(visit),
            face: Face::new(Opponent::LEARNER, Mood::Ready),
            computer: &computer,
            classes: visit.app().classes.run_by(&visit.visitor),
            was_restored: visit.params.get("restored").is_some()
                && computer.status.restored.is_some(),
            wants_help: visit.params.get("help").is_some(),
        },
        || &computer,
    )
}

pub async fn events(visit: Visit) -> Result {
    let changes = visit.desktop()?.watch(&visit.visitor)?;
    Ok(live_updates(&visit, changes))
}

/// For trying the address on a phone, before there is a class.
pub async fn qr_code(visit: Visit) -> Result {
    visit.desktop()?.watch(&visit.visitor)?;
    let address = visit.site.network.outside_urls(None).into_iter().next();
    qr_picture(address.map(|address| format!("{address}/join")))
}

pub async fn open_to_network(visit: Visit) -> Result {
    let (desktop, params) = (visit.desktop()?, &visit.params);
    params.required("open")?;
    let open = params.one_of("open", &[("true", true), ("false", false)])? == Some(true);
    let opened = desktop.open_to_network(&visit.visitor, open).await;
    opened.back_to("/host")?;
    // A class's pages have this button too, and get the teacher back.
    let mut classes = visit.app().classes.run_by(&visit.visitor);
    if visit.site.network.outside_urls(None).is_empty() {
        // Only the host's page explains that there is no network.
        classes.clear();
    }
    let class = classes
        .iter()
        .find(|it| params.get("class") == Some(&it.code));
    Ok(see_other(&class.map_or("/host".to_owned(), |it| {
        format!("/class/{}", it.code)
    })))
}

pub async fn quit(visit: Visit) -> Result {
    let maintenance = &visit.app().maintenance;
    visit.desktop()?.quit(&visit.visitor, maintenance).await?;
    Ok(see_other("/host"))
}
