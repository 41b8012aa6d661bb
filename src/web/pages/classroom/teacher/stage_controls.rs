//! The top of the teacher's page during an activity: what to say, whom to help, and the buttons.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::lab::experiments::fewest_cards;
use engine::opponent::Opponent;

use super::answers::RunResults;
use crate::app::classroom::{Logbooks, Overview, Poll, PupilProgress};
use crate::model::{Class, Experiment, QuestionForm, Run, Showing, StageKind};
use crate::web::http::{Locale, RequestContext, Result};
use crate::web::pages::classroom::activity::{QuestionView, StageText};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/teacher/stage_controls.html")]
pub struct StageControls<'a> {
    t: Locale,
    class: &'a Class,
    run: &'a Run,
    overview: &'a Overview,
    /// Every question of the run, with its right answers.
    pub polls: Vec<Poll>,
    pub questions: Vec<QuestionView>,
    pub logbooks: Logbooks,
    is_self_playing: bool,
    results: Option<RunResults>,
}

impl<'a> StageControls<'a> {
    /// `None` in free play.
    pub async fn of(
        cx: &RequestContext,
        class: &'a Class,
        overview: &'a Overview,
    ) -> Result<Option<Self>> {
        let (t, Some(run)) = (cx.t, &class.run) else {
            return Ok(None);
        };
        let polls = cx
            .app()
            .questions
            .for_teacher(&cx.visitor, class, run)
            .await?;
        let mut results = None;
        if run.stage().kind == StageKind::Results {
            results = Some(RunResults::of(cx, class, run).await?);
        }
        let questions = polls
            .iter()
            .map(|poll| QuestionView::for_class(t, run, poll))
            .collect();
        Ok(Some(Self {
            t,
            class,
            run,
            overview,
            polls,
            questions,
            logbooks: (cx.app().experiments)
                .logbooks(&cx.visitor, class, run)
                .await?,
            is_self_playing: cx.app().self_play.is_running(class),
            results,
        }))
    }

    fn line(&self, line: StageText) -> String {
        self.t
            .stage(self.run.activity, self.run.stage(), line)
            .to_string()
    }

    fn present(&self) -> impl Iterator<Item = (&QuestionView, &Poll)> {
        self.questions
            .iter()
            .zip(&self.polls)
            .filter(|(question, _)| question.is_present)
    }

    fn names(&self, is_listed: impl Fn(&PupilProgress) -> bool) -> Vec<String> {
        let listed = self.overview.present().filter(|pupil| is_listed(pupil));
        listed
            .map(|pupil| self.t.name(&pupil.record.name))
            .collect()
    }

    fn everyone(&self) -> Vec<String> {
        self.names(|_| true)
    }

    fn without_a_win(&self) -> Vec<String> {
        self.names(|pupil| self.overview.wins_of(pupil) == 0)
    }

    /// Those who have yet to do what the stage's experiment asks.
    fn unfinished_pupils(&self, experiment: Experiment) -> Vec<String> {
        self.names(|pupil| {
            let logbook = self.logbooks.get(&Some(pupil.record.player));
            !logbook.is_some_and(|it| it.has_done(self.run.state.stage, experiment))
        })
    }

    fn quiet(&self) -> Vec<String> {
        self.names(|pupil| pupil.is_quiet)
    }

    fn yet_to_answer(&self, poll: &Poll) -> Vec<String> {
        self.names(|pupil| {
            poll.answers
                .iter()
                .all(|it| it.pupil != pupil.record.player)
        })
    }

    /// Those whose machine has a lesson to show.
    fn pupils_with_lessons(&self) -> impl Iterator<Item = &PupilProgress> {
        self.overview
            .present()
            .filter(|pupil| pupil.machine.lessons > 0)
    }

    fn learners(&self) -> impl Iterator<Item = Opponent> {
        Opponent::all().filter(|opponent| opponent.learns())
    }
}

impl HtmlSafe for StageControls<'_> {}
