//! Which player a browser acts as: recognising it, signing it in by a personal code, and leaving.

use std::sync::Arc;
use std::time::Instant;

use super::Presences;
use crate::app::Result;
use crate::app::runtime::{ClassRegistry, Limits, Profiles, Writer};
use crate::model::{Class, ClassError, ClassId, Name, PlayerId, Profile, SignIn, Visitor, codes};
use crate::store::Reader;

/// How many players one browser's cookie holds besides the present one.
const MOST_EARLIER: usize = 7;

#[derive(Clone, derive_new::new)]
pub struct SignIns {
    pub(super) profiles: Profiles,
    pub(super) classes: ClassRegistry,
    pub(super) presences: Presences,
    pub(super) writer: Writer,
    pub(super) reader: Reader,
    pub(super) limits: Arc<Limits>,
}

/// The teacher has signed this browser out of that class.
pub struct SignedOut(pub Option<ClassId>);

impl SignIns {
    /// Makes the visitor the player whom their cookie names, or the one who that was merged into.
    pub async fn authenticate(
        &self,
        visitor: &mut Visitor,
        sign_in: SignIn,
    ) -> Result<Result<(), SignedOut>> {
        let found = self.verified(sign_in).await?;
        Ok(found.map(|(player, profile)| self.fill_in(visitor, player, profile)))
    }

    /// Fills in what is stored about the visitor now.
    pub async fn recognise(&self, visitor: &mut Visitor) -> Result<()> {
        let profile = self.profiles.get(visitor.player).await?;
        self.fill_in(visitor, visitor.player, profile);
        Ok(())
    }

    /// The name of whoever has this personal code, and their class.
    pub async fn owner_of_code(
        &self,
        visitor: &Visitor,
        code: &str,
    ) -> Result<(Name, Option<Arc<Class>>)> {
        let player = self.player_with_code(visitor, code).await?;
        let profile = self.profiles.get(player).await?;
        let class = profile.pupil_of.and_then(|id| self.classes.get(id));
        Ok((self.name_of(player, &profile).await?, class))
    }

    /// The browser becomes the player with this code. A pupil who had left is in their class again.
    pub async fn resume(&self, visitor: &Visitor, code: &str) -> Result<Visitor> {
        let player = self.player_with_code(visitor, code).await?;
        if self.profiles.get(player).await?.pupil_of.is_some() {
            self.note_sign_in(visitor, player).await?;
        }
        self.switch(visitor, player, false).await
    }

    /// The browser becomes the player of a sign-in that it had a moment ago, if that still holds.
    pub async fn go_back_to(&self, visitor: &Visitor, former: SignIn) -> Result<Option<Visitor>> {
        Ok(match self.verified(former).await? {
            Ok((player, _)) => Some(self.switch(visitor, player, false).await?),
            Err(SignedOut(_)) => None,
        })
    }

    /// The pupil plays outside their class: as whoever this browser was before it joined, if anyone.
    pub async fn leave(&self, visitor: &Visitor) -> Result<Visitor> {
        let (player, class) = (visitor.player, visitor.profile.class);
        self.writer
            .run_for(visitor, move |mut store, caches| async move {
                store.leave(player).await?;
                caches.player_changed(player, class);
                Ok(())
            })
            .await?;
        self.presences.note_departure(visitor);
        let mut players = self.players_of(visitor).await?.into_iter();
        let outsider = players.find(|(_, profile)| profile.pupil_of.is_none());
        let next = outsider.map_or(player, |(outsider, _)| outsider);
        self.switch(visitor, next, true).await
    }

