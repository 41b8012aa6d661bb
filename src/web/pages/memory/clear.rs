//! Clear: the question, the deed, the confirmation, and Undo.

use askama::Template;
use serde::Serialize;

use crate::app::memory::{History, Undone};
use crate::model::{Act, Clear, Holdings, MachineId, MemoryKey};
use crate::web::draw::{Face, Layout, Link, Mood, learning};
use crate::web::http::{BackTo, Phrase, Result, Visit, see_other};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum ClearStage {
    Asking,
    Cleared,
    Undone,
}

#[derive(Template)]
#[template(path = "memory/clear.html")]
struct ClearPage<'a> {
    layout: Layout,
    face: Face,
    stage: ClearStage,
    machine: Phrase,
    holdings: Holdings,
    clears: &'a [Clear],
    /// Where the next page of them begins.
    earlier: Option<u32>,
    /// The undo has made a clear of what it could not merge.
    was_swapped: bool,
    /// Names the memory in the forms.
    home: Link,
    /// Where a teacher goes back to, in place of the game.
    teacher_page: Option<String>,
    memory: Link,
    may_clear: bool,
    /// Offered with the field for the host's key.
    own_machine: Option<Link>,
}

#[derive(Serialize)]
struct ClearData<'a> {
    machine: MachineId,
    stage: ClearStage,
    #[serde(flatten)]
    holdings: Holdings,
    clears: &'a [Clear],
    earlier: Option<u32>,
    needs_key: bool,
}

pub async fn show(visit: Visit) -> Result {
    let (t, visitor, key) = (visit.t, &visit.visitor, visit.memory_key()?);
    let holdings = visit.app().clears.holdings(visitor, key.machine).await?;
    let from = visit.params.number("from", 0..=u32::MAX)?;
    let history = visit
        .app()
        .clears
        .history(visitor, key.machine, from)
        .await?;
    let last_of_a_full_page = history.undoable.get(Clear::IN_A_PAGE as usize - 1);
    let earlier = last_of_a_full_page
        .map(|clear| clear.id - 1)
        .filter(|&id| id > 0);
    let stage = ClearStage::of(&visit, holdings, &history)?;
    let may_clear = visitor.can(Act::Clear(key.machine));
    let mood = match stage {
        ClearStage::Asking => Mood::Worried,
        ClearStage::Cleared => Mood::Blank,
        ClearStage::Undone => Mood::Happy,
    };
    let own = MemoryKey {
        machine: visitor.own_machine(),
        ..key
    };
    visit.answer(
        || ClearPage {
            layout: Layout::about(&visit, key),
            face: Face::new(learning(key).opponent, mood),
            stage,
            machine: t.machine(key.machine, visitor),
            holdings,
            clears: &history.undoable,
            earlier,
            was_swapped: visit.params.get("done") == Some("swap"),
            home: Link("/", key),
            teacher_page: (visit.app().classes.run_by(visitor).iter())
                .find(|class| key.machine.class() == Some(class.id))
                .map(|class| format!("/class/{}/teacher", class.code)),
            memory: Link("/memory", learning(key)),
            may_clear,
            own_machine: (key.machine == MachineId::Shared).then_some(Link("/", own)),
        },
        || ClearData {
            machine: key.machine,
            stage,
            holdings,
            clears: &history.undoable,
            earlier,
            needs_key: !may_clear,
        },
    )
}

pub async fn clear(visit: Visit) -> Result {
    let page = Link("/clear", visit.memory_key()?);
    let clears = &visit.app().clears;
    let outcome = clears.clear(&visit.visitor, page.1.machine).await;
    outcome.back_to(page)?;
    confirm(&visit, page, "clear").await
}

pub async fn undo(visit: Visit) -> Result {
    let page = Link("/clear", visit.memory_key()?);
    let clears = &visit.app().clears;
    let clear = visit.params.number("clear", 1..=u32::MAX).back_to(page)?;
    let outcome = clears.undo(&visit.visitor, page.1.machine, clear).await;
    match outcome.back_to(page)? {
        Undone::Merged => confirm(&visit, page, "undo").await,
        Undone::Swapped => confirm(&visit, page, "swap").await,
    }
}

/// The address says how many clears there had been, so that the page can tell when it is out of date.
async fn confirm(visit: &Visit, page: Link, deed: &str) -> Result {
    let clears = visit.app().clears.count(page.1.machine).await?;
    Ok(see_other(&format!("{page}&done={deed}&clears={clears}")))
}

impl ClearStage {
    /// What the address claims, as far as that is still so: Back and old tabs bring stale ones.
    fn of(visit: &Visit, holdings: Holdings, history: &History) -> Result<Self> {
        let claims = [
            ("clear", Self::Cleared),
            ("undo", Self::Undone),
            ("swap", Self::Undone),
        ];
        let claim = visit.params.one_of("done", &claims)?;
        let then = visit.params.number("clears", 0..=u32::MAX)?;
        let is_current = then == Some(history.count);
        let still_stands = history.undoable.first().map(|clear| clear.id) == then;
        Ok(match claim {
            Some(Self::Cleared) if holdings.is_empty() || (is_current && still_stands) => {
                Self::Cleared
            }
            Some(Self::Undone) if is_current && !holdings.is_empty() => Self::Undone,
            _ => Self::Asking,
        })
    }
}
