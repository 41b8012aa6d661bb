//! The teacher's page, and the forms on it.

use askama::Template;
use serde::Serialize;

use super::classes::{ClassData, become_teacher};
use super::code::ClassCode;
use super::invitation::join_addresses;
use super::records::RecordData;
use crate::game::{Side, Size};
use crate::model::{
    Class, ClassError, ClassId, MachineId, MemoryKey, PlayerId, PlayerRecord, Settings, codes,
};
use crate::opponent::Opponent;
use crate::web::draw::{Layout, Link, learning, offered_sizes};
use crate::web::http::{BackTo, Phrase, Problem, Result, Visit, see_other, typed_name};

#[derive(Template)]
#[template(path = "classroom/teacher.html")]
struct TeacherPage<'a> {
    layout: Layout,
    class: &'a Class,
    pupils: &'a [PlayerRecord],
    addresses: &'a [String],
    private_link: &'a str,
    was_saved: bool,
}

#[derive(Serialize)]
struct TeacherData<'a> {
    #[serde(flatten)]
    class: ClassData<'a>,
    machine: MachineId,
    settings: &'a Settings,
    pupils: Vec<PupilData>,
    addresses: &'a [String],
    private_link: &'a str,
}

#[derive(Serialize)]
struct PupilData {
    #[serde(flatten)]
    record: RecordData,
    id: String,
    code: Option<String>,
    machine: MachineId,
}

