//! What a list would do to a class: whom it adds, and who is there already.

use std::collections::HashSet;

use super::short_names::assign_short_names;
use super::{Entry, Line, SkipReason, Skipped};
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
    /// One for each pupil.
    keys: Vec<NameKey>,
}

/// The words of a name. They are compared in any order.
struct NameKey(Vec<Skeletons>);

impl Plan {
    /// If `lines` are given, only those rows may add a pupil.
    pub fn new(
        pupils: Vec<Pupil>,
        entries: Vec<Entry>,
        skipped: Vec<Skipped>,
        lines: Option<&[Line]>,
    ) -> Result<Self, ClassError> {
        let key = |it: &Pupil| {
            NameKey::of(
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
        let given_names =
            Lookalikes::from_iter(entries.iter().map(|it| first_word(&it.name.given)));
        let is_whole_class = 2 * entries.len() > plan.pupils.len();
        let mut unnamed = Vec::new();
        for mut entry in entries {
            let is_distinctive =
                is_whole_class && given_names.count(first_word(&entry.name.given)) == 1;
            match plan.find(&mut entry, is_distinctive) {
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

    /// The pupil who this entry is: by id, by name, or by a name with a word more or less. The last
    /// counts only if the given name `is_distinctive`. An id that is another pupil's is taken off the entry.
    fn find(&self, entry: &mut Entry, is_distinctive: bool) -> Result<Option<usize>, SkipReason> {
        let (all, key) = (0..self.pupils.len(), NameKey::of(&entry.name.text));
        let is_in_the_list =
            |index: &usize| *index >= self.first_added() || self.known.contains(index);
        let compare_ids = |index: usize, entry: &Entry, test: fn(&SchoolId, &SchoolId) -> bool| {
            let ids = self.pupils[index]
                .school_id
                .as_ref()
                .zip(entry.school_id.as_ref());
            ids.is_some_and(|(one, other)| test(one, other))
        };
        let holder = all
            .clone()
            .find(|&it| compare_ids(it, entry, SchoolId::matches));
        let by_id = holder.filter(|&it| {
            self.keys[it].is_same(&key) || !is_in_the_list(&it) && self.has_changed_name(it, entry)
        });
        if holder != by_id {
            entry.school_id = None;
        }
        let possible = all.filter(|&it| !compare_ids(it, entry, SchoolId::contradicts));
        let by_name = possible.clone().filter(|&it| self.keys[it].is_same(&key));
        let given = NameKey::of(first_word(&entry.name.given));
        let mut by_part = possible.filter(|it| {
            let theirs = &self.keys[*it];
            let is_related = theirs.is_within(&key) || key.is_within(theirs);
            is_distinctive && !is_in_the_list(it) && given.is_within(theirs) && is_related
        });
        let only_by_part = || by_part.next().filter(|_| by_part.next().is_none());
        match by_id
            .or(by_name.min_by_key(is_in_the_list))
            .or_else(only_by_part)
        {
            Some(index) if is_in_the_list(&index) => Err(SkipReason::Repeated),
            // Within one list, brothers and sisters may share a parent's address.
            None if holder.is_some_and(|it| !is_in_the_list(&it)) => Err(SkipReason::IdTaken),
            found => Ok(found),
        }
    }

    /// A family name may change. A bare number is too easily somebody else's to tell that by.
    fn has_changed_name(&self, index: usize, entry: &Entry) -> bool {
        let is_a_number = entry.school_id.as_ref().is_some_and(SchoolId::is_number);
        !is_a_number && NameKey::of(&entry.name.given).is_within(&self.keys[index])
    }

    /// Fills in what the class lacks about a pupil, and overwrites nothing.
    fn complete(&mut self, index: usize, entry: Entry) {
        let pupil = &mut self.pupils[index];
        pupil.school_id = pupil.school_id.take().or(entry.school_id);
        pupil
            .full_name
            .take_if(|it| it.family.is_empty() && !entry.name.family.is_empty());
        self.keys[index] = NameKey::of(&pupil.full_name.get_or_insert(entry.name).text);
        self.known.push(index);
    }

    fn add(&mut self, entry: Entry) -> Result<(), ClassError> {
        if self.pupils.len() >= MOST_PUPILS {
            return Err(ClassError::Full);
        }
        let taken = HashSet::from_iter(self.pupils.iter().map(|it| it.name.nickname));
        self.keys.push(NameKey::of(&entry.name.text));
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

impl NameKey {
    /// Russian is written with and without the dots on ё.
    fn of(name: &str) -> Self {
        let name = name.replace('ё', "е").replace('Ё', "Е");
        let words = name.split([' ', ',']).filter(|it| !it.is_empty());
        Self(words.map(Skeletons::of).collect())
    }

    fn is_same(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.is_within(other) && other.is_within(self)
    }

    /// False for a pupil with a generated name, which has no words.
    fn is_within(&self, other: &Self) -> bool {
        let is_theirs = |word: &Skeletons| other.0.iter().any(|it| it.matches(word));
        !self.0.is_empty() && self.0.iter().all(is_theirs)
    }
}

fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or_default()
}
