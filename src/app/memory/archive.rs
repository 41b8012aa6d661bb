//! What a clear took away, packed small: the JSON of an export's memories, gzipped.

use std::io::{self, BufReader, BufWriter, Read, Write};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::de::DeserializeSeed;

use super::shelf::{Documents, Each, Shelf};
use crate::app::Result;
use crate::model::{Damage, Document, MachineId, PlayerId};
use crate::store::KeptClear;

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
    ) -> io::Result<Option<KeptClear>> {
        self.packed.write_all(b"]")?;
        let last_part = self.packed.into_inner()?.finish()?;
        Ok((!self.is_empty).then_some(KeptClear {
            machine,
            player,
            lessons: self.lessons,
            games: self.games,
            earlier_parts: None,
            last_part,
        }))
    }
}

pub fn unpack(bytes: &[u8]) -> Result<Documents> {
    // The first release did not compress it.
    let json: Box<dyn Read> = match bytes.first() {
        Some(b'[') => Box::new(bytes),
        _ => Box::new(GzDecoder::new(bytes)),
    };
    let (mut shelf, mut failure) = (Shelf::new(), None);
    let each = Each::new(|memory| shelf.put(&memory).map_err(|error| failure = Some(error)));
    let outcome = each.deserialize(&mut serde_json::Deserializer::from_reader(BufReader::new(
        json,
    )));
    failure.map_or(Ok(()), Err)?;
    outcome.map_err(Damage::of)?;
    Ok(shelf.into_documents()?)
}
