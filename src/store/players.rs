//! Players and their scores.

use engine::game::Size;
use engine::lab::Tally;
use engine::opponent::Opponent;

use super::connections::Result;
use super::values::json;
use super::{Reader, Store};
use crate::model::{ClassId, Name, PlayerId, PlayerRecord, PlayerScore, Profile, RunNumber};

/// A player's id, name, nickname, code, whether they have left, their scores, and their unranked wins.
type RecordRow = (
    PlayerId,
    Option<String>,
    Option<u32>,
    Option<String>,
    u8,
    Vec<ScoreRow>,
    u64,
);

/// Wins, draws, losses and lessons against an opponent on a board.
type ScoreRow = (Opponent, Size, u64, u64, u64, u64);

impl Reader {
    pub async fn profile(&self, player: PlayerId) -> Result<Profile> {
        let query = sqlx::query_as(
            "SELECT players.class, code, iif(pupils.id, pupils.name, players.name),
                    iif(pupils.id, pupils.nickname, players.nickname),
                    (SELECT json_group_array(json_object('opponent', opponent, 'board', board,
                            'wins', wins, 'draws', draws, 'losses', losses, 'lessons', lessons, 'winless', winless))
                     FROM scores WHERE player = players.id AND class = coalesce(players.class, 0)),
                    (SELECT json_group_array(json_object('step', step, 'game', game))
                     FROM stars WHERE player = players.id)
             FROM players LEFT JOIN pupils ON pupils.class = players.class AND player = players.id
             WHERE players.id = +?",
        );
        let row: Option<(_, _, _, _, String, String)> =
            query.bind(player).fetch_optional(&self.0).await?;
        let Some((class, code, typed, nickname, scores, stars)) = row else {
            return Ok(Profile::of_newcomer(player));
        };
        Ok(Profile {
            is_stored: true,
            name: name(player, typed, nickname),
            code,
            class,
            scores: serde_json::from_str(&scores)?,
            winless_streaks: serde_json::from_str(&scores)?,
            stars: serde_json::from_str(&stars)?,
        })
    }

    pub async fn player_with_code(&self, code: &str) -> Result<Option<PlayerId>> {
        let query = sqlx::query_scalar("SELECT id FROM players WHERE code = ?").bind(code);
        Ok(query.fetch_optional(&self.0).await?)
    }

    /// A class's pupils with their scores, in order of joining.
    pub async fn class_records(&self, class: ClassId) -> Result<Vec<PlayerRecord>> {
        Ok(self.records(class, None, None).await?.0)
    }

    /// A class's pupils with their scores, optionally for one run or only some pupils. Also gives
    /// the total number of games, including the teacher's.
    pub async fn records(
        &self,
        class: ClassId,
        run: Option<RunNumber>,
        only: Option<&[PlayerId]>,
    ) -> Result<(Vec<PlayerRecord>, u64)> {
        let query = sqlx::query_as(
            "SELECT json_group_array(json_array(
                    player, pupils.name, pupils.nickname, iif(players.class = +?1, code, NULL), players.class IS NOT +?1,
                    json(iif(?2 IS NULL,
                        (SELECT json_group_array(json_array(opponent, board, wins, draws, losses, lessons))
                         FROM scores WHERE player = pupils.player AND class = +?1),
                        (SELECT json_group_array(json_array(opponent, board, wins, draws, losses, lessons))
                         FROM run_scores WHERE class = +?1 AND run = ?2 AND player = pupils.player))),
                    (SELECT coalesce(sum(unranked_wins), 0) FROM scores WHERE player = pupils.player AND class = +?1))
                    ORDER BY pupils.id),
                    coalesce(iif(?2 IS NULL, (SELECT games FROM classes WHERE id = +?1),
                        (SELECT sum(wins + draws + losses) FROM run_scores WHERE class = +?1 AND run = ?2)), 0)
             FROM json_each(coalesce(?3, (SELECT json_group_array(player) FROM pupils WHERE class = +?1))) AS wanted
             CROSS JOIN pupils ON pupils.class = +?1 AND player = wanted.value
             CROSS JOIN players ON players.id = player",
        );
        let query = query.bind(class).bind(run.map(|run| run.0));
        let query = query.bind(only.map(|players| json(&players)).transpose()?);
        let (records, games) = query.fetch_one(&self.0).await?;
        Ok((read_records(records)?, games))
    }

    /// Ranks players outside classes by the lessons that they taught, and then by their wins.
    pub async fn server_records(&self, skip: u32, take: u32) -> Result<Vec<PlayerRecord>> {
        let query = sqlx::query_scalar(
            "SELECT json_group_array(json_array(id, name, nickname, NULL, 0,
                    json((SELECT json_group_array(json_array(opponent, board, wins, draws, losses, lessons))
                          FROM scores WHERE player = page.id AND class = 0)),
                    (SELECT coalesce(sum(unranked_wins), 0) FROM scores WHERE player = page.id AND class = 0))
                    ORDER BY lessons DESC, wins DESC, id)
             FROM (SELECT * FROM players WHERE games + lessons > 0 ORDER BY lessons DESC, wins DESC LIMIT ? OFFSET ?) AS page",
        );
        read_records(query.bind(take).bind(skip).fetch_one(&self.0).await?)
    }
}

impl Store {
    /// Sets the name that a player has outside classes. They keep any code that they have.
    pub async fn register(&mut self, player: PlayerId, name: &Name, code: &str) -> Result<()> {
        let write = sqlx::query(
            "INSERT INTO players (id, name, nickname, code) VALUES (?, ?, ?, ?)
             ON CONFLICT (id) DO UPDATE
             SET name = excluded.name, nickname = excluded.nickname, code = coalesce(code, excluded.code)",
        )
        .bind(player)
        .bind(&name.typed)
        .bind(name.nickname)
        .bind(code);
        self.write(write).await.map(drop)
    }

    /// Sets a player's scores outside classes to nothing: on one board, against one opponent or all.
    /// The lessons that they taught stay theirs.
    pub async fn reset_scores(
        &mut self,
        player: PlayerId,
        size: Size,
        opponent: Option<Opponent>,
    ) -> Result<()> {
        let write = sqlx::query(
            "UPDATE scores SET wins = 0, draws = 0, losses = 0, winless = 0, unranked_wins = 0
             WHERE player = ? AND class = 0 AND board = ? AND opponent = coalesce(?, opponent)",
        )
        .bind(player)
        .bind(size.to_string())
        .bind(opponent.map(Opponent::name));
        self.write(write).await.map(drop)
    }
}

/// All the rows come as one JSON array, since sqlx hands each row over between threads.
fn read_records(rows: String) -> Result<Vec<PlayerRecord>> {
    let score = |(opponent, size, wins, draws, losses, lessons): ScoreRow| PlayerScore {
        opponent,
        size,
        tally: Tally {
            wins,
            draws,
            losses,
        },
        lessons,
    };
    let record = |(player, typed, nickname, code, has_left, scores, unranked_wins): RecordRow| {
        let scores = scores.into_iter().map(score);
        PlayerRecord {
            player,
            name: name(player, typed, nickname),
            code,
            has_left: has_left != 0,
            scores: scores
                .filter(|score| score.tally.games() + score.lessons > 0)
                .collect(),
            unranked_wins,
        }
    };
    let rows: Vec<RecordRow> = serde_json::from_str(&rows)?;
    Ok(rows.into_iter().map(record).collect())
}

fn name(player: PlayerId, typed: Option<String>, nickname: Option<u32>) -> Name {
    let nickname = nickname.unwrap_or(Name::given_to(player).nickname);
    Name { typed, nickname }
}
