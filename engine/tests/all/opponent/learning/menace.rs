//! `menace` gains and loses beads as Michie's matchboxes did.

use oncebitten_engine::game::Side;
use oncebitten_engine::lab::{Sparring, Tally, Trainer};
use oncebitten_engine::opponent::{Evidence, GameOrigin, Memory, Opponent};

use super::{after_losing, blank, choice, game};

const MENACE: Opponent = Opponent::MENACE;

/// The beads of the nine cells, after checking that they are what the move is drawn by.
fn beads(memory: &Memory, moves: &str) -> [u32; 9] {
    let choice = choice(memory, moves);
    let mut beads = [0; 9];
    for candidate in choice.candidates() {
        beads[candidate.cell.index()] = candidate.weight.try_into().unwrap();
    }
    assert_eq!(
        choice.candidates()[0].reason.evidence,
        Evidence::Figures(beads)
    );
    beads
}

#[test]
fn a_new_box_has_beads_for_each_distinct_move_and_fewer_each_turn() {
    assert_eq!(beads(&blank(MENACE), ""), [4, 4, 0, 0, 4, 0, 0, 0, 0]);
    assert_eq!(beads(&blank(MENACE), "5"), [4, 4, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(beads(&blank(MENACE), "1,2"), [0, 0, 3, 3, 3, 3, 3, 3, 3]);
    assert_eq!(
        beads(&blank(MENACE), "1,2,3,4,5"),
        [0, 0, 0, 0, 0, 2, 2, 2, 2]
    );
    assert_eq!(
        beads(&blank(MENACE), "1,2,3,4,5,7"),
        [0, 0, 0, 0, 0, 1, 0, 1, 1]
    );
}

#[test]
fn a_win_adds_three_a_draw_one_and_a_defeat_takes_one() {
    for (moves, corner) in [
        ("9,5,8,1,7", 7),
        ("1,5,2,3,7,4,6,8,9", 5),
        ("3,4,2,5,9,6", 3),
    ] {
        let mut memory = blank(MENACE);
        assert!(memory.learn(&game(moves), Side::First, GameOrigin::Training));
        assert_eq!(beads(&memory, ""), [corner, 4, 0, 0, 4, 0, 0, 0, 0]);
    }
}

#[test]
fn beads_turn_with_the_board() {
    let memory = after_losing(MENACE, &["1,5,2,9,3"]);
    assert_eq!(beads(&memory, "1,5,2"), [0, 0, 3, 3, 0, 3, 3, 3, 2]);
    assert_eq!(beads(&memory, "3,5,6"), [3, 3, 0, 3, 0, 0, 2, 3, 3]);
}

#[test]
fn an_emptied_box_gets_one_bead_for_each_move() {
    let (corner, edge) = ("5,1,4,2,6", "5,2,4,1,6");
    let memory = after_losing(MENACE, &[corner; 4]);
    assert_eq!(beads(&memory, "5")[..2], [0, 4]);
    let memory = after_losing(MENACE, &[[corner; 4], [edge; 4]].concat());
    assert_eq!(beads(&memory, "5")[..2], [1, 1]);
}

#[test]
fn it_loses_less_with_practice() {
    let sparring = Sparring::Fixed(Opponent::BLOCKER);
    let mut trainer = Trainer::new(blank(MENACE), sparring, 0).unwrap();
    let verdicts: Vec<_> = (0..3_000).map(|_| trainer.play().verdict).collect();
    let [early, late] = [0, 2_700].map(|from| Tally::from_iter(verdicts[from..][..300].to_vec()));
    assert!(late.losses < early.losses / 2, "{early:?}, then {late:?}");
}
