//! `menace`: Donald Michie's matchboxes of 1961. Moves that did well get more beads.

use std::{borrow::Cow, collections::BTreeMap, mem::take};

use crate::game::{Cell, CellSet, Game, Position, Side, Size, Symmetry};
use crate::opponent::{
    Candidate, Choice, Contents, Description, Evidence, Flaw, GameOrigin, IdPolicy, ImportBudget,
    Item, Learner, Matchbox, Reason, Rewards, Rule, Skips, Strategy, Tone,
};

pub const DESCRIPTION: Description = Description {
    most_cells: 9,
    rules: &[BEAD],
    ignores_orientation: true,
    reinforces: true,
    hat: "M26 25V11h30v14zM36 11v14m14-14 8-7",
    ..Description::named("menace")
};

/// A bead drawn from a matchbox.
pub const BEAD: &Rule = &Rule::new("bead", 'b', Tone::Plain);

/// The beads for each move in a new box, from the machine's first turn to its fifth.
const STARTING_BEADS: [u32; 5] = [4, 3, 2, 1, 1];

#[derive(Clone, Default)]
pub struct Menace {
    /// Only the boxes that games have used, keyed by the marks of their canonical positions.
    boxes: BTreeMap<[CellSet; 2], Matchbox>,
    rewards: Rewards,
}

impl Strategy for Menace {
    fn choose(&self, position: &Position) -> Choice {
        let (canonical, symmetry) = position.canonical();
        let mut beads = [0; 9];
        for &(cell, count) in &self.open(&canonical).beads {
            beads[symmetry.inverse().cell(position.size(), cell).index()] = count;
        }
        let reason = Reason {
            rule: BEAD,
            evidence: Evidence::Figures(beads),
        };
        let candidates = position.free().into_iter().map(|cell| Candidate {
            cell,
            weight: beads[cell.index()].into(),
            reason,
        });
        Choice::new(candidates.filter(|candidate| candidate.weight > 0))
            .unwrap_or_else(|| Choice::any_free_cell(position, Rule::GUESS))
    }
}

impl Learner for Menace {
    fn restore(_: Size, contents: Contents) -> Option<Self> {
        let boxes = contents.boxes.into_iter();
        Some(Self {
            boxes: boxes.map(|it| (key(&it.position), it)).collect(),
            rewards: contents.rewards.unwrap_or_default(),
        })
    }

    fn save(&self) -> Contents {
        Contents {
            boxes: self.boxes().cloned().collect(),
            rewards: self.rewards.if_unusual(),
            ..Contents::default()
        }
    }

    fn learn(&mut self, game: &Game, seat: Side, _: GameOrigin) -> bool {
        let ending = game.position().outcome().map(|it| it.for_side(seat));
        let reward = ending.map_or(0, |ending| self.rewards.of(ending).into());
        let mut changed = false;
        for (position, cell) in game.steps().skip(seat.index()).step_by(2) {
            let (canonical, symmetry) = position.canonical();
            let drawn = representatives(&canonical)(symmetry.cell(position.size(), cell));
            changed |= self.adjust(&canonical, |cell| if cell == drawn { reward } else { 0 });
        }
        changed
    }

    fn rewards(&self) -> Option<Rewards> {
        Some(self.rewards)
    }

    fn reward_with(&mut self, rewards: Rewards) {
        self.rewards = rewards;
    }

    /// Adds the beads that were won, and takes away those that were lost.
    fn merge(&mut self, base: &Self, grown: &Self, _: IdPolicy) {
        if grown.rewards != base.rewards {
            self.rewards = grown.rewards;
        }
        for (key, after) in &grown.boxes {
            if base.boxes.get(key) != Some(after) {
                let before = base.open(&after.position);
                let gain = |cell| i64::from(after.count(cell)) - i64::from(before.count(cell));
                self.adjust(&after.position, gain);
            }
        }
    }

    /// A memory has one set of rewards, so two different custom sets cannot be merged.
    fn merges_with(&self, other: &Self) -> bool {
        let chosen = self.rewards.if_unusual().zip(other.rewards.if_unusual());
        chosen.is_none_or(|(one, other)| one == other)
    }

