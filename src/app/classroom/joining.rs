//! Coming into a class by its code: as the pupil that one is, by tapping a name, or as a new pupil.

use std::sync::Arc;
use std::time::Instant;

use super::SignIns;
use crate::app::Result;
use crate::app::runtime::ClassRegistry;
use crate::model::names::{self, TypedName};
use crate::model::{
    Class, ClassError, ClassId, MOST_PUPILS, Name, PlayerId, Pupil, Visitor, codes,
};

/// What a class offers a browser that has its code.
pub struct Invitation {
    pub class: Arc<Class>,
    pub has_list: bool,
    /// The pupils whose names can be tapped now.
    pub free_names: Vec<(PlayerId, Name)>,
    /// Who the browser is signed in as, and whether that is a pupil of this class.
    pub signed_in: Option<(Name, bool)>,
    /// Some pupil has not been here today, and so may be the one who is asking.
    pub expects_returners: bool,
}

#[derive(Default)]
pub struct JoinRequest {
    pub pupil: Option<PlayerId>,
    /// It is used only if the class allows typed names.
    pub typed: Option<TypedName>,
    /// They are not the person whom the browser is signed in as.
    pub is_someone_else: bool,
    /// The request came without a cookie, as no browser's does.
    pub is_cookieless: bool,
}

impl SignIns {
    pub async fn invitation(&self, visitor: &Visitor, code: &str) -> Result<Invitation> {
        let class = self.class_with_code(visitor, code)?;
        let pupils = self.reader.pupils(class.id).await?;
        let players = self.players_of(visitor).await?;
        let own = players.iter().find(|(_, it)| it.pupil_of == Some(class.id));
        let signed_in = match own.or(players.first().filter(|(_, it)| it.code.is_some())) {
            Some((player, profile)) => Some((self.name_of(*player, profile).await?, own.is_some())),
            None => None,
        };
        let are_shown = are_names_shown(&self.classes, &class, &pupils);
        let is_free = |pupil: &&Pupil| are_shown && !is_in_use(&self.classes, &class, pupil);
        let free = pupils.iter().filter(is_free);
        Ok(Invitation {
            has_list: has_list(&pupils),
            free_names: free.map(|it| (it.player, it.name.clone())).collect(),
            signed_in,
            expects_returners: pupils.iter().any(|it| !it.is_active_today),
            class,
        })
    }

    /// Gives the visitor as the pupil that they now are. Joining again finds the same pupil, even
    /// while the class is locked. Whoever the browser was before stays as they are.
    pub async fn join(
        &self,
        visitor: &Visitor,
        code: &str,
        request: JoinRequest,
    ) -> Result<Visitor> {
        let class = self.class_with_code(visitor, code)?.id;
        let mut players = self.players_of(visitor).await?.into_iter();
        let own = players.find(|(_, it)| it.pupil_of == Some(class));
        let is_same_person = !request.is_someone_else;
        let player = match (request.pupil, own.map(|(player, _)| player)) {
            (tapped, Some(own)) if tapped.map_or(is_same_person, |it| it == own) => {
                self.note_sign_in(visitor, own).await?;
                own
            }
            (Some(tapped), _) => self.claim(visitor, class, tapped).await?,
            (None, _) => self.enrol(visitor, class, request).await?,
        };
        self.switch(visitor, player, is_same_person).await
    }

    /// Adds a pupil. A player who is nobody's pupil yet becomes that one, and so keeps their stars.
    pub(super) async fn enrol(
        &self,
        visitor: &Visitor,
        class: ClassId,
        request: JoinRequest,
    ) -> Result<PlayerId> {
        let present = visitor.player;
        self.writer
            .run_for(visitor, move |mut store, caches| async move {
                let class = caches.classes.get(class).ok_or(ClassError::UnknownCode)?;
                let player = match caches.profiles.get(present).await?.pupil_of {
                    _ if request.is_someone_else => codes::random_id(),
                    // A request that was sent at the same time has enrolled them.
                    Some(own) if own == class.id => return Ok(present),
                    Some(_) => codes::random_id(),
                    None => present,
                };
                let pupils = store.pupils(class.id).await?;
                if class.settings.locked {
                    return Err(ClassError::Locked.into());
                } else if has_list(&pupils) {
                    return Err(ClassError::PickAName.into());
                } else if pupils.len() >= MOST_PUPILS {
                    return Err(ClassError::Full.into());
                }
                let typed = request.typed.filter(|_| class.settings.typed_names);
                let taken = Vec::from_iter(pupils.iter().map(|it| &it.name));
                let pupil = Pupil {
                    player,
                    name: names::choose(typed.as_ref(), None, &taken)?,
                    full_name: None,
                    school_id: None,
                    code: store.unused_code().await?,
                    has_left: false,
                    is_active_today: true,
                };
                store.save_pupils(class.id, &[pupil]).await?;
                let is_known = !request.is_cookieless;
                (caches.classes).live_state(class.id, |live| live.note_join(player, is_known));
                caches.player_changed(player, Some(class.id));
                Ok(player)
            })
            .await
    }

    /// It is decided inside the writer, so that only one of two who tap a name together gets it.
    async fn claim(&self, visitor: &Visitor, class: ClassId, player: PlayerId) -> Result<PlayerId> {
        self.writer
            .run_for(visitor, move |mut store, caches| async move {
                let class = caches.classes.get(class).ok_or(ClassError::UnknownCode)?;
                let pupils = store.pupils(class.id).await?;
                if !are_names_shown(&caches.classes, &class, &pupils) {
                    return Err(ClassError::NamesHidden.into());
                }
                let pupil = pupils.iter().find(|it| it.player == player);
                if is_in_use(
                    &caches.classes,
                    &class,
                    pupil.ok_or(ClassError::UnknownPupil)?,
                ) {
                    return Err(ClassError::NameInUse.into());
                }
                store.sign_in(player).await?;
                caches.player_changed(player, Some(class.id));
                Ok(player)
            })
            .await
    }

    fn class_with_code(&self, visitor: &Visitor, code: &str) -> Result<Arc<Class>> {
        let found = self.classes.with_code(&codes::normalised(code));
        let found = found.filter(|class| class.rehearsal_for.is_none());
        self.limits.guess(visitor, found, ClassError::UnknownCode)
    }
}

/// The teacher's button shows any class's names. An activity shows a list's, unless the class is locked.
pub(super) fn are_names_shown(classes: &ClassRegistry, class: &Class, pupils: &[Pupil]) -> bool {
    let is_open = class.run.is_some() && !class.settings.locked && has_list(pupils);
    let now = Instant::now();
    let are_shown = classes.live_state(class.id, |live| {
        live.are_names_requested(now) || is_open && live.is_teacher_here(now)
    });
    are_shown == Some(true)
}

fn is_in_use(classes: &ClassRegistry, class: &Class, pupil: &Pupil) -> bool {
    let presence = classes.live_state(class.id, |live| {
        live.attendance.of(pupil.player, class, Instant::now())
    });
    pupil.is_active_today || presence.is_some_and(|it| it.is_present)
}

fn has_list(pupils: &[Pupil]) -> bool {
    pupils.iter().any(Pupil::is_listed)
}
