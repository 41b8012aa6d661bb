//! Alpha-beta against plain minimax, and the trace against the search that it records.

use oncebitten_engine::game::{Position, Size};
use oncebitten_engine::opponent::search::{
    Bound, NodeCounts, Precision, Pruning, Trace, TraceNode, TraceStep, Window,
};
use oncebitten_engine::opponent::{Opponent, Rule};

use super::fixed::{Drawing, choose, size};
use crate::game::{cells, unfinished_positions};

fn trace(opponent: Opponent, drawing: &str, pruning: Pruning) -> Trace {
    opponent
        .trace(&Drawing::read(drawing).position, pruning)
        .unwrap()
}

#[test]
fn the_textbook_search_visits_18297_of_549946_nodes() {
    let trace = Trace::textbook(&Position::empty(Size::CLASSIC), Pruning::On).unwrap();
    let expected = NodeCounts {
        with_pruning: 18_297,
        without_pruning: 549_946,
    };
    assert_eq!(trace.counts(), expected);
    assert_eq!(trace.root().unwrap().subtree_size(), 18_297);
    assert_eq!(trace.root().unwrap().score(), 0);
}

#[test]
fn pruning_never_changes_the_choice_and_the_trace_is_of_the_move_played() {
    for position in unfinished_positions() {
        for opponent in [Opponent::LOOKAHEAD, Opponent::PERFECT] {
            let [pruned, plain] = [Pruning::On, Pruning::Off]
                .map(|pruning| opponent.trace(&position, pruning).unwrap());
            assert_eq!(pruned.choice(), &choose(opponent, &position));
            assert_eq!(pruned.choice(), plain.choice());
            assert_eq!(pruned.step_count(), 2 * plain.counts().with_pruning);
            assert_eq!(plain.step_count(), 2 * pruned.counts().without_pruning);
            if let (Some(pruned), Some(plain)) = (pruned.root(), plain.root()) {
                assert_eq!(pruned.score(), plain.score());
                agrees(pruned, plain);
            }
        }
    }
}

/// Every score in a pruned tree is the plain one or the limit that it claims to be,
/// and every cut is justified by the bound that it names.
fn agrees(pruned: TraceNode, plain: TraceNode) {
    assert_eq!(pruned.position(), plain.position());
    assert_eq!((plain.cut(), plain.precision()), (None, Precision::Exact));
    match pruned.precision() {
        Precision::Exact => assert_eq!(plain.score(), pruned.score()),
        Precision::AtLeast => assert!(plain.score() >= pruned.score()),
        Precision::AtMost => assert!(plain.score() <= pruned.score()),
    }
    match pruned.cut().map(|cut| cut.by) {
        Some(Bound::Alpha(alpha)) => assert!(!pruned.maximises() && pruned.score() <= alpha),
        Some(Bound::Beta(beta)) => assert!(pruned.maximises() && pruned.score() >= beta),
        None => assert_eq!(pruned.children().count(), plain.children().count()),
    }
    for (pruned, plain) in pruned.children().zip(plain.children()) {
        agrees(pruned, plain);
    }
}

#[test]
fn lookahead_cuts_a_move_at_the_first_reply_that_makes_it_no_better() {
    let trace = trace(Opponent::LOOKAHEAD, "... ... ...", Pruning::On);
    let moves: Vec<_> = trace.root().unwrap().children().collect();
    let (corner, side, centre) = (moves[0], moves[1], moves[4]);

    assert_eq!(corner.on_entry(), Window::UNBOUNDED);
    assert_eq!((corner.score(), corner.cut()), (-1, None));

    let cut = side.cut().unwrap();
    assert_eq!(cut.by, Bound::Alpha(-1));
    assert_eq!(cut.cells, cells(&[3, 4, 5, 6, 7, 8, 9]));
    assert_eq!(
        side.on_exit(),
        Window {
            alpha: -1,
            beta: -1
        }
    );
    assert_eq!(side.precision(), Precision::AtMost);

    assert_eq!((centre.score(), centre.precision()), (1, Precision::Exact));
    let alpha_at = |step| trace.root().unwrap().window_at(step).alpha;
    assert_eq!(alpha_at(centre.left_at() - 1), -1);
    assert_eq!(alpha_at(centre.left_at()), 1);
}

#[test]
fn the_steps_enter_each_node_in_turn_and_leave_it_after_its_children() {
    let trace = trace(Opponent::PERFECT, "X.. .O. ..X", Pruning::On);
    let root = trace.root().unwrap();
    let (mut open, mut entered) = (Vec::new(), 0);
    for step in 0..trace.step_count() {
        match trace.step(step).unwrap() {
            TraceStep::Enter(node) => {
                assert_eq!((node.number(), node.depth()), (entered, open.len()));
                assert_eq!(trace.node(entered).unwrap().position(), node.position());
                open.push(entered);
                let path = root.path_to(entered).into_iter().map(TraceNode::number);
                assert_eq!(path.collect::<Vec<_>>(), open);
                entered += 1;
            }
            TraceStep::Leave(node) => assert_eq!(open.pop(), Some(node.number())),
        }
    }
    assert_eq!((open.len(), entered), (0, trace.counts().with_pruning));
    assert!(trace.step(trace.step_count()).is_none() && trace.step(usize::MAX).is_none());
    assert!(trace.node(entered).is_none());
}

#[test]
fn the_trace_says_when_a_win_or_block_came_before_the_search() {
    let settled =
        |opponent, drawing| trace(opponent, drawing, Pruning::On).settled_without_search();
    assert_eq!(settled(Opponent::LOOKAHEAD, "XX. OO. ..."), Some(Rule::WIN));
    assert_eq!(
        settled(Opponent::LOOKAHEAD, "XX. O.. ..."),
        Some(Rule::BLOCK)
    );
    assert_eq!(settled(Opponent::LOOKAHEAD, "X.. O.. ..."), None);
    assert_eq!(settled(Opponent::PERFECT, "XX. OO. ..."), None);
}

#[test]
fn only_a_search_in_an_unfinished_classic_game_has_a_trace() {
    let has_trace = |opponent: Opponent, position| opponent.trace(&position, Pruning::On).is_some();
    assert!(!has_trace(Opponent::FORKER, Position::empty(Size::CLASSIC)));
    assert!(!has_trace(
        Opponent::PERFECT,
        Position::empty(size("4x4x4"))
    ));
    assert!(!has_trace(
        Opponent::PERFECT,
        Drawing::read("XXX OO. ...").position
    ));
}
