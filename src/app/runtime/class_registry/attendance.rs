//! Which of a class's pupils are here now, judged by their browsers' requests.

use std::time::{Duration, Instant};

use foldhash::HashMap;

use crate::model::{Class, PlayerId, RunNumber};

/// A page without JavaScript reloads itself at least every 15 seconds.
const WITHOUT_A_STREAM: Duration = Duration::from_secs(20);
/// A page opens its stream anew each minute. One that has not is on a device that has gone to sleep.
const WITH_A_STREAM: Duration = Duration::from_secs(90);
/// How long the teacher is shown that a pupil left while hints were off.
const DEPARTURE_SHOWN: Duration = Duration::from_secs(60 * 60);

#[derive(Default)]
pub struct Attendance(HashMap<PlayerId, Visits>);

#[derive(Default)]
struct Visits {
    last_request: Option<Instant>,
    open_streams: u32,
    stage: Option<(RunNumber, usize)>,
    is_at_own_pace: bool,
    left_without_hints: Option<Instant>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presence {
    pub is_present: bool,
    /// The stage of the present run that their screen showed last.
    pub stage: Option<usize>,
    /// Their screen last showed another run, which they do at their own pace.
    pub is_at_own_pace: bool,
    /// They left the class while hints were off, and came back.
    pub has_rejoined: bool,
}

impl Attendance {
    pub fn of(&self, pupil: PlayerId, class: &Class, now: Instant) -> Presence {
        let Some(visits) = self.0.get(&pupil) else {
            return Presence::default();
        };
        let run = class.run.as_ref().map(|run| run.number);
        let stage = visits.stage.filter(|&(seen_in, _)| Some(seen_in) == run);
        let has_left = is_within(visits.left_without_hints, DEPARTURE_SHOWN, now);
        Presence {
            is_present: visits.is_present(now),
            stage: stage.map(|(_, stage)| stage),
            is_at_own_pace: visits.is_at_own_pace,
            has_rejoined: has_left && visits.last_request.is_some(),
        }
    }

    /// The pupils whose screens showed this stage last.
    pub fn at_stage(&self, run: RunNumber, stage: usize) -> Vec<PlayerId> {
        let there = self
            .0
            .iter()
            .filter(|(_, it)| it.stage == Some((run, stage)));
        there.map(|(&pupil, _)| pupil).collect()
    }

    /// Gives the pupil's presence before this request.
    pub fn note_request(&mut self, pupil: PlayerId, class: &Class, now: Instant) -> Presence {
        let before = self.of(pupil, class, now);
        let visits = self.0.entry(pupil).or_default();
        (visits.last_request, visits.stage) = (Some(now), class.stage());
        visits.is_at_own_pace = class.own_pace_run().is_some();
        before
    }

    pub fn open_stream(&mut self, pupil: PlayerId) {
        self.0.entry(pupil).or_default().open_streams += 1;
    }

    /// They stay present for a moment, since they may be on their way to another page.
    pub fn close_stream(&mut self, pupil: PlayerId, now: Instant) {
        if let Some(visits) = self.0.get_mut(&pupil) {
            if visits.is_present(now) {
                visits.last_request = Some(now);
            }
            visits.open_streams = visits.open_streams.saturating_sub(1);
        }
    }

    /// One of their browsers is no longer theirs. Any other makes them present by its next request.
    pub fn note_departure(&mut self, pupil: PlayerId, are_hints_off: bool, now: Instant) {
        let visits = self.0.entry(pupil).or_default();
        visits.last_request = None;
        if are_hints_off {
            visits.left_without_hints = Some(now);
        }
    }

    pub fn forget(&mut self, pupils: &[PlayerId]) {
        self.0.retain(|pupil, _| !pupils.contains(pupil));
    }
}

impl Visits {
    fn is_present(&self, now: Instant) -> bool {
        let patience = match self.open_streams {
            0 => WITHOUT_A_STREAM,
            _ => WITH_A_STREAM,
        };
        is_within(self.last_request, patience, now)
    }
}

pub(super) fn is_within(time: Option<Instant>, span: Duration, now: Instant) -> bool {
    time.is_some_and(|time| now.saturating_duration_since(time) < span)
}
