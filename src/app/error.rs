//! Why a use case was refused.

use super::classroom::ClassError;
use crate::{
    game::{MoveError, Size, SizeError},
    opponent::{Opponent, UnknownOpponent},
    store::{StoreError, UnknownMachine, document::Flaw},
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The text here is for the command line and the log. Pages have their own, translated.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Opponent(#[from] UnknownOpponent),
    #[error(transparent)]
    Machine(#[from] UnknownMachine),
    #[error(transparent)]
    Class(#[from] ClassError),
    #[error("{0} does not play on a {1} board")]
    NotOnThisBoard(Opponent, Size),
    #[error("the machine begins, so the first move is not yours")]
    NotYourTurn,
    #[error("only the host may do that")]
    HostOnly,
    #[error("only the class's teacher may do that")]
    TeacherOnly,
    #[error("that machine is someone else's")]
    NotYourMachine,
    #[error("that key is wrong")]
    WrongKey,
    #[error("there have been too many wrong guesses")]
    TooManyGuesses,
    #[error("too many new players, machines or classes have come from one address")]
    TooManyNewcomers,
    #[error("there is no clear to undo")]
    NothingToUndo,
    #[error("the server is busy")]
    Busy,
    #[error("the database cannot be used: {0}")]
    Store(#[from] StoreError),
    /// The cause is in the log, once for the whole group of games.
    #[error("the game could not be stored")]
    NotStored,
    #[error("a task failed: {0}")]
    Crash(#[from] tokio::task::JoinError),
}

impl From<Flaw> for Error {
    fn from(flaw: Flaw) -> Self {
        Self::Store(flaw.into())
    }
}
