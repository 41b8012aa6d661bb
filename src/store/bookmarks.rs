//! Where each person is in the runs that they do at their own pace.

use super::connections::Result;
use super::values::json;
use super::{Reader, Store};
use crate::model::{Assignment, Class, ClassId, PlayerId, Run, RunNumber};

/// `?1` is the player, `?2` the class, `?3` the run, `?4` the stage, `?5` whether that is the last,
/// and `?6` whether the run is the journey.
const SAVE_BOOKMARK: &str = "
    INSERT INTO players (id) VALUES (?1) ON CONFLICT DO UPDATE SET used_on = unixepoch() / 86400;
    UPDATE classes SET used_on = unixepoch() / 86400 WHERE id = ?2 AND used_on < unixepoch() / 86400;
    UPDATE bookmarks SET is_current = false WHERE player = ?1 AND is_current;
    INSERT INTO bookmarks
    VALUES (?2, ?3, ?1, ?4, true, ?5, iif(?6, (SELECT json_group_array(step) FROM stars WHERE player = ?1), NULL))
    ON CONFLICT DO UPDATE SET stage = ?4, is_current = true, is_done = is_done OR ?5, stars = excluded.stars";

impl Store {
    /// Puts the player at work in this run, at its stage.
    pub async fn save_bookmark(
        &mut self,
        player: PlayerId,
        class: ClassId,
        run: &Run,
    ) -> Result<()> {
        let stage = u8::try_from(run.state.stage).unwrap_or(u8::MAX);
        let mut transaction = self.begin().await?;
        for statement in SAVE_BOOKMARK.split(';') {
            let query = sqlx::query(statement).bind(player).bind(class);
            let query = query
                .bind(run.number.0)
                .bind(stage)
                .bind(run.is_at_its_end());
            let query = query.bind(run.activity.is_the_journey());
            query.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// The player is no longer at work in any run, but can go on where they stopped.
    pub async fn stop_work(&mut self, player: PlayerId) -> Result<()> {
        let write = sqlx::query("UPDATE bookmarks SET is_current = false WHERE player = ?");
        self.write(write.bind(player)).await.map(drop)
    }

    /// The same for all who are at work in one of a class's runs or, with `None`, in any. Gives those players.
    pub async fn stop_all_work(
        &mut self,
        class: ClassId,
        run: Option<RunNumber>,
    ) -> Result<Vec<PlayerId>> {
        let query = sqlx::query_scalar(
            "UPDATE bookmarks SET is_current = false WHERE class = ? AND run = coalesce(?, run) AND is_current RETURNING player",
        );
        let query = query.bind(class).bind(run.map(|it| it.0));
        Ok(query.fetch_all(&mut self.connection).await?)
    }

    /// Deletes a visitor's answers, tries and machine in one of the Lab's runs.
    pub async fn delete_lab_work(&mut self, player: PlayerId, run: RunNumber) -> Result<()> {
        let write = sqlx::query("DELETE FROM bookmarks WHERE class = ? AND run = ? AND player = ?");
        let write = write.bind(ClassId::LAB).bind(run.0).bind(player);
        self.write(write).await.map(drop)
    }
}

impl Reader {
    /// One for each of the class's open runs.
    pub async fn assignments(&self, class: &Class, player: PlayerId) -> Result<Vec<Assignment>> {
        let query = sqlx::query_as(
            "SELECT stage, coalesce(is_done, false),
                    (SELECT count(*) FROM answers WHERE class = ?1 AND run = value AND player = ?2 AND is_in_ticket)
             FROM json_each(?3) LEFT JOIN bookmarks ON class = ?1 AND run = value AND player = ?2 ORDER BY key",
        );
        let numbers = Vec::from_iter(class.open_runs.iter().map(|run| run.number));
        let query = query.bind(class.id).bind(player).bind(json(&numbers)?);
        let rows: Vec<(Option<u8>, bool, u8)> = query.fetch_all(&self.0).await?;
        let read = |(run, (stage, is_done, answered)): (&Run, (Option<u8>, bool, u8))| Assignment {
            run: run.clone(),
            stage: stage.map(usize::from),
            is_done: is_done || usize::from(answered) >= run.ticket().len().max(1),
        };
        Ok(class.open_runs.iter().zip(rows).map(read).collect())
    }
}
