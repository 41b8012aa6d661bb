//! The same learners on larger boards, where the prover is pruned and has a node budget.

use std::collections::HashSet;

use oncebitten_engine::game::{Cell, Game, Position, Side, Size, Verdict};
use oncebitten_engine::lab::{Sparring, Tally, Trainer};
use oncebitten_engine::opponent::learning::learner::DEFEND;
use oncebitten_engine::opponent::learning::lessons::{HOLD_OUT, KNOWN_WIN};
use oncebitten_engine::opponent::search::Solver;
use oncebitten_engine::opponent::{
    Contents, Defeat, DefeatId, GameOrigin, Memory, Opponent, Rng, Rule,
};
use proptest::prelude::*;

use super::naive::NaiveLearner;
use super::{
    any_game, any_of, assert_no_defeat_can_recur, check, choice, lose, play, taught_at_random,
};
use crate::game::seeded;
use crate::opponent::fixed::size;

const BOTH: [Opponent; 2] = [Opponent::LEARNER, Opponent::PLANNER];
pub const GOMOKU: Size = Size::GOMOKU;

/// A player with one idea: it extends its longest line that is still open.
fn extend_longest_line(position: &Position, rng: &mut Rng) -> Cell {
    let side = position.to_move();
    let (own, theirs) = (position.marks(side), position.marks(side.other()));
    let lines = position.size().lines().iter();
    let open: Vec<_> = lines.filter(|line| line.count(&theirs) == 0).collect();
    let longest = open.iter().map(|line| line.count(&own)).max();
    let best = open.iter().filter(|line| Some(line.count(&own)) == longest);
    let cells: Vec<_> = best
        .flat_map(|line| line.cells())
        .filter(|&c| !own.contains(c))
        .collect();
    rng.pick(&cells)
        .unwrap_or_else(|| any_of(position.free(), rng))
}

/// Moving second on 15×15, from an empty memory.
pub fn against_a_line_extender(opponent: Opponent, games: u32, seed: u64) -> Tally {
    let (mut memory, mut rng) = (Memory::empty(opponent, GOMOKU, seed), Rng::seeded(seed));
    let episode = |_| {
        let game = play(GOMOKU, |position| match position.to_move() {
            Side::First => extend_longest_line(position, &mut rng),
            Side::Second => memory.choose(position).draw(&mut rng).cell,
        });
        memory.learn(&game, Side::Second, GameOrigin::Training);
        game.position().outcome().unwrap().for_side(Side::Second)
    };
    (0..games).map(episode).collect()
}

#[test]
fn planner_soon_stops_losing_to_a_line_extender() {
    let tally = against_a_line_extender(Opponent::PLANNER, 40, 0);
    assert!(tally.losses <= 5 && tally.wins >= 30, "{tally:?}");
}

#[test]
fn a_lesson_matches_anywhere_but_never_around_the_edge() {
    let mut memory = Memory::empty(Opponent::LEARNER, size("19x19x4"), 0);
    let defeat = Game::parse(memory.size(), "1,100,2,200,3,300,4").unwrap();
    lose(&mut memory, &defeat);
    check(&memory, "361,1,342,50,323", &[304], DEFEND);
    let split = choice(&memory, "18,100,19,200,20");
    assert_eq!(split.candidates()[0].reason.rule, Rule::GUESS);
}

#[test]
fn a_lesson_turns_on_a_board_that_is_not_square() {
    let mut memory = Memory::empty(Opponent::LEARNER, size("5x3x3"), 0);
    let defeat = Game::parse(memory.size(), "1,10,2,14,3").unwrap();
    lose(&mut memory, &defeat);
    check(&memory, "5,1,10", &[15], DEFEND);
}

#[test]
fn even_when_lost_from_the_start_it_never_loses_the_same_game_twice() {
    for opponent in BOTH {
        let memory = Memory::empty(opponent, size("4x3x3"), 0);
        let perfect = Sparring::Fixed(Opponent::PERFECT);
        let mut trainer = Trainer::new(memory, perfect, 0).unwrap();
        let lost: HashSet<_> = (0..120)
            .map(|_| trainer.play_in(Side::Second).game)
            .collect();
        assert_eq!((trainer.tally().losses, lost.len()), (120, 120));
        assert_no_defeat_can_recur(trainer.memory());
    }
}

