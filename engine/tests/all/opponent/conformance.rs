//! What every opponent must do, whatever its way of choosing.

use std::collections::HashSet;

use oncebitten_engine::game::{Position, Size};
use oncebitten_engine::opponent::{Card, Memory, Opponent};

use super::fixed::{cell, seeded_positions, size};
use super::learning::{learners, taught_at_random};
use crate::game::{all_positions, unfinished_positions};

#[track_caller]
fn conforms(memory: &Memory, position: &Position) {
    let (opponent, choice) = (memory.opponent(), memory.choose(position));
    let (cells, candidates) = (choice.cells(), choice.candidates());
    let sound = !cells.is_empty()
        && cells.is_subset(&position.free())
        && cells.len() == candidates.len()
        && candidates.iter().all(|candidate| {
            candidate.weight > 0 && opponent.rules().any(|rule| rule == candidate.reason.rule)
        });
    assert!(sound, "{opponent} gave {choice:?} in {position:?}");
}

#[test]
fn every_opponent_offers_free_cells_in_all_4520_unfinished_positions() {
    let positions = unfinished_positions();
    assert_eq!(positions.len(), 4_520);
    let one_card = Card::ALL.map(|card| Opponent::playing([card].into_iter().collect()));
    for opponent in Opponent::named()
        .chain(one_card)
        .filter(|it| it.plays(Size::CLASSIC))
    {
        let memory = Memory::empty(opponent, Size::CLASSIC, 0);
        for position in &positions {
            conforms(&memory, position);
        }
    }
}

#[test]
fn every_opponent_offers_free_cells_on_the_larger_boards_that_it_plays() {
    let sizes = [
        "3x4x4", "4x4x3", "5x3x5", "3x19x6", "19x4x3", "7x7x4", "15x15x5", "19x19x6",
    ];
    for size in sizes.map(size).into_iter().chain([Size::GOMOCUP]) {
        let positions = seeded_positions(size, 1);
        let last = positions.len() - 1;
        for opponent in Opponent::all().filter(|opponent| opponent.plays(size)) {
            for turn in [1, last / 2, last] {
                conforms(&Memory::empty(opponent, size, 0), &positions[turn]);
            }
        }
    }
}

#[test]
fn each_fixed_opponent_plays_the_sizes_that_its_rules_cover() {
    let playing = |text| -> Vec<&str> {
        Opponent::all()
            .filter(|opponent| !opponent.learns() && !opponent.is_human())
            .filter(|opponent| opponent.plays(size(text)))
            .map(Opponent::name)
            .collect()
    };
    let everywhere = ["random", "blocker", "rookie", "forker", "scorer", "deep"];
    assert_eq!(playing("6x3x3"), everywhere);
    assert_eq!(playing("4x4x4"), [&everywhere[..], &["perfect"]].concat());
    assert_eq!(
        playing("15x15x5"),
        [&everywhere[..], &["champion", "legend"]].concat()
    );
    assert_eq!(playing("19x19x5"), everywhere);
    let elsewhere = Opponent::all().filter(|opponent| !opponent.plays(Size::CLASSIC));
    assert_eq!(
        Vec::from_iter(elsewhere),
        [Opponent::CHAMPION, Opponent::LEGEND]
    );
}

#[test]
fn no_two_opponents_share_a_name() {
    let names: HashSet<_> = Opponent::named().map(Opponent::name).collect();
    assert_eq!(names.len(), Opponent::named().count());
}

#[test]
fn any_rule_can_be_asked_about_any_move_and_marks_only_cells_of_the_board() {
    let mut positions: Vec<_> = all_positions().into_iter().step_by(7).collect();
    positions.extend(seeded_positions(size("3x5x4"), 3));
    positions.extend(seeded_positions(size("9x6x5"), 1));
    for position in &positions {
        for played in [1, 3, 5, 7, 9, 14, 361].map(cell) {
            let mut asked = HashSet::new();
            for rule in Opponent::all()
                .flat_map(Opponent::rules)
                .filter(|rule| asked.insert(rule.name))
            {
                let marked = rule.cells_concerned(position, played);
                let fits = position.play(played).is_ok()
                    && marked.contains(played)
                    && marked.is_subset(&position.size().cells());
                assert!(marked.is_empty() || fits, "{rule:?} {played} {position:?}");
            }
        }
    }
}

/// An address holds only a reason's letter, so each must stand for one of its opponent's rules.
#[test]
fn a_learner_lists_every_reason_that_it_comes_to_give_and_no_two_share_a_letter() {
    for opponent in learners() {
        for games in [3, 40] {
            let memory = taught_at_random(opponent, Size::CLASSIC, games, 1);
            unfinished_positions()
                .iter()
                .for_each(|position| conforms(&memory, position));
        }
    }
    for opponent in Opponent::named() {
        let letters: HashSet<_> = opponent.rules().map(|rule| rule.letter).collect();
        assert_eq!(letters.len(), opponent.rules().count(), "{opponent}");
        assert!(letters.iter().all(char::is_ascii_alphabetic), "{opponent}");
    }
}

/// People keep addresses, so a released rule keeps its letter.
#[test]
fn released_rules_keep_their_letters() {
    let released = "g guess,k known-win,d defend,v avoid,h hold-out,e deviate,p plan,c copy,a habit,\
        s stored-board,b bead,A any,F first-free,P pair,W win,B block,K fork,G guard,C centre,\
        O open-lines,X best-win,Y best-draw,Z best-loss,S score,T threats,D search";
    let rules = Opponent::all().flat_map(Opponent::rules);
    let now: HashSet<_> = rules
        .map(|rule| format!("{} {}", rule.letter, rule.name))
        .collect();
    for rule in released.split(',') {
        assert!(now.contains(rule), "{rule}");
    }
}
