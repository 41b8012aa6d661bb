//! The subcommands that change or carry a memory.

use super::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub async fn run(self) -> Outcome {
        match self {}
    }
}
