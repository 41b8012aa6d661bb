//! A step of a search, named by the moves that lead to it, so that switching pruning keeps it.

use engine::opponent::search::{Trace, TraceNode, TraceStep};

/// Like `in51` on entering the position after cells 5 and 1, and `out51` on leaving it.
pub fn name_of_step(step: TraceStep<'_>, root: TraceNode<'_>) -> String {
    let path = root.path_to(step.node().number());
    let cells = path
        .iter()
        .filter_map(|node| node.cell())
        .map(|cell| cell.to_string());
    let way = if matches!(step, TraceStep::Enter(_)) {
        "in"
    } else {
        "out"
    };
    way.to_owned() + &cells.collect::<String>()
}

/// If that branch was pruned, this gives the step of the cut-off.
pub fn step_at(trace: &Trace, step_name: &str) -> usize {
    let Some(mut node) = trace.root() else {
        return 0;
    };
    for number in step_name.chars().filter_map(|digit| digit.to_digit(10)) {
        let is_next = |child: &TraceNode| {
            child
                .cell()
                .is_some_and(|cell| u32::from(cell.number()) == number)
        };
        match node.children().find(is_next) {
            Some(child) => node = child,
            None => return node.left_at(),
        }
    }
    if step_name.starts_with("in") {
        node.entered_at()
    } else {
        node.left_at()
    }
}
