//! Skipping a test that needs something which this computer lacks.

use std::{env, io::Write};

/// For what `.ci/run` provides, so that in CI its lack is a failure.
pub fn skip(why: &str) {
    assert!(env::var_os("CI").is_none(), "{why}");
    say_skipped(why);
}

/// Writes past the test runner's capture, so that a skipped test cannot pass for a passed one.
pub fn say_skipped(why: &str) {
    let test = std::thread::current().name().unwrap_or("a test").to_owned();
    let warning = format!("\n*** SKIPPED {test}: {why} ***\n");
    std::io::stderr().write_all(warning.as_bytes()).unwrap();
}
