//! `oncebitten arena`: a round robin, as tables or JSON.

use std::fmt::{self, Write};

use engine::game::Size;
use engine::lab::{Arena, Results};
use engine::opponent::Opponent;
use indicatif::{ProgressBar, ProgressStyle};

use super::output::{CommandResult, print};

#[derive(clap::Args)]
pub struct ArenaFlags {
    /// Width, height and line length
    #[arg(long, default_value_t = Size::CLASSIC, value_name = "WxHxLINE")]
    board: Size,
    /// Games for each pairing in each seat [default: as many as take a few seconds]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// The same seed gives the same table
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Who plays, such as learner,blocker,perfect [default: all who play this board]
    #[arg(long, value_delimiter = ',', value_name = "NAMES")]
    opponents: Vec<Opponent>,
    /// Print JSON instead of tables
    #[arg(long)]
    json: bool,
}

impl ArenaFlags {
    pub fn run(self) -> CommandResult {
        let arena = if self.opponents.is_empty() {
            Arena::everyone(self.board)
        } else {
            Arena::new(self.board, self.opponents)?
        };
        let games = self.games.unwrap_or_else(|| arena.bounded_games());
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
        let bar = ProgressBar::new(arena.total_games(games)).with_style(style);
        let report = |played| bar.set_position(played);
        let results = match self.games {
            Some(games) => arena.run(games, self.seed, report),
            None => arena.run_bounded(self.seed, report),
        };
        bar.finish_and_clear();

        if self.json {
            return print(&(serde_json::to_string_pretty(&results)? + "\n"));
        }
        let mut text = String::new();
        write_ranking(&mut text, &results)?;
        write_cross_table(&mut text, &results)?;
        print(&text)
    }
}

fn write_ranking(out: &mut impl Write, results: &Results) -> fmt::Result {
    writeln!(
        out,
        "Board {}, seed {}, games for each pairing in each seat: {}.",
        results.board, results.seed, results.games_per_pairing
    )?;
    if results.deep_hurried {
        writeln!(
            out,
            "deep had a twentieth of its search, and the networks a fiftieth; with --games they have all of it."
        )?;
    }
    writeln!(out, "\n   Opponent     Points    Wins   Draws  Losses")?;
    for (number, standing) in (1..).zip(results.ranking()) {
        let (name, points, tally) = (standing.opponent.name(), standing.points(), standing.tally);
        writeln!(
            out,
            "{number:>2} {name:<11}{points:>8}{:>8}{:>8}{:>8}",
            tally.wins, tally.draws, tally.losses
        )?;
    }
    Ok(())
}

fn write_cross_table(out: &mut impl Write, results: &Results) -> fmt::Result {
    let ranking = results.ranking();
    let cell = |first, second| match results.between(first, second) {
        Some(tally) => format!("{}-{}-{}", tally.wins, tally.draws, tally.losses),
        None => ".".to_owned(),
    };
    let pairings = results.pairings.iter();
    let widest = pairings.map(|it| cell(it.first, it.second).len()).max();
    let width = widest.unwrap_or_default() + 1;
    writeln!(
        out,
        "\nWins-draws-losses of the row, moving first, against the column:\n"
    )?;
    write!(out, "{:14}", "")?;
    for number in 1..=ranking.len() {
        write!(out, "{number:>width$}")?;
    }
    for (number, row) in (1..).zip(&ranking) {
        write!(out, "\n{number:>2} {:<11}", row.opponent.name())?;
        for column in &ranking {
            write!(out, "{:>width$}", cell(row.opponent, column.opponent))?;
        }
    }
    writeln!(out)
}
