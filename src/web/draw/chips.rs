//! Rows of links: chips to choose from, and buttons that step.

use engine::game::Size;

use crate::web::http::Locale;
use crate::web::routes::Url;

/// One of a row of links, of which one is chosen.
pub struct Chip {
    pub label: String,
    pub url: Url,
    pub is_chosen: bool,
}

/// A button that steps through a game or a search.
pub struct StepButton {
    pub id: &'static str,
    /// The key of its label.
    pub label: &'static str,
    /// `None` where it would lead nowhere.
    pub url: Option<Url>,
}

impl Chip {
    pub fn new(label: impl ToString, url: Url, is_chosen: bool) -> Self {
        Self {
            label: label.to_string(),
            url,
            is_chosen,
        }
    }
}

/// A chip for each preset board, and one for the chosen board if it is none of them.
pub fn board_chips(t: Locale, chosen: Size, url: impl Fn(Size) -> Url) -> Vec<Chip> {
    // A preset is known by its sides. Another size may differ from one only in its line.
    let chip = |size| {
        if Size::PRESETS.contains(&size) {
            Chip::new(sides(size), url(size), size == chosen)
        } else {
            Chip::new(t.board(size), url(size), true)
        }
    };
    offered_sizes(chosen).map(chip).collect()
}

/// Like "7×7".
pub fn sides(size: Size) -> String {
    format!("{}×{}", size.width(), size.height())
}

/// The presets, and this size if it is none of them.
pub fn offered_sizes(size: Size) -> impl Iterator<Item = Size> {
    let other = (!Size::PRESETS.contains(&size)).then_some(size);
    Size::PRESETS.into_iter().chain(other)
}

/// Start, Back, Next and End, for one who is at `step`. Any `jumps` go before End:
/// each is an id, the key of a label, and the step that it leads to.
pub fn step_buttons(
    step: usize,
    last: usize,
    jumps: &[(&'static str, &'static str, Option<usize>)],
    url: impl Fn(usize) -> Url,
) -> Vec<StepButton> {
    let first = [
        ("to-start", "step-start", Some(0)),
        ("previous", "step-back", step.checked_sub(1)),
        ("next", "step-next", Some(last.min(step + 1))),
    ];
    let button = |&(id, label, to): &(_, _, Option<usize>)| StepButton {
        id,
        label,
        url: to.filter(|&to| to != step).map(&url),
    };
    let end = [("to-end", "step-end", Some(last))];
    let all = first.iter().chain(jumps).chain(&end);
    all.map(button).collect()
}
