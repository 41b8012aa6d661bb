//! A race of learners, as it stands at one of its checkpoints.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::lab::{Checkpoint, RaceLane};
use engine::opponent::Opponent;

use super::chart::Chart;
use super::face::{Face, Mood};
use super::learners::wording;
use crate::web::http::Locale;

#[derive(Template)]
#[template(path = "draw/race_track.html")]
pub struct RaceTrack {
    t: Locale,
    lanes: Vec<RaceLane>,
    /// The index of the checkpoint that has been reached.
    pub lap: usize,
    pub last_lap: usize,
}

struct Runner {
    opponent: Opponent,
    face: Face,
    now: Checkpoint,
    /// The games after which it was proved unbeatable, once the race has got there.
    unbeatable_by: Option<u32>,
    is_winner: bool,
}

impl RaceTrack {
    /// A lap beyond the last is the last.
    pub fn new(t: Locale, lanes: Vec<RaceLane>, lap: usize) -> Self {
        let last_lap = lanes.first().map_or(0, |lane| lane.checkpoints.len() - 1);
        Self {
            t,
            lanes,
            lap: lap.min(last_lap),
            last_lap,
        }
    }

    pub fn is_over(&self) -> bool {
        self.lap == self.last_lap
    }

    /// Those who lose fewest games in the end.
    pub fn winners(&self) -> Vec<Opponent> {
        let fewest = self.lanes.iter().map(|lane| self.final_losses(lane)).min();
        let best = self
            .lanes
            .iter()
            .filter(|lane| Some(self.final_losses(lane)) == fewest);
        best.map(|lane| lane.opponent).collect()
    }

    fn final_losses(&self, lane: &RaceLane) -> u64 {
        lane.checkpoints[self.last_lap].tally.losses
    }

    fn games_at(&self, lap: usize) -> u32 {
        self.lanes
            .first()
            .map_or(0, |lane| lane.checkpoints[lap].games)
    }

    /// The runners keep their order throughout, so that the eye can follow them.
    fn runners(&self) -> impl Iterator<Item = Runner> {
        self.lanes.iter().map(|lane| {
            let (opponent, now) = (lane.opponent, lane.checkpoints[self.lap]);
            let unbeatable_by = lane
                .unbeatable_from()
                .map(|it| it.games)
                .filter(|&games| games <= now.games);
            let is_winner = self.is_over() && self.winners().contains(&opponent);
            let mood = match self.lap {
                _ if unbeatable_by.is_some() => Mood::Proud,
                _ if is_winner => Mood::Happy,
                0 => Mood::Ready,
                _ => Mood::Worried,
            };
            Runner {
                opponent,
                face: Face::new(opponent, mood),
                now,
                unbeatable_by,
                is_winner,
            }
        })
    }

    /// The axes are scaled for the finish, so that they do not move during the race.
    fn chart(&self) -> Chart {
        let most = self.lanes.iter().map(|lane| self.final_losses(lane)).max();
        let games = self.games_at(self.last_lap).into();
        let mut chart = Chart::new(self.t, self.t.say("race-chart"), games, most.unwrap_or(0));
        for lane in &self.lanes {
            let so_far = lane.checkpoints[..=self.lap].iter();
            let line = so_far.map(|point| (point.games.into(), point.tally.losses));
            chart.draw(
                lane.opponent.name(),
                self.t.name_of(lane.opponent).into(),
                &[line.collect()],
            );
        }
        chart
    }

    /// The keys of sentences on what was built into a runner.
    fn head_starts(&self) -> impl Iterator<Item = &'static str> {
        self.lanes
            .iter()
            .filter_map(|lane| wording(lane.opponent).head_start)
    }
}

impl HtmlSafe for RaceTrack {}
