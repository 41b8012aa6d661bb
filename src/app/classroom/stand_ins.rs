//! What a rehearsal's simulated pupils do in each kind of stage. They use the same services as real ones.

use std::sync::Arc;

use engine::game::Mark;
use engine::lab::SimulatedPupil;

use super::activities::running;
use super::{Experiments, Players, Questions};
use crate::app::Result;
use crate::app::experiments::Trials;
use crate::app::play::{Games, Hints};
use crate::model::{Act, Address, Class, ClassId, Experiment, Setup, Visitor};

/// A try takes about this much longer than a move.
const TURNS_FOR_A_TRY: u64 = 2;

#[derive(Clone, derive_new::new)]
pub struct StandIns {
    players: Players,
    questions: Questions,
    games: Arc<Games>,
    hints: Hints,
    experiments: Experiments,
    trials: Trials,
}

pub(super) struct StandIn {
    pub visitor: Visitor,
    pub mind: SimulatedPupil,
    pub game: Option<Address>,
    pub has_joined: bool,
}

impl StandIns {
    /// Says whether they did something that their screen shows.
    pub(super) async fn act(&self, class: ClassId, pupil: &mut StandIn) -> Result<bool> {
        self.players.recognise(&mut pupil.visitor).await?;
        match pupil.visitor.class.clone() {
            Some(class) if class.is_playing() => return self.play(pupil).await.map(|()| true),
            Some(class) if let Some(experiment) = class.experiment() => {
                return self.experiment(&class, experiment, pupil).await;
            }
            Some(class) => self.answer(&class, pupil).await?,
            // The teacher has tried out removing them.
            None if pupil.has_joined => {}
            None => {
                self.players
                    .enrol(&pupil.visitor, class, None, true)
                    .await?
            }
        }
        pupil.has_joined = true;
        Ok(false)
    }

    async fn play(
        &self,
        StandIn {
            visitor,
            mind,
            game,
            ..
        }: &mut StandIn,
    ) -> Result<()> {
        let setup = Setup {
            key: visitor.defaults(),
            visitor: visitor.default_seat(),
            mark: Mark::X,
        };
        self.players.note_move(visitor);
        let unfinished = game
            .clone()
            .filter(|it| it.setup.key == setup.key && it.verdict().is_none());
        let Some(address) = unfinished else {
            *game = Some(self.games.start(visitor, setup, None).await?);
            return Ok(());
        };
        let open = self.games.open(visitor, address).await?;
        let (address, mut hint) = (open.address, None);
        if mind.wants_a_hint() && visitor.can(Act::Analyse(setup.key.machine)) {
            hint = self
                .hints
                .next_move(visitor, setup, &open.snapshot, &address.game)
                .await?
                .cell();
        }
        let cell = hint.unwrap_or_else(|| mind.choose(address.game.position()));
        let next = self.games.play(visitor, address, cell).await?;
        if next.verdict().is_some() {
            mind.finish(&next.game, setup.visitor);
        }
        *game = Some(next);
        Ok(())
    }

    /// They stop once they have done what the stage asks, and a little more.
    async fn experiment(
        &self,
        class: &Class,
        experiment: Experiment,
        StandIn { visitor, mind, .. }: &mut StandIn,
    ) -> Result<bool> {
        let (experiments, stage) = (&self.experiments, running(class)?.state.stage);
        let logbook = experiments.logbook(visitor, class).await?;
        self.players.note_move(visitor);
        match experiment {
            _ if mind.guess(TURNS_FOR_A_TRY) > 0 => return Ok(false),
            Experiment::GoodData { .. }
                if logbook.data.last().is_some_and(|it| it.exam.is_none()) =>
            {
                experiments
                    .examine(visitor, class, 60 + 20 * mind.guess(3))
                    .await?;
            }
            Experiment::GoodData { .. } | Experiment::Rewards { .. }
                if logbook.has_done(stage, experiment) =>
            {
                return Ok(false);
            }
            Experiment::GoodData { map, .. } => {
                experiments
                    .train(visitor, class, mind.schedule(map))
                    .await?;
            }
            Experiment::Rewards { goal, .. } => {
                experiments
                    .reward(visitor, class, mind.rewards(goal))
                    .await?;
            }
            Experiment::Rules { .. } if logbook.entered().is_some() => return Ok(false),
            Experiment::Rules { tournament } => {
                let now = logbook.cards.map(|note| note.cards).unwrap_or_default();
                let mut marks = self.trials.cards(visitor, now).await?;
                let other = self.trials.cards(visitor, mind.change(now)).await?;
                if other.ways.total() < marks.ways.total() || other.goal > marks.goal {
                    marks = other;
                }
                let enters = tournament && mind.guess(3) == 0;
                experiments
                    .order_cards(visitor, class, marks.cards, enters)
                    .await?;
            }
        }
        Ok(true)
    }

    /// Two times in three they know the answer.
    async fn answer(&self, class: &Class, pupil: &mut StandIn) -> Result<()> {
        let mut questions = self
            .questions
            .for_pupil(&pupil.visitor, class)
            .await?
            .into_iter();
        let Some(question) =
            questions.find(|it| it.chosen.is_none() && !it.posed.asking.is_revealed)
        else {
            return Ok(());
        };
        let (posed, mind) = (question.posed, &mut pupil.mind);
        let options = posed.sensible_options();
        let guess = options[usize::try_from(mind.guess(options.len() as u64)).unwrap_or_default()];
        let known = posed
            .right_options()
            .first()
            .copied()
            .filter(|_| mind.guess(3) > 0);
        self.questions
            .answer(&pupil.visitor, posed, known.unwrap_or(guess))
            .await
    }
}
