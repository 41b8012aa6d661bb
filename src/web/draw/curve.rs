//! The learning curve: the games lost so far, which level off as the machine learns.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::lab::{Curve, Partner, Point};

use super::chart::{Chart, ChartPoint};
use crate::web::http::Locale;

/// Neighbouring points are merged until about this many are left.
const MOST_STRETCHES: u64 = 60;

#[derive(Template)]
#[template(path = "draw/curve.html")]
pub struct CurveChart {
    t: Locale,
    /// `None` before the first game.
    chart: Option<Chart>,
}

impl CurveChart {
    pub fn new(t: Locale, curve: &Curve) -> Self {
        let has_games = curve.latest().games() > 0;
        Self {
            t,
            chart: has_games.then(|| chart(t, curve)),
        }
    }
}

impl HtmlSafe for CurveChart {}

fn chart(t: Locale, curve: &Curve) -> Chart {
    let (latest, points) = (curve.latest(), thinned(curve));
    let mut chart = Chart::new(t, t.say("curve-title"), latest.games(), losses(&latest).1);
    for (partner, tally, class, legend) in [
        (Partner::Person, latest.people, "people", "curve-people"),
        (
            Partner::Training,
            latest.training,
            "training",
            "curve-training",
        ),
    ] {
        if tally.games() > 0 {
            let legend = t
                .say(legend)
                .with("losses", tally.losses)
                .with("games", tally.games());
            chart.draw(class, legend, &pieces(&points, partner));
        }
    }
    chart
}

/// The origin, and then only the points at which the line has moved on by a visible step.
fn thinned(curve: &Curve) -> Vec<Point> {
    let (games, lost) = losses(&curve.latest());
    let (mut points, mut last) = (vec![Point::default()], (0, 0));
    for point in curve.points() {
        let now = losses(&point);
        let has_moved = now.0.abs_diff(last.0) > games / MOST_STRETCHES
            || now.1.abs_diff(last.1) > lost / MOST_STRETCHES;
        if has_moved || now.0 == games {
            points.push(point);
            last = now;
        }
    }
    points
}

/// The parts of the line along which this partner played most of the games.
fn pieces(points: &[Point], partner: Partner) -> Vec<Vec<ChartPoint>> {
    let mut pieces: Vec<Vec<ChartPoint>> = Vec::new();
    for (from, to) in points.iter().zip(&points[1..]) {
        let people = to.people.games().abs_diff(from.people.games());
        let training = to.training.games().abs_diff(from.training.games());
        if (people >= training) != (partner == Partner::Person) {
            continue;
        }
        match pieces.last_mut() {
            Some(piece) if piece.last() == Some(&losses(from)) => piece.push(losses(to)),
            _ => pieces.push(vec![losses(from), losses(to)]),
        }
    }
    pieces
}

fn losses(point: &Point) -> ChartPoint {
    (point.games(), (point.people + point.training).losses)
}
