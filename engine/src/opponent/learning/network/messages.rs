//! Message passing along rows, columns and diagonals, by which the network can tell whether two
//! threats meet. Its forward and backward passes stand side by side here.
//!
//! Each cell makes a message from its four patterns, and sends it along its four tracks. A track
//! adds up its messages, and each of its cells receives the sum of the others'. On the way in and
//! out, a message is multiplied by *gates* that depend on the cell's pattern along that track. So
//! the network can learn, for one, to send nothing along a track that is blocked.

use super::board::{CellFeatures, TRACKS};
use super::vector::{Quarter, Vector};
use super::weights::Weights;

/// The output of the gates' layer for one pattern.
#[derive(Clone, Copy, Default)]
pub struct Gates {
    /// This pattern's share of its cell's message.
    content: Quarter,
    send: Quarter,
    /// What arrives is added to two quarters of the cell's vector, each through its own gate.
    receive: [Quarter; 2],
}

/// The messages in one position.
pub struct Messages {
    by_cell: Vec<Quarter>,
    by_track: [Quarter; TRACKS],
    /// What is added to each cell's vector.
    pub received: Vec<[Quarter; 2]>,
}

/// Keeps a sum over four tracks in the range of the patterns' own embeddings.
const RECEIVE_SCALE: f32 = 0.25;

impl Gates {
    /// The lanes of the layer's output that hold the receiving gates.
    pub const RECEIVING: std::ops::RangeFrom<usize> = 16..;

    #[inline(always)]
    pub fn new(output: Vector) -> Self {
        // Trained gates stay far below this. Without it, a file's weights could overflow their product.
        let output = output.zip(&output, |gate, _| {
            gate.clamp(-Weights::LIMIT, Weights::LIMIT)
        });
        let [content, send, first, second] = output.quarters();
        Self {
            content,
            send,
            receive: [first * RECEIVE_SCALE, second * RECEIVE_SCALE],
        }
    }

    /// Turns the gradient for the gates into the gradient for the layer's output.
    #[inline(always)]
    pub fn backward(self) -> Vector {
        let [first, second] = self.receive.map(|it| it * RECEIVE_SCALE);
        Vector::from_quarters([self.content, self.send, first, second])
    }
}

impl Messages {
    /// Sends and receives every cell's message. `gates` are by the pattern's number.
    #[inline(always)]
    pub fn forward(&mut self, gates: &[Gates], features: &[CellFeatures]) {
        self.by_track = [Quarter::ZERO; TRACKS];
        self.by_cell.resize(features.len(), Quarter::ZERO);
        self.received.resize(features.len(), [Quarter::ZERO; 2]);
        for (feature, message) in features.iter().zip(&mut self.by_cell) {
            let [a, b, c, d] = feature.look_up(gates);
            *message = ((a.content + b.content) + (c.content + d.content)).leaky_relu();
        }
        for (feature, &message) in features.iter().zip(&self.by_cell) {
            for (gates, track) in feature.look_up(gates).into_iter().zip(feature.tracks()) {
                self.by_track[track] += gates.send * message;
            }
        }
        let cells = features.iter().zip(&self.by_cell);
        for ((feature, &message), received) in cells.zip(&mut self.received) {
            let (gates, tracks) = (feature.look_up(gates), feature.tracks());
            let along = |way: usize, quarter: usize| {
                let others = self.by_track[tracks[way]] - gates[way].send * message;
                gates[way].receive[quarter] * others
            };
            let all = |it| (along(0, it) + along(1, it)) + (along(2, it) + along(3, it));
            *received = [all(0), all(1)];
        }
    }

    /// From the gradient for what each cell received, adds the gradient for each pattern's gates.
    #[inline(always)]
    pub fn backward(
        &self,
        gates: &[Gates],
        features: &[CellFeatures],
        d_received: &[[Quarter; 2]],
        d_gates: &mut [Gates],
    ) {
        let cells = || features.iter().zip(&self.by_cell).zip(d_received);
        let d_others =
            |gates: &Gates, d: &[Quarter; 2]| gates.receive[0] * d[0] + gates.receive[1] * d[1];
        let mut d_by_track = [Quarter::ZERO; TRACKS];
        for ((feature, &message), d_received) in cells() {
            for (pattern, track) in feature.patterns.into_iter().zip(feature.tracks()) {
                let (gates, d_gates) = (&gates[pattern.number()], &mut d_gates[pattern.number()]);
                let others = self.by_track[track] - gates.send * message;
                d_gates.receive[0] += d_received[0] * others;
                d_gates.receive[1] += d_received[1] * others;
                d_by_track[track] += d_others(gates, d_received);
            }
        }
        for ((feature, &message), d_received) in cells() {
            let mut d_message = Quarter::ZERO;
            for (pattern, track) in feature.patterns.into_iter().zip(feature.tracks()) {
                let gates = &gates[pattern.number()];
                let d_sent = d_by_track[track] - d_others(gates, d_received);
                d_gates[pattern.number()].send += d_sent * message;
                d_message += d_sent * gates.send;
            }
            for pattern in feature.patterns {
                d_gates[pattern.number()].content += d_message.leaky_relu_backward(&message);
            }
        }
    }
}

impl Default for Messages {
    fn default() -> Self {
        Self {
            by_cell: Vec::new(),
            by_track: [Quarter::ZERO; TRACKS],
            received: Vec::new(),
        }
    }
}
