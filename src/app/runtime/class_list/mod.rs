//! Every class, kept in memory, with a bell that rings when anything about it changes.

mod news;
mod room;

use std::sync::{Arc, Mutex};

use foldhash::HashMap;
use tokio::sync::watch;

pub use self::news::News;
use self::room::Room;
use super::locked;
use crate::model::{Class, ClassId, MachineId, PlayerId};

/// Only the writer changes it, after a commit.
#[derive(Clone, Default)]
pub struct ClassList {
    listings: Arc<Mutex<HashMap<ClassId, Listing>>>,
    /// Locked second, by whoever needs both.
    by_code: Arc<Mutex<HashMap<String, ClassId>>>,
}

struct Listing {
    class: Arc<Class>,
    bell: watch::Sender<()>,
    /// Rings only for what changes a pupil's screen, and so not for every game.
    pupils_bell: watch::Sender<()>,
    room: Room,
    news: News,
}

impl ClassList {
    pub fn new(classes: Vec<Class>) -> Self {
        let list = Self::default();
        classes.into_iter().for_each(|class| drop(list.put(class)));
        list
    }

    pub fn get(&self, id: ClassId) -> Option<Arc<Class>> {
        locked(&self.listings)
            .get(&id)
            .map(|entry| Arc::clone(&entry.class))
    }

    pub fn with_code(&self, code: &str) -> Option<Arc<Class>> {
        let id = *locked(&self.by_code).get(code)?;
        self.get(id)
    }

    pub fn all(&self) -> Vec<Arc<Class>> {
        locked(&self.listings)
            .values()
            .map(|entry| Arc::clone(&entry.class))
            .collect()
    }

    /// False for the machines of a class that has been deleted.
    pub fn still_has(&self, machine: MachineId) -> bool {
        machine
            .class()
            .is_none_or(|class| locked(&self.listings).contains_key(&class))
    }

    pub fn put(&self, class: Class) -> Arc<Class> {
        let class = Arc::new(class);
        let mut entries = locked(&self.listings);
        let entry = entries.entry(class.id).or_insert_with(|| Listing {
            class: Arc::clone(&class),
            bell: watch::Sender::new(()),
            pupils_bell: watch::Sender::new(()),
            room: Room::new(),
            news: News::default(),
        });
        let moment = |it: &Class| (it.stage(), it.settings.paused);
        if moment(&entry.class) != moment(&class) {
            entry.room.begin_afresh();
        }
        let mut by_code = locked(&self.by_code);
        by_code.remove(&entry.class.code);
        by_code.insert(class.code.clone(), class.id);
        entry.class = Arc::clone(&class);
        entry.news.of_answers = true;
        entry.bell.send_replace(());
        entry.pupils_bell.send_replace(());
        class
    }

    /// Its listeners hear that the bell is gone, and hang up.
    pub fn remove(&self, id: ClassId) {
        if let Some(entry) = locked(&self.listings).remove(&id) {
            locked(&self.by_code).remove(&entry.class.code);
        }
    }

    /// Has the projector and the teacher's page redrawn.
    pub fn announce(&self, class: Option<ClassId>) {
        self.report(class, |_| {});
    }

    pub fn announce_members(&self, class: Option<ClassId>) {
        self.report(class, |news| news.of_members = true);
    }

    pub fn announce_answer(&self, class: ClassId) {
        self.report(Some(class), |news| news.of_answers = true);
    }

    pub fn announce_game(&self, machine: MachineId, player: PlayerId) {
        self.report(machine.class(), |news| _ = news.scorers.insert(player));
    }

    pub fn announce_machine(&self, machine: MachineId) {
        self.report(machine.class(), |news| news.owners.extend(machine.owner()));
    }

    /// Each piece of news is given once.
    pub fn take_news(&self, id: ClassId) -> News {
        let mut entries = locked(&self.listings);
        (entries.get_mut(&id)).map_or_else(News::default, |entry| std::mem::take(&mut entry.news))
    }

    pub fn call_pupils(&self, id: ClassId) {
        if let Some(entry) = locked(&self.listings).get(&id) {
            entry.pupils_bell.send_replace(());
        }
    }

    pub fn listen_as_pupil(&self, id: ClassId) -> Option<watch::Receiver<()>> {
        (locked(&self.listings).get(&id)).map(|entry| entry.pupils_bell.subscribe())
    }

    /// `None` if the class is gone.
    pub fn in_room<T>(&self, id: ClassId, look: impl FnOnce(&mut Room) -> T) -> Option<T> {
        (locked(&self.listings).get_mut(&id)).map(|entry| look(&mut entry.room))
    }

    pub fn listen(&self, id: ClassId) -> Option<watch::Receiver<()>> {
        locked(&self.listings)
            .get(&id)
            .map(|entry| entry.bell.subscribe())
    }

    pub fn being_watched(&self) -> usize {
        let listings = locked(&self.listings);
        listings.values().filter(|it| !it.bell.is_closed()).count()
    }

    fn report(&self, class: Option<ClassId>, note: impl FnOnce(&mut News)) {
        if let Some(id) = class
            && let Some(entry) = locked(&self.listings).get_mut(&id)
        {
            note(&mut entry.news);
            entry.bell.send_replace(());
        }
    }
}
