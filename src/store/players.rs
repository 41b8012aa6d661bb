//! Players and their scores.

use super::{ClassId, PlayerId, Result, Store, parsed};
use crate::{game::Size, lab::Tally, opponent::Opponent};

/// What is known of a player.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub is_stored: bool,
    /// In their class, or else outside any.
    pub name: Name,
    /// Resumes them on another device. They have one once they have registered or joined.
    pub code: Option<String>,
    /// The class that they are a pupil of now.
    pub class: Option<ClassId>,
    /// In that class, or outside any.
    pub scores: Vec<Score>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, sqlx::FromRow)]
pub struct Name {
    pub typed: Option<String>,
    /// Picks a generated name, which each language words in its own way.
    pub nickname: u32,
}

/// A row of `scores`, from its opponent on.
pub(super) type ScoreRow = (String, String, u64, u64, u64, u64);

/// How one player has done against one opponent on one board.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub opponent: Opponent,
    pub size: Size,
    pub tally: Tally,
    /// How many lessons their wins taught it.
    pub lessons: u64,
}

impl Name {
    /// How many generated names there are.
    pub const NICKNAMES: u32 = 32 * 32;

    /// The name of a player who has not chosen one.
    pub fn given_to(player: PlayerId) -> Self {
        let nickname = u64::from(player) % u64::from(Self::NICKNAMES);
        Self {
            typed: None,
            nickname: u32::try_from(nickname).unwrap_or_default(),
        }
    }

    pub(super) fn stored(player: PlayerId, typed: Option<String>, nickname: Option<u32>) -> Self {
        Self {
            typed,
            nickname: nickname.unwrap_or(Self::given_to(player).nickname),
        }
    }
}

impl Score {
    pub(super) fn read((opponent, board, wins, draws, losses, lessons): ScoreRow) -> Result<Self> {
        Ok(Self {
            opponent: parsed(&opponent)?,
            size: parsed(&board)?,
            tally: Tally {
                wins,
                draws,
                losses,
            },
            lessons,
        })
    }
}

impl Profile {
    pub fn of_newcomer(player: PlayerId) -> Self {
        Self {
            name: Name::given_to(player),
            ..Self::default()
        }
    }

    pub fn tally(&self, opponent: Opponent, size: Size) -> Tally {
        let score = self
            .scores
            .iter()
            .find(|score| score.opponent == opponent && score.size == size);
        score.map(|score| score.tally).unwrap_or_default()
    }

    pub fn add(&mut self, change: Score) {
        self.is_stored = true;
        match self
            .scores
            .iter_mut()
            .find(|score| score.opponent == change.opponent && score.size == change.size)
        {
            Some(score) => {
                score.tally = score.tally + change.tally;
                score.lessons += change.lessons;
            }
            None => self.scores.push(change),
        }
    }
}

impl Store {
    pub async fn profile(&mut self, player: PlayerId) -> Result<Profile> {
        let row = sqlx::query_as(
            "SELECT players.class, code, iif(pupils.id, pupils.name, players.name),
                    iif(pupils.id, pupils.nickname, players.nickname)
             FROM players LEFT JOIN pupils ON pupils.class = players.class AND player = players.id
             WHERE players.id = ?",
        );
        let Some((class, code, typed, nickname)) = row
            .bind(player)
            .fetch_optional(&mut self.connection)
            .await?
        else {
            return Ok(Profile::of_newcomer(player));
        };
        let scores = sqlx::query_as(
            "SELECT opponent, board, wins, draws, losses, lessons FROM scores
             WHERE player = ? AND class = coalesce(?, 0)",
        );
        let scores = scores
            .bind(player)
            .bind(class)
            .fetch_all(&mut self.connection)
            .await?;
        let scores = scores.into_iter().map(Score::read).collect::<Result<_>>()?;
        Ok(Profile {
            is_stored: true,
            name: Name::stored(player, typed, nickname),
            code,
            class,
            scores,
        })
    }

    pub async fn player_with_code(&mut self, code: &str) -> Result<Option<PlayerId>> {
        let query = sqlx::query_scalar("SELECT id FROM players WHERE code = ?").bind(code);
        Ok(query.fetch_optional(&mut self.connection).await?)
    }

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
            "UPDATE scores SET wins = 0, draws = 0, losses = 0, lessons = 0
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
