//! `q`: tabular Q-learning (Watkins, 1989). It keeps a value for each move in each position.
//!
//! A *state* is a position in which it is to move. The other player belongs to the environment, so
//! the next state is the one after their reply. The only reward comes at the end of a game.

mod format;
mod table;

use self::table::Table;
use crate::game::{Cell, Game, Position, Side, Size, Verdict};
use crate::opponent::{
    Candidate, Choice, Contents, Description, Dials, Evidence, GameOrigin, IdPolicy, ImportBudget,
    Learner, Reason, Rule, Skips, Strategy, Tone,
};

pub const DESCRIPTION: Description = Description {
    most_cells: 9,
    rules: &[HIGHEST_VALUE],
    ignores_orientation: true,
    reinforces: true,
    hat: "M40 25v-4a8 8 0 1 1 .1 0M43 16l7 7",
    ..Description::named("q")
};

/// No move has a higher value.
pub const HIGHEST_VALUE: &Rule = &Rule::new("highest-value", 'q', Tone::Plain);

#[derive(Clone, Default)]
pub struct QLearner {
    table: Table,
    dials: Dials,
    /// Kept so that its updates can be shown.
    latest: Option<Episode>,
}

/// A game that was learned from.
#[derive(Clone, Debug, PartialEq)]
pub struct Episode {
    pub game: Game,
    /// As they stood then.
    pub dials: Dials,
    /// In the order that they were made: from the learner's last move back to its first.
    pub updates: Vec<Update>,
}

/// One use of the rule `new = old + step × (reward + discount × best_next − old)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Update {
    /// The move's index in the game.
    pub turn: usize,
    pub old: f32,
    pub reward: f32,
    /// The highest value in the next state, or 0 if the game ended first.
    pub best_next: f32,
    pub new: f32,
}

impl Strategy for QLearner {
    /// The greedy policy. People and the proof meet this one.
    fn choose(&self, position: &Position) -> Choice {
        let values = self.values(position);
        let best = self.table.best(position);
        let mut figures = [0; 9];
        for &(cell, value) in &values {
            figures[cell.index()] = to_figure(value);
        }
        let reason = Reason {
            rule: if self.table.knows(position) {
                HIGHEST_VALUE
            } else {
                Rule::GUESS
            },
            evidence: Evidence::Figures(figures),
        };
        let cells = values.into_iter().filter(|&(_, value)| value == best);
        Choice::among(cells.map(|(cell, _)| cell), reason)
            .expect("an unfinished game has a free cell")
    }

    /// The ε-greedy policy: a share of the probability is spread over all the free cells.
    fn explore(&self, position: &Position) -> Choice {
        let (greedy, free) = (self.choose(position).cells(), position.free());
        let random = thousandths(self.dials.exploration);
        let candidates = free.into_iter().map(|cell| {
            let greedy_share = if greedy.contains(cell) {
                1_000 - random
            } else {
                0
            };
            Candidate {
                weight: u64::from(random) * greedy.len() as u64
                    + u64::from(greedy_share) * free.len() as u64,
                ..Candidate::new(cell, Rule::ANY)
            }
        });
        Choice::new(candidates.filter(|it| it.weight > 0)).expect("a greedy move has weight")
    }
}

impl Learner for QLearner {
    fn restore(_: Size, contents: Contents) -> Option<Self> {
        contents
            .data
            .map_or(Some(Self::default()), |data| format::read(&data))
    }

    fn save(&self) -> Contents {
        Contents {
            data: (!self.is_empty()).then(|| format::write(self)),
            ..Contents::default()
        }
    }

    /// Goes back from the end, so that each update can use the one after it.
    fn learn(&mut self, game: &Game, seat: Side, _: GameOrigin) -> bool {
        let mut reward = match game.position().outcome().map(|it| it.for_side(seat)) {
            Some(Verdict::Win) => 1.0,
            Some(Verdict::Loss) => -1.0,
            Some(Verdict::Draw) | None => 0.0,
        };
        let own_moves = Vec::from_iter(game.steps().skip(seat.index()).step_by(2));
        let (dials, mut best_next, mut updates) = (self.dials, 0.0, Vec::new());
        for (position, cell) in own_moves.into_iter().rev() {
            let old = self.table.get(&position, cell);
            let target = reward + dials.discount * best_next;
            // Rounding could otherwise carry a value past the range that a file may have.
            let new = (old + dials.step * (target - old)).clamp(-1.0, 1.0);
            self.table.set(&position, cell, new);
            updates.push(Update {
                turn: position.played(),
                old,
                reward,
                best_next,
                new,
            });
            (reward, best_next) = (0.0, self.table.best(&position));
        }
        let game = game.clone();
        self.latest = Some(Episode {
            game,
            dials,
            updates,
        });
        true
    }

    fn dials(&self) -> Option<Dials> {
        Some(self.dials)
    }

    fn set_dials(&mut self, dials: Dials) {
        self.dials = dials;
    }

    fn merge(&mut self, base: &Self, grown: &Self, _: IdPolicy) {
        self.table.take_changes(&base.table, &grown.table);
        if grown.dials != base.dials {
            self.dials = grown.dials;
        }
        // A person's game that ended during training stays the one that is shown.
        if self.latest == base.latest || self.latest.is_none() {
            self.latest.clone_from(&grown.latest);
        }
    }

    /// Two values for one move cannot both be kept.
    fn merges_with(&self, _: &Self) -> bool {
        false
    }

    fn import(&mut self, file: &mut Contents, _: ImportBudget, skips: &mut Skips) {
        if let Some(saved) = skips.take_data(file, self.count() > 0, format::read) {
            *self = saved;
        }
    }

    fn count(&self) -> usize {
        self.table.states().count()
    }

    fn is_empty(&self) -> bool {
        self.count() == 0 && self.dials == Dials::USUAL
    }
}

impl QLearner {
    /// The value of each free cell, from −1 to 1.
    pub fn values(&self, position: &Position) -> Vec<(Cell, f32)> {
        self.table.values(position).collect()
    }

    /// The positions that it has values for, from the start of the game to its end.
    pub fn states(&self) -> impl Iterator<Item = &Position> {
        self.table.states()
    }

    pub fn latest(&self) -> Option<&Episode> {
        self.latest.as_ref()
    }
}

/// A value as one of a reason's figures, which are whole and not negative.
fn to_figure(value: f32) -> u32 {
    thousandths(value + 1.0)
}

pub fn from_figure(figure: u32) -> f32 {
    figure as f32 / 1_000.0 - 1.0
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "it is 0 to 2,000"
)]
fn thousandths(number: f32) -> u32 {
    (1_000.0 * number).round() as u32
}
