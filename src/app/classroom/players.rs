//! A player's name and score.

use std::sync::Arc;

use engine::game::Size;
use engine::opponent::Opponent;

use crate::app::Result;
use crate::app::runtime::{Limits, Writer};
use crate::model::names::{self, TypedName};
use crate::model::{Act, ClassError, ClassId, PlayerId, Pupil, Visitor};

#[derive(Clone, derive_new::new)]
pub struct Players {
    writer: Writer,
    limits: Arc<Limits>,
}

impl Players {
    /// Takes the typed name, or draws another. Outside a class this registers the player, who
    /// then has a personal code.
    pub async fn name_self(&self, visitor: &Visitor, typed: Option<TypedName>) -> Result<()> {
        let player = visitor.player;
        visitor.may(typed.as_ref().map_or(Act::RedrawName, |_| Act::TypeName))?;
        if let Some(class) = &visitor.class {
            return self
                .name_pupil(visitor, class.id, player, typed, |_| {})
                .await;
        }
        if !visitor.profile.is_stored {
            self.limits.admit_newcomer(visitor)?;
        }
        let name = names::choose(typed.as_ref(), Some(&visitor.profile.name), &[])?;
        self.writer
            .run_for(visitor, move |mut store, caches| async move {
                store.register(player, &name).await?;
                caches.player_changed(player, None);
                Ok(())
            })
            .await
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

    /// `edit` makes any other change to the pupil in the same transaction.
    pub(super) async fn name_pupil(
        &self,
        visitor: &Visitor,
        class: ClassId,
        player: PlayerId,
        typed: Option<TypedName>,
        edit: impl FnOnce(&mut Pupil) + Send + 'static,
    ) -> Result<()> {
        self.writer
            .run_for(visitor, move |mut store, caches| async move {
                let mut others = store.pupils(class).await?;
                let index = others.iter().position(|it| it.player == player);
                let mut pupil = others.swap_remove(index.ok_or(ClassError::UnknownPupil)?);
                let taken = Vec::from_iter(others.iter().map(|it| &it.name));
                pupil.name = names::choose(typed.as_ref(), Some(&pupil.name), &taken)?;
                edit(&mut pupil);
                store.save_pupils(class, &[pupil]).await?;
                caches.player_changed(player, Some(class));
                Ok(())
            })
            .await
    }
}
