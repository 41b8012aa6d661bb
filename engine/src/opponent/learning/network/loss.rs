//! The loss, which training makes smaller, and its history.

use serde::Serialize;

/// The cross-entropy of each head against its target, in nats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Loss {
    pub policy: f32,
    pub value: f32,
}

/// The mean loss over a stretch of games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct LossPoint {
    /// How many games the network had learned from at the end of the stretch.
    pub games: u32,
    #[serde(skip)]
    pub(super) length: u32,
    #[serde(flatten)]
    pub loss: Loss,
}

/// Each stretch is longer than the last, so that a few points cover any number of games.
#[derive(Clone, Default)]
pub struct LossCurve(pub(super) Vec<LossPoint>);

impl Loss {
    /// How much the value's loss counts beside the policy's.
    pub const VALUE_WEIGHT: f32 = 2.0;

    /// Makes this mean of `count - 1` losses the mean of `count`.
    pub(super) fn average_in(&mut self, latest: Self, count: u32) {
        self.policy += (latest.policy - self.policy) / count as f32;
        self.value += (latest.value - self.value) / count as f32;
    }
}

impl LossCurve {
    pub(super) fn record(&mut self, games: u32, loss: Loss) {
        match self.0.last_mut() {
            Some(last) if last.length <= last.games / 6 => {
                (last.games, last.length) = (games, last.length + 1);
                last.loss.average_in(loss, last.length);
            }
            _ => self.0.push(LossPoint {
                games,
                length: 1,
                loss,
            }),
        }
    }
}