    fn import(&mut self, file: &mut Contents, _: ImportBudget, skips: &mut Skips) {
        let was_empty = self.boxes.is_empty();
        // Rewards are imported only together with the beads that they produced.
        match file.rewards.take() {
            Some(rewards) if rewards == self.rewards => {}
            Some(rewards) if was_empty => self.rewards = rewards,
            Some(_) => skips.note(Item::Rewards, 1, Err(Flaw::MemoryInUse)),
            None if was_empty && !file.boxes.is_empty() => self.rewards = Rewards::USUAL,
            None => {}
        }
        for (number, mut matchbox) in (1..).zip(take(&mut file.boxes)) {
            matchbox.beads.sort_unstable();
            let add = || {
                Flaw::WrongKind.unless(matchbox.position.size() == Size::CLASSIC)?;
                Flaw::MemoryInUse.unless(was_empty)?;
                Flaw::Malformed.unless(matchbox.is_usable())?;
                Flaw::AlreadyKnown.unless(!self.boxes.contains_key(&key(&matchbox.position)))?;
                self.boxes.insert(key(&matchbox.position), matchbox);
                Ok(())
            };
            skips.note(Item::Matchbox, number, add());
        }
    }

    fn count(&self) -> usize {
        self.boxes.len()
    }

    fn is_empty(&self) -> bool {
        self.boxes.is_empty() && self.rewards == Rewards::USUAL
    }
}

impl Menace {
    /// In an order that depends only on their positions.
    pub fn boxes(&self) -> impl Iterator<Item = &Matchbox> {
        self.boxes.values()
    }

    fn open(&self, canonical: &Position) -> Cow<'_, Matchbox> {
        match self.boxes.get(&key(canonical)) {
            Some(matchbox) => Cow::Borrowed(matchbox),
            None => Cow::Owned(Matchbox::unused(canonical)),
        }
    }

    /// Changes the beads in one box, and says whether that made a difference.
    fn adjust(&mut self, canonical: &Position, change: impl Fn(Cell) -> i64) -> bool {
        let mut matchbox = self.open(canonical).into_owned();
        matchbox.adjust(change);
        self.boxes.insert(key(canonical), matchbox.clone()) != Some(matchbox)
    }
}

impl Matchbox {
    /// The box of a canonical, unfinished 3×3 position before any game has changed it.
    fn unused(position: &Position) -> Self {
        let count = STARTING_BEADS[position.played() / 2];
        let representative = representatives(position);
        let cells = position.free().into_iter();
        let distinct = cells.filter(|&cell| representative(cell) == cell);
        Self {
            position: *position,
            beads: distinct.map(|cell| (cell, count)).collect(),
        }
    }

    /// Whether real games could have produced this box. Its beads must be sorted by cell.
    fn is_usable(&self) -> bool {
        let Self { position, beads } = self;
        let cells = |beads: &[(Cell, u32)]| beads.iter().map(|&(cell, _)| cell).collect::<Vec<_>>();
        !position.is_over()
            && position.canonical().0 == *position
            && cells(beads) == cells(&Self::unused(position).beads)
            && beads.iter().any(|&(_, count)| count > 0)
    }

    fn count(&self, cell: Cell) -> u32 {
        let entry = self.beads.iter().find(|&&(other, _)| other == cell);
        entry.map_or(0, |&(_, count)| count)
    }

    /// A box that becomes empty gets one bead for each move, so that it can still be drawn from.
    fn adjust(&mut self, change: impl Fn(Cell) -> i64) {
        for (cell, count) in &mut self.beads {
            let changed = (i64::from(*count) + change(*cell)).max(0);
            *count = u32::try_from(changed).unwrap_or(u32::MAX);
        }
        if self.beads.iter().all(|&(_, count)| count == 0) {
            self.beads.iter_mut().for_each(|(_, count)| *count = 1);
        }
    }
}

fn key(position: &Position) -> [CellSet; 2] {
    Side::BOTH.map(|side| position.marks(side))
}

/// Maps each move to the lowest one that is equivalent to it by a symmetry of this position.
fn representatives(position: &Position) -> impl Fn(Cell) -> Cell {
    let size = position.size();
    let keeps_marks = |symmetry: &Symmetry| {
        let mut marks = position.taken().into_iter();
        marks.all(|cell| position.owner(symmetry.cell(size, cell)) == position.owner(cell))
    };
    let symmetries: Vec<_> = size.symmetries().filter(keeps_marks).collect();
    move |cell| {
        let equivalents = symmetries.iter().map(|symmetry| symmetry.cell(size, cell));
        equivalents.min().unwrap_or(cell)
    }
}
