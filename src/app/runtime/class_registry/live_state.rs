//! A class's live state. It is never stored, so the database holds no times of play.

use std::time::{Duration, Instant};

use foldhash::HashMap;

use super::attendance::{Attendance, is_within};
use crate::model::{Address, MemoryKey, PlayerId};

/// A pupil who has made no move for this long has gone quiet.
const QUIET: Duration = Duration::from_secs(60);
/// This many joins, each within `FLOOD_GAP` of the last, must come from a script.
const FLOOD_JOINS: usize = 40;
const FLOOD_GAP: Duration = Duration::from_millis(400);
/// How long "Show names" lasts.
const NAMES_SHOWN: Duration = Duration::from_secs(10 * 60);
/// A teacher who has had none of the class's pages open for a whole period is not leading it.
const TEACHER_AWAY: Duration = Duration::from_secs(45 * 60);

pub struct LiveState {
    pub attendance: Attendance,
    /// When the teacher pressed "Show names".
    pub names_requested: Option<Instant>,
    teacher_seen: Option<Instant>,
    stage_began: Instant,
    last_moves: HashMap<PlayerId, Instant>,
    joins: Vec<Join>,
    /// The projector's latest count of the ways to win, and whether it rose to that.
    ways: Option<(MemoryKey, u64, bool)>,
    pub race_began: Option<Instant>,
    /// In a rehearsal: the pupil whose screen the teacher sees, and their game.
    pub watched: Option<(PlayerId, Option<Address>)>,
}

struct Join {
    pupil: PlayerId,
    time: Instant,
    /// The pupil already had a cookie, as anyone who joins from a browser does.
    is_known: bool,
}

impl LiveState {
    pub(super) fn new() -> Self {
        Self {
            attendance: Attendance::default(),
            names_requested: None,
            teacher_seen: None,
            stage_began: Instant::now(),
            last_moves: HashMap::default(),
            joins: Vec::new(),
            ways: None,
            race_began: None,
            watched: None,
        }
    }

    /// Restarts everyone's idle time, at a new stage or the end of a pause.
    pub fn reset_activity(&mut self) {
        self.stage_began = Instant::now();
        self.last_moves.clear();
    }

    pub fn note_teacher(&mut self, now: Instant) {
        self.teacher_seen = Some(now);
    }

    pub fn is_teacher_here(&self, now: Instant) -> bool {
        is_within(self.teacher_seen, TEACHER_AWAY, now)
    }

    pub fn are_names_requested(&self, now: Instant) -> bool {
        is_within(self.names_requested, NAMES_SHOWN, now)
    }

    pub fn note_move(&mut self, pupil: PlayerId) {
        self.last_moves.insert(pupil, Instant::now());
    }

    pub fn is_quiet(&self, pupil: PlayerId, now: Instant) -> bool {
        let last = self.last_moves.get(&pupil);
        now.saturating_duration_since(*last.unwrap_or(&self.stage_began)) >= QUIET
    }

    pub fn note_join(&mut self, pupil: PlayerId, is_known: bool) {
        self.note_move(pupil);
        let time = Instant::now();
        self.joins.push(Join {
            pupil,
            time,
            is_known,
        });
    }

    pub fn forget(&mut self, pupils: &[PlayerId]) {
        self.attendance.forget(pupils);
        self.joins.retain(|it| !pupils.contains(&it.pupil));
        self.last_moves.retain(|pupil, _| !pupils.contains(pupil));
    }

    /// The pupils who joined in a flood. If most of it had no cookie, those with one are left out.
    pub fn flood(&self) -> Vec<PlayerId> {
        let bursts = (self.joins).chunk_by(|one, next| next.time - one.time < FLOOD_GAP);
        let floods = bursts.filter(|burst| burst.len() >= FLOOD_JOINS);
        let flooders = floods.flat_map(|burst| {
            let strangers = burst.iter().filter(|it| !it.is_known).count();
            let spares_known = 2 * strangers > burst.len();
            burst
                .iter()
                .filter(move |it| !(it.is_known && spares_known))
        });
        flooders.map(|it| it.pupil).collect()
    }

    /// Whether the ways to beat this memory went up when they last changed.
    pub fn have_risen_to(&mut self, key: MemoryKey, ways: u64) -> bool {
        let have_risen = match self.ways.filter(|&(shown, ..)| shown == key) {
            Some((_, before, had_risen)) => ways > before || ways == before && had_risen,
            None => false,
        };
        self.ways = Some((key, ways, have_risen));
        have_risen
    }
}
