//! Tables of players: a class's, and the whole server's.

use super::{ClassId, Name, PlayerId, Reader, Result, Score, players::ScoreRow};
use crate::lab::Tally;

/// One player's line in a table.
#[derive(Clone, Debug)]
pub struct Record {
    pub player: PlayerId,
    pub name: Name,
    /// For the teacher's eyes only, and only while they are in the class.
    pub code: Option<String>,
    /// A pupil who has left the class.
    pub has_left: bool,
    pub scores: Vec<Score>,
}

/// A player's id, name, nickname, code, whether they have left, and their scores as JSON.
type Row = (
    PlayerId,
    Option<String>,
    Option<u32>,
    Option<String>,
    bool,
    String,
);

impl Record {
    pub fn tally(&self) -> Tally {
        self.scores
            .iter()
            .fold(Tally::default(), |sum, score| sum + score.tally)
    }

    pub fn lessons(&self) -> u64 {
        self.scores.iter().map(|score| score.lessons).sum()
    }

    fn read((player, typed, nickname, code, has_left, scores): Row) -> Result<Self> {
        let rows: Vec<ScoreRow> = serde_json::from_str(&scores)?;
        let mut scores = rows
            .into_iter()
            .map(Score::read)
            .collect::<Result<Vec<_>>>()?;
        scores.retain(|score| score.tally.games() > 0);
        Ok(Self {
            player,
            name: Name::stored(player, typed, nickname),
            code,
            has_left,
            scores,
        })
    }
}

impl Reader {
    /// In the order they joined.
    pub async fn class_records(&self, class: ClassId) -> Result<Vec<Record>> {
        let query = sqlx::query_as(
            "SELECT player, pupils.name, pupils.nickname, iif(players.class = ?1, code, NULL), players.class IS NOT ?1,
                    (SELECT json_group_array(json_array(opponent, board, wins, draws, losses, lessons))
                     FROM scores WHERE player = pupils.player AND class = ?1)
             FROM pupils JOIN players ON players.id = player
             WHERE pupils.class = ?1 ORDER BY pupils.id",
        );
        query
            .bind(class)
            .fetch_all(&self.0)
            .await?
            .into_iter()
            .map(Record::read)
            .collect()
    }

    /// Outside classes: those who have taught most first, and then those who have won most.
    pub async fn server_records(&self, skip: u32, take: u32) -> Result<Vec<Record>> {
        let query = sqlx::query_as(
            "SELECT id, name, nickname, NULL, false,
                    (SELECT json_group_array(json_array(opponent, board, wins, draws, losses, lessons))
                     FROM scores WHERE player = players.id AND class = 0)
             FROM players WHERE games > 0 ORDER BY lessons DESC, wins DESC LIMIT ? OFFSET ?",
        );
        query
            .bind(take)
            .bind(skip)
            .fetch_all(&self.0)
            .await?
            .into_iter()
            .map(Record::read)
            .collect()
    }
}
