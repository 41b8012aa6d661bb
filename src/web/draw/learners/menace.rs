//! `menace`'s matchboxes: each a position, with the beads lying on the moves they stand for.

use std::ops::Range;

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::{Cell, CellSet, Game, Side, Size};
use engine::opponent::learning::menace::Menace;
use engine::opponent::{Evidence, Matchbox, Strategy};

use super::view::{MoveMade, View, Wording};
use crate::web::draw::cells::UNIT;
use crate::web::draw::lesson::LessonCard;
use crate::web::draw::sketch::Sketch;
use crate::web::http::{Locale, Phrase};

/// A cell has room for two rows of this many.
const BEADS_IN_A_ROW: u8 = 4;

#[derive(Template)]
#[template(path = "draw/matchbox.html")]
struct MatchboxCard<'a> {
    t: Locale,
    matchbox: &'a Matchbox,
}

#[derive(Template)]
#[template(path = "draw/matchboxes.html")]
struct Matchboxes<'a> {
    t: Locale,
    boxes: Vec<MatchboxCard<'a>>,
}

#[derive(serde::Serialize)]
struct MatchboxData<'a> {
    position: String,
    beads: &'a [(Cell, u32)],
}

impl View for Menace {
    fn wording() -> Wording {
        Wording {
            items: "projector-matchboxes",
            count: "panel-matchboxes",
            gained: "run-matchboxes",
            defeat: "ending-beads",
            method: Some("method-menace"),
            ..Wording::LESSONS
        }
    }

    fn picture(&self, t: Locale, indices: Range<usize>) -> Option<String> {
        let cards = in_order(self, indices).map(|matchbox| MatchboxCard { t, matchbox });
        let boxes = cards.collect();
        Matchboxes { t, boxes }.render().ok()
    }

    fn data(&self, indices: Range<usize>) -> Box<dyn erased_serde::Serialize + '_> {
        let data = in_order(self, indices).map(|matchbox| MatchboxData {
            position: matchbox.position.diagram(),
            beads: &matchbox.beads,
        });
        Box::new(data.collect::<Vec<_>>())
    }

    fn figures(&self, made: &MoveMade, text: Phrase) -> Phrase {
        let Evidence::Figures(beads) = made.reason.evidence else {
            return text;
        };
        text.with("beads", beads.get(made.cell.index()).unwrap_or(&0))
            .with("total", beads.into_iter().map(u64::from).sum::<u64>())
    }

    fn evidence(&self, t: Locale, made: &MoveMade) -> Option<(CellSet, LessonCard)> {
        let Evidence::Figures(beads) = made.reason.evidence else {
            return None;
        };
        let card = LessonCard {
            sketch: counted(made, |cell| beads[cell.index()].into()),
            title: t.say("matchbox-used"),
            sentence: t.say("matchbox-used-about"),
        };
        Some((CellSet::EMPTY, card))
    }

    fn rewards(&self, t: Locale, _: &Game, made: &[MoveMade]) -> Vec<LessonCard> {
        made.iter()
            .filter_map(|it| beads_moved(self, t, it))
            .collect()
    }
}

/// What has become of a move's beads since it was made.
fn beads_moved(menace: &Menace, t: Locale, made: &MoveMade) -> Option<LessonCard> {
    let Evidence::Figures(before) = made.reason.evidence else {
        return None;
    };
    let choice = menace.choose(&made.before);
    let beads = |cell| {
        choice
            .candidates()
            .iter()
            .find(|it| it.cell == cell)
            .map_or(0, |it| it.weight)
    };
    let (before, now) = (before[made.cell.index()], beads(made.cell));
    Some(LessonCard {
        sketch: counted(made, beads).shaded(made.cell.into()),
        title: t.say("beads-moved").with("before", before).with("now", now),
        sentence: t.say("beads-moved-about").with("cell", made.cell.number()),
    })
}

/// The position of a move, with a number on each cell that has beads.
fn counted(made: &MoveMade, beads: impl Fn(Cell) -> u64) -> Sketch {
    let cells = made
        .before
        .free()
        .into_iter()
        .filter(|&cell| beads(cell) > 0);
    cells.fold(made.sketch(), |sketch, cell| {
        sketch.noted(cell, beads(cell))
    })
}

/// From the start of the game to its end.
fn in_order(menace: &Menace, indices: Range<usize>) -> impl Iterator<Item = &Matchbox> {
    let mut boxes: Vec<_> = menace.boxes().collect();
    boxes.sort_by_key(|matchbox| matchbox.position.played());
    boxes.into_iter().take(indices.end).skip(indices.start)
}

impl MatchboxCard<'_> {
    /// Each mark's symbol and corner. X is whoever began.
    fn marks(&self) -> impl Iterator<Item = (&'static str, (i16, i16))> {
        [("x", Side::First), ("o", Side::Second)]
            .into_iter()
            .flat_map(|(symbol, side)| {
                let cells = self.matchbox.position.marks(side).into_iter();
                cells.map(move |cell| (symbol, corner(cell)))
            })
    }

    fn counts(&self) -> impl Iterator<Item = (u32, (i16, i16))> {
        self.matchbox
            .beads
            .iter()
            .map(|&(cell, count)| (count, corner(cell)))
    }

    /// A dot for each bead, or for an equal share of them where they would not fit.
    fn beads(&self) -> String {
        let room = u32::from(2 * BEADS_IN_A_ROW);
        let fullest = self.counts().map(|(count, _)| count).fold(room, u32::max);
        let dots = self.counts().flat_map(|(count, (left, top))| {
            let drawn = (u64::from(count) * u64::from(room)).div_ceil(fullest.into());
            let indices = (0..2 * BEADS_IN_A_ROW).filter(move |&index| u64::from(index) < drawn);
            indices.map(move |index| {
                let x = f32::from(left) + 4.6 + 3.6 * f32::from(index % BEADS_IN_A_ROW);
                let y = f32::from(top) + 16.0 - 3.6 * f32::from(index / BEADS_IN_A_ROW);
                format!("M{x:.1} {y:.1}h0")
            })
        });
        dots.collect()
    }

    fn total(&self) -> u64 {
        self.counts().map(|(count, _)| u64::from(count)).sum()
    }

    fn label(&self) -> String {
        let (t, position) = (self.t, &self.matchbox.position);
        let marks = [("X", Side::First), ("O", Side::Second)]
            .into_iter()
            .flat_map(|(mark, side)| {
                let cells = position.marks(side).into_iter();
                cells.map(move |cell| {
                    t.say("matchbox-mark")
                        .with("mark", mark)
                        .with("cell", cell.number())
                })
            });
        let beads = self.matchbox.beads.iter().map(|&(cell, beads)| {
            t.say("matchbox-beads")
                .with("cell", cell.number())
                .with("beads", beads)
        });
        let sentences: Vec<_> = marks
            .chain(beads)
            .map(|phrase| phrase.to_string())
            .collect();
        sentences.join(" ")
    }
}

impl HtmlSafe for MatchboxCard<'_> {}

fn corner(cell: Cell) -> (i16, i16) {
    let (column, row) = Size::CLASSIC.coordinates(cell);
    (column * UNIT, row * UNIT)
}
