//! A class's runs of activities, with their scores and answers.

use engine::game::{Game, Size};
use sqlx::SqliteConnection;

use super::connections::Result;
use super::values::json;
use super::{Reader, Store};
use crate::model::{Activity, Answer, ClassId, PlayerId, QuestionId, Run, RunNumber};

/// How many chose one option of a question, and for how many of them it was right.
pub struct Votes {
    pub question: QuestionId,
    pub option: usize,
    pub count: u32,
    pub right: u32,
}

impl Store {
    pub async fn next_run(&mut self, class: ClassId) -> Result<RunNumber> {
        let query =
            sqlx::query_scalar("SELECT coalesce(max(number), 0) + 1 FROM runs WHERE class = ?");
        Ok(RunNumber(
            query.bind(class).fetch_one(&mut self.connection).await?,
        ))
    }

    /// Replaces the pupil's earlier answer.
    pub async fn save_answer(
        &mut self,
        class: ClassId,
        run: RunNumber,
        answer: &Answer,
    ) -> Result<()> {
        let write = sqlx::query("REPLACE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)")
            .bind(class)
            .bind(run.0)
            .bind(answer.pupil)
            .bind(&answer.question.0)
            .bind(u8::try_from(answer.option).unwrap_or(u8::MAX))
            .bind(answer.is_right)
            .bind(answer.game.as_ref().map(Game::to_string));
        self.write(write).await.map(drop)
    }
}

impl Reader {
    /// Oldest first.
    pub async fn runs(&self, class: ClassId) -> Result<Vec<Run>> {
        let query = sqlx::query_as(
            "SELECT number, activity, state FROM runs WHERE class = ? ORDER BY number",
        );
        let rows = query.bind(class).fetch_all(&self.0).await?;
        rows.into_iter()
            .filter_map(|row| read(row).transpose())
            .collect()
    }

    /// The answers of one pupil or, with `None`, of all.
    pub async fn answers(
        &self,
        class: ClassId,
        run: RunNumber,
        pupil: Option<PlayerId>,
    ) -> Result<Vec<Answer>> {
        let query = sqlx::query_as(
            "SELECT player, question, option, is_right, game FROM answers
             WHERE class = ?1 AND run = ?2 AND player BETWEEN coalesce(?3, 0) AND coalesce(?3, 0x7FFFFFFFFFFFFFFF)",
        );
        let rows = query
            .bind(class)
            .bind(run.0)
            .bind(pupil)
            .fetch_all(&self.0)
            .await?;
        let read =
            |(pupil, question, option, is_right, game): (_, _, u8, _, Option<String>)| Answer {
                pupil,
                question: QuestionId(question),
                option: option.into(),
                is_right,
                game: game.and_then(|moves| Game::parse(Size::CLASSIC, &moves).ok()),
            };
        Ok(rows.into_iter().map(read).collect())
    }

    /// The pupils who have answered a question or tried an experiment in a run.
    pub async fn respondents(&self, class: ClassId, run: RunNumber) -> Result<Vec<PlayerId>> {
        let query = sqlx::query_scalar(
            "SELECT json_group_array(player) FROM (
                 SELECT player FROM answers WHERE class = +?1 AND run = +?2
                 UNION SELECT player FROM logbooks WHERE class = +?1 AND run = +?2)",
        );
        let players: String = query.bind(class).bind(run.0).fetch_one(&self.0).await?;
        Ok(serde_json::from_str(&players)?)
    }

    /// How many pupils chose each option of each question.
    pub async fn votes(&self, class: ClassId, run: RunNumber) -> Result<Vec<Votes>> {
        let query = sqlx::query_as(
            "SELECT question, option, count(*), coalesce(sum(is_right), 0) FROM answers
             WHERE class = +? AND run = +? GROUP BY question, option",
        );
        let rows = query.bind(class).bind(run.0).fetch_all(&self.0).await?;
        let read = |(question, option, count, right): (_, u8, _, _)| Votes {
            question: QuestionId(question),
            option: option.into(),
            count,
            right,
        };
        Ok(rows.into_iter().map(read).collect())
    }
}

pub(super) async fn save(
    connection: &mut SqliteConnection,
    class: ClassId,
    run: &Run,
) -> Result<()> {
    sqlx::query("REPLACE INTO runs VALUES (?, ?, ?, ?)")
        .bind(class)
        .bind(run.number.0)
        .bind(&run.activity.name)
        .bind(json(&run.state)?)
        .execute(connection)
        .await?;
    Ok(())
}

/// `None` for an activity that this release does not have.
pub(super) fn read((number, activity, state): (u32, String, String)) -> Result<Option<Run>> {
    let (number, state) = (RunNumber(number), serde_json::from_str(&state)?);
    Ok(Activity::named(&activity).map(|activity| Run {
        number,
        activity,
        state,
    }))
}
