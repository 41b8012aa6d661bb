//! The teacher's pages, for programs. Today, Pupils and Settings all give this one answer.

use std::collections::{BTreeMap, HashMap};

use axum::Json;
use axum::response::IntoResponse;
use serde::Serialize;

use super::link::private_link;
use super::stage_controls::StageControls;
use crate::app::classroom::{Poll, PupilProgress};
use crate::model::{
    Class, Date, Logbook, MachineId, QuestionId, Run, RunNumber, SchoolId, Settings,
};
use crate::web::http::{RequestContext, Result};
use crate::web::pages::classroom::activity::ActivityData;
use crate::web::pages::classroom::classes::ClassData;
use crate::web::pages::classroom::invitation::join_addresses;
use crate::web::pages::classroom::records::RecordData;

#[derive(Serialize)]
struct TeacherData<'a, Extra> {
    #[serde(flatten)]
    class: ClassData<'a>,
    #[serde(flatten)]
    activity: ActivityData,
    machine: MachineId,
    settings: &'a Settings,
    pupils: Vec<PupilRowData<'a>>,
    games: u64,
    /// Those of the teacher, and of pupils who have been removed.
    other_games: u64,
    most_missed: Option<&'a QuestionId>,
    runs: Vec<RunSummaryData>,
    flood: usize,
    cleared: Option<String>,
    rehearsal: bool,
    names_shown: bool,
    addresses: Vec<String>,
    private_link: String,
    #[serde(flatten)]
    extra: Extra,
}

#[derive(Serialize)]
struct PupilRowData<'a> {
    #[serde(flatten)]
    record: RecordData,
    id: String,
    full_name: Option<&'a str>,
    school_id: Option<&'a SchoolId>,
    code: &'a str,
    machine: MachineId,
    /// The number of lessons in that machine.
    lesson_count: usize,
    ways_left: Option<u64>,
    is_present: bool,
    stage: Option<usize>,
    has_left: bool,
    has_rejoined: bool,
    is_quiet: bool,
    /// The option chosen for each question that they have answered.
    answers: BTreeMap<&'a QuestionId, usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    logbook: Option<&'a Logbook>,
}

#[derive(Serialize)]
struct RunSummaryData {
    run: RunNumber,
    activity: &'static str,
    date: Option<Date>,
    is_open: bool,
}

/// `extra` has any fields that one page adds.
pub async fn teacher_data(cx: &RequestContext, class: &Class, extra: impl Serialize) -> Result {
    let (t, app, visitor) = (cx.t, cx.app(), &cx.visitor);
    let overview = app.overviews.of_class(visitor, class).await?;
    let controls = StageControls::of(cx, class, &overview).await?;
    let polls = controls.as_ref().map_or(&[][..], |it| &it.polls);
    let pupils = app.pupils.all(visitor, class).await?;
    let details: HashMap<_, _> = pupils.iter().map(|it| (it.player, it)).collect();
    let row = |progress: &PupilProgress| {
        let (record, machine) = (&progress.record, &progress.machine);
        let pupil = *details.get(&record.player)?;
        let answers = polls.iter().flat_map(|poll| &poll.answers);
        let answers = answers.filter(|it| it.pupil == record.player);
        let logbook = (controls.as_ref()).and_then(|it| it.logbooks.get(&Some(record.player)));
        let cards = logbook.and_then(|logbook| logbook.cards);
        Some(PupilRowData {
            record: RecordData::new(t, record),
            id: record.player.to_string(),
            full_name: pupil.full_text(),
            school_id: pupil.school_id.as_ref(),
            code: &pupil.code,
            machine: class.memory_for(record.player).machine,
            lesson_count: machine.lessons,
            ways_left: cards.map(|note| note.ways.total()).or(machine.ways()),
            is_present: progress.presence.is_present,
            stage: progress.presence.stage,
            has_left: record.has_left,
            has_rejoined: progress.presence.has_rejoined,
            is_quiet: progress.is_quiet && class.is_playing(),
            answers: answers
                .filter_map(|it| Some((&it.question, it.response.option()?)))
                .collect(),
            logbook,
        })
    };
    let summary = |run: &Run| RunSummaryData {
        run: run.number,
        activity: &run.activity.name,
        date: run.state.date.clone(),
        is_open: run.state.is_open,
    };
    let mut sorted = Vec::from_iter(&overview.pupils);
    t.sort_by_name(&mut sorted, |it| &it.record.name);
    let runs = app.runs.all(visitor, class).await?;
    let cleared = app.clears.latest_batch(visitor, class).await?;
    let flood = app.pupils.flood(visitor, class).await?;
    let questions = controls.as_ref().map_or(&[][..], |it| &it.questions);
    let data = TeacherData {
        class: ClassData::of(class),
        activity: ActivityData::new(t, class.run.as_ref(), questions),
        machine: class.shared_memory().machine,
        settings: &class.settings,
        pupils: sorted.into_iter().filter_map(row).collect(),
        games: overview.games,
        other_games: overview.others_games(),
        most_missed: Poll::most_missed(polls).map(|poll| &poll.posed.round.id),
        runs: runs.iter().map(summary).collect(),
        flood: flood.len(),
        cleared: cleared.map(|batch| batch.to_string()),
        rehearsal: class.rehearsal_for.is_some(),
        names_shown: app.pupils.are_names_shown(class, &pupils),
        addresses: join_addresses(cx, class),
        private_link: private_link(cx, class)?,
        extra,
    };
    Ok(Json(data).into_response())
}
