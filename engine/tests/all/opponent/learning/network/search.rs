//! Every result that the network's search calls proven is true, whatever the weights.

use oncebitten_engine::game::{Cell, Game, Position, Side, Size, Verdict};
use oncebitten_engine::lab::values;
use oncebitten_engine::opponent::learning::network::bitboard::Coord;
use oncebitten_engine::opponent::learning::network::board::Board;
use oncebitten_engine::opponent::learning::network::choose::{
    INSTINCT, LAST_STAND, SURE_WIN, WEIGHED,
};
use oncebitten_engine::opponent::learning::network::tactics::{Tactic, Tactics};
use oncebitten_engine::opponent::{Evidence, Memory, Opponent};

use super::NETWORK;
use crate::opponent::fixed::{play, seeded_positions, size};

fn examine(position: &Position) -> Tactic {
    let (mut board, mut features) = (Board::of(position), Vec::new());
    board.extract_features(&mut features);
    Tactics::default().examine(&mut board, &features)
}

/// By the rules alone: whether the side to move wins with `cell`, or by threats that follow it.
fn wins_by_threats(position: &Position, cell: Cell) -> bool {
    let (side, after) = (position.to_move(), position.play(cell).unwrap());
    if position.completes_line(side, cell) {
        return true;
    }
    let gaps = after.winning_cells(side);
    let Some(block) = gaps.iter().next() else {
        return false;
    };
    let blocked = after.play(block).unwrap();
    after.winning_cells(side.other()).is_empty() && (gaps.len() > 1 || can_win_by_threats(&blocked))
}

fn can_win_by_threats(position: &Position) -> bool {
    let marks = position.marks(position.to_move());
    let is_near_full = |cell: &Cell| {
        let mut lines = position.size().lines_through(*cell).iter();
        lines.any(|line| line.count(&marks) + 2 >= position.size().line().into())
    };
    let mut cells = position.free().iter().filter(is_near_full);
    !position.is_over() && cells.any(|cell| wins_by_threats(position, cell))
}

#[test]
fn a_chain_of_threats_wins_and_no_move_outside_its_answers_stops_it() {
    let (mut chains, mut dangers) = (0, 0);
    for (size, seed) in ["6x6x4", "9x9x5"]
        .map(size)
        .into_iter()
        .flat_map(|it| (0..12).map(move |seed| (it, seed)))
    {
        let game = play(size, [Opponent::ROOKIE; 2], seed);
        for (position, _) in game.steps() {
            match examine(&position) {
                Tactic::Win(coord, moves) => {
                    assert!(wins_by_threats(&position, coord.cell(size)), "{position:?}");
                    chains += usize::from(moves > 3);
                }
                Tactic::Threatened(answers) => {
                    dangers += 1;
                    for (cell, after) in position.successors() {
                        let is_answer = answers.contains(Coord::of(size, cell));
                        assert!(
                            is_answer || can_win_by_threats(&after),
                            "{cell} {position:?}"
                        );
                    }
                }
                _ => {}
            }
        }
    }
    assert!(chains > 10 && dangers > 10, "{chains} {dangers}");
}

#[test]
fn the_solver_agrees_with_every_sure_win_and_last_stand() {
    let (mut wins, mut losses) = (0, 0);
    for size in ["4x4x3", "5x3x3", "4x3x3", "4x4x4"].map(size) {
        let memory = Memory::empty(NETWORK, size, 1);
        for position in seeded_positions(size, 12)
            .iter()
            .filter(|it| it.played() > 0)
        {
            let candidate = memory.strategy().choose_quickly(position).candidates()[0];
            if candidate.reason.rule == SURE_WIN {
                let mut values = values(position).unwrap().into_iter();
                let (_, value) = values.find(|&(cell, _)| cell == candidate.cell).unwrap();
                assert_eq!(value.verdict, Verdict::Win, "{position:?}");
                wins += 1;
            } else if candidate.reason.rule == LAST_STAND {
                let mut values = values(position).unwrap().into_iter();
                assert!(
                    values.all(|(_, it)| it.verdict == Verdict::Loss),
                    "{position:?}"
                );
                losses += 1;
            }
        }
    }
    assert!(wins > 10 && losses > 10, "{wins} {losses}");
}

#[test]
fn its_reason_says_whether_it_searched_and_where_else_it_looked() {
    for (size, moves, rule) in [
        (Size::CLASSIC, "1,2", INSTINCT),
        (size("9x9x5"), "41,43,22", WEIGHED),
    ] {
        let game = Game::parse(size, moves).unwrap();
        let memory = Memory::empty(NETWORK, size, 1);
        let choice = memory.strategy().choose_quickly(game.position());
        let reason = choice.candidates()[0].reason;
        let Evidence::Outlook { chance, rivals } = reason.evidence else {
            panic!("{reason:?}");
        };
        assert_eq!(reason.rule, rule);
        assert!((1..100).contains(&chance));
        let others = game.position().free() - choice.cells();
        assert!(rivals.iter().all(|rival| others.contains(rival.unwrap())));
    }
}

#[test]
fn only_the_search_knows_to_complete_a_line() {
    let game = Game::parse(Size::GOMOKU, "h8,a1,i8,a3,j8,a5,k8,g8").unwrap();
    let (position, win) = (game.position(), game.position().winning_cells(Side::First));
    let untrained = || (0..10).map(|seed| Memory::empty(NETWORK, Size::GOMOKU, seed));
    assert!(untrained().all(|it| it.choose(position).cells() == win));
    let choices = untrained().map(|it| it.strategy().choose_without_search(position).cells());
    assert!(choices.filter(|&cells| cells == win).count() <= 3);
}
