//! Clearing a machine, and undoing any of its latest clears.

use super::archive::{self, Archive};
use super::{Learning, bundle::Bundle};
use crate::app::runtime::{Asker, Draft, Lane, Luck, Party, Writer};
use crate::app::{Error, Result};
use crate::model::{
    Act, Clear, Difference, Document, Holdings, Knowledge, MachineId, MemoryKey, PlayerId, Visitor,
};
use crate::opponent::Contents;
use crate::store::{BYTES_IN_A_PART, Clearing, MachineState, Reader};

#[derive(Clone, derive_new::new)]
pub struct Clears {
    learning: Learning,
    writer: Writer,
    reader: Reader,
    luck: Luck,
    #[new(value = "Lane::new(3, 1_024)")]
    lane: Lane,
}

/// What has been cleared from a machine.
pub struct History {
    /// How many clears it has had, undone or not. It is the id of the latest.
    pub count: u32,
    /// The latest first.
    pub undoable: Vec<Clear>,
}

impl Clears {
    pub async fn holdings(&self, visitor: &Visitor, machine: MachineId) -> Result<Holdings> {
        visitor.may(Act::Look(machine))?;
        Ok(self.reader.holdings(machine).await?)
    }

    pub async fn history(&self, visitor: &Visitor, machine: MachineId) -> Result<History> {
        visitor.may(Act::Look(machine))?;
        Ok(History {
            count: self.count(machine).await?,
            undoable: self.reader.clears(machine).await?,
        })
    }

    /// It is no secret: every game's address has it.
    pub async fn count(&self, machine: MachineId) -> Result<u32> {
        Ok(self.reader.machine_state(machine).await?.clears)
    }

    /// Wipes all of a machine's memories. Clearing an empty machine changes nothing, so that a
    /// second click does not push an older clear out.
    pub async fn clear(&self, visitor: &Visitor, machine: MachineId) -> Result<()> {
        let (this, asker, player) = (self.clone(), visitor.into(), visitor.player);
        self.alone(visitor, machine, async move {
            // Only the first game for a memory that the machine did not have can overtake it.
            while !this.try_to_clear(asker, player, machine).await? {}
            Ok(())
        })
        .await
    }

    /// Brings back what a clear took away, and keeps what has been learned since. Without an id,
    /// it is the latest clear that has not been undone.
    pub async fn undo(
        &self,
        visitor: &Visitor,
        machine: MachineId,
        clear: Option<u32>,
    ) -> Result<()> {
        let work = self.clone().bring_back(visitor.into(), machine, clear);
        self.alone(visitor, machine, work).await
    }

    /// In a task of its own, so that a visitor who hangs up does not let go of the machine early.
    async fn alone(
        &self,
        visitor: &Visitor,
        machine: MachineId,
        work: impl Future<Output = Result<()>> + Send + 'static,
    ) -> Result<()> {
        visitor.may(Act::Clear(machine))?;
        let (asker, queue) = (visitor.into(), self.lane.queue.clone());
        let place = queue.take_place(asker)?;
        let lock = self.learning.machines.lock(machine).await;
        let slot = queue.wait(asker).await?;
        tokio::spawn(async move { (work.await, place, lock, slot).0 }).await?
    }

    /// False if the machine changed meanwhile.
    async fn try_to_clear(
        &self,
        asker: Asker,
        player: PlayerId,
        machine: MachineId,
    ) -> Result<bool> {
        let known = self.reader.machine_state(machine).await?.memories;
        // A memory of a learner that this release lacks has nobody learning into it.
        let keys = known.iter().filter_map(|(opponent, board, _)| {
            let (opponent, size) = opponent.parse().ok().zip(board.parse().ok())?;
            Some(MemoryKey {
                machine,
                opponent,
                size,
            })
        });
        let turn = self.learning.turn(keys.collect()).await;
        let state = self.reader.machine_state(machine).await?;
        let Some(mut clearing) = self.pack(player, machine, state).await? else {
            return Ok(true);
        };

        // A clear frees more than it takes, but only the host may count on that.
        let is_host = asker.party == Party::Host;
        while clearing.last_part.len() > BYTES_IN_A_PART {
            let part: Vec<_> = clearing.last_part.drain(..BYTES_IN_A_PART).collect();
            let clear = clearing.earlier_parts.take();
            let add = self.writer.run_for(asker, move |mut store, _| async move {
                if is_host {
                    store.lift_limit().await?;
                }
                Ok(store.add_part(clear, &part).await?)
            });
            clearing.earlier_parts = Some(add.await?);
        }
        let clear = self
            .writer
            .run_for(asker, move |mut store, caches| async move {
                if is_host {
                    store.lift_limit().await?;
                }
                let outcome = store.clear(&clearing).await?;
                caches.snapshots.forget(|other| other == machine);
                caches.classes.announce_machine(machine);
                Ok(outcome)
            });
        let leaves_rubbish = clear.await?;
        drop(turn);
        if leaves_rubbish == Some(true) {
            self.writer.tidy_up(asker).await;
        }
        Ok(leaves_rubbish.is_some())
    }

