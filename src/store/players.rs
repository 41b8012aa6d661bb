//! Players and their scores.

use super::{ClassId, PlayerId, Result, Store, parsed};
use crate::{game::Size, lab::curve::Tally, opponent::Opponent};

/// What is known of a player. A player of whom nothing is stored has the default.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// The class that they are a pupil of now.
    pub class: Option<ClassId>,
    /// In that class, or outside any.
    pub scores: Vec<Score>,
}

/// How one player has done against one opponent on one board.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub opponent: Opponent,
    pub size: Size,
    pub tally: Tally,
    /// How many lessons their wins taught it.
    pub lessons: u64,
}

impl Profile {
    pub fn tally(&self, opponent: Opponent, size: Size) -> Tally {
        let score = self
            .scores
            .iter()
            .find(|score| score.opponent == opponent && score.size == size);
        score.map(|score| score.tally).unwrap_or_default()
    }

    pub fn add(&mut self, change: Score) {
        match self
            .scores
            .iter_mut()
            .find(|score| score.opponent == change.opponent && score.size == change.size)
        {
            Some(score) => {
                score.tally = score.tally + change.tally;
                score.lessons += change.lessons;
            }
            None => self.scores.push(change),
        }
    }
}

impl Store {
    pub async fn profile(&mut self, player: PlayerId) -> Result<Profile> {
        let rows: Vec<(String, String, u64, u64, u64, u64)> =
            sqlx::query_as("SELECT opponent, board, wins, draws, losses, lessons FROM scores WHERE player = ? AND class = 0")
                .bind(player)
                .fetch_all(&mut self.connection)
                .await?;
        let scores = rows
            .into_iter()
            .map(|(opponent, board, wins, draws, losses, lessons)| {
                Ok(Score {
                    opponent: parsed(&opponent)?,
                    size: parsed(&board)?,
                    tally: Tally {
                        wins,
                        draws,
                        losses,
                    },
                    lessons,
                })
            });
        Ok(Profile {
            class: None,
            scores: scores.collect::<Result<_>>()?,
        })
    }

    /// Sets a player's scores outside classes to nothing: on one board, against one opponent or all.
    pub async fn reset_scores(
        &mut self,
        player: PlayerId,
        size: Size,
        opponent: Option<Opponent>,
    ) -> Result<()> {
        sqlx::query(
            "UPDATE scores SET wins = 0, draws = 0, losses = 0, lessons = 0
             WHERE player = ? AND class = 0 AND board = ? AND opponent = coalesce(?, opponent)",
        )
        .bind(player)
        .bind(size.to_string())
        .bind(opponent.map(Opponent::name))
        .execute(&mut self.connection)
        .await?;
        Ok(())
    }
}
