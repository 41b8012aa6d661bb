//! Random ids, keys, and codes that people copy by hand.

/// No vowels, so that no word is spelled by chance, and none of the characters that are taken
/// for each other: 0 O Q D, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V.
const ALPHABET: &[u8] = b"3479CFHJKMNPRTWXY";

/// About 98 bits.
pub const KEY_LENGTH: usize = 24;

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system supplies random numbers");
    bytes
}

pub fn random_id<Id: From<u64>>() -> Id {
    Id::from(u64::from_le_bytes(random_bytes()))
}

pub fn key() -> String {
    spell(&random_bytes::<KEY_LENGTH>())
}

/// One character for each random byte.
pub fn spell(bytes: &[u8]) -> String {
    bytes
        .iter()
        .map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]))
        .collect()
}
