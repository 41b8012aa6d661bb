//! The host's page on space: what takes it, and deleting that.

use askama::Template;
use serde::Serialize;

use crate::app::host::Survey;
use crate::model::{ClassUsage, Loss, Pruning, Unused, codes};
use crate::web::draw::Layout;
use crate::web::http::{BackTo, Phrase, Result, Visit, see_other};

const PAGE: &str = "/host/space";

#[derive(Template)]
#[template(path = "host/space.html")]
struct SpacePage<'a> {
    layout: Layout,
    survey: &'a Survey,
    pruning: Pruning,
    /// Once the host has asked what would go.
    unused: Option<&'a Unused>,
}

#[derive(Template)]
#[template(path = "host/lost.html")]
struct LostPage<'a> {
    layout: Layout,
    loss: &'a Loss,
}

#[derive(Serialize)]
struct SpaceData<'a> {
    #[serde(flatten)]
    survey: &'a Survey,
    unused: Option<UnusedData<'a>>,
}

#[derive(Serialize)]
struct UnusedData<'a> {
    older_than: u32,
    players: usize,
    games: u64,
    machines: usize,
    clears: usize,
    classes: &'a [ClassUsage],
    bytes: u64,
}

#[derive(Serialize)]
struct LostData<'a> {
    lost: &'a Loss,
}

pub async fn show(visit: Visit) -> Result {
    if let Some(loss) = visit.app().maintenance.loss(&visit.visitor).await? {
        let page = || LostPage {
            layout: Layout::new(&visit),
            loss: &loss,
        };
        return visit.answer(page, || LostData { lost: &loss });
    }
    let (space, pruning) = (&visit.app().space, pruning(&visit)?);
    let survey = space.survey(&visit.visitor).await?;
    let unused = match visit.params.get("older_than") {
        Some(_) => Some(space.unused(&visit.visitor, pruning).await?),
        None => None,
    };
    visit.answer(
        || SpacePage {
            layout: Layout::new(&visit),
            survey: &survey,
            pruning,
            unused: unused.as_ref(),
        },
        || SpaceData {
            survey: &survey,
            unused: unused.as_ref().map(|unused| UnusedData {
                older_than: pruning.older_than,
                players: unused.players.len(),
                games: unused.games,
                machines: unused.machines.len(),
                clears: unused.clears.len(),
                classes: &unused.classes,
                bytes: unused.bytes(),
            }),
        },
    )
}

pub async fn prune(visit: Visit) -> Result {
    let pruning = pruning(&visit)?;
    let outcome = visit.app().space.prune(&visit.visitor, pruning).await;
    outcome.back_to(PAGE)?;
    let Pruning {
        older_than,
        classes,
    } = pruning;
    Ok(see_other(&format!(
        "{PAGE}?older_than={older_than}&classes={classes}"
    )))
}

pub async fn delete(visit: Visit) -> Result {
    let (space, visitor) = (&visit.app().space, &visit.visitor);
    let outcome = match ["class", "file"].map(|name| visit.params.get(name)) {
        [Some(code), _] => space.delete_class(visitor, code).await,
        [None, Some(name)] => space.delete_copy(visitor, name),
        [None, None] => {
            let machine = visit.params.required("machine")?.parse()?;
            space.delete_machine(visitor, machine).await
        }
    };
    outcome.back_to(PAGE)?;
    Ok(see_other(PAGE))
}

fn pruning(visit: &Visit) -> Result<Pruning> {
    let days = visit.params.number("older_than", 0..=Pruning::MOST_DAYS);
    let classes = visit
        .params
        .one_of("classes", &[("true", true), ("false", false)]);
    Ok(Pruning {
        older_than: days.back_to(PAGE)?.unwrap_or(Pruning::USUAL_DAYS),
        classes: classes.back_to(PAGE)?.unwrap_or(false),
    })
}

impl SpacePage<'_> {
    fn size(&self, bytes: &u64) -> Phrase {
        match bytes.div_ceil(1 << 10) {
            kilobytes @ ..10_000 => self.layout.t.say("kilobytes").with("count", kilobytes),
            kilobytes => self
                .layout
                .t
                .say("megabytes")
                .with("count", kilobytes >> 10),
        }
    }
}
