//! A simulated pupil, for rehearsals and for testing how long a stage takes.

use super::experiments::Schedule;
use crate::game::{Cell, Game, Position, Side, Verdict};
use crate::opponent::{Card, Cards, Choice, Rewards, Rng, Rule};

/// After this many games without a win, the machine offers a hint.
pub const GAMES_BEFORE_A_HINT: u32 = 3;

#[derive(Clone)]
pub struct SimulatedPupil {
    /// A pupil who is not careful plays at random.
    is_careful: bool,
    last_win: Option<Game>,
    games_without_a_win: u32,
    rng: Rng,
}

impl SimulatedPupil {
    /// Every third pupil plays at random. The rest win if they can, block, and repeat what worked.
    pub fn new(number: u64, seed: u64) -> Self {
        Self {
            is_careful: !number.is_multiple_of(3),
            last_win: None,
            games_without_a_win: 0,
            rng: Rng::seeded(Rng::seeded(seed).next_u64() ^ number),
        }
    }

    pub fn wants_a_hint(&self) -> bool {
        self.games_without_a_win >= GAMES_BEFORE_A_HINT
    }

    /// The pupil's move in an unfinished game.
    pub fn choose(&mut self, position: &Position) -> Cell {
        let careful = || {
            Choice::win(position)
                .or_else(|| Choice::block(position))
                .or_else(|| Choice::among(self.what_worked(position), Rule::ANY))
        };
        let choice = self.is_careful.then(careful).flatten();
        let choice = choice.unwrap_or_else(|| Choice::any_free_cell(position, Rule::ANY));
        choice.draw(&mut self.rng).cell
    }

    pub fn finish(&mut self, game: &Game, seat: Side) {
        self.games_without_a_win += 1;
        if game.position().winning_lines().next().is_some() && game.position().to_move() != seat {
            self.games_without_a_win = 0;
            self.last_win = Some(game.clone());
        }
    }

    /// Spends the budget on one random trainer or, after seeing the map of openings, in quarters.
    pub fn schedule(&mut self, has_seen_the_map: bool) -> Schedule {
        let parts = if has_seen_the_map { 4 } else { 1 };
        (0..parts).fold(Schedule::default(), |schedule, _| {
            let shares: Vec<_> = schedule.shares().collect();
            let (trainer, games) = shares[self.rng.index_below(shares.len())];
            (schedule.with(trainer, games + Schedule::BUDGET / parts)).unwrap_or(schedule)
        })
    }

    /// A positive reward for the ending that the pupil wants, and small ones for the others.
    pub fn rewards(&mut self, goal: Verdict) -> Rewards {
        let beads = Rewards::ENDINGS.map(|ending| {
            let choices = if ending == goal {
                [1, 3, 5]
            } else {
                [-1, 0, 1]
            };
            choices[self.rng.index_below(choices.len())]
        });
        Rewards::new(beads).unwrap_or_default()
    }

    /// Removes a random card, or inserts it at a random index.
    pub fn change(&mut self, cards: Cards) -> Cards {
        let card = Card::ALL[self.rng.index_below(Card::ALL.len())];
        let (rest, index) = (cards.without(card), self.rng.index_below(cards.len() + 1));
        if index > rest.len() {
            return rest;
        }
        rest.iter()
            .take(index)
            .chain([card])
            .chain(rest.iter())
            .collect()
    }

    /// A whole number below `bound`, for an answer or a delay.
    pub fn guess(&mut self, bound: u64) -> u64 {
        self.rng.below(bound)
    }

    fn what_worked(&self, position: &Position) -> Option<Cell> {
        let cell = *self.last_win.as_ref()?.moves().get(position.played())?;
        position.free().contains(cell).then_some(cell)
    }
}
