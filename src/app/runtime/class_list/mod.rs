//! Every class, kept in memory, with a bell that rings when anything about it changes.

mod room;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::watch;

use self::room::Room;
use super::locked;
use crate::model::{Class, ClassId, MachineId};

/// Only the writer changes it, after a commit.
#[derive(Clone)]
pub struct ClassList(Arc<Mutex<HashMap<ClassId, Listing>>>);

struct Listing {
    class: Arc<Class>,
    bell: watch::Sender<()>,
    /// Rings only for what changes a pupil's screen, and so not for every game.
    pupils_bell: watch::Sender<()>,
    room: Room,
}

impl ClassList {
    pub fn new(classes: Vec<Class>) -> Self {
        let list = Self(Arc::default());
        classes.into_iter().for_each(|class| drop(list.put(class)));
        list
    }

    pub fn get(&self, id: ClassId) -> Option<Arc<Class>> {
        locked(&self.0)
            .get(&id)
            .map(|entry| Arc::clone(&entry.class))
    }

    pub fn with_code(&self, code: &str) -> Option<Arc<Class>> {
        locked(&self.0)
            .values()
            .find(|entry| entry.class.code == code)
            .map(|entry| Arc::clone(&entry.class))
    }

    pub fn all(&self) -> Vec<Arc<Class>> {
        locked(&self.0)
            .values()
            .map(|entry| Arc::clone(&entry.class))
            .collect()
    }

    /// False for the machines of a class that has been deleted.
    pub fn still_has(&self, machine: MachineId) -> bool {
        machine
            .class()
            .is_none_or(|class| locked(&self.0).contains_key(&class))
    }

    pub fn put(&self, class: Class) -> Arc<Class> {
        let class = Arc::new(class);
        let mut entries = locked(&self.0);
        let entry = entries.entry(class.id).or_insert_with(|| Listing {
            class: Arc::clone(&class),
            bell: watch::Sender::new(()),
            pupils_bell: watch::Sender::new(()),
            room: Room::new(),
        });
        let moment = |it: &Class| {
            let stage = it.run.as_ref().map(|run| (run.number, run.state.stage));
            (stage, it.settings.paused)
        };
        if moment(&entry.class) != moment(&class) {
            entry.room.begin_afresh();
        }
        entry.class = Arc::clone(&class);
        entry.bell.send_replace(());
        entry.pupils_bell.send_replace(());
        class
    }

    /// Its listeners hear that the bell is gone, and hang up.
    pub fn remove(&self, id: ClassId) {
        locked(&self.0).remove(&id);
    }

    pub fn announce(&self, class: Option<ClassId>) {
        if let Some(id) = class
            && let Some(entry) = locked(&self.0).get(&id)
        {
            entry.bell.send_replace(());
        }
    }

    pub fn call_pupils(&self, id: ClassId) {
        if let Some(entry) = locked(&self.0).get(&id) {
            entry.pupils_bell.send_replace(());
        }
    }

    pub fn listen_as_pupil(&self, id: ClassId) -> Option<watch::Receiver<()>> {
        (locked(&self.0).get(&id)).map(|entry| entry.pupils_bell.subscribe())
    }

    /// `None` if the class is gone.
    pub fn in_room<T>(&self, id: ClassId, look: impl FnOnce(&mut Room) -> T) -> Option<T> {
        (locked(&self.0).get_mut(&id)).map(|entry| look(&mut entry.room))
    }

    pub fn listen(&self, id: ClassId) -> Option<watch::Receiver<()>> {
        locked(&self.0).get(&id).map(|entry| entry.bell.subscribe())
    }
}
