//! The live grid of pupils by stages: where each is, who is stuck, and what they answered.

use std::collections::HashMap;

use askama::Template;
use askama::filters::HtmlSafe;
use engine::lab::GAMES_BEFORE_A_HINT;

use super::stage_controls::StageControls;
use crate::app::classroom::{Overview, PupilProgress};
use crate::model::{Answer, Class, Experiment, Logbook, PlayerId, Run};
use crate::web::http::Locale;
use crate::web::pages::classroom::activity::{QuestionView, StageText};
use crate::web::routes::Route;

/// Above the grid, more names than this are given as a number.
const MOST_NAMED: usize = 8;

#[derive(Template)]
#[template(path = "classroom/teacher/grid.html")]
pub struct Grid<'a> {
    t: Locale,
    class: &'a Class,
    present: Vec<Row>,
    missing: Vec<Row>,
}

struct Row {
    pupil: PlayerId,
    name: String,
    stage: Option<usize>,
    /// The key of the reason why they seem to be stuck.
    trouble: Option<&'static str>,
    is_at_own_pace: bool,
    has_left: bool,
    has_rejoined: bool,
    /// Their latest answer in the present stage.
    answer: Option<String>,
    /// One for each stage. In free play they are the games and the wins.
    cells: Vec<Vec<Sign>>,
}

/// A character or two that stand for an answer, some wins, or some tries.
struct Sign {
    text: String,
    meaning: String,
    is_right: Option<bool>,
}

/// What one pupil has done in a run.
struct Work<'a> {
    pupil: &'a PupilProgress,
    answers: &'a [(&'a QuestionView, &'a Answer)],
    logbook: Option<&'a Logbook>,
}

impl<'a> Grid<'a> {
    pub fn new(
        t: Locale,
        class: &'a Class,
        overview: &Overview,
        controls: Option<&StageControls>,
    ) -> Self {
        let mut answers: HashMap<_, Vec<_>> = HashMap::new();
        for (question, poll) in controls
            .iter()
            .flat_map(|it| it.questions.iter().zip(&it.polls))
        {
            for answer in &poll.answers {
                answers
                    .entry(answer.pupil)
                    .or_default()
                    .push((question, answer));
            }
        }
        let mut pupils = Vec::from_iter(&overview.pupils);
        t.sort_by_name(&mut pupils, |it| &it.record.name);
        let (mut present, mut missing) = (Vec::new(), Vec::new());
        for pupil in pupils {
            let player = pupil.record.player;
            let work = Work {
                pupil,
                answers: answers.get(&player).map_or(&[], Vec::as_slice),
                logbook: controls.and_then(|it| it.logbooks.get(&Some(player))),
            };
            match pupil.presence.is_present {
                true => present.push(work.row(t, class, overview)),
                false => missing.push(work.row(t, class, overview)),
            }
        }
        Self {
            t,
            class,
            present,
            missing,
        }
    }

    fn stuck(&self) -> Option<String> {
        names_or_count(self.present.iter().filter(|it| it.trouble.is_some()))
    }

    fn absent(&self) -> Option<String> {
        names_or_count(self.missing.iter())
    }

    fn width(&self) -> usize {
        1 + self
            .class
            .run
            .as_ref()
            .map_or(2, |run| run.activity.stages.len())
    }
}

