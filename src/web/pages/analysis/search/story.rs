//! One sentence for each step of a search.

use engine::game::{Outcome, Size};
use engine::opponent::Rule;
use engine::opponent::search::{Bound, Precision, Score, Trace, TraceNode, TraceStep, Window};

use crate::web::draw::{Marks, cell_names};
use crate::web::http::{Locale, Phrase};

pub fn sentence(t: Locale, trace: &Trace, marks: Marks, step: usize) -> Phrase {
    let chosen = trace.choice().cells();
    let choice = |key| {
        let cells = cell_names(Size::CLASSIC, chosen);
        t.say(key).with("count", chosen.len()).with("cells", cells)
    };
    let Some(step) = trace.step(step) else {
        let key = match trace.settled_without_search() {
            Some(rule) if rule == Rule::WIN => "search-needless-win",
            _ => "search-needless-block",
        };
        return choice(key);
    };
    let node = step.node();
    let phrase = match (step, node.cell()) {
        (TraceStep::Enter(_), None) => t.say("search-begin"),
        (TraceStep::Enter(_), Some(cell)) if node.is_leaf() => {
            t.say("search-try-last").with("cell", cell.number())
        }
        (TraceStep::Enter(_), Some(cell)) => t.say("search-try").with("cell", cell.number()),
        (TraceStep::Leave(_), None) => choice("search-done"),
        (TraceStep::Leave(_), Some(_)) => on_leaving(t, node),
    };
    let mover = marks.of(node.position().to_move());
    phrase
        .with("mover", mover.letter())
        .with("moved", mover.other().letter())
        .with("score", score_of(node))
}

fn on_leaving(t: Locale, node: TraceNode<'_>) -> Phrase {
    if let Some(cut) = node.cut() {
        let (key, bound) = match cut.by {
            Bound::Alpha(alpha) => ("search-cut-alpha", alpha),
            Bound::Beta(beta) => ("search-cut-beta", beta),
        };
        return t
            .say(key)
            .with("reached", number(node.score()))
            .with("bound", number(bound))
            .with("count", cut.cells.len())
            .with("cells", cell_names(Size::CLASSIC, cut.cells));
    }
    t.say(match node.position().outcome() {
        Some(Outcome::Win(_)) => "search-won",
        Some(Outcome::Draw) => "search-drawn",
        None if node.is_leaf() => "search-horizon",
        None if node.maximises() => "search-highest",
        None => "search-lowest",
    })
}

/// Like "3", or "≤ −1" where the search found only a limit.
pub fn score_of(node: TraceNode<'_>) -> String {
    let sign = match node.precision() {
        Precision::Exact => "",
        Precision::AtLeast => "≥\u{a0}",
        Precision::AtMost => "≤\u{a0}",
    };
    format!("{sign}{}", number(node.score()))
}

pub fn number(score: Score) -> String {
    let sign = if score < 0 { "−" } else { "" };
    match score.abs() {
        Window::INFINITY => format!("{sign}∞"),
        size => format!("{sign}{size}"),
    }
}
