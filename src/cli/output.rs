//! Printing a command's output.

use std::error::Error;
use std::io::{self, Read};

/// A command's failure is one plain sentence for the terminal.
pub type CommandResult<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

pub fn print(text: &str) -> CommandResult {
    print_all(text.as_bytes())
}

pub fn print_all(mut source: impl Read) -> CommandResult {
    match io::copy(&mut source, &mut io::stdout().lock()).map(drop) {
        // A reader such as `head` has closed the pipe, which is not an error.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}
