//! What a teacher does about pupils: their names and codes, merging two, and erasing them.

use std::time::Instant;

use serde_json::{Map, Value};

use super::joining::are_names_shown;
use super::{Classes, Players};
use crate::app::Result;
use crate::app::memory::Clears;
use crate::app::runtime::{Caches, QuotaKey};
use crate::model::class_list::FullName;
use crate::model::names::{TypedName, one_line};
use crate::model::{
    Act, Class, ClassError, ClassId, MachineId, PlayerId, Pupil, SchoolId, Visitor,
};
use crate::store::{Reader, Store};

#[derive(Clone, derive_new::new)]
pub struct Pupils {
    classes: Classes,
    players: Players,
    clears: Clears,
    reader: Reader,
}

/// Without a `name`, one is drawn. The other two stay if they are left out, except that a
/// `full_name` without a `school_id` deletes the id.
pub struct PupilEdit {
    pub name: Option<TypedName>,
    pub full_name: Option<String>,
    pub school_id: Option<SchoolId>,
}

impl Pupils {
    /// In the order in which they were added.
    pub async fn all(&self, visitor: &Visitor, class: &Class) -> Result<Vec<Pupil>> {
        visitor.may(Act::RunClass(class.id))?;
        Ok(self.reader.pupils(class.id).await?)
    }

    pub async fn one(&self, visitor: &Visitor, class: &Class, pupil: PlayerId) -> Result<Pupil> {
        let mut pupils = self.all(visitor, class).await?.into_iter();
        Ok((pupils.find(|it| it.player == pupil)).ok_or(ClassError::UnknownPupil)?)
    }

    /// Whether a browser with the class's code can tap the names of these, its pupils, now.
    pub fn are_names_shown(&self, class: &Class, pupils: &[Pupil]) -> bool {
        are_names_shown(&self.classes.list, class, pupils)
    }

    /// Whether the teacher's "Show names" is in force.
    pub fn are_names_requested(&self, class: &Class) -> bool {
        let list = &self.classes.list;
        list.live_state(class.id, |live| live.are_names_requested(Instant::now())) == Some(true)
    }

    /// Shows the names for ten minutes, or ends that.
    pub fn show_names(&self, visitor: &Visitor, class: &Class, is_on: bool) -> Result<()> {
        visitor.may(Act::RunClass(class.id))?;
        let list = &self.classes.list;
        list.live_state(class.id, |live| {
            live.names_requested = is_on.then(Instant::now)
        });
        list.notify(Some(class.id));
        Ok(())
    }

    pub async fn edit(
        &self,
        visitor: &Visitor,
        class: &Class,
        pupil: PlayerId,
        edit: PupilEdit,
    ) -> Result<()> {
        visitor.may(Act::RunClass(class.id))?;
        let text = edit.full_name.as_deref().map(one_line);
        if (text.as_ref()).is_some_and(|it| it.chars().count() > FullName::LONGEST) {
            return Err(ClassError::LongDetail.into());
        }
        let change = move |pupil: &mut Pupil| {
            let kept = pupil.school_id.take().filter(|_| text.is_none());
            pupil.school_id = edit.school_id.or(kept);
            if let Some((full_name, text)) = pupil.full_name.as_mut().zip(text) {
                full_name.text = text;
            }
        };
        (self
            .players
            .name_pupil(visitor, class.id, pupil, edit.name, change))
        .await?;
        self.classes.list.notify_pupils(class.id);
        Ok(())
    }

    /// Signs the pupil's browsers out, so that their name can be tapped again today. With
    /// `renews_code`, their code stops working too, and they get another.
    pub async fn release(
        &self,
        visitor: &Visitor,
        class: &Class,
        pupil: PlayerId,
        renews_code: bool,
    ) -> Result<()> {
        visitor.may(Act::RunClass(class.id))?;
        let class = class.id;
        (self.classes.writer)
            .run(move |mut store, caches| async move {
                let players = require_pupils(&mut store, class, &[pupil]).await?;
                let code = match renews_code {
                    true => Some(store.unused_code().await?),
                    false => None,
                };
                store.sign_out(pupil, code).await?;
                forget(&caches, class, &players);
                Ok(())
            })
            .await
    }

