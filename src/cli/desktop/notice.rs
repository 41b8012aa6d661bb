//! Messages for when there is no terminal: a text file that is opened for the user.
//!
//! The user's language is unknown without a browser, so each message is given in all languages.

use std::error::Error;
use std::io::{self, Write};

use super::browser;
use crate::cli::database::UnusableDatabase;
use crate::store::OpenError;
use crate::web::Locale;

pub fn show_failure(error: &(dyn Error + 'static)) {
    let database = error.downcast_ref::<UnusableDatabase>();
    let advice = match database.map(|it| &it.cause) {
        Some(OpenError::Corrupt(_) | OpenError::Foreign) => "start-damaged",
        Some(OpenError::LeftoverLog(_)) => "start-leftover-log",
        Some(OpenError::Newer) => "start-newer",
        Some(OpenError::InUse) => "start-in-use",
        Some(_) => "start-unwritable",
        None => "start-other",
    };
    let file = database.map(|it| format!("{}\r\n\r\n", it.path.display()));
    let detail = format!("{}({error})", file.unwrap_or_default());
    let _ = show(&["start-failed", advice], &detail);
    browser::wait_until_opened();
}

pub fn show_address(url: &str) {
    let _ = show(&["start-open-by-hand"], url);
}

fn show(keys: &[&str], detail: &str) -> io::Result<()> {
    let mut name = tempfile::Builder::new();
    let name = name.prefix("Once-Bitten-").suffix(".txt");
    let (mut file, path) = name.tempfile()?.keep()?;
    // The byte-order mark tells Notepad and browsers that the file is UTF-8.
    write!(file, "\u{feff}")?;
    for t in Locale::all() {
        for key in keys {
            write!(file, "{}\r\n", t.say(key))?;
        }
        write!(file, "\r\n")?;
    }
    write!(file, "{detail}\r\n")?;
    drop(file);
    browser::open(path.as_os_str())
}