    /// `None` if the machine is empty.
    async fn pack(
        &self,
        player: PlayerId,
        machine: MachineId,
        state: MachineState,
    ) -> Result<Option<Clearing>> {
        let (mut memories, mut archive) = (self.reader.memories(machine).await?, Archive::new());
        let (mut lessons, mut games, mut emptied) = (0, 0, Vec::new());
        while let Some(memory) = memories.take().await? {
            let key = key_of(machine, &memory)?;
            let seed = self.luck.memory_seed(key, state.clears + 1);
            let nothing = Contents::empty(seed, memory.next_id);
            let difference = Difference {
                rows: Document::new(key.opponent, key.size, nothing),
                replaces_all: false,
            };
            emptied.push((key, difference));
            lessons += memory.lesson_count() as u64;
            games += memory.totals.games();
            archive = self.lane.step(move || archive.with(&memory)).await??;
        }
        Ok(archive.into_bytes()?.map(|last_part| Clearing {
            machine,
            player,
            state,
            lessons,
            games,
            emptied,
            earlier_parts: None,
            last_part,
        }))
    }

    async fn bring_back(self, asker: Asker, machine: MachineId, wanted: Option<u32>) -> Result<()> {
        let mut undoable = self.reader.clears(machine).await?.into_iter();
        let clear = undoable.find(|clear| wanted.is_none_or(|id| id == clear.id));
        let clear = clear.ok_or(Error::NothingToUndo)?.id;
        let bytes = self.reader.cleared_bytes(machine, clear).await?;
        let mut memories = self.lane.step(move || archive::unpack(&bytes)).await??;
        let mut bundle = Bundle::new(&self.learning, &self.lane, asker);
        loop {
            let restore = move || {
                let read = |memory| {
                    Result::<_>::Ok((key_of(machine, &memory)?, Knowledge::restore(&memory)?))
                };
                Result::<_>::Ok((memories.take()?.map(read).transpose()?, memories))
            };
            let next;
            (next, memories) = self.lane.step(restore).await??;
            let Some((key, older)) = next else {
                return bundle.commit(Some((machine, clear))).await;
            };
            let newer = self.learning.drafts(&[key]).await?.memories.remove(0);
            let rows = older.row_count() + newer.knowledge.row_count();
            let recipe = move |draft: &mut Draft| {
                draft.knowledge = reunite(&older, &draft.knowledge);
                Ok(())
            };
            bundle.add(key, rows, recipe).await?;
        }
    }
}

fn reunite(cleared: &Knowledge, present: &Knowledge) -> Knowledge {
    let fuller = [(cleared, present), (present, cleared)]
        .into_iter()
        .find_map(|(part, whole)| has_grown_from(whole, part).then_some(whole));
    match fuller {
        Some(whole) if whole.memory.opponent().description().reinforces => whole.clone(),
        _ => Knowledge {
            memory: cleared.memory.reunite(&present.memory),
            curve: fuller.map_or_else(
                || cleared.curve.followed_by(&present.curve),
                |whole| whole.curve.clone(),
            ),
        },
    }
}

/// After export, clear and import a memory is there twice, and its games and beads must not be
/// added twice. A clear draws a new seed, so only an import can have given back the old one.
fn has_grown_from(whole: &Knowledge, part: &Knowledge) -> bool {
    whole.memory.seed() == part.memory.seed()
        && whole.curve.samples().starts_with(part.curve.samples())
        && whole.curve.latest().games() >= part.curve.latest().games()
}

fn key_of(machine: MachineId, memory: &Document) -> Result<MemoryKey> {
    let (opponent, size) = memory.subject()?;
    Ok(MemoryKey {
        machine,
        opponent,
        size,
    })
}
