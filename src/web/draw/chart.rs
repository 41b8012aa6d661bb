//! Lines on two axes, in SVG. Only the lines stretch, so the text stays readable at any width.

use std::fmt::Write;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::web::http::{Locale, Phrase};

/// The width and height of the drawing, in its own units.
const SPAN: u64 = 1000;
/// A point nearer than this to the one before adds bytes, but nothing to see.
const FINEST: u64 = 12;

#[derive(Template)]
#[template(path = "draw/chart.html")]
pub struct Chart {
    t: Locale,
    games: Axis,
    counts: Axis,
    /// Says what is counted, above the drawing and to screen readers.
    title: Phrase,
    /// Says what runs from left to right.
    across: Phrase,
    lines: Vec<ChartLine>,
}

struct ChartLine {
    class: &'static str,
    legend: Phrase,
    path: String,
}

/// From zero to a round number, in equal steps.
#[derive(Clone, Copy)]
struct Axis {
    step: u64,
    end: u64,
    /// Then the steps are 0 to 10, 10 to 100, and so on.
    is_tenfold: bool,
}

/// A count after so many games.
pub type ChartPoint = (u64, u64);

impl Chart {
    /// With room for `games` across and `highest` upwards.
    pub fn new(t: Locale, title: Phrase, games: u64, highest: u64) -> Self {
        Self {
            t,
            games: Axis::reaching(games.max(10), 4),
            counts: Axis::reaching(highest.max(4), 5),
            title,
            across: t.say("chart-games"),
            lines: Vec::new(),
        }
    }

    /// Gives the first ten games as much room as the next ninety, and so on.
    #[must_use]
    pub fn by_powers_of_ten(mut self) -> Self {
        let end = 10_u64.saturating_pow((self.games.end - 1).max(10).ilog10() + 1);
        (self.games.end, self.games.is_tenfold) = (end, true);
        self
    }

    /// With something other than games from left to right.
    #[must_use]
    pub fn across(self, across: Phrase) -> Self {
        Self { across, ..self }
    }

    /// Adds points that no line joins. `class` must make its strokes thick.
    pub fn dot(&mut self, class: &'static str, legend: Phrase, points: &[ChartPoint]) {
        let pieces: Vec<_> = points.iter().map(|&point| vec![point]).collect();
        self.draw(class, legend, &pieces);
    }

    /// Adds a line, which may be in several pieces. `class` gives it its colour and dashes.
    pub fn draw(&mut self, class: &'static str, legend: Phrase, pieces: &[Vec<ChartPoint>]) {
        self.lines.push(ChartLine {
            class,
            legend,
            path: pieces.iter().map(|piece| self.path(piece)).collect(),
        });
    }

    fn path(&self, readings: &[ChartPoint]) -> String {
        let (mut path, mut pen) = (String::new(), None);
        for (place, &(games, count)) in (1..).zip(readings) {
            let (x, y) = (self.games.scale(games), SPAN - self.counts.scale(count));
            let is_near = |(left, top)| x.abs_diff(left) + y.abs_diff(top) < FINEST;
            if place == readings.len() || !pen.is_some_and(is_near) {
                let command = if pen.is_none() { 'M' } else { 'L' };
                let _ = write!(path, "{command}{x} {y}");
                pen = Some((x, y));
            }
        }
        // A stroke of no length, which shows as a dot.
        if readings.len() == 1 {
            path.push_str("h0");
        }
        path
    }
}

impl HtmlSafe for Chart {}

impl Axis {
    fn reaching(value: u64, most_steps: u64) -> Self {
        let least = value.div_ceil(most_steps);
        let power = 10_u64.pow(least.ilog10());
        let round = [10, 20, 25, 50].map(|tenths| power.saturating_mul(tenths) / 10);
        let step = round.into_iter().find(|&step| step >= least);
        let step = step.unwrap_or(power.saturating_mul(10));
        Self {
            step,
            end: value.div_ceil(step).saturating_mul(step),
            is_tenfold: false,
        }
    }

    fn scale(self, value: u64) -> u64 {
        if self.is_tenfold {
            return SPAN.min(tenfold_steps(value) / u64::from(self.end.ilog10()));
        }
        let scaled = u128::from(value) * u128::from(SPAN) / u128::from(self.end);
        u64::try_from(scaled).map_or(SPAN, |scaled| scaled.min(SPAN))
    }

    /// Each marked value, and how far along it lies in per cent.
    fn ticks(self) -> impl Iterator<Item = (u64, f64)> {
        let steps = match self.is_tenfold {
            true => self.end.ilog10().into(),
            false => self.end / self.step,
        };
        (0..=steps).map(move |tick| {
            let value = match self.is_tenfold && tick > 0 {
                true => (0..tick).map(|_| 10).product(),
                false => tick * self.step,
            };
            (value, self.scale(value) as f64 / 10.0)
        })
    }
}

/// How far along a tenfold axis a value lies, at [`SPAN`] to the step.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "it is small"
)]
fn tenfold_steps(value: u64) -> u64 {
    let value = value as f64;
    let steps = if value < 10.0 {
        value / 10.0
    } else {
        value.log10()
    };
    (steps * SPAN as f64).round() as u64
}
