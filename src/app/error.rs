//! Why a use case was refused.

use engine::game::{MoveError, Size, SizeError};
use engine::lab::Sparring;
use engine::lab::experiments::BadSchedule;
use engine::opponent::{BadRewards, Opponent, UnknownCard, UnknownOpponent};

use crate::model::class_list::ListError;
use crate::model::game_file::GameFileError;
use crate::model::{
    ClassError, Corruption, Denied, MatchError, TeacherError, TicketError, UnknownMachine,
};
use crate::store::StoreError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The text here is for the command line and the log. Pages have their own, translated.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    GameFile(#[from] GameFileError),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Opponent(#[from] UnknownOpponent),
    #[error(transparent)]
    Machine(#[from] UnknownMachine),
    #[error(transparent)]
    Card(#[from] UnknownCard),
    #[error(transparent)]
    Rewards(#[from] BadRewards),
    #[error(transparent)]
    Schedule(#[from] BadSchedule),
    #[error(transparent)]
    Class(#[from] ClassError),
    #[error(transparent)]
    List(#[from] ListError),
    #[error(transparent)]
    Ticket(#[from] TicketError),
    #[error(transparent)]
    Teacher(#[from] TeacherError),
    #[error(transparent)]
    Match(#[from] MatchError),
    #[error(transparent)]
    Denied(#[from] Denied),
    #[error(transparent)]
    File(#[from] Unreadable),
    #[error(transparent)]
    Backup(#[from] BadBackup),
    #[error("{0} does not play on a {1} board")]
    NotOnThisBoard(Opponent, Size),
    #[error("the machine begins, so the first move is not yours")]
    NotYourTurn,
    #[error("that game has nothing to teach the visitor's machine")]
    NothingToLearn,
    #[error("\"{0}\" is not a date")]
    UnknownDay(String),
    #[error("that key is wrong")]
    WrongKey,
    #[error("the host's key is set by --host-key, and is changed there")]
    KeyIsChosen,
    #[error("there have been too many wrong guesses")]
    TooManyGuesses,
    #[error("too many new players, machines or classes have come from one address")]
    TooManyNewcomers,
    #[error("too much has been stored from here today")]
    TooMuchStored,
    #[error("the room that is left in the database is kept for classes")]
    NoRoom,
    #[error("the memory would hold more than {0} lost games and lessons")]
    MemoryFull(usize),
    #[error("only a player's own machine can be deleted")]
    NotDeletable,
    #[error("there is no older copy of that name")]
    UnknownCopy,
    #[error("there is no clear to undo")]
    NothingToUndo,
    #[error("the server is busy")]
    Busy,
    #[error("{0} does not learn, so it cannot be trained")]
    DoesNotLearn(Opponent),
    #[error("{0} has no rewards to choose")]
    HasNoRewards(Opponent),
    #[error("{0} has no dials")]
    HasNoDials(Opponent),
    #[error("{0} does not play on a {1} board")]
    NoSuchPartner(Sparring, Size),
    #[error("{0} thinks too long on a {1} board to take part in a race")]
    TooSlowToRace(Sparring, Size),
    #[error("human is a second person, and cannot sit an exam")]
    NoCandidate,
    #[error("this machine is being trained already")]
    AlreadyTraining,
    #[error("the memory changed while the file was being checked, so nothing was imported")]
    ChangedMeanwhile,
    #[error("the file takes too long to check, so nothing was imported")]
    TooMuchWork,
    #[error("the database cannot be used: {0}")]
    Database(String),
    /// The transaction could not begin, so the failure does not depend on what was to be stored.
    #[error("the database cannot be used: {0}")]
    DatabaseLocked(String),
    #[error("the database file was deleted or replaced while it was open")]
    DatabaseGone,
    #[error("a file cannot be written: {0}")]
    Disk(String),
    #[error("cannot listen on the network: {0}")]
    Network(String),
    #[error("{0}")]
    Internal(String),
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(
        "the file is too large: the limit is {0} MB, except for an export that the host imports"
    )]
    TooLarge(usize),
    #[error("the file is empty")]
    Empty,
    #[error(
        "the file is neither an exported memory (JSON) nor the old site's table (CSV, SQL or JSON, with the columns id, a1 to a9 and v), saved as UTF-8"
    )]
    UnknownFormat,
    #[error(
        "the file is a .gz or .zip archive: unpack it, and import the file inside; save a spreadsheet as CSV"
    )]
    Compressed,
    /// Holds the names of the tables that the dump does have.
    #[error("the dump has no table xo, only these: {0}")]
    NoTable(String),
    /// Holds the number of rows that were found.
    #[error(
        "no row of the table xo can be read in the file ({0} found): each needs a1 to a9, as 0, 1 or 2"
    )]
    NoRows(usize),
    #[error(
        "the file has format version {version}, and this release reads only up to version {known}: upgrade Once Bitten"
    )]
    Newer { version: u64, known: u64 },
    #[error("the file is damaged ({0})")]
    Damaged(String),
    #[error("the file is not a class that Once Bitten saved")]
    NotAClass,
    #[error("the class is larger than {0} MB, which only the host may open")]
    LargeClass(usize),
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum BadBackup {
    #[error("the file is not a backup of Once Bitten")]
    NotOne,
    #[error("the backup is damaged")]
    Damaged,
    #[error("the backup does not match the log beside it, whose name ends in -wal: move that away")]
    ForeignLog,
    #[error("the backup was made by a newer release")]
    Newer,
    #[error("the backup is no longer waiting")]
    Gone,
}

impl Unreadable {
    /// A parser's message can quote the file, so it is truncated.
    pub(super) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string().chars().take(160).collect())
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Disk(error.to_string())
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Sql(cause) => Self::Database(cause.to_string()),
            StoreError::Locked(cause) => Self::DatabaseLocked(cause.to_string()),
            StoreError::Damaged(cause) => Corruption(cause).into(),
            StoreError::Gone => Self::DatabaseGone,
        }
    }
}

impl From<Corruption> for Error {
    fn from(damage: Corruption) -> Self {
        Self::Internal(format!("a stored value is damaged: {damage}"))
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::Internal(format!("a task failed: {error}"))
    }
}
