//! Who a player is: their profile, joining and leaving a class, their name, and resuming.

use std::sync::Arc;

use engine::game::Size;
use engine::opponent::Opponent;

use crate::app::Result;
use crate::app::runtime::{ClassList, Limits, Profiles, Writer};
use crate::model::names::{self, TypedName};
use crate::model::{Act, Class, ClassError, ClassId, MOST_PUPILS, PlayerId, Visitor, codes};
use crate::store::Reader;

#[derive(Clone, derive_new::new)]
pub struct Players {
    profiles: Profiles,
    classes: ClassList,
    writer: Writer,
    reader: Reader,
    limits: Arc<Limits>,
}

impl Players {
    /// Fills in what is stored about a visitor who has been here before.
    pub async fn recognise(&self, visitor: &mut Visitor) -> Result<()> {
        visitor.profile = self.profiles.get(visitor.player).await?;
        visitor.class = visitor.profile.class.and_then(|id| self.classes.get(id));
        Ok(())
    }

    /// Joining again finds the same pupil, even while joining is locked. A typed name is used only
    /// if the class allows it. `is_known` says whether the visitor already had a cookie.
    pub async fn join(
        &self,
        visitor: &Visitor,
        code: &str,
        typed: Option<TypedName>,
        is_known: bool,
    ) -> Result<()> {
        let found = self.classes.with_code(&codes::normalised(code));
        let found = found.filter(|class| class.rehearsal_for.is_none());
        let class = self.limits.guess(visitor, found, ClassError::UnknownCode)?;
        let typed = typed.filter(|_| class.settings.typed_names);
        self.enrol(visitor, class.id, typed, is_known).await
    }

    pub(super) async fn enrol(
        &self,
        visitor: &Visitor,
        class: ClassId,
        typed: Option<TypedName>,
        is_known: bool,
    ) -> Result<()> {
        let (player, earlier, reader) =
            (visitor.player, visitor.profile.class, self.reader.clone());
        self.writer
            .run_for(visitor, move |mut store, caches| async move {
                let class = caches.classes.get(class).ok_or(ClassError::UnknownCode)?;
                let pupils = store.pupils(class.id).await?;
                let known = pupils.iter().find(|(pupil, _)| *pupil == player);
                let name = match known {
                    Some((_, name)) => name.clone(),
                    None if class.settings.locked => return Err(ClassError::Locked.into()),
                    None if pupils.len() >= MOST_PUPILS => return Err(ClassError::Full.into()),
                    None => names::choose(typed.as_ref(), player, &pupils)?,
                };
                let code = unused_code(&reader).await?;
                store.join(class.id, player, &name, &code).await?;
                if known.is_none() {
                    (caches.classes).live_state(class.id, |live| live.note_join(player, is_known));
                }
                caches.player_changed(player, Some(class.id));
                caches.classes.notify_members(earlier);
                Ok(())
            })
            .await
    }

    /// Records the time of a pupil's move, so that the teacher can see who is inactive.
    pub fn note_move(&self, visitor: &Visitor) {
        if let Some(class) = &visitor.class {
            (self.classes).live_state(class.id, |live| live.note_move(visitor.player));
        }
    }

    pub async fn leave(&self, visitor: &Visitor) -> Result<()> {
        let (player, class) = (visitor.player, visitor.profile.class);
        self.writer
            .run_for(visitor, move |mut store, caches| async move {
                store.leave(player).await?;
                caches.player_changed(player, class);
                Ok(())
            })
            .await
    }

    /// Takes the typed name, or draws another. Outside a class this registers the player, who
    /// then has a personal code.
    pub async fn name_self(&self, visitor: &Visitor, typed: Option<TypedName>) -> Result<()> {
        let player = visitor.player;
        visitor.may(typed.as_ref().map_or(Act::RedrawName, |_| Act::TypeName))?;
        if let Some(class) = &visitor.class {
            return self.name_pupil(visitor, class.id, player, typed).await;
        }
        if !visitor.profile.is_stored {
            self.limits.admit_newcomer(visitor)?;
        }
        let present = [(player, visitor.profile.name.clone())];
        let name = names::choose(typed.as_ref(), player, &present)?;
        let reader = self.reader.clone();
        self.writer
            .run_for(visitor, move |mut store, caches| async move {
                let code = unused_code(&reader).await?;
                store.register(player, &name, &code).await?;
                caches.player_changed(player, None);
                Ok(())
            })
            .await
    }

