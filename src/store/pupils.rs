//! A class's list: its pupils, their names and codes, and their coming and going.

use engine::lab::PupilSlot;
use serde::{Deserialize, Serialize};
use sqlx::SqliteExecutor;

use super::connections::Result;
use super::values::{json, machine_named};
use super::{Reader, Store};
use crate::model::class_list::FullName;
use crate::model::{ClassId, MachineId, Name, PlayerId, Pupil, SchoolId};

#[derive(Serialize, Deserialize)]
struct PupilRow {
    player: PlayerId,
    name: Option<String>,
    nickname: u32,
    full_name: Option<FullName>,
    school_id: Option<SchoolId>,
    code: String,
    has_left: u8,
    is_active_today: u8,
}

impl Store {
    pub async fn pupils(&mut self, class: ClassId) -> Result<Vec<Pupil>> {
        pupils(&mut self.connection, class).await
    }

    /// Adds these pupils to a class, or changes their names and ids. A player keeps any code that they have.
    pub async fn save_pupils(&mut self, class: ClassId, pupils: &[Pupil]) -> Result<()> {
        let rows = json(&Vec::from_iter(pupils.iter().map(PupilRow::from)))?;
        let write = sqlx::query(SAVE_PUPILS).bind(class).bind(rows);
        self.write(write).await.map(drop)
    }

    /// Notes that a pupil has signed in today, and takes back one who had left.
    pub async fn sign_in(&mut self, pupil: PlayerId) -> Result<()> {
        let write = sqlx::query(
            "UPDATE players SET class = pupils.class FROM pupils WHERE players.id = ?1 AND player = ?1;
             UPDATE pupils SET active_on = day FROM today WHERE player = ?1",
        );
        self.write(write.bind(pupil)).await.map(drop)
    }

    /// Lets a pupil play outside their class. They stay on its list, with their results.
    pub async fn leave(&mut self, pupil: PlayerId) -> Result<()> {
        let write = sqlx::query("UPDATE players SET class = NULL WHERE id = ?").bind(pupil);
        self.write(write).await.map(drop)
    }

    /// Signs all of a pupil's browsers out, and frees their name. A new code replaces all their old ones.
    pub async fn sign_out(&mut self, pupil: PlayerId, new_code: Option<String>) -> Result<()> {
        let write = sqlx::query(
            "UPDATE players SET generation = generation + 1, code = iif(?2 IS NULL, code, iif(id = ?1, ?2, NULL))
             WHERE id = ?1 OR merged_into = ?1;
             UPDATE pupils SET active_on = NULL WHERE player = ?1",
        );
        self.write(write.bind(pupil).bind(new_code)).await.map(drop)
    }

    /// These pupils, and all who have been merged into them.
    pub async fn with_merged(&mut self, pupils: &[PlayerId]) -> Result<Vec<PlayerId>> {
        let query = sqlx::query_scalar(
            "SELECT value FROM json_each(?1)
             UNION SELECT id FROM players WHERE merged_into IN (SELECT value FROM json_each(?1))",
        );
        let query = query.bind(json(&pupils)?);
        Ok(query.fetch_all(&mut self.connection).await?)
    }

    pub async fn machines_in(&mut self, class: ClassId) -> Result<Vec<MachineId>> {
        machines_in(&mut self.connection, class).await
    }
}

impl Reader {
    /// In the order in which they were added.
    pub async fn pupils(&self, class: ClassId) -> Result<Vec<Pupil>> {
        pupils(&self.0, class).await
    }

    /// All the machines that a class and its pupils have, in free play and in every run.
    pub async fn machines_in(&self, class: ClassId) -> Result<Vec<MachineId>> {
        machines_in(&self.0, class).await
    }

    /// A pupil's position among those who are active today, and the number of those.
    pub async fn share(&self, class: ClassId, player: PlayerId) -> Result<PupilSlot> {
        let query = sqlx::query_as(
            "SELECT count(*) FILTER (WHERE id < (SELECT id FROM pupils WHERE player = ?2)), count(*)
             FROM pupils WHERE class = ?1 AND (active_on = (SELECT day FROM today) OR player = ?2)",
        );
        let (place, pupils) = query.bind(class).bind(player).fetch_one(&self.0).await?;
        Ok(PupilSlot { place, pupils })
    }
}

async fn pupils(executor: impl SqliteExecutor<'_>, class: ClassId) -> Result<Vec<Pupil>> {
    let query = sqlx::query_scalar(
        "SELECT json_group_array(json_object('player', player, 'name', pupils.name, 'nickname', pupils.nickname,
                'full_name', json(iif(full_name IS NULL, NULL,
                    json_object('text', full_name, 'given', given_name, 'family', family_name))),
                'school_id', school_id, 'code', coalesce(code, ''), 'has_left', players.class IS NULL,
                'is_active_today', active_on IS (SELECT day FROM today)) ORDER BY pupils.id)
         FROM pupils CROSS JOIN players ON players.id = player WHERE pupils.class = +?",
    );
    let rows: String = query.bind(class).fetch_one(executor).await?;
    let rows: Vec<PupilRow> = serde_json::from_str(&rows)?;
    Ok(rows.into_iter().map(Pupil::from).collect())
}

async fn machines_in(executor: impl SqliteExecutor<'_>, class: ClassId) -> Result<Vec<MachineId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM machines WHERE id = ?1 OR (id > ?1 || '-' AND id < ?1 || '.')",
    );
    let shared = MachineId::Class(class).to_string();
    let names: Vec<String> = query.bind(shared).fetch_all(executor).await?;
    names.iter().map(|name| machine_named(name)).collect()
}

const SAVE_PUPILS: &str = "
    INSERT INTO players (id, class, code) SELECT value ->> 'player', ?1, value ->> 'code' FROM jsonb_each(?2) WHERE true
    ON CONFLICT (id) DO UPDATE SET code = coalesce(code, excluded.code),
        class = iif(EXISTS (SELECT 1 FROM pupils WHERE player = players.id), class, ?1);
    INSERT INTO pupils (class, player, name, nickname, full_name, given_name, family_name, school_id, active_on)
    SELECT ?1, value ->> 'player', value ->> 'name', value ->> 'nickname', value ->> '$.full_name.text',
           value ->> '$.full_name.given', value ->> '$.full_name.family', value ->> 'school_id',
           iif(value ->> 'is_active_today', (SELECT day FROM today), NULL)
    FROM jsonb_each(?2) WHERE true
    ON CONFLICT (class, player) DO UPDATE
    SET name = excluded.name, nickname = excluded.nickname, full_name = excluded.full_name,
        given_name = excluded.given_name, family_name = excluded.family_name, school_id = excluded.school_id";

impl From<PupilRow> for Pupil {
    fn from(row: PupilRow) -> Self {
        Self {
            player: row.player,
            name: Name {
                typed: row.name,
                nickname: row.nickname,
            },
            full_name: row.full_name,
            school_id: row.school_id,
            code: row.code,
            has_left: row.has_left != 0,
            is_active_today: row.is_active_today != 0,
        }
    }
}

impl From<&Pupil> for PupilRow {
    fn from(pupil: &Pupil) -> Self {
        Self {
            player: pupil.player,
            name: pupil.name.typed.clone(),
            nickname: pupil.name.nickname,
            full_name: pupil.full_name.clone(),
            school_id: pupil.school_id.clone(),
            code: pupil.code.clone(),
            has_left: pupil.has_left.into(),
            is_active_today: pupil.is_active_today.into(),
        }
    }
}
