//! Reading runs' results, and storing those facts that are worked out when a stage ends.

use std::collections::BTreeMap;

use engine::lab::Tally;
use engine::opponent::Opponent;
use serde::{Deserialize, Serialize};

use super::connections::Result;
use super::values::json;
use super::{Reader, Store, logbooks};
use crate::model::{ClassId, JourneyStep, Logbook, PlayerId, Run, RunNumber};

/// One player's games against one opponent in a run, and its machine as they left it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct RunScore {
    pub player: PlayerId,
    pub opponent: Opponent,
    #[serde(flatten)]
    pub tally: Tally,
    pub lessons: u64,
    pub ways: Option<u64>,
    /// From 0 to 100.
    pub progress: Option<u8>,
}

/// What a class's markbook is made of. Each row begins with a run and a player.
pub struct MarkbookFacts {
    /// How many of the ticket's questions are answered, right, and waiting to be marked.
    pub answers: Vec<(RunNumber, PlayerId, u32, u32, u32)>,
    pub wins: Vec<(RunNumber, PlayerId, Opponent, u64)>,
    /// The goals that a logbook meets.
    pub goals: Vec<(RunNumber, PlayerId, u32)>,
    /// For work at a pupil's own pace, with the stars if it is the journey.
    pub bookmarks: Vec<(RunNumber, PlayerId, Option<u32>)>,
}

impl Store {
    /// Completes the stored logbooks from these copies, and notes the machines of these scores.
    /// Whatever a pupil has done since they were read is kept.
    pub async fn record_results(
        &mut self,
        class: ClassId,
        run: &Run,
        copies: &[(Option<PlayerId>, Logbook)],
        scores: &[RunScore],
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        for (pupil, copy) in copies {
            let complete = |logbook: &mut Logbook| logbook.complete_from(copy);
            logbooks::amend(&mut transaction, class, run, *pupil, complete).await?;
        }
        let measure = sqlx::query(
            "UPDATE run_scores SET ways = value ->> 'ways', progress = value ->> 'progress' FROM jsonb_each(?3)
             WHERE class = ?1 AND run = ?2 AND player = value ->> 'player' AND opponent = value ->> 'opponent'
               AND wins = value ->> 'wins'",
        );
        let measure = measure.bind(class).bind(run.number.0).bind(json(&scores)?);
        measure.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }
}

impl Reader {
    /// Those of the teacher, who plays at the projector, are among them.
    pub async fn run_scores(&self, class: ClassId, run: RunNumber) -> Result<Vec<RunScore>> {
        let query = sqlx::query_scalar(
            "SELECT json_group_array(json_object('player', player, 'opponent', opponent, 'wins', wins, 'draws', draws,
                    'losses', losses, 'lessons', lessons, 'ways', ways, 'progress', progress))
             FROM run_scores WHERE class = ? AND run = ?",
        );
        let rows: String = query.bind(class).bind(run.0).fetch_one(&self.0).await?;
        Ok(serde_json::from_str(&rows)?)
    }

    /// Everyone who has begun a run at their own pace, with their stars if it is the journey.
    pub async fn run_stars(
        &self,
        class: ClassId,
        run: RunNumber,
    ) -> Result<BTreeMap<PlayerId, Vec<JourneyStep>>> {
        let query = sqlx::query_as(
            "SELECT player, coalesce(stars, '[]') FROM bookmarks WHERE class = ? AND run = ?",
        );
        let rows = query.bind(class).bind(run.0).fetch_all(&self.0).await?;
        let read = |(player, stars): (_, String)| Ok((player, serde_json::from_str(&stars)?));
        rows.into_iter().map(read).collect()
    }

    /// One statement reads them all, so that they are of one moment.
    pub async fn markbook_facts(&self, class: ClassId) -> Result<MarkbookFacts> {
        let query = sqlx::query_as(
            "SELECT (SELECT json_group_array(json_array(run, player, answered, rights, unmarked)) FROM (
                         SELECT run, player, sum(is_in_ticket) AS answered, sum(is_in_ticket AND is_right IS 1) AS rights,
                                sum(is_in_ticket AND is_right IS NULL) AS unmarked
                         FROM answers WHERE class = ?1 GROUP BY run, player)),
                    (SELECT json_group_array(json_array(run, player, opponent, wins)) FROM run_scores WHERE class = ?1),
                    (SELECT json_group_array(json_array(run, player, goals)) FROM logbooks WHERE class = ?1),
                    (SELECT json_group_array(json_array(run, player, json_array_length(stars))) FROM bookmarks WHERE class = ?1)",
        );
        let lists: (String, String, String, String) = query.bind(class).fetch_one(&self.1).await?;
        Ok(MarkbookFacts {
            answers: serde_json::from_str(&lists.0)?,
            wins: serde_json::from_str(&lists.1)?,
            goals: serde_json::from_str(&lists.2)?,
            bookmarks: serde_json::from_str(&lists.3)?,
        })
    }
}
