//! A round robin: every opponent meets every other, in both seats.

use super::results::{OpponentTotal, Pairing, Results};
use crate::game::{Game, Outcome, Side, Size};
use crate::lab::Tally;
use crate::opponent::{GameOrigin, Memory, Opponent, Rng};

/// Who plays, and on what board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    size: Size,
    opponents: Vec<Opponent>,
    pub(super) is_hurried: bool,
}

/// Why these opponents cannot hold a round robin.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArenaError {
    #[error("a round robin needs at least two different opponents")]
    TooFew,
    #[error("{0} does not play on a {1} board")]
    WrongSize(Opponent, Size),
    #[error("the arena is for machines, and human is a second person")]
    Human,
}

impl Arena {
    /// An opponent that is named twice enters once.
    pub fn new(
        size: Size,
        entries: impl IntoIterator<Item = Opponent>,
    ) -> Result<Self, ArenaError> {
        let mut opponents = Vec::new();
        for opponent in entries {
            if opponent.is_human() {
                return Err(ArenaError::Human);
            } else if !opponent.plays(size) {
                return Err(ArenaError::WrongSize(opponent, size));
            } else if !opponents.contains(&opponent) {
                opponents.push(opponent);
            }
        }
        if opponents.len() < 2 {
            return Err(ArenaError::TooFew);
        }
        Ok(Self {
            size,
            opponents,
            is_hurried: false,
        })
    }

    /// Every machine that plays this size.
    pub fn everyone(size: Size) -> Self {
        let enters = |opponent: &Opponent| !opponent.is_human() && opponent.plays(size);
        let opponents = Opponent::all().filter(enters).collect();
        Self {
            size,
            opponents,
            is_hurried: false,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn opponents(&self) -> &[Opponent] {
        &self.opponents
    }

    /// How many games [`Self::run`] plays in all.
    pub fn total_games(&self, games_per_pairing: u32) -> u64 {
        self.pairings().count() as u64 * u64::from(games_per_pairing)
    }

    /// Plays `games_per_pairing` games for each ordered pair of opponents, and reports the count
    /// after every game. Each learner begins with an empty memory, which is discarded at the end.
    pub fn run(&self, games_per_pairing: u32, seed: u64, mut report: impl FnMut(u64)) -> Results {
        let mut rng = Rng::seeded(seed);
        let new_memory = |&opponent| Memory::empty(opponent, self.size, rng.next_u64());
        let mut memories: Vec<Memory> = self.opponents.iter().map(new_memory).collect();
        let tally = Tally::default();
        let pairing = |[first, second]: [usize; 2]| Pairing {
            first: self.opponents[first],
            second: self.opponents[second],
            tally,
        };
        let entrant = |&opponent| OpponentTotal { opponent, tally };
        let mut results = Results {
            board: self.size,
            seed,
            games_per_pairing,
            deep_hurried: self.is_hurried,
            pairings: self.pairings().map(pairing).collect(),
            totals: self.opponents.iter().map(entrant).collect(),
        };
        let mut played = 0;
        // Pairings are interleaved, so that every opponent meets a learner at every stage.
        for _round in 0..games_per_pairing {
            for seats in self.pairings() {
                let outcome = self.play(seats, &mut memories, &mut rng);
                results.count(seats.map(|entry| self.opponents[entry]), outcome);
                played += 1;
                report(played);
            }
        }
        results
    }

    /// The indices in `opponents` of the first and the second player of each pairing.
    fn pairings(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let entries = self.opponents.len();
        (0..entries)
            .flat_map(move |first| (0..entries).map(move |second| [first, second]))
            .filter(|[first, second]| first != second)
    }

    fn play(&self, seats: [usize; 2], memories: &mut [Memory], rng: &mut Rng) -> Outcome {
        let mut game = Game::new(self.size);
        let outcome = loop {
            if let Some(outcome) = game.position().outcome() {
                break outcome;
            }
            let entry = seats[game.position().to_move().index()];
            let strategy = memories[entry].strategy();
            let choice = if self.is_hurried {
                strategy.choose_quickly(game.position())
            } else {
                strategy.choose(game.position())
            };
            game.play(choice.draw(rng).cell)
                .expect("an opponent's candidates are free cells");
        };
        for (seat, entry) in Side::BOTH.into_iter().zip(seats) {
            memories[entry].learn(&game, seat, GameOrigin::Training);
        }
        outcome
    }
}
