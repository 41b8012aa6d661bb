//! `oncebitten prune`: freeing the space of what has gone unused.

use std::fs;

use clap::{Args, value_parser};

use super::database::Database;
use super::output::{CommandResult, print};
use crate::model::{PruneOptions, Unused, Visitor};

#[derive(Args)]
pub struct PruneFlags {
    /// For how many days a thing must have gone unused; with 0, all have
    #[arg(long, default_value_t = PruneOptions::USUAL_DAYS, value_name = "DAYS", value_parser = value_parser!(u32).range(..=i64::from(PruneOptions::MOST_DAYS)))]
    older_than: u32,
    /// Delete unused classes too, with their pupils, results and machines
    #[arg(long)]
    classes: bool,
    /// Only say what would go; works while a server is running
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    database: Database,
}

impl PruneFlags {
    pub async fn run(self) -> CommandResult {
        let pruning = PruneOptions {
            older_than: self.older_than,
            classes: self.classes,
        };
        let text = match self.dry_run {
            true => self.preview(pruning).await?,
            false => self.prune(pruning).await?,
        };
        print(&text)
    }

    async fn preview(&self, pruning: PruneOptions) -> CommandResult<String> {
        let reader = self.database.read().await?;
        let text = match reader.is_up_to_date().await? {
            true => describe("Would delete", pruning, &reader.unused(pruning).await?),
            false => "The database is from an earlier release, which kept no day of last use.\n\
                      All of it will count as used on the day that it is upgraded.\n"
                .to_owned(),
        };
        reader.close().await;
        Ok(text + "Nothing was changed.\n")
    }

    async fn prune(&self, pruning: PruneOptions) -> CommandResult<String> {
        let file_size = || fs::metadata(&self.database.path).map_or(0, |file| file.len());
        let (before, app) = (file_size(), self.database.open_to_free().await?);
        let host = Visitor::at_the_command_line();
        let outcome = app.space.prune(&host, pruning).await;
        let note = match app.space.shrink_older_file().await {
            Ok(()) => String::new(),
            Err(error) => format!(
                "It could not be made smaller ({error}), but its free pages will be used again.\n"
            ),
        };
        let copies = app.space.older_copies();
        app.maintenance.close().await?;
        let unused = outcome?;
        let mut deleted = describe("Deleted", pruning, &unused);
        for copy in copies.iter().filter(|_| !unused.classes.is_empty()) {
            deleted += &format!(
                "The older copy {} may still hold those classes.\n",
                copy.name
            );
        }
        let [before, after] = [before, file_size()].map(megabytes);
        Ok(format!(
            "{deleted}The file took {before}, and now takes {after}.\n{note}"
        ))
    }
}

fn describe(deed: &str, pruning: PruneOptions, unused: &Unused) -> String {
    let days = pruning.older_than;
    if unused.is_empty() {
        let spared = if pruning.classes {
            ""
        } else {
            " outside classes"
        };
        return format!("Nothing{spared} has gone unused for {days} days.\n");
    }
    let mut lines = vec![
        format!(
            "{deed} what has gone unused for {days} days, about {}:",
            megabytes(unused.bytes())
        ),
        format!("Players: {}", unused.players.len()),
        format!("Their finished games: {}", unused.games),
        format!("Players' own machines: {}", unused.machines.len()),
        format!("Old clears of other machines: {}", unused.clears.len()),
    ];
    lines.push(match pruning.classes {
        true => format!("Classes: {}", unused.classes.len()),
        false => "Classes: none, without --classes".to_owned(),
    });
    let classes = unused.classes.iter();
    lines.extend(classes.map(|class| format!("  {} ({})", class.name, class.code)));
    lines.join("\n  ") + "\n"
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}
