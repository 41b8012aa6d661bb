//! Weights that are stored, damaged, imported and merged.

use oncebitten_engine::game::Size;
use oncebitten_engine::opponent::learning::network::weights::Weights;
use oncebitten_engine::opponent::{Added, Contents, Data, Flaw, Item, Memory};

use super::{NETWORK, played_on, self_taught};
use crate::opponent::fixed::size;
use crate::opponent::learning::{assert_same_play, blank, restored, teach_at_random};

/// The board, the seed and the games come before the weights.
const HEADING: usize = 15;

fn weights(memory: &Memory) -> Vec<f32> {
    let bytes = memory.contents().data.unwrap().bytes;
    let numbers = bytes[HEADING..][..Weights::BYTES].as_chunks().0.iter();
    numbers.map(|&bytes| f32::from_le_bytes(bytes)).collect()
}

/// Changes the bytes and mends their checksum, as someone who knows the format could.
fn forge(data: &mut Data, change: impl FnOnce(&mut Vec<u8>)) {
    data.bytes.truncate(data.bytes.len() - 4);
    change(&mut data.bytes);
    let checksum = crc32fast::hash(&data.bytes);
    data.bytes.extend(checksum.to_le_bytes());
}

fn set_weight(data: &mut Data, index: usize, weight: f32) {
    forge(data, |bytes| {
        bytes[HEADING + 4 * index..][..4].copy_from_slice(&weight.to_le_bytes());
    });
}

fn file_with(change: impl FnOnce(&mut Data)) -> Contents {
    let mut file = self_taught(Size::CLASSIC, 12, 7).contents();
    change(file.data.as_mut().unwrap());
    file
}

#[test]
fn damaged_non_finite_and_wrongly_shaped_weights_are_refused() {
    let faults: [fn(&mut Data); 15] = [
        |data| data.version = 1,
        |data| forge(data, |bytes| bytes.extend([0xFF; 16])),
        |data| data.bytes[100] ^= 1,
        |data| data.bytes.clear(),
        |data| data.bytes.truncate(9_000),
        |data| data.version = 3,
        |data| data.count = 13,
        |data| set_weight(data, 5, f32::NAN),
        |data| set_weight(data, 5, f32::NEG_INFINITY),
        |data| set_weight(data, 5, 1e30),
        |data| set_weight(data, Weights::COUNT + 5, f32::NAN),
        |data| forge(data, |bytes| bytes.extend([0; 4])),
        |data| forge(data, |bytes| bytes.truncate(HEADING + Weights::BYTES)),
        |data| forge(data, |bytes| bytes[11..HEADING].fill(0xFF)),
        |data| *data = self_taught(size("4x4x3"), 12, 7).contents().data.unwrap(),
    ];
    for (number, fault) in faults.into_iter().enumerate() {
        let (file, mut memory) = (file_with(fault), blank(NETWORK));
        assert!(
            Memory::restore(NETWORK, Size::CLASSIC, file.clone()).is_none(),
            "{number}"
        );
        let (added, skips) = memory.import(file);
        assert_eq!(skips.0, [(Item::Data, 1, Flaw::Malformed)], "{number}");
        assert!(added == Added::default());
        assert_eq!(memory.contents(), blank(NETWORK).contents());
    }
    let harmless = file_with(|data| set_weight(data, 5, 0.5));
    assert_eq!(blank(NETWORK).import(harmless).0.lessons, 12);
}

#[test]
fn the_largest_weights_that_are_accepted_still_play_learn_and_save() {
    for sign in [|_| 1.0, |index| if index % 3 == 0 { -1.0 } else { 1.0 }] as [fn(usize) -> f32; 2]
    {
        let mut file = self_taught(size("8x8x4"), 1, 1).contents();
        forge(file.data.as_mut().unwrap(), |bytes| {
            bytes.truncate(HEADING);
            let wild = (0..Weights::COUNT).map(|index| sign(index) * Weights::LIMIT);
            bytes.extend(wild.flat_map(f32::to_le_bytes));
        });
        let wild = Memory::restore(NETWORK, size("8x8x4"), file).unwrap();
        let taught = played_on(wild, 4, 1);
        assert_eq!(restored(&taught, taught.contents()).lesson_count(), 5);
    }
}

#[test]
fn undo_keeps_whichever_network_has_learned_from_more_games() {
    let cleared = self_taught(Size::CLASSIC, 30, 1);
    let [younger, older] = [20, 40].map(|games| played_on(cleared.cleared(2), games, 1));
    assert_same_play(&cleared.merge_after_undo(&younger), &cleared);
    assert_eq!(
        cleared.merge_after_undo(&older).contents().data,
        older.contents().data
    );
}

#[test]
fn a_game_that_ends_during_training_is_added_to_it() {
    let base = self_taught(Size::CLASSIC, 90, 1);
    let (trained, mut taught) = (played_on(base.clone(), 9, 1), base.clone());
    teach_at_random(&mut taught, 2, 1);
    let joined = taught.rebase(&base, &trained);
    assert_eq!(restored(&joined, joined.contents()).lesson_count(), 101);
    let [base, trained, taught, joined] = [&base, &trained, &taught, &joined].map(weights);
    for index in 0..Weights::COUNT {
        assert_eq!(
            joined[index],
            taught[index] + (trained[index] - base[index])
        );
    }
}
