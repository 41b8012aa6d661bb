//! The present stage on the teacher's page: what to say, and its questions.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::lab::experiments::fewest_cards;
use engine::opponent::Opponent;

use super::results::RunResults;
use crate::app::classroom::{Logbooks, Overview, Poll, PupilProgress};
use crate::model::{Class, QuestionForm, Run, Showing, StageKind};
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
            results = Some(RunResults::of(cx, class, run, "teacher").await?);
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
        let has_another_game =
            self.run.state.projector_only && self.run.stage().game_alone.is_some();
        let line = match line {
            StageText::Say if has_another_game => StageText::SayAtProjector,
            line => line,
        };
        self.t
            .stage(self.run.activity, self.run.stage(), line)
            .to_string()
    }

    fn present(&self) -> impl Iterator<Item = &QuestionView> {
        self.questions.iter().filter(|it| it.is_present)
    }

    /// Those whose machine has a lesson to show.
    fn pupils_with_lessons(&self) -> Vec<&PupilProgress> {
        let all = self.overview.pupils.iter();
        let mut pupils = Vec::from_iter(all.filter(|it| it.machine.lessons > 0));
        self.t.sort_by_name(&mut pupils, |it| &it.record.name);
        pupils
    }

    fn learners(&self) -> impl Iterator<Item = Opponent> {
        Opponent::all().filter(|opponent| opponent.learns())
    }
}

impl HtmlSafe for StageControls<'_> {}
