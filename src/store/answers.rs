//! Pupils' answers to a run's questions.

use engine::game::{Game, Size};

use super::connections::Result;
use super::{Reader, Store};
use crate::model::{
    Answer, BoardSource, ClassId, Marking, PlayerId, QuestionId, QuestionRound, Response, Run,
    RunNumber,
};

/// How many chose one option of a question, and how many of those answers were marked right and wrong.
pub struct Votes {
    pub question: QuestionId,
    /// `None` for written answers.
    pub option: Option<usize>,
    pub count: u32,
    pub right: u32,
    pub wrong: u32,
}

#[derive(sqlx::FromRow)]
struct AnswerRow {
    player: PlayerId,
    question: String,
    option: Option<u8>,
    text: Option<String>,
    is_right: Option<bool>,
    game: Option<String>,
    seed: i64,
}

impl Store {
    /// Gives false, and keeps the pupil's earlier answer, if that is final or the teacher has marked it.
    pub async fn save_answer(
        &mut self,
        class: ClassId,
        run: &Run,
        round: &QuestionRound,
        answer: &Answer,
    ) -> Result<bool> {
        let write = sqlx::query(
            "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET option = excluded.option, text = excluded.text, is_right = excluded.is_right
             WHERE NOT ? AND (text IS NULL OR is_right IS NULL)",
        )
        .bind(class)
        .bind(run.number.0)
        .bind(answer.pupil)
        .bind(&answer.question.0)
        .bind(answer.response.option().and_then(|it| u8::try_from(it).ok()))
        .bind(answer.is_right)
        .bind(answer.board.game.as_ref().map(Game::to_string))
        .bind(answer.board.seed.cast_signed())
        .bind(answer.response.text())
        .bind(run.is_in_ticket(round))
        .bind(run.takes_one_answer(&round.question.form));
        Ok(self.write(write).await? > 0)
    }

    /// Gives false unless the pupil has written an answer, and with `text` that very one.
    pub async fn mark_answer(&mut self, class: ClassId, marking: &Marking) -> Result<bool> {
        let write = sqlx::query(
            "UPDATE answers SET is_right = ?
             WHERE class = ? AND run = ? AND player = ? AND question = ? AND text = coalesce(?, text)",
        )
        .bind(marking.is_right)
        .bind(class)
        .bind(marking.run.0)
        .bind(marking.pupil)
        .bind(&marking.question.0)
        .bind(&marking.text);
        Ok(self.write(write).await? > 0)
    }
}

impl Reader {
    /// The answers of one pupil or, with `None`, of all.
    pub async fn answers(
        &self,
        class: ClassId,
        run: RunNumber,
        pupil: Option<PlayerId>,
    ) -> Result<Vec<Answer>> {
        let query = sqlx::query_as(
            "SELECT player, question, option, text, is_right, game, seed FROM answers
             WHERE class = ?1 AND run = ?2 AND player BETWEEN coalesce(?3, 0) AND coalesce(?3, 0x7FFFFFFFFFFFFFFF)",
        );
        let query = query.bind(class).bind(run.0).bind(pupil);
        let read = |row: AnswerRow| Answer {
            pupil: row.player,
            question: QuestionId(row.question),
            response: match row.option {
                Some(option) => Response::Chosen(option.into()),
                None => Response::Written(row.text.unwrap_or_default()),
            },
            is_right: row.is_right,
            board: BoardSource {
                game: (row.game).and_then(|moves| Game::parse(Size::CLASSIC, &moves).ok()),
                seed: row.seed.cast_unsigned(),
            },
        };
        Ok(query
            .fetch_all(&self.0)
            .await?
            .into_iter()
            .map(read)
            .collect())
    }

    /// How many pupils chose each option of each question.
    pub async fn votes(&self, class: ClassId, run: RunNumber) -> Result<Vec<Votes>> {
        let query = sqlx::query_as(
            "SELECT question, option, count(*), count(*) FILTER (WHERE is_right), count(*) FILTER (WHERE NOT is_right)
             FROM answers WHERE class = +? AND run = +? GROUP BY question, option",
        );
        let rows = query.bind(class).bind(run.0).fetch_all(&self.0).await?;
        let read = |(question, option, count, right, wrong): (_, Option<u8>, _, _, _)| Votes {
            question: QuestionId(question),
            option: option.map(usize::from),
            count,
            right,
            wrong,
        };
        Ok(rows.into_iter().map(read).collect())
    }
}
