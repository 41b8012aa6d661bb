//! The games that a learner has lost, and the counter that gives ids to them and their lessons.

use std::collections::HashMap;

use crate::game::{Game, Outcome, Size};
use crate::opponent::{Defeat, DefeatId, Flaw, GameOrigin, IdPolicy, Item, Skips, Transcript};

#[derive(Clone)]
pub struct LostGames {
    size: Size,
    next_id: u32,
    defeats: Vec<Defeat>,
    ids: HashMap<Transcript, DefeatId>,
}

impl LostGames {
    pub fn restore(size: Size, next_id: u32, defeats: Vec<Defeat>) -> Self {
        let ids = defeats
            .iter()
            .map(|defeat| (defeat.game.clone(), defeat.id));
        Self {
            size,
            next_id: next_id.max(1),
            ids: ids.collect(),
            defeats,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn next_id(&self) -> u32 {
        self.next_id
    }

    /// Oldest first.
    pub fn all(&self) -> &[Defeat] {
        &self.defeats
    }

    pub fn get(&self, id: DefeatId) -> Option<&Defeat> {
        let index = self.defeats.binary_search_by_key(&id, |defeat| defeat.id);
        self.defeats.get(index.ok()?)
    }

    /// An estimate, which on a larger board includes each game's entry in `DeadEnds`.
    pub fn bytes(&self) -> usize {
        self.defeats.len() * if self.size == Size::CLASSIC { 160 } else { 512 }
    }

    /// Sorts by id after a merge, and returns whether the order changed.
    pub fn put_in_order(&mut self) -> bool {
        let was_in_order = self.defeats.is_sorted_by_key(|defeat| defeat.id);
        self.defeats.sort_by_key(|defeat| defeat.id);
        !was_in_order
    }

    /// The id here of the game that `other` knows as `id`.
    pub fn same_as(&self, other: &Self, id: DefeatId) -> Option<DefeatId> {
        self.ids.get(&other.get(id)?.game).copied()
    }

    pub fn fresh_id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id - 1
    }

    /// The id for a record that was `old` in another memory.
    pub fn id_for(&mut self, old: u32, ids: IdPolicy) -> u32 {
        match ids {
            IdPolicy::Kept => old,
            IdPolicy::Fresh => self.fresh_id(),
        }
    }

    /// Stores a game under a fresh id, unless it is stored already.
    pub fn add(&mut self, game: &Game, origin: GameOrigin) -> DefeatId {
        let (id, game) = (DefeatId(0), game.into());
        self.copy(&Defeat { id, game, origin }, IdPolicy::Fresh)
    }

    /// Stores a game from another memory, unless it is stored already.
    pub fn copy(&mut self, defeat: &Defeat, ids: IdPolicy) -> DefeatId {
        self.ids.get(&defeat.game).copied().unwrap_or_else(|| {
            let id = DefeatId(self.id_for(defeat.id.0, ids));
            self.ids.insert(defeat.game.clone(), id);
            self.defeats.push(Defeat {
                id,
                ..defeat.clone()
            });
            id
        })
    }

    /// Begins a merge: returns the sorted ids of the games and `others` that `grown` has gained.
    /// Copying them in that order into a memory that still equals `base` reproduces `grown`.
    pub fn gains(
        &mut self,
        base: &Self,
        grown: &Self,
        others: impl Iterator<Item = u32>,
        ids: IdPolicy,
    ) -> Vec<u32> {
        if ids == IdPolicy::Kept {
            self.next_id = self.next_id.max(grown.next_id);
        }
        let all = grown.defeats.iter().map(|defeat| defeat.id.0).chain(others);
        let mut gains: Vec<_> = all.filter(|&id| id >= base.next_id).collect();
        gains.sort_unstable();
        gains
    }

    /// Takes in a file's games, and gives the id here for each id in the file.
    pub fn import(&mut self, file: Vec<Defeat>, skips: &mut Skips) -> HashMap<DefeatId, DefeatId> {
        let mut ids = HashMap::new();
        for defeat in file {
            let mut add = || {
                Flaw::WrongKind.unless(defeat.game.size() == self.size)?;
                let outcome = defeat.replay().position().outcome();
                Flaw::NotAWin.unless(matches!(outcome, Some(Outcome::Win(_))))?;
                let is_new = !self.ids.contains_key(&defeat.game);
                let imported = Defeat {
                    origin: GameOrigin::Import,
                    ..defeat.clone()
                };
                ids.entry(defeat.id)
                    .or_insert(self.copy(&imported, IdPolicy::Fresh));
                Flaw::AlreadyKnown.unless(is_new)
            };
            skips.note(Item::LostGame, defeat.id.0, add());
        }
        ids
    }
}
