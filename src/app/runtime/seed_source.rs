//! The source of the server's random seeds: its secret, or the `--seed` that makes play repeatable.

use crate::model::{MachineId, MemoryKey, Signer};

#[derive(Clone)]
pub struct SeedSource {
    source: Signer,
    pub is_seeded: bool,
}

impl SeedSource {
    pub fn new(secret: &Signer, seed: Option<u64>) -> Self {
        let seeded = seed.map(|seed| Signer::new(&seed.to_le_bytes()));
        Self {
            source: seeded.unwrap_or_else(|| secret.clone()),
            is_seeded: seed.is_some(),
        }
    }

    /// Equal arguments always give the same seed.
    pub fn seed(&self, purpose: &str, circumstances: &str) -> u64 {
        self.source.number(purpose, circumstances)
    }

    /// An empty memory's seed, which is new after each clear.
    pub fn memory_seed(&self, key: MemoryKey, clears: u32) -> u64 {
        // Most machines' ids are random, so a repeatable run must not depend on them.
        let machine = if self.is_seeded {
            MachineId::Shared
        } else {
            key.machine
        };
        let circumstances = format!("{machine} {} {} {clears}", key.opponent, key.size);
        self.seed("memory", &circumstances)
    }
}
