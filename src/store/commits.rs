//! Finished games, committed in one transaction with their scores and lessons.

use std::{collections::HashMap, ops::Range};

use super::{Reader, Store, connections::Result, memories, values::json};
use crate::model::{ClassId, Difference, FinishedGame, GameId, MachineId, RunNumber};

/// Changes that are stored together or not at all.
#[derive(Default)]
pub struct Batch<'a> {
    /// Each with the class that it scores in.
    pub games: Vec<(&'a FinishedGame, Option<ClassId>)>,
    pub memories: Vec<(MachineId, &'a Difference)>,
    /// The machines whose latest clear this undoes.
    pub undone: Vec<MachineId>,
}

#[derive(serde::Serialize)]
struct GameRow<'a> {
    #[serde(flatten)]
    game: &'a FinishedGame,
    class: Option<ClassId>,
    scores_in: ClassId,
    run: Option<RunNumber>,
}

impl Store {
    pub async fn commit(&mut self, batch: &Batch<'_>) -> Result<()> {
        let games = batch.games.iter().map(|&(game, class)| GameRow {
            game,
            class: game.key.machine.class(),
            scores_in: class.unwrap_or_default(),
            run: game.key.machine.run(),
        });
        let games = json(&games.collect::<Vec<_>>())?;
        let mut transaction = self.begin().await?;
        for statement in ADD_GAMES.into_iter().filter(|_| !batch.games.is_empty()) {
            sqlx::query(statement)
                .bind(&games)
                .execute(&mut *transaction)
                .await?;
        }
        for &(machine, difference) in &batch.memories {
            memories::save(&mut transaction, machine, difference).await?;
        }
        for machine in &batch.undone {
            sqlx::query("DELETE FROM cleared_machines WHERE machine = ?")
                .bind(machine.to_string())
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }
}

impl Reader {
    /// For each of these games that has ended before: its moves then, and the ids that it taught.
    pub async fn first_endings(
        &self,
        games: &[GameId],
    ) -> Result<HashMap<GameId, (String, Range<u32>)>> {
        let query = sqlx::query_as(
            "SELECT id, moves, taught_from, taught_to FROM games WHERE id IN (SELECT value FROM json_each(?))",
        );
        let rows = query.bind(json(&games)?).fetch_all(&self.0).await?;
        let ending = |(id, moves, from, to)| (id, (moves, from..to));
        Ok(rows.into_iter().map(ending).collect())
    }
}

const ADD_GAMES: [&str; 4] = [
    "INSERT OR IGNORE INTO players (id) SELECT value ->> 'player' FROM json_each(?)",
    "INSERT INTO games
     SELECT value ->> 'id', value ->> 'player', value ->> 'class', value ->> 'opponent', value ->> 'board',
            value ->> 'moves', value ->> 'verdict', value ->> '$.taught.start', value ->> '$.taught.end'
     FROM json_each(?)",
    "INSERT INTO scores (player, class, opponent, board, wins, draws, losses, lessons, winless)
     SELECT value ->> 'player', value ->> 'scores_in', value ->> 'opponent', value ->> 'board',
            value ->> 'verdict' = 'win', value ->> 'verdict' = 'draw', value ->> 'verdict' = 'loss', value ->> 'lessons',
            value ->> 'verdict' <> 'win'
     FROM json_each(?) WHERE true
     ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, draws = draws + excluded.draws,
                               losses = losses + excluded.losses, lessons = lessons + excluded.lessons,
                               winless = iif(excluded.wins, 0, winless + 1)",
    "INSERT INTO run_scores
     SELECT value ->> 'class', value ->> 'run', value ->> 'player', value ->> 'opponent', value ->> 'board',
            value ->> 'verdict' = 'win', value ->> 'verdict' = 'draw', value ->> 'verdict' = 'loss', value ->> 'lessons'
     FROM json_each(?) WHERE value ->> 'run'
     ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, draws = draws + excluded.draws,
                               losses = losses + excluded.losses, lessons = lessons + excluded.lessons",
];
