//! Every game that each opponent can lose, counted. One wrong cell in a rule would show here.

use oncebitten_engine::game::{Side, Size};
use oncebitten_engine::lab::ways_to_win;
use oncebitten_engine::opponent::{Memory, Opponent};

/// With the visitor moving first, and with the machine moving first.
const TABLE: [(Opponent, [u64; 2]); 11] = [
    (Opponent::RANDOM, [131_184, 77_904]),
    (Opponent::FIRST_FREE, [429, 58]),
    (Opponent::PAIRS, [4_588, 1_408]),
    (Opponent::BLOCKER, [6_432, 1_888]),
    (Opponent::ROOKIE, [1_120, 16]),
    (Opponent::FORKER, [6_432, 768]),
    (Opponent::HUMAN_LIKE, [14, 1]),
    (Opponent::LOOKAHEAD, [18, 0]),
    (Opponent::SCORER, [16, 0]),
    (Opponent::DEEP, [0, 0]),
    (Opponent::PERFECT, [0, 0]),
];

#[test]
fn each_opponent_has_its_known_number_of_ways_to_win() {
    for (opponent, expected) in TABLE {
        let memory = Memory::empty(opponent, Size::CLASSIC, 0);
        let counted = Side::BOTH.map(|visitor| ways_to_win(&memory, visitor).unwrap());
        assert_eq!(counted, expected, "{opponent}");
    }
}
