//! Classes and their settings.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{ClassId, MachineId, Reader, Result, Store, json};
use crate::{game::Size, opponent::Opponent};

#[derive(Clone, Debug)]
pub struct Class {
    pub id: ClassId,
    /// What pupils type to join.
    pub code: String,
    pub name: String,
    pub settings: Settings,
}

/// The teacher's choices. They are stored as JSON, so a new one needs only its default.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(deserialize_with = "from_text")]
    pub opponent: Opponent,
    #[serde(deserialize_with = "from_text")]
    pub board: Size,
    pub pupils_begin: bool,
    pub machine_each: bool,
    pub paused: bool,
    pub locked: bool,
    pub hints: bool,
    pub ranking: bool,
    pub typed_names: bool,
    /// Which of the server's addresses pupils are sent to.
    pub address: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            // The learner would be unbeatable before half the class had finished a game.
            opponent: Opponent::ROTE,
            board: Size::CLASSIC,
            pupils_begin: true,
            machine_each: false,
            paused: false,
            locked: false,
            hints: true,
            ranking: true,
            typed_names: false,
            address: None,
        }
    }
}

impl Store {
    pub async fn classes(&mut self) -> Result<Vec<Class>> {
        let rows: Vec<(ClassId, String, String, String)> =
            sqlx::query_as("SELECT id, code, name, settings FROM classes")
                .fetch_all(&mut self.connection)
                .await?;
        let read = |(id, code, name, settings): (_, _, _, String)| {
            Ok(Class {
                id,
                code,
                name,
                settings: serde_json::from_str(&settings)?,
            })
        };
        rows.into_iter().map(read).collect()
    }

    pub async fn save_class(&mut self, class: &Class) -> Result<()> {
        sqlx::query(
            "INSERT INTO classes (id, code, name, settings) VALUES (?, ?, ?, ?)
             ON CONFLICT (id) DO UPDATE SET name = excluded.name, settings = excluded.settings",
        )
        .bind(class.id)
        .bind(&class.code)
        .bind(&class.name)
        .bind(json(&class.settings)?)
        .execute(&mut self.connection)
        .await?;
        Ok(())
    }

    /// Deletes its pupils, scores, games and machines, and the players who were nothing but its pupils.
    pub async fn delete_class(&mut self, class: ClassId) -> Result<()> {
        let mut transaction = self.begin().await?;
        for statement in [
            "DELETE FROM players
             WHERE id IN (SELECT player FROM pupils WHERE class = ?1) AND nickname IS NULL
               AND NOT EXISTS (SELECT 1 FROM pupils WHERE player = players.id AND class <> ?1)
               AND NOT EXISTS (SELECT 1 FROM scores WHERE player = players.id AND class <> ?1)",
            "DELETE FROM scores WHERE class = ? AND class <> 0",
            "DELETE FROM classes WHERE id = ?",
        ] {
            sqlx::query(statement)
                .bind(class)
                .execute(&mut *transaction)
                .await?;
        }
        // A pupil's machine is named by the class's machine, a hyphen, and more.
        sqlx::query("DELETE FROM machines WHERE id = ?1 OR (id > ?1 || '-' AND id < ?1 || '.')")
            .bind(MachineId::Class(class).to_string())
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }
}

impl Reader {
    /// How many games have been counted in a class. A clear does not change it.
    pub async fn class_games(&self, class: ClassId) -> Result<u64> {
        let query = sqlx::query_scalar("SELECT games FROM classes WHERE id = ?").bind(class);
        Ok(query.fetch_optional(&self.0).await?.unwrap_or_default())
    }
}

fn from_text<'de, D: Deserializer<'de>, T: std::str::FromStr<Err: std::fmt::Display>>(
    deserializer: D,
) -> Result<T, D::Error> {
    String::deserialize(deserializer)?
        .parse()
        .map_err(de::Error::custom)
}
