//! Telling what an uploaded file is, by its contents, since names are not to be relied on.

use std::borrow::Cow;
use std::io::{self, Read, Seek, SeekFrom};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{exported, old_site, report::Incoming, shelf::Documents};
use crate::app::{Result, Unreadable};

/// Up to here a file is read whole, and whatever an editor has done to it is forgiven.
pub const LARGEST_FILE_MB: usize = 10;
const LARGEST_FILE_BYTES: u64 = (LARGEST_FILE_MB as u64) << 20;
/// Enough to tell the encoding by.
const SAMPLE_BYTES: u64 = 64 << 10;

/// The memories in a file, to be taken out one at a time.
pub enum Parcel {
    Export(Documents),
    OldTable(Option<Box<Incoming>>),
}

impl Parcel {
    /// Only an export may be larger than [`LARGEST_FILE_BYTES`], and only if `any_length`.
    pub fn open(mut file: impl Read + Seek, any_length: bool) -> Result<Self> {
        if file.seek(SeekFrom::End(0))? <= LARGEST_FILE_BYTES {
            let mut bytes = Vec::new();
            file.rewind()?;
            file.read_to_end(&mut bytes)?;
            return Self::of_text(guess(&bytes).decode(&bytes).0);
        }
        let mut start = Vec::new();
        decoded(&mut file)?
            .take(SAMPLE_BYTES)
            .read_to_end(&mut start)?;
        let too_large = Unreadable::TooLarge(LARGEST_FILE_MB);
        if !any_length || !start.trim_ascii_start().starts_with(b"{") {
            return Err(too_large.into());
        }
        match exported::check_heading(decoded(&mut file)?) {
            Err(Unreadable::UnknownFormat) => return Err(too_large.into()),
            outcome => outcome?,
        }
        Ok(Self::Export(exported::shelve(decoded(&mut file)?)?))
    }

    pub fn take(&mut self) -> Result<Option<Incoming>> {
        Ok(match self {
            Self::Export(documents) => documents.take()?.map(exported::read_memory).transpose()?,
            Self::OldTable(table) => table.take().map(|table| *table),
        })
    }

    fn of_text(mut text: Cow<str>) -> Result<Self> {
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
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
            [Some('{'), _] => match exported::check_heading(json.as_bytes()) {
                Err(Unreadable::UnknownFormat) => old_site::read_json(&json, text),
                outcome => {
                    outcome?;
                    return Ok(Self::Export(exported::shelve(json.as_bytes())?));
                }
            },
            [Some('['), Some('{' | ']')] => old_site::read_json(&json, text),
            _ => old_site::read_text(text),
        };
        Ok(Self::OldTable(Some(Box::new(table?))))
    }
}

/// Blanks out a code fence, comments and trailing commas. Nothing moves, so the parser's line and
/// column still point into the file.
fn strict(text: &str) -> String {
    let mut json = text.replace("```", "// ") + "\n";
    // What it cannot make sense of is left for the parser to name.
    drop(json_strip_comments::strip(&mut json));
    json
}

/// The file from its start, as UTF-8.
fn decoded(file: &mut (impl Read + Seek)) -> io::Result<impl Read> {
    let mut sample = Vec::new();
    file.rewind()?;
    file.take(SAMPLE_BYTES).read_to_end(&mut sample)?;
    file.rewind()?;
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(guess(&sample))).bom_override(true);
    Ok(decoder.strip_bom(true).build(file))
}

/// For a file without a byte-order mark. ASCII in UTF-16 shows itself by its zero bytes.
fn guess(sample: &[u8]) -> &'static Encoding {
    let zeros = |start| {
        let bytes = sample.iter().skip(start).step_by(2);
        bytes.filter(|&&byte| byte == 0).count()
    };
    // The sample may end in the middle of a letter.
    let is_utf8 = str::from_utf8(sample).map_or_else(|it| it.error_len().is_none(), |_| true);
    if zeros(1) > sample.len() / 8 {
        UTF_16LE
    } else if zeros(0) > sample.len() / 8 {
        UTF_16BE
    } else if is_utf8 {
        UTF_8
    } else {
        WINDOWS_1251
    }
}
