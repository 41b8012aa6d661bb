//! Players and their scores.

use super::{Reader, Store, connections::Result};
use crate::game::Size;
use crate::model::{ClassId, Name, PlayerId, PlayerRecord, PlayerScore, Profile};
use crate::opponent::Opponent;

/// A player's id, name, nickname, code, whether they have left, their scores as JSON, and their unranked wins.
type RecordRow = (
    PlayerId,
    Option<String>,
    Option<u32>,
    Option<String>,
    bool,
    String,
    u64,
);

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
             WHERE players.id = ?",
        );
        let row = query.bind(player).fetch_optional(&self.0).await?;
        let Some((class, code, typed, nickname, scores, stars)): Option<(
            _,
            _,
            _,
            _,
            String,
            String,
        )> = row
        else {
            return Ok(Profile::of_newcomer(player));
        };
        Ok(Profile {
            is_stored: true,
            name: name(player, typed, nickname),
            code,
            class,
            scores: serde_json::from_str(&scores)?,
            droughts: serde_json::from_str(&scores)?,
            stars: serde_json::from_str(&stars)?,
        })
    }

    pub async fn player_with_code(&self, code: &str) -> Result<Option<PlayerId>> {
        let query = sqlx::query_scalar("SELECT id FROM players WHERE code = ?").bind(code);
        Ok(query.fetch_optional(&self.0).await?)
    }

    /// In the order they joined.
    pub async fn class_records(&self, class: ClassId) -> Result<Vec<PlayerRecord>> {
        let query = sqlx::query_as(
            "SELECT player, pupils.name, pupils.nickname, iif(players.class = ?1, code, NULL), players.class IS NOT ?1,
                    (SELECT json_group_array(json_object('opponent', opponent, 'board', board,
                            'wins', wins, 'draws', draws, 'losses', losses, 'lessons', lessons))
                     FROM scores WHERE player = pupils.player AND class = ?1),
                    (SELECT coalesce(sum(unranked_wins), 0) FROM scores WHERE player = pupils.player AND class = ?1)
             FROM pupils JOIN players ON players.id = player
             WHERE pupils.class = ?1 ORDER BY pupils.id",
        );
        let rows = query.bind(class).fetch_all(&self.0).await?;
        rows.into_iter().map(read_record).collect()
    }

    /// Outside classes: those who have taught most first, and then those who have won most.
    pub async fn server_records(&self, skip: u32, take: u32) -> Result<Vec<PlayerRecord>> {
        let query = sqlx::query_as(
            "SELECT id, name, nickname, NULL, false,
                    (SELECT json_group_array(json_object('opponent', opponent, 'board', board,
                            'wins', wins, 'draws', draws, 'losses', losses, 'lessons', lessons))
                     FROM scores WHERE player = players.id AND class = 0),
                    (SELECT coalesce(sum(unranked_wins), 0) FROM scores WHERE player = players.id AND class = 0)
             FROM players WHERE games > 0 ORDER BY lessons DESC, wins DESC LIMIT ? OFFSET ?",
        );
        let rows = query.bind(take).bind(skip).fetch_all(&self.0).await?;
        rows.into_iter().map(read_record).collect()
    }
}

impl Store {
    /// Sets the name that a player has outside classes. They keep any code that they have.
    pub async fn register(&mut self, player: PlayerId, name: &Name, code: &str) -> Result<()> {
        sqlx::query(
            "INSERT INTO players (id, name, nickname, code) VALUES (?, ?, ?, ?)
             ON CONFLICT (id) DO UPDATE
             SET name = excluded.name, nickname = excluded.nickname, code = coalesce(code, excluded.code)",
        )
        .bind(player)
        .bind(&name.typed)
        .bind(name.nickname)
        .bind(code)
        .execute(&mut self.connection)
        .await?;
        Ok(())
    }

    /// Sets a player's scores outside classes to nothing: on one board, against one opponent or all.
    pub async fn reset_scores(
        &mut self,
        player: PlayerId,
        size: Size,
        opponent: Option<Opponent>,
    ) -> Result<()> {
        sqlx::query(
            "UPDATE scores SET wins = 0, draws = 0, losses = 0, lessons = 0, winless = 0, unranked_wins = 0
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

fn read_record(
    (player, typed, nickname, code, has_left, scores, unranked_wins): RecordRow,
) -> Result<PlayerRecord> {
    let mut scores: Vec<PlayerScore> = serde_json::from_str(&scores)?;
    scores.retain(|score| score.tally.games() > 0);
    Ok(PlayerRecord {
        player,
        name: name(player, typed, nickname),
        code,
        has_left,
        scores,
        unranked_wins,
    })
}

fn name(player: PlayerId, typed: Option<String>, nickname: Option<u32>) -> Name {
    let nickname = nickname.unwrap_or(Name::given_to(player).nickname);
    Name { typed, nickname }
}