    /// `keep` gets all of `other`'s work, and `other`'s code and browsers now stand for `keep`.
    pub async fn merge(
        &self,
        visitor: &Visitor,
        class: &Class,
        keep: PlayerId,
        other: PlayerId,
    ) -> Result<()> {
        visitor.may(Act::RunClass(class.id))?;
        if keep == other {
            return Err(ClassError::SamePupil.into());
        }
        let (this, class) = (self.clone(), class.id);
        let merge = async move {
            let merged = (this.classes.writer).run(move |mut store, caches| async move {
                let mut players = require_pupils(&mut store, class, &[keep, other]).await?;
                let left = store.merge_pupils(class, keep, other).await?;
                forget_machines(&caches, class, &players);
                caches.classes.notify_machine(MachineId::Pupil(class, keep));
                caches.player_changed(keep, Some(class));
                players.retain(|&it| it != keep);
                forget(&caches, class, &players);
                Ok(left)
            });
            for machine in merged.await? {
                let into = machine.owned_by(keep);
                this.clears.absorb(machine, into).await?;
            }
            Ok(())
        };
        // A separate task, so that a disconnect cannot leave the machines half merged.
        tokio::spawn(merge).await?
    }

    /// Erases these pupils, and ignores any who are not the class's.
    pub async fn remove(
        &self,
        visitor: &Visitor,
        class: &Class,
        pupils: Vec<PlayerId>,
    ) -> Result<()> {
        visitor.may(Act::RunClass(class.id))?;
        let class = class.id;
        (self.classes.writer)
            .run(move |mut store, caches| async move {
                let all = store.pupils(class).await?.into_iter().map(|it| it.player);
                let own = Vec::from_iter(all.filter(|it| pupils.contains(it)));
                let players = store.with_merged(&own).await?;
                store.lift_limit().await?;
                store.plan_erasure().await?;
                store.remove_pupils(class, &players).await?;
                forget_machines(&caches, class, &players);
                forget(&caches, class, &players);
                Ok(())
            })
            .await?;
        // They are already gone, and housekeeping retries these steps if they fail.
        self.classes.writer.try_sweep(QuotaKey::server()).await;
        let _ = self.classes.overwrite_names().await;
        Ok(())
    }

    /// The pupils who joined in a flood of requests, and have neither played nor answered.
    pub async fn flood(&self, visitor: &Visitor, class: &Class) -> Result<Vec<PlayerId>> {
        visitor.may(Act::RunClass(class.id))?;
        let flood = self.classes.list.live_state(class.id, |live| live.flood());
        let mut flood = flood.unwrap_or_default();
        if flood.is_empty() {
            return Ok(flood);
        }
        let records = self.reader.class_records(class.id).await?;
        let mut active: Vec<_> = (records.iter().filter(|it| !it.scores.is_empty()))
            .map(|it| it.player)
            .collect();
        if let Some(run) = &class.run {
            active.extend(self.reader.respondents(class.id, run.number).await?);
        }
        flood.retain(|pupil| !active.contains(pupil));
        Ok(flood)
    }

    /// All that the class holds about a pupil, and the ids of their machines.
    pub async fn export(
        &self,
        visitor: &Visitor,
        class: &Class,
        pupil: PlayerId,
    ) -> Result<(Map<String, Value>, Vec<MachineId>)> {
        visitor.may(Act::RunClass(class.id))?;
        let stored = self.reader.pupil_export(class.id, pupil).await?;
        let mut machines = self.reader.machines_in(class.id).await?;
        machines.retain(|machine| machine.owner() == Some(pupil));
        let own = MachineId::Own(pupil);
        machines.extend((self.reader.totals(own).await?.games > 0).then_some(own));
        Ok((stored.ok_or(ClassError::UnknownPupil)?, machines))
    }
}

/// Refuses any who is not the class's pupil. Gives them, with those who were merged into them.
async fn require_pupils(
    store: &mut Store,
    class: ClassId,
    wanted: &[PlayerId],
) -> Result<Vec<PlayerId>> {
    let pupils = store.pupils(class).await?;
    match (wanted.iter()).all(|&player| pupils.iter().any(|it| it.player == player)) {
        true => Ok(store.with_merged(wanted).await?),
        false => Err(ClassError::UnknownPupil.into()),
    }
}

/// Drops what is cached about these players, and has their screens look again.
fn forget(caches: &Caches, class: ClassId, players: &[PlayerId]) {
    caches
        .classes
        .live_state(class, |live| live.forget(players));
    for &player in players {
        caches.player_changed(player, Some(class));
    }
    caches.classes.notify_pupils(class);
}

/// The class's machines say who taught them, so they are dropped along with these players' own.
pub(super) fn forget_machines(caches: &Caches, class: ClassId, players: &[PlayerId]) {
    let is_theirs = |machine: MachineId| machine.owner().is_some_and(|it| players.contains(&it));
    (caches.snapshots).forget(|machine| machine.class() == Some(class) || is_theirs(machine));
}
