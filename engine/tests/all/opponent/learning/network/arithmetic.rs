//! The quick board and the backward pass, each against a plain way to the same numbers.

use oncebitten_engine::game::{Cell, Direction, Position, Size};
use oncebitten_engine::opponent::learning::network::backward::{Gradient, Target};
use oncebitten_engine::opponent::learning::network::board::{Board, Sight};
use oncebitten_engine::opponent::learning::network::forward::Judge;
use oncebitten_engine::opponent::learning::network::patterns::{INPUTS, Patterns, others};
use oncebitten_engine::opponent::learning::network::weights::Weights;

use super::self_taught;
use crate::opponent::fixed::{seeded_positions, size};

fn sights(position: &Position) -> Vec<Sight> {
    let mut sights = Vec::new();
    Board::of(position).look(&mut sights);
    sights
}

fn plain_inputs(position: &Position, cell: Cell, direction: Direction) -> [f32; INPUTS] {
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
        let inputs = Patterns::of(size.line()).inputs();
        for position in seeded_positions(size, 2).iter().step_by(3) {
            let sights = sights(position);
            assert!(!sights.is_empty());
            for Sight { spot, patterns } in sights {
                for (pattern, direction) in patterns.into_iter().zip(Direction::ALL) {
                    let expected = plain_inputs(position, spot.cell(size), direction);
                    assert_eq!(inputs[pattern.number()], expected, "{spot:?} {position:?}");
                }
            }
        }
    }
}

#[test]
fn the_gradient_agrees_with_finite_differences_in_every_layer() {
    const NUDGE: f32 = 1e-3;
    let size = size("6x6x4");
    let example = |(position, value): (&Position, f32)| {
        let sights = sights(position);
        let moves = [(sights[0].spot, 0.75), (sights[3].spot, 0.25)].into();
        (sights, Target { moves, value })
    };
    let positions = seeded_positions(size, 1);
    let examples = positions[3..].iter().step_by(2).zip([0.9, -0.6, 0.2]);
    let examples: Vec<_> = examples.map(example).collect();
    let error_and_gradient = |weights: Weights| {
        let judge = Judge::new(weights, size);
        let mut gradient = Gradient::new(&judge);
        let errors = examples
            .iter()
            .map(|(sights, target)| gradient.add(sights, target));
        (errors.sum::<f32>(), gradient.finish())
    };
    let mut weights = Weights::random(1);
    // Larger than at birth, so that the likings differ and every path carries some blame.
    weights.numbers_mut().for_each(|weight| *weight *= 1.5);
    let gradient: Vec<_> = error_and_gradient(weights.clone()).1.numbers().collect();
    let error_with = |place, nudge: f32| {
        let mut nudged = weights.clone();
        *nudged.numbers_mut().nth(place).unwrap() += nudge;
        error_and_gradient(nudged).0
    };

    // The pattern, cell, board and wish layers, each followed by its biases; then the value.
    let mut start = 0;
    for rows in [11, 1, 32, 1, 64, 1, 32, 1, 1] {
        let (mut mismatch, mut whole) = (0.0, 0.0);
        for place in (start..start + 32 * rows).step_by(if rows == 1 { 1 } else { 13 }) {
            let slope = (error_with(place, NUDGE) - error_with(place, -NUDGE)) / (2.0 * NUDGE);
            mismatch += (slope - gradient[place]).abs();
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
        let cells = |position: &Position| memory.strategy().choose_at_a_glance(position).cells();
        for position in seeded_positions(size, 3) {
            for symmetry in size.symmetries() {
                let expected = symmetry.cells(size, cells(&position));
                assert_eq!(cells(&position.transformed(symmetry)), expected);
            }
        }
    }
}
