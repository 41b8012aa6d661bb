//! Joining, leaving, and pupils' names.

use engine::lab::PupilSlot;

use super::connections::Result;
use super::values::json;
use super::{Reader, Store};
use crate::model::{ClassId, Name, PlayerId};

impl Store {
    /// Everyone who has joined a class and not been removed.
    pub async fn pupils(&mut self, class: ClassId) -> Result<Vec<(PlayerId, Name)>> {
        let query =
            sqlx::query_as("SELECT player, name, nickname FROM pupils WHERE class = ?").bind(class);
        let rows = query.fetch_all(&mut self.connection).await?;
        Ok(rows
            .into_iter()
            .map(|(player, typed, nickname)| (player, Name { typed, nickname }))
            .collect())
    }

    /// Someone who was a pupil here before keeps their name. Someone who comes from another class
    /// gets the new code, since that class's teacher could use the old one to look into this one.
    pub async fn join(
        &mut self,
        class: ClassId,
        player: PlayerId,
        name: &Name,
        code: &str,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        sqlx::query(
            "INSERT INTO players (id, class, code) VALUES (?, ?, ?)
             ON CONFLICT (id) DO UPDATE SET class = excluded.class, code = iif(code IS NULL OR
                 EXISTS (SELECT 1 FROM pupils WHERE player = players.id AND class <> excluded.class)
                 AND class IS NOT excluded.class, excluded.code, code)",
        )
        .bind(player)
        .bind(class)
        .bind(code)
        .execute(&mut *transaction)
        .await?;
        sqlx::query(
            "INSERT OR IGNORE INTO pupils (class, player, name, nickname) VALUES (?, ?, ?, ?)",
        )
        .bind(class)
        .bind(player)
        .bind(&name.typed)
        .bind(name.nickname)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    /// Takes a player out of their class. Their results stay with it.
    pub async fn leave(&mut self, player: PlayerId) -> Result<()> {
        let write = sqlx::query("UPDATE players SET class = NULL WHERE id = ?").bind(player);
        self.write(write).await.map(drop)
    }

    pub async fn rename_pupil(
        &mut self,
        class: ClassId,
        player: PlayerId,
        name: &Name,
    ) -> Result<()> {
        let write =
            sqlx::query("UPDATE pupils SET name = ?, nickname = ? WHERE class = ? AND player = ?")
                .bind(&name.typed)
                .bind(name.nickname)
                .bind(class)
                .bind(player);
        self.write(write).await.map(drop)
    }

    /// Their names, results and answers go; the lessons that they taught stay.
    pub async fn remove_pupils(&mut self, class: ClassId, players: &[PlayerId]) -> Result<()> {
        let (players, mut transaction) = (json(&players)?, self.begin().await?);
        for statement in [
            "DELETE FROM pupils WHERE class = ?1 AND player IN (SELECT value FROM json_each(?2))",
            "DELETE FROM scores WHERE class = ?1 AND player IN (SELECT value FROM json_each(?2))",
            "DELETE FROM run_scores WHERE class = ?1 AND player IN (SELECT value FROM json_each(?2))",
            "DELETE FROM answers WHERE class = ?1 AND player IN (SELECT value FROM json_each(?2))",
            "DELETE FROM logbooks WHERE class = ?1 AND player IN (SELECT value FROM json_each(?2))",
            // The ids stay, so that none of these games can be counted again.
            "UPDATE games SET player = 0, moves = '' WHERE class = ?1 AND player IN (SELECT value FROM json_each(?2))",
            "UPDATE players SET class = NULL WHERE class = ?1 AND id IN (SELECT value FROM json_each(?2))",
            "DELETE FROM players WHERE id IN (SELECT value FROM json_each(?2)) AND nickname IS NULL
               AND NOT EXISTS (SELECT 1 FROM pupils WHERE player = players.id)
               AND NOT EXISTS (SELECT 1 FROM scores WHERE player = players.id)",
        ] {
            sqlx::query(statement)
                .bind(class)
                .bind(&players)
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }
}

impl Reader {
    /// A pupil's position in the order of joining, and the number of pupils.
    pub async fn share(&self, class: ClassId, player: PlayerId) -> Result<PupilSlot> {
        let query = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE id < (SELECT id FROM pupils WHERE class = ?1 AND player = ?2)), count(*)
             FROM pupils WHERE class = ?1",
        );
        let (place, pupils) = query.bind(class).bind(player).fetch_one(&self.0).await?;
        Ok(PupilSlot { place, pupils })
    }
}
