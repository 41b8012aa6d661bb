//! Looking at a memory, and all that changes one: learning, training, import, clear and undo.

mod archive;
mod bundle;
mod clears;
mod exported;
mod exports;
mod file;
mod imports;
mod learning;
mod memories;
mod old_site;
mod report;
mod run;
mod shelf;
mod training;
mod undo;

pub use clears::{Clears, History};
pub use exports::{Export, Exports, FORMAT};
pub use file::LARGEST_FILE_MB;
pub use imports::Imports;
pub use learning::{Learning, Turn};
pub use memories::Memories;
pub use report::{MemoryReport, Report, Skipped};
pub use run::{MOST_GAMES, Plan, Progress, Run, RunStatus};
pub use shelf::spool;
pub use training::Training;
pub use undo::Undone;
