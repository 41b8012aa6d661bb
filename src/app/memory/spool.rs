//! Spooling many memories to a temporary file, so that only one at a time is in RAM.

use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::{fmt, marker::PhantomData};

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, SeqAccess, Visitor};
use tempfile::SpooledTempFile;

use crate::model::Document;

/// A smaller file never reaches the disk, which may be full.
const KEPT_IN_MEMORY: usize = 1 << 20;

/// Documents are written to it, and then read back in the same order.
pub struct Spool(BufWriter<SpooledTempFile>);

pub struct SpoolReader(BufReader<SpooledTempFile>);

/// Reads a JSON list, and hands over each item in place of collecting them.
#[derive(derive_new::new)]
pub struct ForEach<Item, Take>(Take, #[new(default)] PhantomData<Item>);

/// An unnamed temporary file, which disappears when it is dropped or the program is killed.
pub fn spool() -> SpooledTempFile {
    SpooledTempFile::new(KEPT_IN_MEMORY)
}

/// Flushes a temporary file and rewinds it for reading.
pub fn rewound(writer: BufWriter<SpooledTempFile>) -> io::Result<SpooledTempFile> {
    let mut file = writer.into_inner()?;
    file.rewind()?;
    Ok(file)
}

impl Spool {
    pub fn new() -> Self {
        Self(BufWriter::new(spool()))
    }

    pub fn put(&mut self, document: &Document) -> io::Result<()> {
        serde_json::to_writer(&mut self.0, document)?;
        self.0.write_all(b"\n")
    }

    pub fn into_reader(self) -> io::Result<SpoolReader> {
        Ok(SpoolReader(BufReader::new(rewound(self.0)?)))
    }
}

impl SpoolReader {
    pub fn take(&mut self) -> io::Result<Option<Document>> {
        if self.0.fill_buf()?.is_empty() {
            return Ok(None);
        }
        let document =
            Document::deserialize(&mut serde_json::Deserializer::from_reader(&mut self.0))?;
        self.0.skip_until(b'\n')?;
        Ok(Some(document))
    }
}

impl<'de, Item: Deserialize<'de>, Take: FnMut(Item) -> Result<(), ()>> DeserializeSeed<'de>
    for ForEach<Item, Take>
{
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, Item: Deserialize<'de>, Take: FnMut(Item) -> Result<(), ()>> Visitor<'de>
    for ForEach<Item, Take>
{
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<List: SeqAccess<'de>>(mut self, mut list: List) -> Result<(), List::Error> {
        while let Some(item) = list.next_element()? {
            // The callback keeps its own error, because serde would reduce it to a string.
            self.0(item).map_err(|()| de::Error::custom("an item was refused"))?;
        }
        Ok(())
    }
}
