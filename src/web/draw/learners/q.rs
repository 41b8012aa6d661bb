//! `q`'s table: each position with its values on the free cells, and the latest game's updates.

use std::ops::Range;

use askama::Template;
use engine::game::{Cell, CellSet, Game, Mark, Position};
use engine::opponent::Evidence;
use engine::opponent::learning::q::{Episode, QLearner, from_figure};

use super::view::{MoveMade, View, Wording};
use crate::web::draw::lesson::LessonCard;
use crate::web::draw::sketch::Sketch;
use crate::web::http::{Locale, Phrase};

#[derive(Template)]
#[template(path = "draw/q_table.html")]
struct QTable {
    t: Locale,
    updates: Vec<LessonCard>,
    states: Vec<Sketch>,
}

#[derive(serde::Serialize)]
struct StateData {
    position: String,
    values: Vec<(Cell, f32)>,
}

impl View for QLearner {
    fn wording() -> Wording {
        Wording {
            items: "projector-states",
            count: "panel-states",
            gained: "run-states",
            imported: "added-states",
            defeat: "ending-values",
            head_start: None,
            method: Some("method-q"),
        }
    }

    fn picture(&self, t: Locale, indices: Range<usize>) -> Option<String> {
        let sketch = |state| with_values(t, Sketch::of(state, Mark::X), self.values(state));
        let latest = self.latest().filter(|_| indices.start == 0);
        let table = QTable {
            t,
            updates: latest.map(|it| updates(t, it, Mark::X)).unwrap_or_default(),
            states: states(self, indices).map(sketch).collect(),
        };
        table.render().ok()
    }

    fn data(&self, indices: Range<usize>) -> Box<dyn erased_serde::Serialize + '_> {
        let data = states(self, indices).map(|state| StateData {
            position: state.diagram(),
            values: self.values(state),
        });
        Box::new(data.collect::<Vec<_>>())
    }

    fn figures(&self, made: &MoveMade, text: Phrase) -> Phrase {
        let value = values_then(made).and_then(|all| all.into_iter().find(|it| it.0 == made.cell));
        text.with("value", decimal(value.map_or(0.0, |it| it.1)))
    }

    fn evidence(&self, t: Locale, made: &MoveMade) -> Option<(CellSet, LessonCard)> {
        let card = LessonCard {
            sketch: with_values(t, made.sketch(), values_then(made)?).shaded(made.cell.into()),
            title: t.say("q-values"),
            sentence: t.say("q-values-about"),
        };
        Some((CellSet::EMPTY, card))
    }

    /// Nothing, if another game has been learned since.
    fn rewards(&self, t: Locale, game: &Game, made: &[MoveMade]) -> Vec<LessonCard> {
        let latest = self
            .latest()
            .filter(|it| it.game == *game)
            .zip(made.first());
        latest
            .map(|(episode, made)| updates(t, episode, made.first_mark()))
            .unwrap_or_default()
    }
}

/// A card for each update, from the end of the game back.
fn updates(t: Locale, episode: &Episode, first: Mark) -> Vec<LessonCard> {
    let Episode {
        game,
        dials,
        updates,
    } = episode;
    let cards = updates.iter().map(|update| {
        let (cell, new) = (game.moves()[update.turn], decimal(update.new));
        let is_last = update.turn + 2 >= game.moves().len();
        let sketch = Sketch::of(game.up_to(update.turn).position(), first);
        let [first_old, reward] = [update.old, update.reward].map(decimal);
        let [old, next] = [update.old, update.best_next].map(in_a_sum);
        let [step, discount] = [dials.step, dials.discount];
        // The sum may wrap only between these.
        let lines = [
            format!("{first_old} + {step} ×"),
            format!("({reward} + {discount} × {next}"),
            format!("− {old})"),
        ];
        LessonCard {
            sketch: sketch.shaded(cell.into()).noted(cell, &new),
            title: (t.say("q-update").with("number", update.turn + 1))
                .with("old", decimal(update.old))
                .with("new", &new),
            sentence: (t.say(if is_last {
                "q-update-last"
            } else {
                "q-update-earlier"
            }))
            .with("reward", decimal(update.reward))
            .with("next", decimal(update.best_next))
            .with("sum", lines.map(|it| it.replace(' ', "\u{a0}")).join(" ")),
        }
    });
    cards.collect()
}

fn states(learner: &QLearner, indices: Range<usize>) -> impl Iterator<Item = &Position> {
    learner.states().take(indices.end).skip(indices.start)
}

/// The values as they were when the move was made.
fn values_then(made: &MoveMade) -> Option<Vec<(Cell, f32)>> {
    let Evidence::Figures(figures) = made.reason.evidence else {
        return None;
    };
    let value = |cell: Cell| (cell, from_figure(figures[cell.index()]));
    Some(made.before.free().into_iter().map(value).collect())
}

/// The highest values are shaded.
fn with_values(t: Locale, sketch: Sketch, values: Vec<(Cell, f32)>) -> Sketch {
    let best = values.iter().map(|it| it.1).fold(f32::MIN, f32::max);
    let spoken = |&(cell, value): &(Cell, f32)| {
        t.say("q-cell")
            .with("cell", cell.number())
            .with("value", decimal(value))
            .to_string()
    };
    let sketch = sketch
        .labelled(Vec::from_iter(values.iter().map(spoken)).join(" "))
        .shaded(
            values
                .iter()
                .filter(|it| it.1 == best)
                .map(|it| it.0)
                .collect(),
        );
    (values.into_iter()).fold(sketch, |sketch, (cell, value)| {
        sketch.noted(cell, decimal(value))
    })
}

/// To two places, without needless zeros.
fn decimal(number: f32) -> String {
    // Adding zero turns −0 into 0.
    ((number * 100.0).round() / 100.0 + 0.0)
        .to_string()
        .replace('-', "−")
}

fn in_a_sum(number: f32) -> String {
    match decimal(number) {
        negative if negative.starts_with('−') => format!("({negative})"),
        other => other,
    }
}
