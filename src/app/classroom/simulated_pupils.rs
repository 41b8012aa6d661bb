//! What a rehearsal's simulated pupils do in each kind of stage. They use the same services as real ones.

use std::sync::Arc;

use engine::game::Mark;
use engine::lab::SimulatedPupil;

use super::activities::running;
use super::{Experiments, JoinRequest, Presences, Questions, SignIns};
use crate::app::Result;
use crate::app::experiments::Trials;
use crate::app::play::{Games, Hints};
use crate::model::{Act, Address, Class, ClassId, Experiment, Response, Setup, Visitor};

/// A try at an experiment takes about this many times as long as a move.
const TURNS_FOR_A_TRY: u64 = 2;
/// Their written answer, which is the same in any language.
const SIMULATED_TEXT: &str = "…";

#[derive(Clone, derive_new::new)]
pub struct SimulatedPupils {
    sign_ins: SignIns,
    presences: Presences,
    questions: Questions,
    games: Arc<Games>,
    hints: Hints,
    experiments: Experiments,
    trials: Trials,
}

pub(super) struct RehearsalPupil {
    pub visitor: Visitor,
    pub behaviour: SimulatedPupil,
    pub game: Option<Address>,
    pub has_joined: bool,
}

impl SimulatedPupils {
    /// Lets a pupil do one thing, and says whether that changed their screen.
    pub(super) async fn act(&self, class: ClassId, pupil: &mut RehearsalPupil) -> Result<bool> {
        self.sign_ins.recognise(&mut pupil.visitor).await?;
        self.presences.note_request(&pupil.visitor, true);
        match pupil.visitor.class.clone() {
            Some(class) if class.is_playing() => return self.play(pupil).await.map(|()| true),
            Some(class) if let Some(experiment) = class.experiment() => {
                return self.experiment(&class, experiment, pupil).await;
            }
            Some(class) => self.answer(&class, pupil).await?,
            // The teacher has removed this pupil, who must not join again.
            None if pupil.has_joined => {}
            None => {
                let request = JoinRequest::default();
                self.sign_ins.enrol(&pupil.visitor, class, request).await?;
            }
        }
        pupil.has_joined = true;
        Ok(false)
    }

    async fn play(&self, pupil: &mut RehearsalPupil) -> Result<()> {
        let (visitor, behaviour, game) = (&pupil.visitor, &mut pupil.behaviour, &mut pupil.game);
        let setup = Setup {
            key: visitor.defaults(),
            visitor: visitor.default_seat(),
            mark: Mark::X,
        };
        let unfinished = game
            .clone()
            .filter(|it| it.setup.key == setup.key && it.verdict().is_none());
        let Some(address) = unfinished else {
            *game = Some(self.games.start(visitor, setup, None).await?);
            return Ok(());
        };
        let open = self.games.open(visitor, address).await?;
        let (address, mut hint) = (open.address, None);
        if behaviour.wants_a_hint() && visitor.can(Act::Analyse(setup.key.machine)) {
            let next = (self.hints).next_move(visitor, setup, &open.snapshot, &address.game);
            hint = next.await?.cell();
        }
        let cell = hint.unwrap_or_else(|| behaviour.choose(address.game.position()));
        let next = self.games.play(visitor, address, cell).await?;
        if next.verdict().is_some() {
            behaviour.finish(&next.game, setup.visitor);
        }
        *game = Some(next);
        Ok(())
    }

    /// They stop once they have done what the stage asks, and a little more.
    async fn experiment(
        &self,
        class: &Class,
        experiment: Experiment,
        pupil: &mut RehearsalPupil,
    ) -> Result<bool> {
        let (visitor, behaviour) = (&pupil.visitor, &mut pupil.behaviour);
        let (experiments, stage) = (&self.experiments, running(class)?.state.stage);
        let logbook = experiments.logbook(visitor, class).await?;
        match experiment {
            _ if behaviour.guess(TURNS_FOR_A_TRY) > 0 => return Ok(false),
            Experiment::GoodData { .. }
                if logbook
                    .data
                    .iter()
                    .rfind(|it| it.stage == stage)
                    .is_some_and(|it| it.exam.is_none()) =>
            {
                experiments
                    .examine(visitor, class, 60 + 20 * behaviour.guess(3))
                    .await?;
            }
            Experiment::GoodData { .. } | Experiment::Rewards { .. }
                if logbook.has_done(stage, experiment) =>
            {
                return Ok(false);
            }
            Experiment::GoodData { map, .. } => {
                experiments
                    .train(visitor, class, behaviour.schedule(map))
                    .await?;
            }
            Experiment::Rewards { goal, .. } => {
                experiments
                    .reward(visitor, class, behaviour.rewards(goal))
                    .await?;
            }
            Experiment::Rules { .. } if logbook.entered().is_some() => return Ok(false),
            Experiment::Rules { tournament } => {
                let now = logbook.cards.map(|note| note.cards).unwrap_or_default();
                let mut marks = self.trials.cards(visitor, now).await?;
                let other = self.trials.cards(visitor, behaviour.change(now)).await?;
                if other.ways.total() < marks.ways.total() || other.goal > marks.goal {
                    marks = other;
                }
                let enters = tournament && behaviour.guess(3) == 0;
                experiments
                    .order_cards(visitor, class, marks.cards, enters)
                    .await?;
            }
        }
        Ok(true)
    }

    /// Two times in three they know the answer.
    async fn answer(&self, class: &Class, pupil: &mut RehearsalPupil) -> Result<()> {
        let questions = self.questions.for_pupil(&pupil.visitor, class).await?;
        let mut unanswered = questions.into_iter().filter(|it| it.answer.is_none());
        let Some(question) = unanswered.find(|it| !it.posed.round.is_revealed) else {
            return Ok(());
        };
        let (posed, behaviour) = (question.posed, &mut pupil.behaviour);
        let options = posed.sensible_options();
        if options.is_empty() {
            let response = Response::Written(SIMULATED_TEXT.to_owned());
            return self.questions.answer(&pupil.visitor, posed, response).await;
        }
        let guess =
            options[usize::try_from(behaviour.guess(options.len() as u64)).unwrap_or_default()];
        let right = posed.right_options().first().copied();
        let option = right.filter(|_| behaviour.guess(3) > 0).unwrap_or(guess);
        self.questions
            .answer(&pupil.visitor, posed, Response::Chosen(option))
            .await
    }
}
