//! A memory with its learning curve, and what differs between two states of it.

use std::collections::HashMap;

use engine::lab::{Curve, Point};
use engine::opponent::{Contents, Memory, Rewards};

use super::{Corruption, Document};

/// A memory and its learning curve. It is cheap to clone.
#[derive(Clone)]
pub struct Knowledge {
    pub memory: Memory,
    pub curve: Curve,
}

/// The version of a stored memory. No two states of a memory have the same revision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    pub clears: u32,
    pub changes: u64,
}

/// The rows that turn one state of a memory into the next.
pub struct Difference {
    pub rows: Document,
    /// Whether they take the place of all the old rows, and are not just added to them.
    pub replaces_all: bool,
}

/// How much a clear would take away, and how much undoing the last one would bring back.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct MachineTotals {
    pub lessons: u64,
    pub games: u64,
    pub undoable_lessons: Option<u64>,
}

/// A clear that can still be undone, and what it took away.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Clear {
    /// A machine's first clear is 1.
    pub id: u32,
    pub lessons: u64,
    pub games: u64,
}

impl MachineTotals {
    pub fn is_empty(&self) -> bool {
        self.lessons == 0 && self.games == 0
    }
}

impl Clear {
    pub const IN_A_PAGE: u32 = 50;
}

impl Knowledge {
    /// Does not verify lessons, so it is only for our own database. Files must go through import.
    pub fn restore(document: &Document) -> Result<Self, Corruption> {
        let ((opponent, size), mut broken) = (document.subject()?, None);
        let contents = document.contents(size, |item, id| broken = Some((item, id)))?;
        if let Some((item, id)) = broken {
            return Err(Corruption(format!(
                "{item:?} {id} of {opponent} breaks the rules"
            )));
        }
        let memory = Memory::restore(opponent, size, contents);
        Ok(Self {
            memory: memory.ok_or_else(|| Corruption(format!("{opponent} cannot read its data")))?,
            curve: Curve::restore(document.curve.clone(), document.totals),
        })
    }

    /// The whole memory in its stored form.
    pub fn document(&self) -> Document {
        self.rows(self.memory.contents(), self.curve.samples())
    }

    pub fn row_count(&self) -> usize {
        self.memory.contents().row_count() + self.curve.samples().len()
    }

    /// The rows to write to get from `old` to this state, or `None` if nothing has changed.
    pub fn since(&self, old: &Self) -> Option<Difference> {
        let (memory, samples) = (&self.memory, self.curve.samples());
        if memory.is_same(&old.memory) && self.curve == old.curve {
            return None;
        }
        let additions = samples
            .strip_prefix(old.curve.samples())
            .and_then(|samples| Some((additions(&old.memory, memory)?, samples)));
        let replaces_all = additions.is_none();
        let (contents, samples) = additions.unwrap_or_else(|| (memory.contents(), samples));
        let rows = self.rows(contents, samples);
        Some(Difference { rows, replaces_all })
    }

    fn rows(&self, contents: Contents, samples: &[Point]) -> Document {
        Document {
            totals: self.curve.latest(),
            curve: samples.to_vec(),
            ..Document::new(self.memory.opponent(), self.memory.size(), contents)
        }
    }
}

/// What is new or changed. Gives `None` if anything old has been removed.
fn additions(old: &Memory, new: &Memory) -> Option<Contents> {
    if new.is_same(old) {
        return Some(Contents {
            rewards: new.rewards().and_then(Rewards::if_unusual),
            ..Contents::empty(new.seed(), new.next_id())
        });
    }
    let (old, mut new) = (old.contents(), new.contents());
    new.defeats = new.defeats.strip_prefix(&*old.defeats)?.to_vec();
    new.lessons = new.lessons.strip_prefix(&*old.lessons)?.to_vec();
    new.boards = new.boards.strip_prefix(&*old.boards)?.to_vec();
    let mut boxes: HashMap<_, _> = old.boxes.iter().map(|it| (it.position, it)).collect();
    new.boxes
        .retain(|it| boxes.remove(&it.position) != Some(it));
    (boxes.is_empty() && (new.data.is_some() || old.data.is_none())).then_some(new)
}
