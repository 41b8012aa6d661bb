//! Every class, kept in memory, with change notifiers for its live pages.

pub(super) mod attendance;
mod live_state;
mod roster_changes;

use std::sync::{Arc, Mutex};

use foldhash::HashMap;
use tokio::sync::watch;

pub use self::attendance::Presence;
use self::live_state::LiveState;
pub use self::roster_changes::RosterChanges;
use super::locked;
use crate::model::{Class, ClassId, MachineId, PlayerId};

/// Only the writer changes it, after a commit.
#[derive(Clone, Default)]
pub struct ClassRegistry {
    entries: Arc<Mutex<HashMap<ClassId, ClassEntry>>>,
    /// To avoid deadlock, this is always locked after `entries`.
    by_code: Arc<Mutex<HashMap<String, ClassId>>>,
}

struct ClassEntry {
    class: Arc<Class>,
    notifier: watch::Sender<()>,
    /// Notifies only of what changes a pupil's screen, and so not of every game.
    pupil_notifier: watch::Sender<()>,
    live: LiveState,
    changes: RosterChanges,
}

impl ClassRegistry {
    pub fn new(classes: Vec<Class>) -> Self {
        let list = Self::default();
        classes.into_iter().for_each(|class| drop(list.put(class)));
        list
    }

    pub fn get(&self, id: ClassId) -> Option<Arc<Class>> {
        Some(Arc::clone(&locked(&self.entries).get(&id)?.class))
    }

    pub fn with_code(&self, code: &str) -> Option<Arc<Class>> {
        let id = *locked(&self.by_code).get(code)?;
        self.get(id)
    }

    pub fn all(&self) -> Vec<Arc<Class>> {
        let entries = locked(&self.entries);
        entries.values().map(|it| Arc::clone(&it.class)).collect()
    }

    /// False for the machines of a class that has been deleted.
    pub fn still_has(&self, machine: MachineId) -> bool {
        machine
            .class()
            .is_none_or(|class| locked(&self.entries).contains_key(&class))
    }

    pub fn put(&self, class: Class) -> Arc<Class> {
        let class = Arc::new(class);
        let mut entries = locked(&self.entries);
        let entry = entries.entry(class.id).or_insert_with(|| ClassEntry {
            class: Arc::clone(&class),
            notifier: watch::Sender::new(()),
            pupil_notifier: watch::Sender::new(()),
            live: LiveState::new(),
            changes: RosterChanges::default(),
        });
        let moment = |it: &Class| (it.stage(), it.settings.paused);
        if moment(&entry.class) != moment(&class) {
            entry.live.reset_activity();
        }
        let mut by_code = locked(&self.by_code);
        by_code.remove(&entry.class.code);
        by_code.insert(class.code.clone(), class.id);
        entry.class = Arc::clone(&class);
        entry.changes.of_answers = true;
        entry.notifier.send_replace(());
        entry.pupil_notifier.send_replace(());
        class
    }

    /// Dropping the class's notifiers ends its subscribers' event streams.
    pub fn remove(&self, id: ClassId) {
        if let Some(entry) = locked(&self.entries).remove(&id) {
            locked(&self.by_code).remove(&entry.class.code);
        }
    }

    /// Tells the projector and the teacher's page to redraw.
    pub fn notify(&self, class: Option<ClassId>) {
        self.report(class, |_| {});
    }

    pub fn notify_members(&self, class: Option<ClassId>) {
        self.report(class, |changes| changes.of_members = true);
    }

    pub fn notify_answer(&self, class: ClassId) {
        self.report(Some(class), |changes| changes.of_answers = true);
    }

    pub fn notify_game(&self, machine: MachineId, player: PlayerId) {
        self.report(machine.class(), |changes| {
            _ = changes.scorers.insert(player)
        });
    }

    pub fn notify_machine(&self, machine: MachineId) {
        self.report(machine.class(), |changes| {
            changes.owners.extend(machine.owner())
        });
    }

    /// Gives the changes since the previous call.
    pub fn take_changes(&self, id: ClassId) -> RosterChanges {
        let mut entries = locked(&self.entries);
        (entries.get_mut(&id)).map_or_else(RosterChanges::default, |entry| {
            std::mem::take(&mut entry.changes)
        })
    }

    pub fn notify_pupils(&self, id: ClassId) {
        if let Some(entry) = locked(&self.entries).get(&id) {
            entry.pupil_notifier.send_replace(());
        }
    }

    pub fn subscribe_as_pupil(&self, id: ClassId) -> Option<watch::Receiver<()>> {
        (locked(&self.entries).get(&id)).map(|entry| entry.pupil_notifier.subscribe())
    }

    /// `None` if the class is gone.
    pub fn live_state<T>(&self, id: ClassId, look: impl FnOnce(&mut LiveState) -> T) -> Option<T> {
        (locked(&self.entries).get_mut(&id)).map(|entry| look(&mut entry.live))
    }

    pub fn subscribe(&self, id: ClassId) -> Option<watch::Receiver<()>> {
        Some(locked(&self.entries).get(&id)?.notifier.subscribe())
    }

    pub fn being_watched(&self) -> usize {
        let entries = locked(&self.entries);
        let notifiers = entries.values().map(|it| &it.notifier);
        notifiers.filter(|it| !it.is_closed()).count()
    }

    fn report(&self, class: Option<ClassId>, note: impl FnOnce(&mut RosterChanges)) {
        if let Some(id) = class
            && let Some(entry) = locked(&self.entries).get_mut(&id)
        {
            note(&mut entry.changes);
            entry.notifier.send_replace(());
        }
    }
}
