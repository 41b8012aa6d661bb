//! A queue that takes turns between parties, and within a party between its members. However much
//! one of them asks for, another waits for one turn of theirs at the most.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

use super::places::Ledger;
use super::{Asker, Party, Place, Places, Shares, locked};
use crate::app::{Error, Result};

/// Clones are the same queue.
#[derive(Clone)]
pub struct Queue {
    places: Places,
    state: Arc<Mutex<State>>,
}

/// The right to work, until it is dropped.
pub struct Slot {
    state: Arc<Mutex<State>>,
    asker: Asker,
}

struct State {
    working: Ledger,
    /// Whoever has had a turn goes to the back.
    waiting: Line<Party, Line<Asker, VecDeque<oneshot::Sender<Slot>>>>,
}

type Line<Who, Theirs> = VecDeque<(Who, Theirs)>;

impl Queue {
    pub fn new(at_once: usize, places: usize) -> Self {
        let slots = Shares {
            member: 1,
            party: at_once,
            outside_party: (at_once / 2).max(1),
            outsiders: (at_once - 1).max(1),
            all: at_once,
        };
        let (working, waiting) = (Ledger::new(slots), Line::new());
        Self {
            places: Places::new(Shares::of(places)),
            state: Arc::new(Mutex::new(State { working, waiting })),
        }
    }

    /// Waits for its turn, or fails at once with [`Error::Busy`] if the asker has no place left.
    pub async fn enter(&self, asker: Asker) -> Result<(Place, Slot)> {
        Ok((self.take_place(asker)?, self.wait(asker).await?))
    }

    /// For work that holds something before its turn, or after it.
    pub fn take_place(&self, asker: Asker) -> Result<Place> {
        self.places.take(asker)
    }

    /// How many jobs are being worked on.
    pub fn at_work(&self) -> usize {
        locked(&self.state).working.held()
    }

    /// For an asker who has a place.
    pub async fn wait(&self, asker: Asker) -> Result<Slot> {
        let (sender, slot) = oneshot::channel();
        {
            let mut state = locked(&self.state);
            let jobs = place_in(place_in(&mut state.waiting, asker.party), asker);
            jobs.retain(|job| !job.is_closed());
            jobs.push_back(sender);
        }
        call_next(&self.state);
        slot.await.map_err(|_| Error::Busy)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        locked(&self.state).working.remove(self.asker);
        call_next(&self.state);
    }
}

fn call_next(state: &Arc<Mutex<State>>) {
    loop {
        // Unlocked before it is sent: a slot that nobody takes is dropped, and so comes back here.
        let Some((asker, sender)) = locked(state).next() else {
            return;
        };
        let state = Arc::clone(state);
        drop(sender.send(Slot { state, asker }));
    }
}

impl State {
    /// Passes over those who have hung up.
    fn next(&mut self) -> Option<(Asker, oneshot::Sender<Slot>)> {
        loop {
            let (party_place, member_place) = self.first_with_room()?;
            let (party, mut members) = self.waiting.remove(party_place)?;
            let (asker, mut jobs) = members.remove(member_place)?;
            let job = jobs.pop_front().filter(|job| !job.is_closed());
            members.extend((!jobs.is_empty()).then_some((asker, jobs)));
            self.waiting
                .extend((!members.is_empty()).then_some((party, members)));
            if let Some(job) = job {
                self.working.add(asker);
                return Some((asker, job));
            }
        }
    }

    fn first_with_room(&self) -> Option<(usize, usize)> {
        let parties = self.waiting.iter().enumerate();
        let mut parties = parties.filter(|(_, (party, _))| self.working.has_room_for_party(*party));
        parties.find_map(|(place, (_, members))| {
            let has_room = |&(asker, _): &(Asker, _)| self.working.has_room_for(asker);
            Some((place, members.iter().position(has_room)?))
        })
    }
}

fn place_in<Who: PartialEq, Theirs: Default>(
    line: &mut Line<Who, Theirs>,
    who: Who,
) -> &mut Theirs {
    let place = line.iter().position(|(other, _)| *other == who);
    let place = place.unwrap_or_else(|| {
        line.push_back((who, Theirs::default()));
        line.len() - 1
    });
    &mut line[place].1
}