/// The settings that are on or off, each with its parameter's name.
type Switch = (&'static str, fn(&mut Settings) -> &mut bool);
const SWITCHES: [Switch; 6] = [
    ("machine_each", |settings| &mut settings.machine_each),
    ("paused", |settings| &mut settings.paused),
    ("locked", |settings| &mut settings.locked),
    ("hints", |settings| &mut settings.hints),
    ("ranking", |settings| &mut settings.ranking),
    ("typed_names", |settings| &mut settings.typed_names),
];

pub async fn show(ClassCode(code): ClassCode, mut visit: Visit) -> Result {
    visit.unlock()?;
    let class = visit.app().classes.to_run(&visit.visitor, &code)?;
    if visit.params.get("key").is_some() {
        // The private link: this browser is the teacher's now, and the key leaves its address bar.
        return Ok(become_teacher(visit, &class, &url(&code)));
    }
    let pupils = visit.app().overviews.pupils(&visit.visitor, &class).await?;
    let addresses = join_addresses(&visit, &class);
    let here = || format!("http://{}", visit.host().unwrap_or_default());
    let origin = addresses.first().cloned().unwrap_or_else(here);
    let key = visit.app().keys.teacher_key(&visit.visitor, &class)?;
    let private_link = format!("{origin}{}?key={key}", url(&code));
    let pupil_data = |pupil: &PlayerRecord| PupilData {
        record: RecordData::new(visit.t, pupil),
        id: pupil.player.to_string(),
        code: pupil.code.clone(),
        machine: class.memory_for(pupil.player).machine,
    };
    visit.answer(
        || TeacherPage {
            layout: Layout::new(&visit),
            class: &class,
            pupils: &pupils,
            addresses: &addresses,
            private_link: &private_link,
            was_saved: visit.params.get("saved").is_some(),
        },
        || TeacherData {
            class: ClassData::of(&class),
            machine: class.shared_memory().machine,
            settings: &class.settings,
            pupils: pupils.iter().map(pupil_data).collect(),
            addresses: &addresses,
            private_link: &private_link,
        },
    )
}

/// Changes the settings that are named, and leaves the others.
pub async fn adjust(ClassCode(code): ClassCode, visit: Visit) -> Result {
    let class = visit.app().classes.to_run(&visit.visitor, &code)?;
    let adjusted = async {
        let (app, visitor, params) = (visit.app(), &visit.visitor, &visit.params);
        let (opponent, board, seat) = (params.opponent()?, params.size()?, params.seat()?);
        let addresses = join_addresses(&visit, &class);
        let offered: Vec<_> = addresses
            .iter()
            .map(|address| (address.as_str(), address))
            .collect();
        let address = params.one_of("address", &offered)?.cloned();
        let mut switches = Vec::new();
        for (name, switch) in SWITCHES {
            let is_on = params.one_of(name, &[("true", true), ("false", false)])?;
            switches.extend(is_on.map(|is_on| (switch, is_on)));
        }
        let adjust = move |settings: &mut Settings| {
            settings.opponent = opponent.unwrap_or(settings.opponent);
            settings.board = board.unwrap_or(settings.board);
            settings.pupils_begin = seat.map_or(settings.pupils_begin, |seat| seat == Side::First);
            settings.address = address.or(settings.address.take());
            switches
                .into_iter()
                .for_each(|(switch, is_on)| *switch(settings) = is_on);
        };
        let name = params.get("name");
        Ok::<_, Problem>(app.classes.adjust(visitor, &code, name, adjust).await?)
    };
    back_to_teacher_page(&code, adjusted.await)
}

pub async fn rename(ClassCode(code): ClassCode, visit: Visit) -> Result {
    let ((class, pupil), name) = (
        pupil(&visit, &code)?,
        visit.params.get("name").map(typed_name),
    );
    let renamed = (visit.app().players).rename_pupil(&visit.visitor, class, pupil, name);
    back_to_teacher_page(&code, renamed.await)
}

pub async fn remove(ClassCode(code): ClassCode, visit: Visit) -> Result {
    let (class, pupil) = pupil(&visit, &code)?;
    let removed = (visit.app().players).remove_pupils(&visit.visitor, class, vec![pupil]);
    back_to_teacher_page(&code, removed.await)
}

pub async fn delete(ClassCode(code): ClassCode, visit: Visit) -> Result {
    visit.app().classes.delete(&visit.visitor, &code).await?;
    Ok(see_other("/classes"))
}

/// The `pupil` parameter. Rights come first, so that a stranger learns nothing from the error.
fn pupil(visit: &Visit, code: &str) -> Result<(ClassId, PlayerId)> {
    let class = visit.app().classes.to_run(&visit.visitor, code)?;
    let id = visit.params.required("pupil")?;
    Ok((class.id, id.parse().map_err(|_| ClassError::UnknownPupil)?))
}

fn back_to_teacher_page(code: &str, outcome: Result<(), impl Into<Problem>>) -> Result {
    outcome.back_to(url(code))?;
    Ok(see_other(&format!("{}?saved=1", url(code))))
}

fn url(code: &str) -> String {
    format!("/class/{code}/teacher")
}

impl TeacherPage<'_> {
    fn opponents(&self) -> impl Iterator<Item = Opponent> {
        Opponent::all().filter(|opponent| !opponent.is_human())
    }

    /// An opponent's name, and its limit if it has one.
    fn label(&self, opponent: Opponent) -> Phrase {
        let (t, mut largest_first) = (self.layout.t, Size::PRESETS.into_iter().rev().enumerate());
        let name = t.name_of(opponent);
        match largest_first.find(|&(_, size)| opponent.plays(size)) {
            Some((1.., size)) => t
                .say("opponent-up-to")
                .with("name", name)
                .with("side", size.width()),
            _ => name.into(),
        }
    }

    fn boards(&self) -> impl Iterator<Item = Size> {
        offered_sizes(self.class.settings.board)
    }

    fn spaced(&self, code: Option<&String>) -> String {
        code.map(|code| codes::spaced(code)).unwrap_or_default()
    }

    /// To a page about the class's machine, or about one pupil's.
    fn link(&self, path: &'static str, pupil: Option<&PlayerRecord>) -> Link {
        let key: MemoryKey = pupil.map_or(self.class.shared_memory(), |pupil| {
            self.class.memory_for(pupil.player)
        });
        Link(path, if path == "/" { key } else { learning(key) })
    }
}
