//! The learning curve: how a memory's games have gone, from its first to its latest.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::{LenientInt, Tally};
use crate::game::Verdict;

/// Whom the machine played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Partner {
    Person,
    Training,
}

/// The machine's running totals after some game.
#[serde_as]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub people: Tally,
    pub training: Tally,
    #[serde_as(deserialize_as = "LenientInt")]
    pub lessons: usize,
}

/// Running totals, sampled at growing intervals, so that a million games take under 500 points.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Curve {
    samples: Arc<Vec<Point>>,
    latest: Point,
}

impl Point {
    pub fn games(&self) -> u64 {
        (self.people + self.training).games()
    }
}

impl Curve {
    pub fn restore(samples: Vec<Point>, latest: Point) -> Self {
        Self {
            samples: Arc::new(samples),
            latest,
        }
    }

    /// Adds a game: the machine's verdict, and how many lessons it had afterwards.
    pub fn record(&mut self, partner: Partner, verdict: Verdict, lessons: usize) {
        let mut point = Point {
            lessons,
            ..self.latest
        };
        match partner {
            Partner::Person => point.people.record(verdict),
            Partner::Training => point.training.record(verdict),
        }
        self.advance(point);
    }

    /// This curve, continued by the games of a later one.
    #[must_use]
    pub fn followed_by(&self, later: &Self) -> Self {
        let mut joined = self.clone();
        for point in later.points() {
            joined.advance(Point {
                people: self.latest.people + point.people,
                training: self.latest.training + point.training,
                lessons: self.latest.lessons.max(point.lessons),
            });
        }
        joined
    }

    pub fn latest(&self) -> Point {
        self.latest
    }

    /// The points that are stored permanently, oldest first.
    pub fn samples(&self) -> &[Point] {
        &self.samples
    }

    /// The samples and then the latest totals. Empty before the first game.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let sampled = self.samples.last().map_or(0, Point::games);
        self.samples
            .iter()
            .copied()
            .chain((self.latest.games() > sampled).then_some(self.latest))
    }

    /// Keeps each of the first hundred games, every tenth up to a thousand, and so on.
    fn advance(&mut self, point: Point) {
        let sampled = self.samples.last().map_or(0, Point::games);
        let gap = 10_u64.pow(sampled.max(10).ilog10() - 1);
        if point.games() >= sampled.saturating_add(gap) {
            Arc::make_mut(&mut self.samples).push(point);
        }
        self.latest = point;
    }
}
