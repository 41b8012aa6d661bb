//! Who may do what.

use std::{net::IpAddr, sync::Arc};

use super::{App, Error, Result};
use crate::{
    game::Size,
    opponent::Opponent,
    store::{MachineId, MemoryKey, PlayerId, Profile},
};

/// Whoever is asking, and what they have proved about themselves.
#[derive(Clone)]
pub struct Visitor {
    pub player: PlayerId,
    pub profile: Arc<Profile>,
    pub is_host: bool,
    pub address: IpAddr,
}

/// Something that is done to a machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Reading its memory, or practising against it.
    Look,
    /// Anything that would show a player how to win: hints, analysis, search trees.
    Analyse,
    /// Playing games that score and teach.
    Play,
    /// Clearing it, or undoing that.
    Clear,
    /// Training it, or importing into it.
    Train,
}

impl Visitor {
    /// Whoever runs a subcommand holds the database file, and so is the host.
    pub fn at_the_command_line() -> Self {
        Self {
            player: PlayerId::default(),
            profile: Arc::default(),
            is_host: true,
            address: IpAddr::from([127, 0, 0, 1]),
        }
    }

    /// The machine that only this visitor teaches.
    pub fn own_machine(&self) -> MachineId {
        MachineId::Own(self.player)
    }

    /// What is played where the visitor names nothing.
    pub fn defaults(&self) -> MemoryKey {
        MemoryKey {
            machine: MachineId::Shared,
            opponent: Opponent::LEARNER,
            size: Size::CLASSIC,
        }
    }

    pub fn may(&self, act: Act, machine: MachineId) -> Result<()> {
        let owns = machine.owner() == Some(self.player);
        match (machine, act) {
            (MachineId::Class(_) | MachineId::Pupil(..), _) => Err(Error::NotYourMachine),
            (_, Act::Look | Act::Analyse) | (MachineId::Shared, Act::Play) => Ok(()),
            (_, Act::Clear | Act::Train) if self.is_host => Ok(()),
            (MachineId::Shared, _) => Err(Error::HostOnly),
            (MachineId::Own(_), _) if owns => Ok(()),
            (MachineId::Own(_), _) => Err(Error::NotYourMachine),
        }
    }
}

impl App {
    /// Gives the visitor the rights that a key carries.
    pub fn unlock(&self, visitor: &mut Visitor, key: &str) -> Result<()> {
        if !self.guesses.allows(visitor.address) {
            return Err(Error::TooManyGuesses);
        }
        if self.signer.same(key.trim(), self.host_key.trim()) {
            visitor.is_host = true;
            return Ok(());
        }
        self.guesses.count(visitor.address);
        Err(Error::WrongKey)
    }
}
