//! Looking at a memory, and all that changes one: learning, training, import, clear and undo.

mod absorb;
mod archive;
mod bulk_change;
mod clears;
mod export_parser;
mod exports;
mod import_file;
mod imports;
mod learning;
mod memories;
mod old_site;
mod report;
mod spool;
mod training;
mod training_run;
mod undo;

pub use clears::{Clears, History};
pub use exports::{Export, Exports, FORMAT};
pub use import_file::LARGEST_FILE_MB;
pub use imports::Imports;
pub use learning::{Learning, MemoryLock};
pub use memories::Memories;
pub use report::{MemoryReport, Report, Skipped};
pub use spool::spool;
pub use training::Training;
pub use training_run::{MOST_GAMES, TrainingPlan, TrainingProgress, TrainingRun, TrainingStatus};
pub use undo::Undone;
