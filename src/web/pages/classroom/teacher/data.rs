//! The teacher's page, for programs.

use std::collections::BTreeMap;

use serde::Serialize;

use super::stage_controls::StageControls;
use crate::app::classroom::{Overview, Poll, PupilProgress};
use crate::model::{BatchId, Class, Logbook, MachineId, QuestionId, Run, RunNumber, Settings};
use crate::web::http::Locale;
use crate::web::pages::classroom::activity::ActivityData;
use crate::web::pages::classroom::classes::ClassData;
use crate::web::pages::classroom::records::RecordData;

/// All that the page and its JSON are made of.
pub struct Dashboard<'a> {
    pub class: &'a Class,
    pub overview: &'a Overview,
    pub stage_controls: Option<StageControls<'a>>,
    pub runs: Vec<Run>,
    pub addresses: &'a [String],
    pub private_link: String,
    /// How many have joined in a flood.
    pub flood: usize,
    /// The latest clear of all its machines that can be undone.
    pub cleared: Option<BatchId>,
}

#[derive(Serialize)]
pub struct TeacherData<'a> {
    #[serde(flatten)]
    class: ClassData<'a>,
    #[serde(flatten)]
    activity: ActivityData,
    machine: MachineId,
    settings: &'a Settings,
    pupils: Vec<PupilRowData>,
    games: u64,
    /// Those of the teacher, and of pupils who have been removed.
    other_games: u64,
    most_missed: Option<&'a QuestionId>,
    runs: Vec<RunSummaryData>,
    flood: usize,
    cleared: Option<String>,
    rehearsal: bool,
    addresses: &'a [String],
    private_link: &'a str,
}

#[derive(Serialize)]
struct PupilRowData {
    #[serde(flatten)]
    record: RecordData,
    id: String,
    code: Option<String>,
    machine: MachineId,
    /// The number of lessons in that machine.
    lesson_count: usize,
    ways_left: Option<u64>,
    has_left: bool,
    is_quiet: bool,
    /// The option chosen for each question that they have answered.
    answers: BTreeMap<QuestionId, usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    logbook: Option<Logbook>,
}

#[derive(Serialize)]
struct RunSummaryData {
    run: RunNumber,
    activity: &'static str,
}

impl Dashboard<'_> {
    pub fn data(&self, t: Locale) -> TeacherData<'_> {
        let (class, stage_controls) = (self.class, self.stage_controls.as_ref());
        let polls = stage_controls.map_or(&[][..], |stage_controls| &stage_controls.polls);
        let pupil = |PupilProgress {
                         record,
                         machine,
                         is_quiet,
                     }: &PupilProgress| {
            let answers = polls
                .iter()
                .flat_map(|poll| &poll.answers)
                .filter(|it| it.pupil == record.player);
            let logbook = stage_controls
                .and_then(|stage_controls| stage_controls.logbooks.get(&Some(record.player)));
            let cards = logbook.and_then(|logbook| logbook.cards);
            PupilRowData {
                record: RecordData::new(t, record),
                id: record.player.to_string(),
                code: record.code.clone(),
                machine: class.memory_for(record.player).machine,
                lesson_count: machine.lessons,
                ways_left: cards.map(|note| note.ways.total()).or(machine.ways()),
                has_left: record.has_left,
                is_quiet: *is_quiet && class.is_playing(),
                answers: answers.map(|it| (it.question.clone(), it.option)).collect(),
                logbook: logbook.cloned(),
            }
        };
        TeacherData {
            class: ClassData::of(class),
            activity: ActivityData::new(
                t,
                class.run.as_ref(),
                stage_controls.map_or(&[], |it| &it.questions),
            ),
            machine: class.shared_memory().machine,
            settings: &class.settings,
            pupils: self.overview.pupils.iter().map(pupil).collect(),
            games: self.overview.games,
            other_games: self.overview.others_games(),
            most_missed: Poll::most_missed(polls).map(|poll| &poll.posed.round.id),
            runs: (self.runs.iter())
                .map(|run| RunSummaryData {
                    run: run.number,
                    activity: &run.activity.name,
                })
                .collect(),
            flood: self.flood,
            cleared: self.cleared.map(|batch| batch.to_string()),
            rehearsal: class.rehearsal_for.is_some(),
            addresses: self.addresses,
            private_link: &self.private_link,
        }
    }
}