    pub async fn resume(&self, visitor: &Visitor, code: &str) -> Result<PlayerId> {
        let code = codes::normalised(code);
        let found = self.reader.player_with_code(&code).await?;
        self.limits
            .guess(visitor, found, ClassError::UnknownPersonalCode)
    }

    /// Resets the visitor's score on a board, against one opponent or all.
    pub async fn reset_scores(
        &self,
        visitor: &Visitor,
        size: Size,
        opponent: Option<Opponent>,
    ) -> Result<()> {
        visitor.may(Act::ResetScores)?;
        let player = visitor.player;
        self.writer
            .run_for(visitor, move |mut store, caches| async move {
                store.reset_scores(player, size, opponent).await?;
                caches.player_changed(player, None);
                Ok(())
            })
            .await
    }

    /// Without a typed name, the pupil gets a new random one.
    pub async fn rename_pupil(
        &self,
        visitor: &Visitor,
        class: ClassId,
        pupil: PlayerId,
        typed: Option<TypedName>,
    ) -> Result<()> {
        visitor.may(Act::RunClass(class))?;
        self.name_pupil(visitor, class, pupil, typed).await?;
        self.classes.notify_pupils(class);
        Ok(())
    }

    pub async fn remove_pupils(
        &self,
        visitor: &Visitor,
        class: ClassId,
        pupils: Vec<PlayerId>,
    ) -> Result<()> {
        visitor.may(Act::RunClass(class))?;
        self.writer
            .run(move |mut store, caches| async move {
                store.remove_pupils(class, &pupils).await?;
                caches
                    .classes
                    .live_state(class, |live| live.forget(&pupils));
                for pupil in pupils {
                    caches.player_changed(pupil, Some(class));
                }
                caches.classes.notify_pupils(class);
                Ok(())
            })
            .await
    }

    /// The pupils who joined in a flood of requests, and have neither played nor answered.
    pub async fn flood(&self, visitor: &Visitor, class: &Class) -> Result<Vec<PlayerId>> {
        visitor.may(Act::RunClass(class.id))?;
        let flood = self.classes.live_state(class.id, |live| live.flood());
        let mut flood = flood.unwrap_or_default();
        if flood.is_empty() {
            return Ok(flood);
        }
        let records = self.reader.class_records(class.id).await?;
        let mut active: Vec<_> = (records.iter().filter(|it| !it.scores.is_empty()))
            .map(|it| it.player)
            .collect();
        if let Some(run) = &class.run {
            let answers = self.reader.answers(class.id, run.number, None).await?;
            active.extend(answers.iter().map(|answer| answer.pupil));
        }
        flood.retain(|pupil| !active.contains(pupil));
        Ok(flood)
    }

    async fn name_pupil(
        &self,
        visitor: &Visitor,
        class: ClassId,
        player: PlayerId,
        typed: Option<TypedName>,
    ) -> Result<()> {
        self.writer
            .run_for(visitor, move |mut store, caches| async move {
                let pupils = store.pupils(class).await?;
                if !pupils.iter().any(|(pupil, _)| *pupil == player) {
                    return Err(ClassError::UnknownPupil.into());
                }
                let name = names::choose(typed.as_ref(), player, &pupils)?;
                store.rename_pupil(class, player, &name).await?;
                caches.player_changed(player, Some(class));
                Ok(())
            })
            .await
    }
}

/// Must be called inside the writer, so that nobody else takes the code meanwhile.
async fn unused_code(reader: &Reader) -> Result<String> {
    loop {
        let code = codes::personal_code();
        if reader.player_with_code(&code).await?.is_none() {
            return Ok(code);
        }
    }
}
