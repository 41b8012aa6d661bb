//! The in-memory caches of the database's contents. The writer keeps them up to date.

use std::sync::Arc;

use super::{Cache, ClassRegistry, Pools, SeedSource, Snapshots};
use crate::app::Result;
use crate::model::{Class, ClassError, ClassId, PlayerId, Precondition, Profile};
use crate::store::Reader;

const CACHED_PROFILES: usize = 20_000;

#[derive(Clone)]
pub struct Caches {
    pub snapshots: Snapshots,
    pub profiles: Profiles,
    pub classes: ClassRegistry,
}

#[derive(Clone, derive_new::new)]
pub struct Profiles {
    #[new(value = "Cache::new(CACHED_PROFILES)")]
    pub(super) cache: Cache<PlayerId, Arc<Profile>>,
    reader: Reader,
}

impl Caches {
    pub fn new(
        reader: &Reader,
        seeds: &SeedSource,
        pools: &Arc<Pools>,
        classes: Vec<Class>,
    ) -> Self {
        let classes = ClassRegistry::new(classes);
        Self {
            snapshots: Snapshots::new(
                reader.clone(),
                seeds.clone(),
                classes.clone(),
                pools.clone(),
            ),
            profiles: Profiles::new(reader.clone()),
            classes,
        }
    }

    /// The class as its teacher has it, or as this pupil does. Refuses one who is no longer its pupil.
    pub async fn class_of(&self, id: ClassId, pupil: Option<PlayerId>) -> Result<Arc<Class>> {
        let is_lab = id == ClassId::LAB;
        let class = is_lab.then(Class::lab).or_else(|| self.classes.get(id));
        let class = class.ok_or(ClassError::Gone)?;
        let Some(pupil) = pupil else { return Ok(class) };
        let profile = self.profiles.get(pupil).await?;
        match profile.class == (!is_lab).then_some(id) {
            true => Ok(class.seen_by(pupil, &profile)),
            false => Err(ClassError::NoLongerAPupil.into()),
        }
    }

    /// Checks a precondition and gives the class. Inside the writer, the answer holds until the commit.
    pub async fn check(&self, expected: Precondition) -> Result<Arc<Class>> {
        let class = self.class_of(expected.class, expected.pupil).await?;
        match class.stage() == expected.stage {
            true => Ok(class),
            false => Err(ClassError::MovedOn.into()),
        }
    }

    /// Invalidates a player's cached profile, and notifies their class's pages.
    pub fn player_changed(&self, player: PlayerId, class: Option<ClassId>) {
        self.profiles.cache.forget(&player);
        self.classes.notify_members(class);
    }
}

impl Profiles {
    pub async fn get(&self, player: PlayerId) -> Result<Arc<Profile>> {
        let load = || async { Ok(Arc::new(self.reader.profile(player).await?)) };
        self.cache.get_or_load(player, load).await
    }
}
