//! Seeded games between a learning opponent and a sparring partner.

use std::{collections::HashMap, num::NonZeroUsize};

use super::{Hunter, Sparring};
use crate::game::{Cell, Game, Position, Side, Size, Verdict};
use crate::lab::Tally;
use crate::opponent::{Choice, GameOrigin, Memory, Rng};

/// Plays one game at a time, and lets the machine learn from each.
pub struct Trainer {
    memory: Memory,
    sparring: Sparring,
    rng: Rng,
    tally: Tally,
    /// A hunter for each seat, cached until the memory changes.
    hunters: [Option<Hunter>; 2],
    /// A fixed partner's choices on 3×3, where the same positions keep coming up.
    partner_choices: HashMap<Position, Choice>,
}

/// One training game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Episode {
    pub game: Game,
    /// The machine's side. The verdict is for that side too.
    pub seat: Side,
    pub verdict: Verdict,
    /// Whether the memory changed.
    pub learned: bool,
}

impl Trainer {
    /// `None` unless both sides play the memory's board size.
    pub fn new(memory: Memory, sparring: Sparring, seed: u64) -> Option<Self> {
        let can_play = memory.opponent().plays(memory.size()) && sparring.plays(memory.size());
        can_play.then(|| Self {
            memory,
            sparring,
            rng: Rng::seeded(seed),
            tally: Tally::default(),
            hunters: [None, None],
            partner_choices: HashMap::new(),
        })
    }

    /// The sparring partner begins the first game, the machine the second, and so on.
    pub fn play(&mut self) -> Episode {
        self.play_round(1, NonZeroUsize::MIN).swap_remove(0)
    }

    /// As [`Self::play`], but a learner that teaches itself may play up to `most` games at once.
    pub fn play_round(&mut self, most: u32, threads: NonZeroUsize) -> Vec<Episode> {
        let is_alone = self.sparring == Sparring::Itself;
        let games = is_alone.then(|| self.memory.play_itself(most, threads));
        let Some(games) = games.flatten() else {
            return vec![self.play_in(self.next_seat())];
        };
        let count = |game| self.count(game, self.next_seat(), true);
        games.into_iter().map(count).collect()
    }

    /// A game with the machine in this seat.
    pub fn play_in(&mut self, seat: Side) -> Episode {
        let mut game = Game::new(self.memory.size());
        while !game.position().is_over() {
            let position = *game.position();
            let cell = if position.to_move() == seat {
                self.own_move(&position)
            } else {
                self.partner_move(&position)
            };
            game.play(cell).expect("every candidate is a legal move");
        }
        let mut learned = self.memory.learn(&game, seat, GameOrigin::Training);
        if self.sparring == Sparring::Itself {
            learned |= self.memory.learn(&game, seat.other(), GameOrigin::Training);
        }
        self.count(game, seat, learned)
    }

    /// The results of all the games so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Carries on with another memory of the same size, such as one that others have added to.
    pub fn continue_with(&mut self, memory: Memory) {
        debug_assert_eq!(memory.size(), self.memory.size());
        if !memory.is_same(&self.memory) {
            (self.memory, self.hunters) = (memory, [None, None]);
        }
    }

    fn next_seat(&self) -> Side {
        if self.tally.games().is_multiple_of(2) {
            Side::Second
        } else {
            Side::First
        }
    }

    fn count(&mut self, game: Game, seat: Side, learned: bool) -> Episode {
        let outcome = game.position().outcome().expect("it was played to its end");
        let verdict = outcome.for_side(seat);
        self.tally.record(verdict);
        if learned {
            self.hunters = [None, None];
        }
        Episode {
            game,
            seat,
            verdict,
            learned,
        }
    }

    fn own_move(&mut self, position: &Position) -> Cell {
        let choice = self.memory.strategy().explore(position);
        choice.draw(&mut self.rng).cell
    }

    fn partner_move(&mut self, position: &Position) -> Cell {
        let choose = |partner| Memory::empty(partner, position.size(), 0).choose(position);
        match self.sparring {
            Sparring::Fixed(partner) if position.size() == Size::CLASSIC => {
                let choice = self.partner_choices.entry(*position);
                choice
                    .or_insert_with(|| choose(partner))
                    .draw(&mut self.rng)
                    .cell
            }
            Sparring::Fixed(partner) => choose(partner).draw(&mut self.rng).cell,
            Sparring::Itself => self.own_move(position),
            Sparring::Hunter => {
                let seat = position.to_move();
                let hunter = self.hunters[seat.index()]
                    .get_or_insert_with(|| Hunter::new(&self.memory, seat));
                let best = self.rng.pick(&hunter.best_moves(position));
                best.expect("an unfinished 3×3 game has a best move")
            }
        }
    }
}
