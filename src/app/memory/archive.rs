//! The stored form of a clear: the JSON of an export's memories, compressed with gzip.

use std::io::{self, BufReader, BufWriter, Write};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::de::DeserializeSeed;

use super::spool::{ForEach, Spool, SpoolReader};
use crate::app::Result;
use crate::model::{Corruption, Document, MachineId, PlayerId};
use crate::store::ArchivedClear;

pub struct Archive {
    packed: BufWriter<GzEncoder<Vec<u8>>>,
    is_empty: bool,
    lessons: u64,
    games: u64,
}

impl Archive {
    pub fn new() -> Self {
        Self {
            packed: BufWriter::new(GzEncoder::new(Vec::new(), Compression::new(3))),
            is_empty: true,
            lessons: 0,
            games: 0,
        }
    }

    pub fn with(mut self, memory: &Document) -> io::Result<Self> {
        self.packed
            .write_all(if self.is_empty { b"[" } else { b"," })?;
        self.is_empty = false;
        self.lessons += memory.lesson_count() as u64;
        self.games += memory.totals.games();
        serde_json::to_writer(&mut self.packed, memory)?;
        Ok(self)
    }

    /// `None` if it holds no memory.
    pub fn finish(
        mut self,
        machine: MachineId,
        player: Option<PlayerId>,
    ) -> io::Result<Option<ArchivedClear>> {
        self.packed.write_all(b"]")?;
        let last_part = self.packed.into_inner()?.finish()?;
        Ok((!self.is_empty).then_some(ArchivedClear {
            machine,
            player,
            lessons: self.lessons,
            games: self.games,
            earlier_parts: None,
            last_part,
        }))
    }
}

pub fn unpack(bytes: &[u8]) -> Result<SpoolReader> {
    let json = BufReader::new(GzDecoder::new(bytes));
    let (mut spool, mut failure) = (Spool::new(), None);
    let each = ForEach::new(|memory| spool.put(&memory).map_err(|error| failure = Some(error)));
    let outcome = each.deserialize(&mut serde_json::Deserializer::from_reader(json));
    failure.map_or(Ok(()), Err)?;
    outcome.map_err(Corruption::of)?;
    Ok(spool.into_reader()?)
}
