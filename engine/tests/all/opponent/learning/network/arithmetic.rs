//! The network's board and backward pass, each checked against a naive way to the same numbers.

use oncebitten_engine::game::{Cell, Direction, Position, Size};
use oncebitten_engine::opponent::learning::network::backward::{Backprop, TrainingTarget};
use oncebitten_engine::opponent::learning::network::board::{Board, CellFeatures};
use oncebitten_engine::opponent::learning::network::forward::Model;
use oncebitten_engine::opponent::learning::network::patterns::{INPUTS, PatternTable, others};
use oncebitten_engine::opponent::learning::network::weights::Weights;
use oncebitten_engine::opponent::{Rng, learning::network::Loss};

use super::self_taught;
use crate::opponent::fixed::{seeded_positions, size};

fn features(position: &Position) -> Vec<CellFeatures> {
    let mut features = Vec::new();
    Board::of(position).extract_features(&mut features);
    features
}

fn naive_inputs(position: &Position, cell: Cell, direction: Direction) -> [f32; INPUTS] {
    let [own, other] =
        [position.to_move(), position.to_move().other()].map(|it| position.marks(it));
    let mut counts = [0.0; INPUTS];
    let lines = position.size().lines_through(cell).iter();
    for line in lines.filter(|line| line.direction() == direction) {
        match (line.count(&own), line.count(&other)) {
            (marks, 0) => counts[marks] += 1.0,
            (0, marks) => counts[others(marks)] += 1.0,
            _shared => {}
        }
    }
    counts.map(f32::sqrt)
}

#[test]
fn a_pattern_is_the_count_of_the_lines_through_its_cell() {
    for size in ["3x3x3", "3x19x6", "19x4x3", "7x7x4", "15x15x5", "19x19x6"].map(size) {
        let inputs = PatternTable::of(size.line()).inputs();
        for position in seeded_positions(size, 2).iter().step_by(3) {
            let features = features(position);
            assert!(!features.is_empty());
            for CellFeatures {
                coord, patterns, ..
            } in features
            {
                for (pattern, direction) in patterns.into_iter().zip(Direction::ALL) {
                    let expected = naive_inputs(position, coord.cell(size), direction);
                    assert_eq!(inputs[pattern.number()], expected, "{coord:?} {position:?}");
                }
            }
        }
    }
}

#[test]
fn the_gradient_agrees_with_finite_differences_in_every_layer() {
    const EPSILON: f32 = 1e-3;
    let size = size("6x6x4");
    let example = |(position, value): (&Position, f32)| {
        let features = features(position);
        let moves = [(features[0].coord, 0.75), (features[3].coord, 0.25)].into();
        (features, TrainingTarget { moves, value })
    };
    let positions = seeded_positions(size, 1);
    let examples = positions[3..].iter().step_by(2).zip([0.9, -0.6, 0.2]);
    let examples: Vec<_> = examples.map(example).collect();
    let loss_and_gradient = |weights: Weights| {
        let model = Model::new(weights, size);
        let mut backprop = Backprop::new(&model);
        let losses = examples
            .iter()
            .map(|(features, target)| backprop.add(features, target))
            .map(|loss| loss.policy + Loss::VALUE_WEIGHT * loss.value);
        (losses.sum::<f32>(), backprop.finish())
    };
    let mut weights = Weights::random(1);
    // Larger than the initial weights and never 0, so that every path has a gradient.
    let mut rng = Rng::seeded(1);
    for weight in weights.numbers_mut() {
        *weight = if *weight == 0.0 {
            0.5 * (rng.fraction() - 0.5)
        } else {
            1.5 * *weight
        };
    }
    let gradient: Vec<_> = loss_and_gradient(weights.clone()).1.numbers().collect();
    let loss_with = |index, nudge: f32| {
        let mut nudged = weights.clone();
        *nudged.numbers_mut().nth(index).unwrap() += nudge;
        loss_and_gradient(nudged).0
    };

    // The pattern, cell, board and query layers, each followed by its biases; the value; the gates.
    let mut start = 0;
    for rows in [11, 1, 32, 1, 64, 1, 32, 1, 1, 32, 1] {
        let (mut mismatch, mut whole) = (0.0, 0.0);
        for index in (start..start + 32 * rows).step_by(if rows == 1 { 1 } else { 13 }) {
            let slope = (loss_with(index, EPSILON) - loss_with(index, -EPSILON)) / (2.0 * EPSILON);
            mismatch += (slope - gradient[index]).abs();
            whole += slope.abs();
        }
        assert!(
            mismatch < 0.02 * whole,
            "{mismatch} of {whole} from {start}"
        );
        start += 32 * rows;
    }
    assert_eq!(start, Weights::COUNT);
}

#[test]
fn it_plays_a_turned_or_mirrored_position_alike() {
    for size in [Size::CLASSIC, size("6x5x4")] {
        let memory = self_taught(size, 4, 1);
        let cells = |position: &Position| memory.strategy().choose_without_search(position).cells();
        for position in seeded_positions(size, 3) {
            for symmetry in size.symmetries() {
                let expected = symmetry.cells(size, cells(&position));
                assert_eq!(cells(&position.transformed(symmetry)), expected);
            }
        }
    }
}
