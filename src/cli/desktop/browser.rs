//! Opening an address or a file for the person at this computer.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, io, thread};

/// Uses the first program in `BROWSER` that starts, and otherwise the system's choice.
pub fn open(target: &OsStr) -> io::Result<()> {
    let chosen = env::var_os("BROWSER").unwrap_or_default();
    let mut commands = env::split_paths(&chosen).filter_map(|entry| command(&entry, target));
    match commands.find_map(|mut command| command.spawn().ok()) {
        Some(mut browser) => {
            thread::spawn(move || browser.wait());
            Ok(())
        }
        None => open::that_detached(target),
    }
}

/// Must be called before exiting right after [`open`]. Windows may still be opening the target on
/// one of our threads, and the `open` crate cannot pass `SEE_MASK_NOASYNC` to wait for that.
pub fn wait_until_opened() {
    if cfg!(windows) {
        thread::sleep(Duration::from_secs(2));
    }
}

/// An entry is a program's path, or a command in which `%s` may stand for what is to be opened.
fn command(entry: &Path, target: &OsStr) -> Option<Command> {
    let words: Vec<_> = match entry.to_str() {
        Some(line) if !entry.is_file() => line.split_whitespace().map(OsStr::new).collect(),
        _ => vec![entry.as_os_str()],
    };
    let (program, arguments) = words.split_first()?;
    let mut command = Command::new(program);
    command.args(
        arguments
            .iter()
            .map(|&word| if word == "%s" { target } else { word }),
    );
    if !arguments.contains(&OsStr::new("%s")) {
        command.arg(target);
    }
    // Ctrl+C in the terminal is for the server, and must not close the browser.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    Some(command)
}
