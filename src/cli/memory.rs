//! The subcommands that change or carry a memory.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, value_parser};
use engine::game::Size;
use engine::lab::Sparring;
use engine::opponent::{Flaw, Item, Opponent};
use indicatif::{ProgressBar, ProgressStyle};
use tempfile::NamedTempFile;

use super::database::Database;
use super::output::{CommandResult, print, print_all};
use crate::app::memory::{
    Exports, FORMAT, MOST_GAMES, MemoryReport, Skipped, TrainingPlan, TrainingStatus,
};
use crate::app::{App, Options, Pools};
use crate::model::{MachineId, MemoryKey, Visitor};

const REDRAW: Duration = Duration::from_millis(100);

#[derive(clap::Subcommand)]
pub enum MemoryCommand {
    /// Let a learner play many games against a sparring partner
    Train(TrainFlags),
    /// Write a machine's memories as JSON; works while a server is running
    Export {
        /// The file to write, in place of standard output; only an earlier export is written over
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
        #[command(flatten)]
        target: MachineFlags,
    },
    /// Merge an export, or the old PHP site's table, into a machine's memories
    Import {
        /// The JSON, SQL or CSV file
        file: PathBuf,
        #[command(flatten)]
        target: MachineFlags,
    },
}

#[derive(Args)]
pub struct TrainFlags {
    /// An opponent that learns, such as learner, planner or network
    #[arg(long, default_value = "learner", value_name = "NAME")]
    opponent: Opponent,
    /// Width, height and line
    #[arg(long, default_value = "3x3x3", value_name = "SIZE")]
    board: Size,
    /// An opponent that does not learn, hunter or self [default: self for network, else hunter on 3x3x3, else scorer]
    #[arg(long, value_name = "NAME")]
    sparring: Option<Sparring>,
    /// How many games; the two take turns to begin
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=i64::from(MOST_GAMES)))]
    games: u32,
    /// Make the games repeatable
    #[arg(long, env = "ONCEBITTEN_SEED", value_name = "NUMBER")]
    seed: Option<u64>,
    #[command(flatten)]
    target: MachineFlags,
}

#[derive(Args)]
pub struct MachineFlags {
    /// Whose memories: shared, or a machine's id as it stands in a page's address
    #[arg(long, default_value = "shared", value_name = "ID")]
    machine: MachineId,
    #[command(flatten)]
    database: Database,
}

impl MemoryCommand {
    pub async fn run(self) -> CommandResult {
        let text = match self {
            Self::Train(training) => train(training).await?,
            Self::Export { output, target } => export(output.as_deref(), &target).await?,
            Self::Import { file, target } => import(&file, &target).await?,
        };
        print(&text)
    }
}

async fn train(flags: TrainFlags) -> CommandResult<String> {
    let key = MemoryKey {
        machine: flags.target.machine,
        opponent: flags.opponent,
        size: flags.board,
    };
    let plan = TrainingPlan {
        key,
        sparring: flags
            .sparring
            .unwrap_or(Sparring::usual_for(key.opponent, key.size)),
        games: flags.games,
    };
    let options = Options {
        seed: flags.seed,
        ..Options::default()
    };
    let app = flags.target.database.open(options).await?;
    let outcome = watch(&app, plan).await;
    app.maintenance.close().await?;
    outcome
}

async fn watch(app: &App, plan: TrainingPlan) -> CommandResult<String> {
    let host = Visitor::at_the_command_line();
    let run = app.training.start(&host, plan).await?;
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {msg} lost")?;
    let bar = ProgressBar::new(plan.games.into()).with_style(style);
    while tokio::time::timeout(REDRAW, run.ended()).await.is_err() {
        let tally = run.progress().tally;
        bar.set_message(tally.losses.to_string());
        bar.set_position(tally.games());
    }
    bar.finish_and_clear();

    let (progress, key, sparring, games) = (run.progress(), plan.key, plan.sparring, plan.games);
    let tally = progress.tally;
    if progress.status != TrainingStatus::Finished {
        return Err(format!(
            "training stopped after {} games, which are stored",
            tally.games()
        )
        .into());
    }
    let snapshot = app.memories.view(&host, key).await?;
    let proof = match app.memories.ways_to_win(&snapshot).await? {
        Some(ways) => format!(
            "Ways to win: {} if you begin, {} if the machine begins",
            ways.you_first, ways.machine_first
        ),
        None => "No proof is computed on this board".to_owned(),
    };
    Ok(format!(
        "{} against {sparring} on {}\nGames: {games} (won {}, drew {}, lost {})\nLessons: {} ({} new)\n{proof}\n",
        key.opponent,
        key.size,
        tally.wins,
        tally.draws,
        tally.losses,
        snapshot.memory().lesson_count(),
        progress.new_lessons,
    ))
}

