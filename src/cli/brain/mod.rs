//! `oncebitten brain`: an opponent as an engine for Piskvork and other match runners, which speak
//! the Gomocup protocol (<https://plastovicka.github.io/protocl2en.htm>). It learns nothing.

mod clock;
mod session;

use std::io::{self, BufRead, Write};
use std::path::PathBuf;

use engine::game::Size;
use engine::opponent::{Memory, Opponent};
use tokio::runtime::Handle;

use self::session::Session;
use super::database::Database;
use super::output::CommandResult;
use crate::model::{Knowledge, MachineId, MemoryKey, codes};
use crate::store::Reader;

#[derive(clap::Args)]
pub struct BrainFlags {
    /// Who plays [default: champion on 15×15 and 20×20, and deep on other boards]
    #[arg(long, value_name = "NAME")]
    opponent: Option<Opponent>,
    /// The SQLite file with a learner's memory, which is only read [default: an empty memory]
    #[arg(long, env = "ONCEBITTEN_DATABASE", value_name = "FILE")]
    database: Option<PathBuf>,
    /// Whose memory: shared, or a machine's id as it stands in a page's address
    #[arg(long, default_value = "shared", value_name = "ID")]
    machine: MachineId,
}

impl BrainFlags {
    pub async fn run(self) -> CommandResult {
        if self.opponent.is_some_and(Opponent::is_human) {
            return Err("human is not a machine: choose another opponent".into());
        }
        let learns = self.opponent.is_some_and(Opponent::learns);
        let opened = match self.database.clone() {
            Some(path) if learns => Some(Database { path }.read_upgraded().await?),
            _ => None,
        };
        let reader = opened.as_ref().map(|(reader, _copy)| reader.clone());
        let runtime = Handle::current();
        let load = move |size| runtime.block_on(self.memory(size, reader.as_ref()));
        let outcome = tokio::task::spawn_blocking(|| converse(load)).await;
        if let Some((reader, _copy)) = opened {
            reader.close().await;
        }
        Ok(outcome??)
    }

    async fn memory(&self, size: Size, reader: Option<&Reader>) -> CommandResult<Memory> {
        let opponent = self.opponent.unwrap_or(Opponent::strong_on(size));
        if !opponent.plays(size) {
            return Err(format!("{opponent} does not play on {size}").into());
        }
        let key = MemoryKey {
            machine: self.machine,
            opponent,
            size,
        };
        if let Some(reader) = reader
            && let (_, Some(document)) = reader.memory(key).await?
        {
            return Ok(Knowledge::restore(&document)?.memory);
        }
        let seed = u64::from_le_bytes(codes::random_bytes());
        Ok(Memory::empty(opponent, size, seed))
    }
}

fn converse(load: impl Fn(Size) -> CommandResult<Memory>) -> io::Result<()> {
    let mut session = Session::new(load);
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        if line.trim().eq_ignore_ascii_case("END") {
            break;
        } else if let Some(answer) = session.answer(line.trim()) {
            writeln!(io::stdout(), "{answer}")?;
        }
    }
    Ok(())
}
