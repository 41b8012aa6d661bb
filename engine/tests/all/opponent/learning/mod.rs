//! The opponents that learn, and the claims made for them.

mod classic;
mod import;
mod larger_boards;
mod learner;
mod measurements;
mod menace;
mod merging;
mod naive;
mod network;
mod planner;
mod q;
mod rote;

use oncebitten_engine::game::{Cell, CellSet, Game, Outcome, Position, Side, Size, Verdict};
use oncebitten_engine::lab::{Sparring, Trainer, ways_to_win};
use oncebitten_engine::opponent::{
    Choice, Contents, Defeat, DefeatId, GameOrigin, Lesson, LessonId, Memory, Opponent, Rng, Rule,
};

pub use super::fixed::cell;
use crate::game::{cells, unfinished_positions};

pub fn learners() -> impl Iterator<Item = Opponent> {
    Opponent::all().filter(|opponent| opponent.learns())
}

pub fn game(moves: &str) -> Game {
    Game::parse(Size::CLASSIC, moves).unwrap()
}

pub fn blank(opponent: Opponent) -> Memory {
    Memory::empty(opponent, Size::CLASSIC, 0)
}

/// The same opponent on the same board, with other contents.
pub fn restored(like: &Memory, contents: Contents) -> Memory {
    Memory::restore(like.opponent(), like.size(), contents).unwrap()
}

/// Looking things up in what a memory saves.
pub trait Lookup {
    fn lesson(&self, id: LessonId) -> Option<Lesson>;
    fn defeat(&self, id: DefeatId) -> Option<Defeat>;
    fn defeat_id(&self, game: &Game) -> Option<DefeatId>;
}

impl Lookup for Memory {
    fn lesson(&self, id: LessonId) -> Option<Lesson> {
        id.among(&self.contents().lessons).cloned()
    }

    fn defeat(&self, id: DefeatId) -> Option<Defeat> {
        self.contents().defeats.into_iter().find(|it| it.id == id)
    }

    fn defeat_id(&self, game: &Game) -> Option<DefeatId> {
        let mut defeats = self.contents().defeats.into_iter();
        defeats.find(|it| it.replay() == *game).map(|it| it.id)
    }
}

pub fn loser(game: &Game) -> Option<Side> {
    match game.position().outcome()? {
        Outcome::Win(winner) => Some(winner.other()),
        Outcome::Draw => None,
    }
}

/// Teaches the memory a game from the loser's seat.
pub fn lose(memory: &mut Memory, game: &Game) -> bool {
    memory.learn(game, loser(game).unwrap(), GameOrigin::Person(1))
}

pub fn after_losing(opponent: Opponent, games: &[&str]) -> Memory {
    let mut memory = blank(opponent);
    for moves in games {
        lose(&mut memory, &game(moves));
    }
    memory
}

pub fn choice(memory: &Memory, moves: &str) -> Choice {
    let game = Game::parse(memory.size(), moves).unwrap();
    memory.choose(game.position())
}

#[track_caller]
pub fn check(memory: &Memory, moves: &str, expected: &[u16], rule: &'static Rule) {
    let choice = choice(memory, moves);
    assert_eq!(choice.cells(), cells(expected), "after {moves}");
    for candidate in choice.candidates() {
        assert_eq!(candidate.reason.rule, rule, "after {moves}");
    }
}

pub fn play(size: Size, mut choose: impl FnMut(&Position) -> Cell) -> Game {
    let mut game = Game::new(size);
    while !game.position().is_over() {
        game.play(choose(game.position())).unwrap();
    }
    game
}

pub fn any_of(cells: CellSet, rng: &mut Rng) -> Cell {
    rng.pick(&cells.iter().collect::<Vec<_>>()).unwrap()
}

/// A game whose moves are a random mix of `forker`'s and arbitrary ones.
pub fn any_game(size: Size, rng: &mut Rng) -> Game {
    let (memory, skill) = (Memory::empty(Opponent::FORKER, size, 0), rng.below(5));
    play(size, |position| {
        if rng.below(4) < skill {
            memory.choose(position).draw(rng).cell
        } else {
            any_of(position.free(), rng)
        }
    })
}

/// Teaches the memory games that it never played, from the loser's seat where there is one.
pub fn teach_at_random(memory: &mut Memory, games: u32, seed: u64) {
    let mut rng = Rng::seeded(seed);
    for _ in 0..games {
        let game = any_game(memory.size(), &mut rng);
        let seat = loser(&game).unwrap_or(Side::Second);
        memory.learn(&game, seat, GameOrigin::Training);
    }
}

pub fn taught_at_random(opponent: Opponent, size: Size, games: u32, seed: u64) -> Memory {
    let mut memory = Memory::empty(opponent, size, seed);
    teach_at_random(&mut memory, games, seed);
    memory
}

#[track_caller]
pub fn assert_no_defeat_can_recur(memory: &Memory) {
    for defeat in memory.contents().defeats {
        let game = defeat.replay();
        let can_recur = memory.might_play(&game, loser(&game).unwrap());
        assert!(!can_recur, "{} can lose {game} again", memory.opponent());
    }
}

#[track_caller]
pub fn assert_same_play(one: &Memory, other: &Memory) {
    let opponent = one.opponent();
    for position in unfinished_positions() {
        let [one, other] = [one, other].map(|memory| {
            let choice = memory.choose(&position);
            let candidates = choice.candidates().iter();
            candidates.map(|c| (c.cell, c.weight)).collect::<Vec<_>>()
        });
        assert_eq!(one, other, "{opponent} in {position:?}");
    }
}

/// For each of 50 seeds, the games that the opponent loses to `hunter` in one seat until it is
/// proved unbeatable there, fewest first. Checks on the way that no game is lost twice.
pub fn losses_to_hunter(opponent: Opponent, seat: Side) -> Vec<u64> {
    let hunt = |seed| {
        let memory = Memory::empty(opponent, Size::CLASSIC, seed);
        let mut trainer = Trainer::new(memory, Sparring::Hunter, seed).unwrap();
        let (mut lost, mut may_be_unbeatable) = (Vec::new(), false);
        while trainer.tally().games() < 5_000 {
            let episode = trainer.play_in(seat);
            if episode.verdict == Verdict::Loss {
                assert!(!lost.contains(&episode.game), "lost {} twice", episode.game);
                lost.push(episode.game);
                may_be_unbeatable = true;
            } else if std::mem::take(&mut may_be_unbeatable)
                && ways_to_win(trainer.memory(), seat.other()) == Some(0)
            {
                return trainer.tally().losses;
            }
        }
        panic!("{opponent} is still beatable with seed {seed}");
    };
    let mut losses: Vec<_> = (0..50).map(hunt).collect();
    losses.sort_unstable();
    losses
}