async fn export(output: Option<&Path>, target: &MachineFlags) -> CommandResult<String> {
    let (reader, _copy) = target.database.read_upgraded().await?;
    let exports = Exports::new(reader.clone(), Pools::new(1).into());
    let host = Visitor::at_the_command_line();
    let export = exports.file(&host, target.machine).await;
    reader.close().await;
    let mut export = export?;
    let Some(path) = output else {
        return print_all(export).map(|()| String::new());
    };
    let cannot_write =
        |error: io::Error| format!("cannot write {} ({})", path.display(), error.kind());
    if target.database.is(path) {
        return Err("that is the database itself: choose another file with --output".into());
    } else if !may_overwrite(path).map_err(cannot_write)? {
        let advice = "and is not an earlier export: choose another file with --output";
        return Err(format!("{} already exists, {advice}", path.display()).into());
    }
    write_whole(&mut export, path).map_err(cannot_write)?;
    Ok(format!("Wrote {}\n", path.display()))
}

/// Only an empty file or an earlier export, which names its format at its start, is overwritten.
fn may_overwrite(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    if path.is_file() {
        File::open(path)?.take(64).read_to_end(&mut start)?;
    }
    Ok(start.is_empty() || String::from_utf8_lossy(&start).contains(&format!("\"{FORMAT}\"")))
}

/// An earlier export stays until the new one is complete.
fn write_whole(export: &mut impl Read, path: &Path) -> io::Result<()> {
    if !path.is_file() {
        return io::copy(export, &mut File::create(path)?).map(drop);
    }
    let path = path.canonicalize()?;
    let mut partial = NamedTempFile::new_in(path.with_file_name(""))?;
    io::copy(export, &mut partial)?;
    partial
        .as_file()
        .set_permissions(path.metadata()?.permissions())?;
    partial.persist(path)?;
    Ok(())
}

async fn import(path: &Path, target: &MachineFlags) -> CommandResult<String> {
    let file = open_to_import(path)
        .map_err(|error| format!("cannot read {} ({})", path.display(), error.kind()))?;
    let app = target.database.open(Options::default()).await?;
    let host = Visitor::at_the_command_line();
    let permit = app.imports.upload_permit(&host)?;
    let outcome = app
        .imports
        .import(&host, target.machine, file, permit)
        .await;
    app.maintenance.close().await?;
    let memories = outcome?.memories;
    if memories.is_empty() {
        return Ok("The file holds no memories\n".to_owned());
    }
    Ok(memories.iter().map(describe).collect())
}

/// An import reads its file more than once, which a pipe does not allow.
fn open_to_import(path: &Path) -> io::Result<File> {
    let mut file = File::open(path)?;
    if file.metadata()?.is_file() {
        return Ok(file);
    }
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut file, &mut copy)?;
    Ok(copy)
}

fn describe(memory: &MemoryReport) -> String {
    let added = memory.added;
    let counts = [
        ("lessons", added.lessons as u64),
        ("final boards", added.final_boards as u64),
        ("matchboxes", added.matchboxes as u64),
        ("lost games", added.lost_games as u64),
        ("games on the curve", added.games),
    ];
    let mut lines = vec![format!("{} on {}", memory.opponent, memory.size)];
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    lines.extend(counts.map(|(name, count)| format!("Added {name}: {count}")));
    lines.extend(
        added
            .order
            .then(|| "Took its order of positions".to_owned()),
    );
    lines.extend(added.rewards.then(|| "Took its rewards".to_owned()));
    lines.extend(memory.added_nothing().then(|| "Added nothing".to_owned()));
    lines.extend(memory.skipped.iter().map(describe_skipped));
    lines.join("\n  ") + "\n"
}

fn describe_skipped(skipped: &Skipped) -> String {
    let why = match skipped.why {
        Flaw::AlreadyKnown => "already known",
        Flaw::WrongKind => "not kept by this learner",
        Flaw::NotAWin => "not a finished win over the machine",
        Flaw::NotFromItsGame => "not from the lost game that it names",
        Flaw::Malformed => "impossible values",
        Flaw::DoesNotHoldUp => "the move does not win as claimed",
        Flaw::MemoryInUse => "taken only into an empty memory",
        Flaw::TooMuchWork => "too much to check at once",
    };
    let (things, named_by) = match skipped.kind {
        Item::Lesson => ("lessons", "id"),
        Item::LostGame => ("lost games", "id"),
        Item::FinalBoard => ("final boards", "id"),
        Item::Matchbox => ("matchboxes", "place"),
        Item::Row => ("rows", "line"),
        Item::Data => return format!("Skipped its data ({why})"),
        Item::Rewards => return format!("Skipped the rewards ({why})"),
        Item::Curve => return format!("Skipped the curve ({why})"),
    };
    format!(
        "Skipped {things}: {} ({why}), by {named_by}: {}",
        skipped.count,
        skipped.list()
    )
}
