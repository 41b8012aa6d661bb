//! The stars of the journey.

use super::{Store, connections::Result, values::json};
use crate::model::{PlayerId, Star};

impl Store {
    /// A step that was taken before keeps its first star.
    pub async fn add_stars(&mut self, player: PlayerId, stars: &[Star]) -> Result<()> {
        sqlx::query(
            "INSERT OR IGNORE INTO stars
             SELECT players.id, value ->> 'step', value ->> 'game' FROM players, json_each(?) WHERE players.id = ?",
        )
        .bind(json(&stars)?)
        .bind(player)
        .execute(&mut self.connection)
        .await?;
        Ok(())
    }
}
