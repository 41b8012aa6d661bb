//! What the projector shows in each kind of stage.

use super::machine::MachineScene;
use crate::app::classroom::Overview;
use crate::model::{Class, Form, Round, StageKind};
use crate::web::draw::RaceTrack;
use crate::web::http::{Result, Visit};
use crate::web::pages::classroom::activity::{QuestionView, race_track};

pub enum Scene<'a> {
    Lobby,
    /// The class's one machine. Free play always shows this.
    Machine(MachineScene<'a>),
    /// Every pupil's own machine, with the wins that each is to reach.
    Wall(u64),
    Questions(QuestionScene<'a>),
    Race(RaceTrack, &'a QuestionView),
    Results,
}

pub struct QuestionScene<'a> {
    pub all: Vec<&'a QuestionView>,
    /// The one on show. While pupils work through several at their own pace, none is.
    pub shown: Option<&'a QuestionView>,
    /// The pupil whose lesson it is about.
    pub teacher_of_the_lesson: Option<String>,
}

impl<'a> Scene<'a> {
    pub async fn of(
        visit: &Visit,
        class: &'a Class,
        overview: &'a Overview,
        questions: &'a [QuestionView],
    ) -> Result<Self> {
        let machine = |prediction| {
            Self::Machine(MachineScene {
                t: visit.t,
                class,
                overview,
                prediction,
            })
        };
        let Some(run) = &class.run else {
            return Ok(machine(None));
        };
        let (stage, all) = (
            run.stage(),
            Vec::from_iter(questions.iter().filter(|it| it.is_present)),
        );
        if let [question] = *all
            && let Some(track) = race_track(visit, class, question).await?
        {
            return Ok(Self::Race(track, question));
        }
        Ok(match stage.kind {
            StageKind::Lobby => Self::Lobby,
            StageKind::Results => Self::Results,
            StageKind::Play if overview.game.machine_each => Self::Wall(stage.wins.unwrap_or(1)),
            StageKind::Play => {
                let estimate = questions
                    .iter()
                    .find(|it| matches!(it.form(), Form::Estimate { .. }));
                machine(estimate.filter(|_| stage.wins.is_none()))
            }
            StageKind::Question | StageKind::Watch => {
                let named = all
                    .iter()
                    .find(|it| Some(&*it.id().0) == visit.params.get("question"));
                let revealed = all.iter().rfind(|it| it.asking.is_revealed);
                let first = all
                    .first()
                    .filter(|_| all.len() == 1 || run.state.projector_only);
                let shown = named.or(revealed).or(first).copied();
                let owner = shown.and_then(|question| match question.asking.round {
                    Some(Round::Lesson { pupil, .. }) => overview
                        .pupils
                        .iter()
                        .find(|it| Some(it.record.player) == pupil),
                    _ => None,
                });
                let teacher_of_the_lesson = owner.map(|pupil| visit.t.name(&pupil.record.name));
                Self::Questions(QuestionScene {
                    all,
                    shown,
                    teacher_of_the_lesson,
                })
            }
        })
    }
}
