//! Reading the parameters that name a memory or a game, with this visitor's defaults.

use engine::game::{Game, Mark, Side, Size};
use engine::lab::{Exam, Sparring};
use engine::opponent::Opponent;

use super::context::RequestContext;
use super::errors::{Problem, Result};
use crate::app::Error;
use crate::model::{Address, MachineId, MemoryKey, Setup, game_file};

impl RequestContext {
    pub fn machine(&self) -> Result<MachineId> {
        Ok(match self.params.get("machine") {
            None => self.visitor.defaults().machine,
            Some("mine") => self.visitor.own_machine(),
            Some(id) => match id.parse()? {
                // Whoever follows their own invitation simply has their own machine.
                MachineId::Challenge(owner) if owner == self.visitor.player => {
                    MachineId::Own(owner)
                }
                machine => machine,
            },
        })
    }

    pub fn size(&self) -> Result<Size> {
        Ok(self.params.size()?.unwrap_or(self.visitor.defaults().size))
    }

    /// `opponent`, `board` and `machine`.
    pub fn memory_key(&self) -> Result<MemoryKey> {
        let opponent = self.params.opponent()?;
        let opponent = opponent.unwrap_or(self.visitor.defaults().opponent);
        let size = match (self.params.size()?, opponent.description().only_boards) {
            (None, Some(&[first, ..])) => first,
            _ => self.size()?,
        };
        if !opponent.plays(size) {
            return Err(Error::NotOnThisBoard(opponent, size).into());
        }
        Ok(MemoryKey {
            machine: self.machine()?,
            opponent,
            size,
        })
    }

    /// `board` and `machine`, for a page that is about one opponent, which plays every board.
    pub fn memory_of(&self, opponent: Opponent) -> Result<MemoryKey> {
        Ok(MemoryKey {
            machine: self.machine()?,
            opponent,
            size: self.size()?,
        })
    }

    /// The memory, `first` and `mark`.
    pub fn setup(&self) -> Result<Setup> {
        self.setup_for(self.memory_key()?)
    }

    /// `first` and `mark`.
    pub fn setup_for(&self, key: MemoryKey) -> Result<Setup> {
        let seat = self.params.seat()?.unwrap_or(self.visitor.default_seat());
        let mark = self.mark()?;
        Ok(match seat {
            // Of two people the first is the visitor, so letting the other begin swaps the marks.
            Side::Second if key.opponent.is_human() => Setup {
                key,
                visitor: Side::First,
                mark: mark.other(),
            },
            visitor => Setup { key, visitor, mark },
        })
    }

    /// `mark`.
    pub fn mark(&self) -> Result<Mark> {
        let choices = [("x", Mark::X), ("o", Mark::O)];
        Ok(self.params.one_of("mark", &choices)?.unwrap_or(Mark::X))
    }

    /// `moves`.
    pub fn game(&self, size: Size) -> Result<Game> {
        let game = game_file::read(self.params.get("moves").unwrap_or_default(), size)?;
        match game.size() == size {
            true => Ok(game),
            false => {
                Err(Problem::bad_request("error-other-board")
                    .with("board", game.size().to_string()))
            }
        }
    }

    /// The whole game that this request's address holds.
    pub fn address(&self) -> Result<Address> {
        let setup = self.setup()?;
        let address = Address::practice(setup, self.game(setup.key.size)?);
        Ok(address.verified_by(|name| self.params.get(name), &self.app().keys.signer))
    }

    /// `sparring`. The service checks that it plays this size.
    pub fn sparring(&self, usual: Sparring) -> Result<Sparring> {
        let partners = Sparring::named().map(|partner| (partner.name(), partner));
        let chosen = self.params.one_of("sparring", &Vec::from_iter(partners))?;
        Ok(chosen.unwrap_or(usual))
    }

    /// `examiner`. The service checks that it plays this size.
    pub fn examiner(&self) -> Result<Opponent> {
        let examiners = Exam::all_examiners().map(|it| (it.name(), it));
        let chosen = self.params.one_of("examiner", &Vec::from_iter(examiners))?;
        Ok(chosen.unwrap_or(Exam::USUAL_EXAMINER))
    }
}
