//! The ways in which a system asks a program to stop.

use std::io;

use tokio_util::sync::CancellationToken;

/// Cancels `stopping` on Ctrl+C, on SIGTERM, or when the terminal that shows its output is closed.
#[cfg(unix)]
pub fn stop_on_signal(stopping: &CancellationToken) -> io::Result<()> {
    use std::io::IsTerminal;

    use tokio::signal::unix::{SignalKind, signal};

    // `nohup` redirects both outputs, so a server without a terminal is meant to keep running.
    // Tokio keeps its handler for good, so SIGHUP is ignored once this stream is dropped.
    let has_terminal = io::stdout().is_terminal() || io::stderr().is_terminal();
    let hangup = has_terminal.then_some(signal(SignalKind::hangup())?);
    let always = [
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    ];
    for mut signal in always.into_iter().chain(hangup) {
        cancel_after(async move { signal.recv().await }, stopping);
    }
    Ok(())
}

/// Cancels `stopping` on Ctrl+C or Ctrl+Break, or when the console is closed. Windows then waits
/// about five seconds, of which requests in hand may use two.
#[cfg(windows)]
pub fn stop_on_signal(stopping: &CancellationToken) -> io::Result<()> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

    let (mut interrupt, mut pause, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    let mut shutdown = ctrl_shutdown()?;
    cancel_after(async move { interrupt.recv().await }, stopping);
    cancel_after(async move { pause.recv().await }, stopping);
    cancel_after(async move { close.recv().await }, stopping);
    cancel_after(async move { shutdown.recv().await }, stopping);
    Ok(())
}

fn cancel_after(signal: impl Future + Send + 'static, stopping: &CancellationToken) {
    let stopping = stopping.clone();
    tokio::spawn(async move {
        signal.await;
        stopping.cancel();
    });
}