    /// The visitor as another player. If that is the same person, the browser can still go back to
    /// the pupil that they are in another class. Otherwise it keeps only a player who has no code.
    pub(super) async fn switch(
        &self,
        visitor: &Visitor,
        player: PlayerId,
        is_same_person: bool,
    ) -> Result<Visitor> {
        let mut next = Visitor {
            player,
            earlier: Vec::new(),
            ..visitor.clone()
        };
        self.recognise(&mut next).await?;
        for (other, profile) in self.players_of(visitor).await? {
            let is_a_classmate = profile.pupil_of.is_some_and(|it| next.is_pupil_of(it));
            if other != player && (is_same_person && !is_a_classmate || profile.code.is_none()) {
                next.earlier.push(profile.sign_in(other));
            }
        }
        next.earlier.truncate(MOST_EARLIER);
        if player != visitor.player {
            self.presences.note_departure(visitor);
        }
        self.presences.note_request(&next, true);
        Ok(next)
    }

    /// The stored players that this browser can act as without a code, with the present one first.
    pub(super) async fn players_of(
        &self,
        visitor: &Visitor,
    ) -> Result<Vec<(PlayerId, Arc<Profile>)>> {
        let mut players = Vec::new();
        for &sign_in in [visitor.sign_in()].iter().chain(&visitor.earlier) {
            players.extend(self.verified(sign_in).await?.ok());
        }
        players.retain(|(_, profile)| profile.is_stored);
        Ok(players)
    }

    pub(super) async fn note_sign_in(&self, visitor: &Visitor, pupil: PlayerId) -> Result<()> {
        self.writer
            .run_for(visitor, move |mut store, caches| async move {
                store.sign_in(pupil).await?;
                caches.player_changed(pupil, caches.profiles.get(pupil).await?.pupil_of);
                Ok(())
            })
            .await
    }

    /// A pupil who has left is still called by their name in the class.
    pub(super) async fn name_of(&self, player: PlayerId, profile: &Profile) -> Result<Name> {
        let pupils = match profile.pupil_of.filter(|_| profile.class.is_none()) {
            Some(class) => self.reader.pupils(class).await?,
            None => Vec::new(),
        };
        let pupil = pupils.into_iter().find(|it| it.player == player);
        Ok(pupil.map_or_else(|| profile.name.clone(), |it| it.name))
    }

    async fn player_with_code(&self, visitor: &Visitor, code: &str) -> Result<PlayerId> {
        let found = self
            .reader
            .player_with_code(&codes::normalised(code))
            .await?;
        (self.limits).guess(visitor, found, ClassError::UnknownPersonalCode)
    }

    /// A later generation than the stored one holds too, since a backup may have been restored.
    async fn verified(
        &self,
        sign_in: SignIn,
    ) -> Result<Result<(PlayerId, Arc<Profile>), SignedOut>> {
        let named = self.profiles.get(sign_in.player).await?;
        let holds = sign_in.generation >= named.generation;
        let (player, profile) = match named.merged_into {
            Some(kept) => (kept, self.profiles.get(kept).await?),
            None => (sign_in.player, named),
        };
        Ok(match holds {
            true => Ok((player, profile)),
            false => Err(SignedOut(profile.pupil_of)),
        })
    }

    fn fill_in(&self, visitor: &mut Visitor, player: PlayerId, profile: Arc<Profile>) {
        let was_in_lab = visitor.is_in_lab();
        let class = profile.class.and_then(|id| self.classes.get(id));
        visitor.class =
            class.map(|class| self.without_stale_pause(class).seen_by(player, &profile));
        (visitor.player, visitor.profile) = (player, profile);
        if was_in_lab {
            visitor.enter_lab();
        }
    }

    /// A teacher who has gone home without ending a pause must not stand in the way of homework.
    fn without_stale_pause(&self, mut class: Arc<Class>) -> Arc<Class> {
        let is_teacher_here = |id| {
            self.classes
                .live_state(id, |live| live.is_teacher_here(Instant::now()))
        };
        if class.settings.paused
            && !class.open_runs.is_empty()
            && is_teacher_here(class.id) == Some(false)
        {
            Arc::make_mut(&mut class).settings.paused = false;
        }
        class
    }
}
