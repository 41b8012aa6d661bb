//! Reading and writing memories.

use std::sync::Arc;

use sqlx::{SqliteConnection, SqliteExecutor};

use super::{
    MachineId, MemoryKey, Reader, Result, Store, StoreError,
    document::{Document, Flaw},
    json,
};
use crate::{lab::curve::Curve, opponent::Memory};

/// A memory and its learning curve. Cheap to clone.
#[derive(Clone)]
pub struct Knowledge {
    pub memory: Arc<Memory>,
    pub curve: Curve,
}

impl Knowledge {
    pub fn new(memory: Memory) -> Self {
        Self {
            memory: Arc::new(memory),
            curve: Curve::default(),
        }
    }

    /// Whether nothing that `older` had is gone, so that writing the additions is enough.
    fn grew_from(&self, older: &Self) -> bool {
        let (old, new) = (&older.memory, &self.memory);
        let kept_everything = || {
            old.lessons().all(|lesson| new.lesson(lesson.id).is_some())
                && old.defeats().all(|defeat| new.defeat(defeat.id).is_some())
                && old.boards().all(|board| new.board(board.id).is_some())
                && old
                    .boxes()
                    .all(|matchbox| new.matchbox(&matchbox.position).is_some())
        };
        self.curve.samples().starts_with(older.curve.samples())
            && (Arc::ptr_eq(old, new) || kept_everything())
    }
}

impl Store {
    /// `None` if nothing was ever stored under this key.
    pub async fn memory(&mut self, key: MemoryKey) -> Result<Option<Document>> {
        Ok(documents(&mut self.connection, key.machine, Some(key))
            .await?
            .pop())
    }

    pub async fn memories(&mut self, machine: MachineId) -> Result<Vec<Document>> {
        documents(&mut self.connection, machine, None).await
    }
}

impl Reader {
    /// All of a machine's memories, as they stood at one moment.
    pub async fn memories(&self, machine: MachineId) -> Result<Vec<Document>> {
        documents(&self.0, machine, None).await
    }
}

impl From<Flaw> for StoreError {
    fn from(flaw: Flaw) -> Self {
        Self::Damaged(flaw.to_string())
    }
}

/// Makes the tables hold `new`, given that they hold `old`.
pub(super) async fn save(
    connection: &mut SqliteConnection,
    key: MemoryKey,
    old: &Knowledge,
    new: &Knowledge,
) -> Result<()> {
    let (machine, grew) = (key.machine.to_string(), new.grew_from(old));
    let rows = if grew {
        Document::of_additions(key.opponent, old, new)
    } else {
        Document::of(key.opponent, new)
    };
    if old.curve.latest().games() == 0 {
        sqlx::query("INSERT OR IGNORE INTO machines (id) VALUES (?)")
            .bind(&machine)
            .execute(&mut *connection)
            .await?;
    }
    let memory: i64 = sqlx::query_scalar(
        "INSERT INTO memories (machine, opponent, board, seed, next_id, totals) VALUES (?, ?, ?, ?, ?, ?)
         ON CONFLICT (machine, opponent, board)
         DO UPDATE SET seed = excluded.seed, next_id = excluded.next_id, totals = excluded.totals
         RETURNING id",
    )
    .bind(&machine)
    .bind(&rows.opponent)
    .bind(&rows.board)
    .bind(&rows.seed)
    .bind(rows.next_id)
    .bind(json(&rows.totals)?)
    .fetch_one(&mut *connection)
    .await?;

    if !grew {
        for statement in DELETE_ROWS {
            sqlx::query(statement)
                .bind(memory)
                .execute(&mut *connection)
                .await?;
        }
    }
    let curve: Vec<_> = rows
        .curve
        .iter()
        .map(|point| (point.games(), point))
        .collect();
    let lists = [
        json(&rows.lost_games)?,
        json(&rows.lessons)?,
        json(&rows.final_boards)?,
        json(&rows.matchboxes)?,
        json(&curve)?,
    ];
    for (statement, list) in INSERT_ROWS.into_iter().zip(lists) {
        if list != "[]" {
            sqlx::query(statement)
                .bind(memory)
                .bind(list)
                .execute(&mut *connection)
                .await?;
        }
    }
    Ok(())
}

const DELETE_ROWS: [&str; 5] = [
    "DELETE FROM lost_games WHERE memory = ?",
    "DELETE FROM losing_positions WHERE memory = ?",
    "DELETE FROM final_boards WHERE memory = ?",
    "DELETE FROM matchboxes WHERE memory = ?",
    "DELETE FROM curve_points WHERE memory = ?",
];

const INSERT_ROWS: [&str; 5] = [
    "REPLACE INTO lost_games
     SELECT ?, value ->> 'id', value -> 'moves', value ->> 'origin', value ->> 'player' FROM json_each(?)",
    "REPLACE INTO losing_positions
     SELECT ?, value ->> 'id', value ->> 'lost_game', value ->> 'position', value ->> 'winning_move',
            value -> 'held', value -> 'open', value ->> 'moves_to_win' FROM json_each(?)",
    "REPLACE INTO final_boards
     SELECT ?, value ->> 'id', value ->> 'lost_game', value -> 'winner', value -> 'loser' FROM json_each(?)",
    "REPLACE INTO matchboxes SELECT ?, value ->> 'position', value -> 'beads' FROM json_each(?)",
    "REPLACE INTO curve_points SELECT ?, value ->> 0, value -> 1 FROM json_each(?)",
];

async fn documents(
    executor: impl SqliteExecutor<'_>,
    machine: MachineId,
    only: Option<MemoryKey>,
) -> Result<Vec<Document>> {
    let texts: Vec<String> = sqlx::query_scalar(
        "SELECT json_object(
            'opponent', opponent, 'board', board, 'seed', seed, 'next_id', next_id, 'totals', json(totals),
            'lost_games', json((
                SELECT json_group_array(json_object(
                    'id', id, 'moves', json(moves), 'origin', origin, 'player', player) ORDER BY id)
                FROM lost_games WHERE memory = m.id)),
            'lessons', json((
                SELECT json_group_array(json_object(
                    'id', id, 'lost_game', lost_game, 'position', position, 'winning_move', winning_move,
                    'held', json(held), 'open', json(open), 'moves_to_win', moves_to_win) ORDER BY id)
                FROM losing_positions WHERE memory = m.id)),
            'final_boards', json((
                SELECT json_group_array(json_object(
                    'id', id, 'lost_game', lost_game, 'winner', json(winner), 'loser', json(loser)) ORDER BY id)
                FROM final_boards WHERE memory = m.id)),
            'matchboxes', json((
                SELECT json_group_array(json_object('position', position, 'beads', json(beads)) ORDER BY position)
                FROM matchboxes WHERE memory = m.id)),
            'curve', json((
                SELECT json_group_array(json(totals) ORDER BY games) FROM curve_points WHERE memory = m.id)))
         FROM memories m
         WHERE machine = ?1 AND (?2 IS NULL OR (opponent = ?2 AND board = ?3))
         ORDER BY m.id",
    )
    .bind(machine.to_string())
    .bind(only.map(|key| key.opponent.name()))
    .bind(only.map(|key| key.size.to_string()))
    .fetch_all(executor)
    .await?;
    texts
        .iter()
        .map(|text| Ok(serde_json::from_str(text)?))
        .collect()
}
