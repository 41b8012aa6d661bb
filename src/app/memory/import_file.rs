//! Recognising an uploaded file's format by its contents, since its name is not reliable.

use std::io::{self, Read, Seek, SeekFrom};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{export_parser, old_site, report::ParsedMemory, spool::SpoolReader};
use crate::app::{Result, Unreadable};

/// A file up to this size is read whole, which allows comments and other edits to be tolerated.
pub const LARGEST_FILE_MB: usize = 10;
const LARGEST_FILE_BYTES: u64 = (LARGEST_FILE_MB as u64) << 20;
/// How much of a larger file is searched for the brace that begins an export.
const SAMPLE_BYTES: u64 = 64 << 10;

/// The memories in a file, to be taken out one at a time.
pub enum ImportFile {
    Export(SpoolReader),
    OldTable(Option<Box<ParsedMemory>>),
}

impl ImportFile {
    /// Only an export may be larger than [`LARGEST_FILE_BYTES`], and only if `any_length`.
    pub fn open(mut file: impl Read + Seek, any_length: bool) -> Result<Self> {
        file.rewind()?;
        if let [0x1f, 0x8b, ..] | [b'P', b'K', 3, 4] = first_bytes(&mut file, 4)?[..] {
            return Err(Unreadable::Compressed.into());
        }
        if file.seek(SeekFrom::End(0))? <= LARGEST_FILE_BYTES {
            return Self::of_text(io::read_to_string(decoded(&mut file)?)?);
        }
        let start = first_bytes(decoded(&mut file)?, SAMPLE_BYTES)?;
        let too_large = Unreadable::TooLarge(LARGEST_FILE_MB);
        if !any_length || !start.trim_ascii_start().starts_with(b"{") {
            return Err(too_large.into());
        }
        match export_parser::check_heading(decoded(&mut file)?) {
            Err(Unreadable::UnknownFormat) => return Err(too_large.into()),
            outcome => outcome?,
        }
        Ok(Self::Export(export_parser::read_into_spool(decoded(
            &mut file,
        )?)?))
    }

    pub fn take(&mut self) -> Result<Option<ParsedMemory>> {
        Ok(match self {
            Self::Export(documents) => documents
                .take()?
                .map(export_parser::read_memory)
                .transpose()?,
            Self::OldTable(table) => table.take().map(|table| *table),
        })
    }

    fn of_text(mut text: String) -> Result<Self> {
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        let is_padding = |symbol| "\u{feff}\u{1a}\0".contains(symbol);
        let text = (text.trim_start_matches(is_padding))
            .trim_end_matches(|symbol: char| symbol.is_whitespace() || is_padding(symbol));
        if text.is_empty() {
            return Err(Unreadable::Empty.into());
        }
        let json = strict(text);
        let mut symbols = json.chars().filter(|symbol| !symbol.is_whitespace());
        let table = match [symbols.next(), symbols.next()] {
            [Some('{'), _] => match export_parser::check_heading(json.as_bytes()) {
                Err(Unreadable::UnknownFormat) => old_site::read_json(&json, text),
                outcome => {
                    outcome?;
                    return Ok(Self::Export(export_parser::read_into_spool(
                        json.as_bytes(),
                    )?));
                }
            },
            [Some('['), Some('{' | ']')] => old_site::read_json(&json, text),
            _ => old_site::read_text(text),
        };
        Ok(Self::OldTable(Some(Box::new(table?))))
    }
}

/// Turns lenient JSON into strict JSON by blanking code fences, comments and trailing commas.
/// Nothing moves, so the line and column in a parser's error still match the file.
fn strict(text: &str) -> String {
    let mut json = text.replace("```", "// ") + "\n";
    // If this fails, the JSON parser reports the error with its position.
    drop(json_strip_comments::strip(&mut json));
    json
}

/// The file from its start as UTF-8, which it is taken to be unless a byte-order mark says UTF-16.
/// Invalid bytes become U+FFFD. That loses nothing, because every value that is imported is ASCII.
fn decoded(file: &mut (impl Read + Seek)) -> io::Result<impl Read> {
    file.rewind()?;
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(decoder.encoding(Some(UTF_8)).bom_override(true).build(file))
}

fn first_bytes(source: impl Read, count: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(count).read_to_end(&mut bytes)?;
    Ok(bytes)
}