/// With so short a line every reply matters, and here there are more than a search may look at.
#[test]
fn where_searches_are_cut_short_it_never_loses_the_same_game_twice() {
    for opponent in BOTH {
        let memory = Memory::empty(opponent, size("19x19x3"), 0);
        let mut trainer = Trainer::new(memory, Sparring::Fixed(Opponent::SCORER), 0).unwrap();
        for _ in 0..12 {
            trainer.play_in(Side::Second);
        }
        let (memory, losses) = (trainer.memory(), trainer.tally().losses);
        assert!(losses > 5);
        assert_eq!(
            memory.contents().defeats.len(),
            usize::try_from(losses).unwrap()
        );
        assert_no_defeat_can_recur(memory);
    }
}

#[test]
fn planner_sees_two_threats_cross_in_a_way_that_it_never_lost_to() {
    // The loser's moves are in the corners, out of the way.
    let defeats = [
        // An open three is made four, and then five: straight, and on a diagonal.
        "111,1,112,15,113,211,114,225,115",
        "81,1,97,15,113,211,129,225,145",
        // 113 makes two straight threes at once, and only one can be blocked.
        "111,1,112,15,83,211,98,225,113,114,128,143,68",
    ];
    // Here 113 would make two diagonal threes.
    let novel = "81,1,97,15,85,211,99,225";
    let rule = |opponent| {
        let mut memory = Memory::empty(opponent, GOMOKU, 0);
        for moves in defeats {
            lose(&mut memory, &Game::parse(GOMOKU, moves).unwrap());
        }
        choice(&memory, novel).candidates()[0].reason.rule
    };
    assert_eq!(BOTH.map(rule), [Rule::GUESS, KNOWN_WIN]);
}

/// Having no lessons at all is the worst that a search cut short could leave a memory with.
#[test]
fn a_lost_game_is_not_repeated_even_if_it_taught_nothing() {
    let game = Game::parse(size("7x7x4"), "1,20,2,30,3,40,4").unwrap();
    let mut contents = Contents::default();
    let (id, origin) = (DefeatId(1), GameOrigin::Training);
    contents.defeats.push(Defeat {
        id,
        game: (&game).into(),
        origin,
    });
    let memory = Memory::restore(Opponent::LEARNER, game.size(), contents).unwrap();
    assert_no_defeat_can_recur(&memory);
}

#[test]
fn a_large_memory_survives_export_and_import() {
    for opponent in BOTH {
        let memory = taught_at_random(opponent, size("7x7x4"), 20, 1);
        let lessons = memory.contents().lessons;
        assert!(lessons.iter().any(|lesson| lesson.moves_to_win > 1));
        let mut copy = memory.cleared(0);
        assert_eq!(copy.import(memory.contents()).1.0, []);
        assert_no_defeat_can_recur(&copy);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn on_4x4_every_known_win_is_a_win_by_the_solver(seed: u64, games in 10..60_u32) {
        let (mut rng, mut wins) = (Rng::seeded(seed), 0);
        for size in [size("4x4x3"), size("4x4x4")] {
            let mut solver = Solver::new(&Position::empty(size)).unwrap();
            for opponent in BOTH {
                let memory = taught_at_random(opponent, size, games, seed);
                assert_no_defeat_can_recur(&memory);
                let samples: Vec<_> = (0..25).map(|_| any_game(size, &mut rng)).collect();
                for (position, _) in samples.iter().flat_map(Game::steps) {
                    let choice = memory.choose(&position);
                    let expected = match choice.candidates()[0].reason.rule {
                        rule if rule == KNOWN_WIN => Verdict::Win,
                        rule if rule == HOLD_OUT => Verdict::Loss,
                        _ => continue,
                    };
                    wins += u32::from(expected == Verdict::Win);
                    for (cell, value) in solver.values(&position) {
                        if expected == Verdict::Loss || choice.cells().contains(cell) {
                            prop_assert_eq!(value.verdict, expected, "{} in {:?}", cell, position);
                        }
                    }
                }
            }
        }
        prop_assert!(wins > 0);
    }

    #[test]
    fn skipping_distant_replies_changes_no_choice(seed: u64, games in 10..60_u32) {
        let mut rng = Rng::seeded(seed);
        for size in [size("4x4x3"), size("5x4x4")] {
            // Without its defeats, since the naive learner knows nothing of dead ends.
            let mut contents = taught_at_random(Opponent::LEARNER, size, games, seed).contents();
            contents.defeats.clear();
            let memory = Memory::restore(Opponent::LEARNER, size, contents).unwrap();
            let mut naive = NaiveLearner::new(&memory);
            for _ in 0..10 {
                let game = any_game(size, &mut rng);
                for (position, _) in game.steps().filter(|(position, _)| position.free().len() <= 12) {
                    let quick = memory.choose(&position).cells();
                    prop_assert_eq!(quick, naive.candidates(&position), "in {:?}", position);
                }
            }
        }
    }
}
