//! Why training, a race or an import was refused. Pages have their own words for these.

use super::{LARGEST_FILE_MB, VERSION};
use crate::{app::Error, game::Size, lab::study::Sparring, opponent::Opponent};

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    App(#[from] Error),
    #[error(transparent)]
    File(#[from] Unreadable),
    #[error("{0} does not learn, so it cannot be trained")]
    DoesNotLearn(Opponent),
    #[error("{0} does not play on a {1} board")]
    NoSuchPartner(Sparring, Size),
    #[error("{0} thinks too long on a {1} board to take part in a race")]
    TooSlowToRace(Sparring, Size),
    #[error("this machine is being trained already")]
    AlreadyTraining,
    #[error("the memory changed while the file was being checked, so nothing was imported")]
    ChangedMeanwhile,
    #[error("the file takes too long to check, so nothing was imported")]
    TooMuchWork,
}

/// What is wrong with a file as a whole.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("the file is too large: the limit is {LARGEST_FILE_MB} MB")]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error(
        "the file is neither an exported memory (JSON) nor the old site's table (CSV, with the columns id, a1 to a9 and v)"
    )]
    UnknownFormat,
    #[error(
        "the file has format version {0}, and this release reads only up to version {VERSION}: upgrade Once Bitten"
    )]
    Newer(u64),
    #[error("the file is damaged ({0})")]
    Damaged(String),
}
