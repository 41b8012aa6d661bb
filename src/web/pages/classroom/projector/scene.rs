//! What the projector shows in each kind of stage.

use super::cards::{CardsScene, TournamentScene};
use super::curves::CurvesScene;
use super::machine::MachineScene;
use super::scores::ScoresScene;
use super::self_play::SelfPlayScene;
use crate::app::classroom::{Overview, standings};
use crate::model::{
    Class, Experiment, Logbook, QuestionForm, RoundSubject, Run, Showing, StageKind,
};
use crate::web::draw::RaceTrack;
use crate::web::http::{RequestContext, Result};
use crate::web::pages::classroom::activity::{
    QuestionView, last_revealed, named_question, race_track,
};
use crate::web::pages::experiments::ThreeWaysCard;

pub enum Scene<'a> {
    Lobby,
    /// The class's one machine. Free play always shows this.
    Machine(MachineScene<'a>),
    /// Every pupil's own machine, with the wins that each is to reach.
    Wall(u64),
    Questions(QuestionScene<'a>),
    Race(RaceTrack, &'a QuestionView),
    Scores(ScoresScene<'a>),
    Curves(CurvesScene<'a>),
    Cards(CardsScene<'a>),
    Tournament(TournamentScene<'a>),
    SelfPlay(Box<SelfPlayScene>),
    /// With the class's guesses at the fewest cards, and the index of the right one.
    ThreeWays(ThreeWaysCard, Option<(&'a QuestionView, Option<usize>)>),
    Results,
    /// Of an activity with an experiment: the key of what is counted, and how many there were.
    Totals(&'static str, usize),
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
        cx: &RequestContext,
        class: &'a Class,
        overview: &'a Overview,
        questions: &'a [QuestionView],
    ) -> Result<Self> {
        let machine = |prediction| {
            Self::Machine(MachineScene {
                t: cx.t,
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
            && let Some(track) = race_track(cx, class, question).await?
        {
            return Ok(Self::Race(track, question));
        }
        if let Some(scene) = Self::of_experiment(cx, class, run, overview, questions).await? {
            return Ok(scene);
        }
        Ok(match stage.kind {
            StageKind::Lobby => Self::Lobby,
            StageKind::Results => Self::Results,
            StageKind::Play if overview.game.machine_each => Self::Wall(stage.wins.unwrap_or(1)),
            StageKind::Play => {
                let estimate = questions
                    .iter()
                    .find(|it| matches!(it.form(), QuestionForm::Estimate { .. }));
                machine(estimate.filter(|_| stage.wins.is_none()))
            }
            StageKind::Question | StageKind::Watch | StageKind::Experiment => {
                let first = (all.len() == 1 || run.state.projector_only).then_some(0);
                let shown = named_question(&cx.params, run, &all).or(last_revealed(run, &all));
                let shown = shown.or(first).and_then(|index| all.get(index)).copied();
                let owner = shown.and_then(|question| match question.round.subject {
                    Some(RoundSubject::Lesson { pupil, .. }) => overview
                        .pupils
                        .iter()
                        .find(|it| Some(it.record.player) == pupil),
                    _ => None,
                });
                let teacher_of_the_lesson = owner.map(|pupil| cx.t.name(&pupil.record.name));
                Self::Questions(QuestionScene {
                    all,
                    shown,
                    teacher_of_the_lesson,
                })
            }
        })
    }

    /// `None` unless the stage is about an experiment, or what came of one.
    async fn of_experiment(
        cx: &RequestContext,
        class: &'a Class,
        run: &Run,
        overview: &'a Overview,
        questions: &'a [QuestionView],
    ) -> Result<Option<Self>> {
        let (t, app, visitor, stage) = (cx.t, cx.app(), &cx.visitor, run.stage());
        let logbooks = || app.experiments.logbooks(visitor, class, run);
        let prediction = questions
            .iter()
            .find(|it| Some(&it.id().0) == stage.recalls.as_ref());
        Ok(Some(match (stage.experiment, stage.shows) {
            (Some(Experiment::GoodData { .. }), _) | (_, Some(Showing::Scores)) => {
                Self::Scores(ScoresScene::new(t, run, &logbooks().await?, prediction))
            }
            (Some(Experiment::Rewards { goal, .. }), _) => Self::Curves(CurvesScene {
                t,
                logbooks: logbooks().await?,
                stage: run.state.stage,
                goal,
                pupils: overview.taking_part().count(),
                prediction,
            }),
            (Some(Experiment::Rules { tournament }), _) => Self::Cards(CardsScene {
                t,
                overview,
                logbooks: logbooks().await?,
                takes_entries: tournament,
            }),
            (_, Some(Showing::Tournament)) => Self::Tournament(TournamentScene {
                t,
                class,
                overview,
                standings: standings(&app.trials, visitor, &logbooks().await?).await?,
            }),
            (_, Some(Showing::SelfPlay)) => {
                Self::SelfPlay(Box::new(SelfPlayScene::of(cx, class).await?))
            }
            (_, Some(Showing::ThreeWays)) => {
                let figures = app.trials.three_ways(visitor).await?;
                let guesses = prediction.map(|it| (it, it.form().option_for(figures.cards as u64)));
                Self::ThreeWays(ThreeWaysCard::new(t, figures), guesses)
            }
            (None, None) => match run
                .activity
                .experiment()
                .filter(|_| stage.kind == StageKind::Results)
            {
                Some(Experiment::Rules { .. }) => Self::Totals(
                    "totals-stars",
                    logbooks().await?.values().map(Logbook::stars).sum(),
                ),
                Some(_) => Self::Totals(
                    "totals-trained",
                    logbooks().await?.values().map(|it| it.tries(None)).sum(),
                ),
                None => return Ok(None),
            },
        }))
    }
}
