//! `network`: a small neural network that starts from random weights and teaches itself, after
//! AlphaZero. To follow it, read in this order:
//!
//! | File | Job |
//! |---|---|
//! | `patterns`, `board` | The input features |
//! | `weights`, `forward`, `messages` | The layers and the forward pass |
//! | `tactics`, `tree`, `mcts`, `budget`, `choose` | The search, and the choice of a move |
//! | `opening`, `examples` | Self-play, and the training examples that a game gives |
//! | `loss`, `backward`, `training` | Backpropagation and gradient descent |

pub mod backward;
pub mod bitboard;
pub mod board;
pub mod budget;
pub mod choose;
mod examples;
mod format;
pub mod forward;
mod loss;
pub mod mcts;
mod messages;
mod opening;
mod parallel;
pub mod patterns;
mod probes;
pub mod tactics;
mod training;
pub mod tree;
mod vector;
pub mod weights;

use std::{num::NonZeroUsize, sync::Arc};

pub use self::loss::{Loss, LossPoint};
pub use self::probes::{RowProbe, threatening_row};
use self::{
    budget::Budget,
    examples::{LabelledGame, Labeller},
    format::SavedNetwork,
    forward::Model,
    loss::LossCurve,
    training::TrainingState,
    weights::Weights,
};
use crate::game::{Cell, Game, Position, Side, Size};
use crate::opponent::{
    Choice, Contents, Description, GameOrigin, IdPolicy, ImportBudget, Learner, Limits, Rng, Skips,
    Strategy,
};

pub const DESCRIPTION: Description = Description {
    rules: choose::RULES,
    is_slow: true,
    reinforces: true,
    teaches_itself: true,
    plays_by_seed: true,
    hat: "M40 25 25 13m15 12V11m0 14 15-12M25 13a4 4 0 1 1 .1 0M40 11a4 4 0 1 1 .1 0M55 13a4 4 0 1 1 .1 0",
    ..Description::named("network")
};

/// The games of a round are all played with the same weights, and so can be played at once.
const LARGEST_ROUND: u32 = 16;

#[derive(Clone)]
pub struct Network {
    size: Size,
    /// Seeds the initial weights and every random choice in training.
    seed: u64,
    /// How many games the network has learned from.
    games: u32,
    model: Model,
    /// A copy of the weights for each milestone that has been reached.
    milestones: Vec<Arc<Weights>>,
    losses: LossCurve,
    training: TrainingState,
}

impl Strategy for Network {
    /// On 3×3 any search would solve the game, and hide what the weights have yet to learn.
    fn choose(&self, position: &Position) -> Choice {
        if self.size == Size::CLASSIC {
            self.choose_without_search(position)
        } else {
            choose::after_search(&self.model, position, Budget::Visits(choose::FULL_SEARCH))
        }
    }

    fn choose_quickly(&self, position: &Position) -> Choice {
        if self.size == Size::CLASSIC {
            self.choose_without_search(position)
        } else {
            choose::after_quick_search(&self.model, position)
        }
    }

    fn choose_without_search(&self, position: &Position) -> Choice {
        choose::by_policy(&self.model, position)
    }

    fn choose_within(&self, position: &Position, limits: Limits) -> Option<Choice> {
        (self.size != Size::CLASSIC).then(|| choose::within_limits(&self.model, position, limits))
    }
}

impl Learner for Network {
    fn restore(size: Size, contents: Contents) -> Option<Self> {
        let saved = match &contents.data {
            Some(data) => SavedNetwork::read(size, data)?,
            None => SavedNetwork::untrained(size, contents.seed),
        };
        Some(saved.into())
    }

    fn save(&self) -> Contents {
        self.saved_at(self.games, self.model.weights())
    }

    /// Learns from both sides' moves, whichever side the network played.
    fn learn(&mut self, game: &Game, _: Side, _: GameOrigin) -> bool {
        let mut rng = self.rng();
        let labelled = Labeller::new(&self.model, self.games, rng.next_u64()).review(game);
        self.train_on(labelled, &mut rng);
        true
    }

    /// Each game has its own seed and they are learned in order, so threads change nothing.
    fn play_itself(&mut self, most: u32, threads: NonZeroUsize) -> Option<Vec<Game>> {
        let (model, age, mut rng) = (self.model.clone(), self.games, self.rng());
        let seeds = Vec::from_iter((0..self.round_size().min(most)).map(|_| rng.next_u64()));
        let play = |&seed: &u64| Labeller::new(&model, age, seed).play_itself();
        let mut games = Vec::new();
        parallel::map_in_order(&seeds, threads, play, |labelled| {
            games.push(self.train_on(labelled, &mut rng));
        });
        Some(games)
    }

