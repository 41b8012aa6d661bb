//! The panel for good data, one step at a time: choose the trainers, guess, see the exam.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::Size;
use engine::lab::experiments::{DataTrial, Openings, Schedule};
use engine::opponent::Opponent;

use super::panel::{Attempt, PanelLocation};
use super::tries_table::TriesTable;
use crate::model::DataTry;
use crate::web::draw::{Face, Filmstrip, Mood, Sketch, cell_names};
use crate::web::http::{Locale, RequestContext, Result};

/// The games that one tap gives to a trainer.
const PORTION: u32 = 50;
const GUESSES: [u64; 5] = [20, 40, 60, 80, 100];

#[derive(Template)]
#[template(path = "experiments/data_panel.html")]
pub struct DataPanel {
    t: Locale,
    location: PanelLocation,
    step: DataStep,
    examined: TriesTable,
    /// `None` where there is no limit.
    tries_left: Option<usize>,
    pub shows_map: bool,
}

enum DataStep {
    Choose(Schedule),
    Guess(DataTry),
    Exam(DataTry),
}

struct TrainerRow {
    trainer: Opponent,
    games: u32,
    fewer: Option<Schedule>,
    more: Option<Schedule>,
}

impl DataPanel {
    /// It goes on with the last of `tries` that belongs to this stage. Reads the parameters `edit` and `draft`.
    pub fn new(
        cx: &RequestContext,
        location: PanelLocation,
        tries: &[DataTry],
        stage: usize,
        tries_left: Option<usize>,
    ) -> Result<Self> {
        let params = &cx.params;
        let is_choosing = params.get("edit").is_some() && tries_left != Some(0);
        let step = match tries.iter().rfind(|it| it.stage == stage) {
            Some(latest) if latest.exam.is_none() => DataStep::Guess(latest.clone()),
            Some(latest) if !is_choosing => DataStep::Exam(latest.clone()),
            _ => DataStep::Choose(params.get("draft").unwrap_or_default().parse()?),
        };
        Ok(Self {
            t: cx.t,
            location,
            step,
            examined: TriesTable::new(cx.t, tries),
            tries_left,
            shows_map: true,
        })
    }

    fn rows(draft: &Schedule) -> impl Iterator<Item = TrainerRow> {
        draft.shares().map(|(trainer, games)| TrainerRow {
            trainer,
            games,
            fewer: draft
                .with(trainer, games.saturating_sub(PORTION))
                .filter(|_| games > 0),
            more: draft.with(trainer, games + PORTION),
        })
    }

    fn has_seen_all(openings: &Openings) -> bool {
        Size::CLASSIC
            .cells()
            .iter()
            .all(|cell| openings.of(cell) > 0)
    }
}

impl HtmlSafe for DataPanel {}

/// How many games began in each cell. Those in which none did are shaded.
pub fn openings_map(t: Locale, openings: &Openings) -> Sketch {
    let cells = Size::CLASSIC.cells();
    let unseen = cells
        .iter()
        .filter(|&cell| openings.of(cell) == 0)
        .collect();
    let heat = |cell| (cell, if openings.of(cell) > 0 { 30 } else { 0 });
    let sketch = Sketch::blank(Size::CLASSIC).heated(cells.iter().map(heat).collect());
    let sketch = cells
        .iter()
        .fold(sketch, |sketch, cell| match openings.of(cell) {
            0 => sketch.noted(cell, '?'),
            games => sketch.noted(cell, games),
        });
    let label = t
        .say("map-label")
        .with("cells", cell_names(Size::CLASSIC, unseen));
    if unseen.is_empty() {
        sketch
    } else {
        sketch.labelled(label)
    }
}
