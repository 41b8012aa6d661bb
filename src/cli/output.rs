//! What a command says as it ends.

use std::error::Error;
use std::io::{self, Read};

/// A command's failure is one plain sentence for the terminal.
pub type CommandResult<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

pub fn print(text: &str) -> CommandResult {
    print_all(text.as_bytes())
}

pub fn print_all(mut source: impl Read) -> CommandResult {
    match io::copy(&mut source, &mut io::stdout().lock()).map(drop) {
        // A reader such as `head` has had all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}