impl Work<'_> {
    fn row(&self, t: Locale, class: &Class, overview: &Overview) -> Row {
        let (record, presence) = (&self.pupil.record, self.pupil.presence);
        let count = |number: u64| vec![Sign::plain(number, t.number(number))];
        let cells = match &class.run {
            Some(run) => (0..run.activity.stages.len())
                .map(|it| self.signs(t, run, it))
                .collect(),
            None => vec![count(record.tally().games()), count(record.tally().wins)],
        };
        let is_at_work = presence.is_present && !presence.is_at_own_pace && !class.settings.paused;
        let latest = self
            .answers
            .iter()
            .rfind(|(question, _)| question.is_present);
        Row {
            pupil: record.player,
            name: t.name(&record.name),
            stage: presence.stage.filter(|_| presence.is_present),
            trouble: self.trouble(class, overview).filter(|_| is_at_work),
            is_at_own_pace: presence.is_present && presence.is_at_own_pace,
            has_left: record.has_left,
            has_rejoined: presence.has_rejoined,
            answer: latest.map(|(question, answer)| label(question, answer)),
            cells,
        }
    }

    fn signs(&self, t: Locale, run: &Run, index: usize) -> Vec<Sign> {
        let stage = &run.activity.stages[index];
        let answers = self
            .answers
            .iter()
            .filter(|(it, _)| it.round.stage == index);
        let mut signs = Vec::from_iter(answers.map(|(question, answer)| {
            Sign {
                text: match answer.is_right {
                    Some(true) => "✓".to_owned(),
                    Some(false) => "✗".to_owned(),
                    None => (answer.response.option())
                        .and_then(|it| ('A'..='Z').nth(it))
                        .unwrap_or('?')
                        .to_string(),
                },
                meaning: label(question, answer),
                is_right: answer.is_right,
            }
        }));
        if let Some(tally) = run.game_of(stage).map(|game| self.pupil.tally_in(game))
            && tally.games() > 0
        {
            let meaning = t.say("win-count").with("wins", tally.wins);
            signs.push(Sign::plain(format!("{}★", tally.wins), meaning));
        }
        if let Some((experiment, logbook)) = stage.experiment.zip(self.logbook) {
            let tries = logbook.tries(Some(index));
            if logbook.has_done(index, experiment) {
                signs.push(Sign {
                    is_right: Some(true),
                    ..Sign::plain("✓", t.say("grid-done"))
                });
            } else if tries > 0 {
                signs.push(Sign::plain(tries, t.say("grid-tries").with("tries", tries)));
            }
        }
        signs
    }

    /// `None` for a pupil who is getting on, or who has nothing left to do.
    fn trouble(&self, class: &Class, overview: &Overview) -> Option<&'static str> {
        let quiet = self.pupil.is_quiet.then_some("gone-quiet");
        let run = class.run.as_ref();
        if run.is_some_and(|run| run.state.projector_only) {
            None
        } else if class.is_playing() {
            let tally = self.pupil.tally_in(overview.game);
            let goal = run.and_then(|run| run.stage().wins);
            let is_done =
                self.pupil.machine.ways() == Some(0) || goal.is_some_and(|it| tally.wins >= it);
            let is_winless = tally.wins == 0 && tally.games() >= GAMES_BEFORE_A_HINT.into();
            is_winless
                .then_some("no-win-yet")
                .or(quiet)
                .filter(|_| !is_done)
        } else if let Some(experiment) = class.experiment() {
            let (stage, Some(logbook)) = (run?.state.stage, self.logbook) else {
                return quiet;
            };
            let is_spent = matches!(experiment, Experiment::Rewards { tries, .. } if logbook.tries(Some(stage)) >= tries);
            let trouble = is_spent.then_some("no-tries-left").or(quiet);
            trouble.filter(|_| !logbook.has_done(stage, experiment))
        } else {
            let is_answered = |id| self.answers.iter().any(|(question, _)| question.id() == id);
            let rounds = run?.present_rounds();
            quiet.filter(|_| {
                rounds
                    .iter()
                    .any(|it| !it.is_revealed && !is_answered(&it.id))
            })
        }
    }
}

impl Sign {
    fn plain(text: impl ToString, meaning: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            meaning: meaning.to_string(),
            is_right: None,
        }
    }
}

/// `None` if there is nobody.
fn names_or_count<'a>(rows: impl Iterator<Item = &'a Row>) -> Option<String> {
    let names = Vec::from_iter(rows.map(|row| row.name.as_str()));
    match names.len() {
        0 => None,
        1..=MOST_NAMED => Some(names.join(", ")),
        count => Some(count.to_string()),
    }
}

fn label(question: &QuestionView, answer: &Answer) -> String {
    question.label_of(&answer.response).to_owned()
}

impl HtmlSafe for Grid<'_> {}
