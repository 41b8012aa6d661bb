//! The command line: flags, start-up, shutdown and subcommands.

mod arena;
mod brain;
mod connections;
mod data_folder;
mod database;
mod desktop;
mod health;
mod https;
mod instance;
mod listen;
mod maintenance;
mod memory;
mod output;
mod prune;
mod restore;
mod serve;
mod signals;

use std::{env, ffi::OsString, path::Path, process::ExitCode, time::Duration};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::output::CommandResult;

/// Tic-tac-toe against a machine that never loses the same way twice.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: Box<serve::ServeFlags>,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game to browsers (the default)
    Serve(Box<serve::ServeFlags>),
    /// Open the game in a browser, with its data in your own folder, as a double click does
    Desktop(desktop::DesktopFlags),
    #[command(flatten)]
    Memory(memory::MemoryCommand),
    /// Play every opponent against every other, in both seats; no memory is changed
    Arena(arena::ArenaFlags),
    /// Play as an engine in Piskvork or another match runner, by the Gomocup protocol
    Brain(brain::BrainFlags),
    /// Delete the players, their own machines and the clears that have gone unused, to free their space
    Prune(prune::PruneFlags),
    /// Check a backup and put it in the database's place, which is kept; the server must be stopped
    Restore(restore::RestoreFlags),
    #[command(flatten)]
    Maintenance(maintenance::MaintenanceCommand),
}

pub fn main() -> ExitCode {
    let mut arguments = Vec::from_iter(env::args_os());
    // Piskvork passes no arguments, and wants an engine's file to have such a name.
    let name = arguments
        .first()
        .and_then(|it| Path::new(it).file_name()?.to_str());
    if name.is_some_and(|it| it.starts_with("pbrain-")) {
        arguments.insert(1, "brain".into());
    }
    start(parse(arguments).unwrap_or_else(|error| error.exit()))
}

/// Runs `oncebitten desktop` for a launcher, which has no terminal to show errors in.
pub fn launch() -> ExitCode {
    match parse(["oncebitten", "desktop"].map(OsString::from)) {
        Ok(command_line) => start(command_line),
        Err(error) => {
            desktop::show_failure(&error);
            ExitCode::FAILURE
        }
    }
}

fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<CommandLine, clap::Error> {
    let command = without_empty_variables(CommandLine::command());
    CommandLine::from_arg_matches(&command.try_get_matches_from(arguments)?)
}

fn start(CommandLine { command, serve }: CommandLine) -> ExitCode {
    // Requests are never logged: their addresses can hold keys.
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .with_max_level(tracing::Level::ERROR)
        .init();
    match run(command.unwrap_or(Command::Serve(serve))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("oncebitten: {error}.");
            ExitCode::FAILURE
        }
    }
}

/// An empty variable counts as unset: that is how Compose and systemd pass on a missing setting.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let command = command.mut_args(|flag| match flag.get_env().and_then(env::var_os) {
        Some(value) if value.is_empty() => flag.env(None),
        _ => flag,
    });
    command.mut_subcommands(without_empty_variables)
}

fn run(command: Command) -> CommandResult {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async {
        match command {
            Command::Serve(flags) => serve::run(*flags).await,
            Command::Desktop(flags) => flags.run().await,
            Command::Memory(command) => command.run().await,
            Command::Arena(flags) => tokio::task::spawn_blocking(|| flags.run()).await?,
            Command::Brain(flags) => flags.run().await,
            Command::Prune(flags) => flags.run().await,
            Command::Restore(flags) => flags.run().await,
            Command::Maintenance(command) => command.run().await,
        }
    });
    // A search that is still running has stored nothing, and need not be waited for.
    runtime.shutdown_timeout(Duration::from_millis(200));
    outcome
}
