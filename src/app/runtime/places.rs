//! A budget for things that are held and then given back: queue places, streams, threads.

use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use foldhash::HashMap;

use super::{Asker, Party, locked};
use crate::app::{Error, Result};

/// Clones share their places.
#[derive(Clone)]
pub struct Places(Arc<Mutex<Ledger>>);

/// It is given back when it is dropped.
pub struct Place(Places, Asker);

/// The most that each may hold.
#[derive(Clone, Copy)]
pub struct Shares {
    pub member: usize,
    pub party: usize,
    /// One party of outsiders, and all of them together.
    pub outside_party: usize,
    pub outsiders: usize,
    pub all: usize,
}

/// Who holds how many.
#[derive(derive_new::new)]
pub(super) struct Ledger {
    shares: Shares,
    #[new(default)]
    members: HashMap<Asker, usize>,
    #[new(default)]
    parties: HashMap<Party, usize>,
    #[new(default)]
    outsiders: usize,
    #[new(default)]
    all: usize,
}

impl Shares {
    /// The usual division of a queue.
    pub fn of(all: usize) -> Self {
        Self {
            member: (all / 64).max(4),
            party: all / 2,
            outside_party: all / 2,
            outsiders: all * 3 / 4,
            all,
        }
    }
}

impl Places {
    pub fn new(shares: Shares) -> Self {
        Self(Arc::new(Mutex::new(Ledger::new(shares))))
    }

    /// Fails at once with [`Error::Busy`] if the asker has had their share.
    pub fn take(&self, asker: impl Into<Asker>) -> Result<Place> {
        let (asker, mut ledger) = (asker.into(), locked(&self.0));
        if !ledger.has_room_for(asker) {
            return Err(Error::Busy);
        }
        ledger.add(asker);
        Ok(Place(self.clone(), asker))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        locked(&self.0.0).remove(self.1);
    }
}

impl Ledger {
    pub fn has_room_for(&self, asker: Asker) -> bool {
        self.has_room_for_party(asker.party) && count(&self.members, asker) < self.shares.member
    }

    pub fn has_room_for_party(&self, party: Party) -> bool {
        let (shares, held) = (self.shares, count(&self.parties, party));
        let is_within_share = if party.is_outsider() {
            held < shares.outside_party && self.outsiders < shares.outsiders
        } else {
            held < shares.party
        };
        is_within_share && self.all < shares.all
    }

    pub fn held(&self) -> usize {
        self.all
    }

    pub fn add(&mut self, asker: Asker) {
        *self.members.entry(asker).or_default() += 1;
        *self.parties.entry(asker.party).or_default() += 1;
        self.outsiders += usize::from(asker.party.is_outsider());
        self.all += 1;
    }

    pub fn remove(&mut self, asker: Asker) {
        count_down(&mut self.members, asker);
        count_down(&mut self.parties, asker.party);
        self.outsiders -= usize::from(asker.party.is_outsider());
        self.all -= 1;
    }
}

fn count<Holder: Hash + Eq>(counts: &HashMap<Holder, usize>, holder: Holder) -> usize {
    counts.get(&holder).copied().unwrap_or_default()
}

fn count_down<Holder: Hash + Eq>(counts: &mut HashMap<Holder, usize>, holder: Holder) {
    if let Entry::Occupied(mut held) = counts.entry(holder) {
        *held.get_mut() -= 1;
        if *held.get() == 0 {
            held.remove();
        }
    }
}
