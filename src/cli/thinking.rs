//! The subcommands that compare opponents.

use super::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub async fn run(self) -> Outcome {
        match self {}
    }
}