    /// Two sets of small changes to the same weights can be added up. Separately trained networks
    /// cannot, as their neurons mean different things, so the one with more games is kept.
    fn merge(&mut self, base: &Self, grown: &Self, _: IdPolicy) {
        let share_a_base = base.games > 0 && [self.seed, grown.seed] == [base.seed; 2];
        if share_a_base && self.games > base.games {
            let with_change = |changed: &Model| {
                let mut weights = self.model.weights().clone();
                weights.add_change(base.model.weights(), changed.weights());
                Model::new(weights, self.size)
            };
            (self.training, self.losses) = (grown.training.clone(), grown.losses.clone());
            self.training.latest = grown.training.latest.as_ref().map(with_change);
            self.model = with_change(&grown.model);
            self.add_games(grown.games.saturating_sub(base.games));
        } else if grown.games > self.games {
            *self = grown.clone();
        }
    }

    fn merges_with(&self, _: &Self) -> bool {
        false
    }

    fn import(&mut self, file: &mut Contents, _: ImportBudget, skips: &mut Skips) {
        let read = |data: &_| SavedNetwork::read(self.size, data);
        if let Some(saved) = skips.take_data(file, !self.is_empty(), read) {
            *self = saved.into();
        }
    }

    fn earlier_selves(&self) -> Vec<Contents> {
        let kept = (format::MILESTONES.into_iter()).zip(self.milestones.iter().map(Arc::as_ref));
        let first = Weights::random(self.seed);
        let all = [(0, &first)].into_iter().chain(kept);
        all.filter(|&(games, _)| games < self.games)
            .map(|(games, weights)| self.saved_at(games, weights))
            .collect()
    }

    fn count(&self) -> usize {
        self.games as usize
    }

    fn bytes(&self) -> usize {
        self.model.bytes() + self.milestones.len() * Weights::BYTES + self.training.bytes()
    }
}

impl Network {
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The loss in training so far, oldest first.
    pub fn losses(&self) -> &[LossPoint] {
        &self.losses.0
    }

    pub fn row_probes(&self) -> Vec<RowProbe> {
        probes::row_probes(&self.model)
    }

    /// The policy's probability for each considered cell, in per cent, for a heat map.
    pub fn heat(&self, position: &Position) -> Vec<(Cell, u8)> {
        probes::heat(&self.model, position)
    }

    /// The network as it was before its first game.
    pub fn untrained(&self) -> Self {
        SavedNetwork::untrained(self.size, self.seed).into()
    }

    /// Before the first game there is nothing to save, as the seed gives the weights.
    fn saved_at(&self, games: u32, weights: &Weights) -> Contents {
        let saved = || SavedNetwork {
            size: self.size,
            seed: self.seed,
            games,
            weights: weights.clone(),
            milestones: self.milestones[..format::milestones_within(games)].to_vec(),
            losses: LossCurve(Vec::from_iter(
                self.losses().iter().copied().filter(|it| it.games <= games),
            )),
        };
        Contents {
            data: (games > 0).then(|| saved().write()),
            ..Contents::empty(self.seed, 1)
        }
    }

    /// How many games to play with one copy of the weights: few at first, when those change fast.
    fn round_size(&self) -> u32 {
        (self.games / 8).clamp(2, LARGEST_ROUND)
    }

    fn train_on(&mut self, labelled: LabelledGame, rng: &mut Rng) -> Game {
        let loss = (self.training).train(&mut self.model, labelled.examples, self.games, rng);
        self.add_games(1);
        loss.into_iter()
            .for_each(|it| self.losses.record(self.games, it));
        labelled.game
    }

    fn add_games(&mut self, games: u32) {
        self.games = self.games.saturating_add(games).min(format::MOST_GAMES);
        let weights = || Arc::new(self.model.weights().clone());
        (self.milestones).resize_with(format::milestones_within(self.games), weights);
    }

    fn rng(&self) -> Rng {
        Rng::seeded(Rng::seeded(self.seed).next_u64() ^ Rng::seeded(self.games.into()).next_u64())
    }
}

impl From<SavedNetwork> for Network {
    fn from(saved: SavedNetwork) -> Self {
        Self {
            size: saved.size,
            seed: saved.seed,
            games: saved.games,
            model: Model::new(saved.weights, saved.size),
            milestones: saved.milestones,
            losses: saved.losses,
            training: TrainingState::default(),
        }
    }
}
