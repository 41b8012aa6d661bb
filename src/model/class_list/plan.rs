//! What a list would do to a class: whom it adds, and who is there already.

use std::collections::HashSet;

use super::short_names::assign_short_names;
use super::{Entry, Line, SkipReason, Skipped, vocabulary};
use crate::model::names::{self, Lookalikes, Skeletons};
use crate::model::{ClassError, MOST_PUPILS, Name, Pupil, SchoolId, codes};

pub struct Plan {
    /// The whole class as it would be. Those who are added come last, and have no code yet.
    pub pupils: Vec<Pupil>,
    /// The row of each who is added.
    pub added: Vec<Line>,
    /// The indices of the pupils who are both in the list and in the class.
    pub known: Vec<usize>,
    pub skipped: Vec<Skipped>,
    /// For each pupil, the words of their name in alphabetical order.
    keys: Vec<Skeletons>,
}

impl Plan {
    /// If `lines` are given, only those rows may add a pupil.
    pub fn new(
        pupils: Vec<Pupil>,
        entries: Vec<Entry>,
        skipped: Vec<Skipped>,
        lines: Option<&[Line]>,
    ) -> Result<Self, ClassError> {
        let key = |it: &Pupil| {
            key_of(
                it.full_text()
                    .or(it.name.typed.as_deref())
                    .unwrap_or_default(),
            )
        };
        let mut plan = Self {
            keys: pupils.iter().map(key).collect(),
            pupils,
            added: Vec::new(),
            known: Vec::new(),
            skipped,
        };
        let given_names = Lookalikes::from_iter(entries.iter().map(|it| &*it.name.given));
        let mut unnamed = Vec::new();
        for entry in entries {
            let is_only_one = given_names.count(&entry.name.given) == 1;
            match plan.find(&entry, is_only_one) {
                Err(reason) => plan.skipped.push(entry.skipped(reason)),
                Ok(Some(index)) => {
                    unnamed.extend(plan.pupils[index].full_name.is_none().then_some(index));
                    plan.complete(index, entry);
                }
                Ok(None) if lines.is_some_and(|lines| !lines.contains(&entry.line)) => {
                    plan.skipped.push(entry.skipped(SkipReason::Unticked));
                }
                Ok(None) => {
                    unnamed.push(plan.pupils.len());
                    plan.add(entry)?;
                }
            }
        }
        assign_short_names(&mut plan.pupils, &unnamed);
        plan.skipped.sort_by_key(|it| it.line);
        Ok(plan)
    }

    pub fn first_added(&self) -> usize {
        self.pupils.len() - self.added.len()
    }

    /// The pupil who this entry is: by id, by name, or by the given name that they typed on joining.
    fn find(&self, entry: &Entry, is_only_one: bool) -> Result<Option<usize>, SkipReason> {
        let (all, key) = (0..self.pupils.len(), key_of(&entry.name.text));
        let is_in_the_list =
            |index: &usize| *index >= self.first_added() || self.known.contains(index);
        let compare_ids = |index: usize, test: fn(&SchoolId, &SchoolId) -> bool| {
            let ids = self.pupils[index]
                .school_id
                .as_ref()
                .zip(entry.school_id.as_ref());
            ids.is_some_and(|(one, other)| test(one, other))
        };
        let by_id = all.clone().find(|&it| compare_ids(it, SchoolId::matches));
        if let Some(index) = by_id.filter(|&it| !self.keys[it].matches(&key)) {
            // A name may change, but one with no word in common is somebody else's.
            let words = vocabulary::words(self.pupils[index].full_text().unwrap_or_default());
            let is_related = vocabulary::words(&entry.name.text)
                .iter()
                .any(|it| words.contains(it));
            if !is_related || is_in_the_list(&index) {
                return Err(SkipReason::IdTaken);
            }
        }
        let by_name = (all.clone())
            .filter(|&it| self.keys[it].matches(&key) && !compare_ids(it, SchoolId::contradicts))
            .min_by_key(is_in_the_list);
        let given = key_of(&entry.name.given);
        let by_given_name = all
            .filter(|_| is_only_one)
            .find(|&it| self.pupils[it].full_name.is_none() && self.keys[it].matches(&given));
        match by_id.or(by_name).or(by_given_name) {
            Some(index) if is_in_the_list(&index) => Err(SkipReason::Repeated),
            found => Ok(found),
        }
    }

    /// Fills in what the class lacks about a pupil, and overwrites nothing.
    fn complete(&mut self, index: usize, entry: Entry) {
        let pupil = &mut self.pupils[index];
        pupil.school_id = pupil.school_id.take().or(entry.school_id);
        self.keys[index] = key_of(&pupil.full_name.get_or_insert(entry.name).text);
        self.known.push(index);
    }

    fn add(&mut self, entry: Entry) -> Result<(), ClassError> {
        if self.pupils.len() >= MOST_PUPILS {
            return Err(ClassError::Full);
        }
        let taken = HashSet::from_iter(self.pupils.iter().map(|it| it.name.nickname));
        self.keys.push(key_of(&entry.name.text));
        self.added.push(entry.line);
        self.pupils.push(Pupil {
            player: codes::random_id(),
            name: Name {
                typed: None,
                nickname: names::draw_nickname(&taken)?,
            },
            full_name: Some(entry.name),
            school_id: entry.school_id,
            code: String::new(),
            has_left: false,
            is_active_today: false,
        });
        Ok(())
    }
}

/// "Lovelace Ada" and "Ada Lovelace" get the same one.
fn key_of(name: &str) -> Skeletons {
    let mut words = Vec::from_iter(name.split([' ', ',']).filter(|it| !it.is_empty()));
    words.sort_by_cached_key(|word| Skeletons::of(word).caseless);
    Skeletons::of(&words.join(" "))
}
