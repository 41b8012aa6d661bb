//! What the services are built from: the writer, the caches, the work queues and the limits.

mod asker;
mod budget;
mod cache;
mod caches;
mod change;
mod class_list;
mod lanes;
mod limits;
mod locks;
mod luck;
mod places;
mod queue;
mod snapshots;
mod writer;

pub use asker::{Asker, Party};
pub use cache::{Cache, locked};
pub use caches::{Caches, Profiles};
pub use change::{Change, Draft, Replacement, Undo};
pub use class_list::{ClassList, News};
pub use lanes::{Lane, cores, offload};
pub use limits::Limits;
pub use locks::{Lock, Locks};
pub use luck::Luck;
pub use places::{Place, Places, Shares};
pub use queue::Queue;
pub use snapshots::{Snapshot, Snapshots};
pub use writer::Writer;
