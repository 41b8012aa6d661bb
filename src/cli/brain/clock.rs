//! The limits that a match runner has set, and choosing a move within them.

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use engine::game::Position;
use engine::opponent::{Choice, Limits, Memory, Opponent};

/// The rest is a margin, for the answer to arrive.
const SHARE_USED: f32 = 0.9;
/// Each move gets this part of what is left for the whole game.
const MOVES_AHEAD: u32 = 20;
/// The program itself needs this much, beside its search.
const RESERVED_BYTES: usize = 32 << 20;
/// Gomocup's own limit, for a runner that sets none.
const USUAL_BYTES: usize = 350_000_000;

#[derive(Default)]
pub struct Clock {
    turn: Option<Duration>,
    game: Option<Duration>,
    left: Option<Duration>,
    bytes: Option<usize>,
}

impl Clock {
    /// Takes an `INFO` line. As the protocol asks, one that is not understood is ignored.
    pub fn note(&mut self, key: &str, number: i64) {
        let time = Duration::from_millis(number.try_into().unwrap_or(0));
        match key {
            "timeout_turn" => self.turn = Some(time),
            "timeout_match" => self.game = Some(time).filter(|it| !it.is_zero()),
            "time_left" => self.left = Some(time).filter(|_| number < i32::MAX.into()),
            "max_memory" => self.bytes = number.try_into().ok().filter(|&it| it > 0),
            _ => {}
        }
    }

    /// With no time limit, the opponent plays as it does on the pages.
    pub fn choose(&self, memory: &Memory, position: &Position) -> Choice {
        let share = self.left.or(self.game).map(|it| it / MOVES_AHEAD);
        let Some(time) = self.turn.into_iter().chain(share).min() else {
            return memory.choose(position);
        };
        let limits = Limits {
            time: time.mul_f32(SHARE_USED),
            bytes: self
                .bytes
                .unwrap_or(USUAL_BYTES)
                .saturating_sub(RESERVED_BYTES),
        };
        let timed = memory.strategy().choose_within(position, limits);
        timed.unwrap_or_else(|| with_timeout(memory, position, limits.time))
    }
}

/// For an opponent that cannot watch the clock. If it is late, `scorer` moves in its place.
fn with_timeout(memory: &Memory, position: &Position, time: Duration) -> Choice {
    // A limit of 0 asks for speed, and forfeits nothing.
    if time.is_zero() {
        return memory.strategy().choose_quickly(position);
    }
    let start = Instant::now();
    let ((sender, answer), memory, position) = (mpsc::channel(), memory.clone(), *position);
    thread::spawn(move || sender.send(memory.choose(&position)));
    let stand_in = Memory::empty(Opponent::SCORER, position.size(), 0).choose(&position);
    answer
        .recv_timeout(time.saturating_sub(start.elapsed()))
        .unwrap_or_else(|_| {
            println!("MESSAGE out of time, so scorer makes this move");
            stand_in
        })
}
