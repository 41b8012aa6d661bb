//! Measuring what uses the database's space, and deleting what is unused.

use std::collections::HashSet;

use super::{
    Reader, Store,
    connections::Result,
    values::{json, machine_named},
};
use crate::model::{
    ClassId, ClassUsage, ClearUsage, DatabaseStatus, Footprint, MachineId, MachineUsage, PlayerId,
    PruneOptions, Unused, Usage,
};

const LARGEST_LISTED: usize = 20;
const GAMES_IN_A_SLICE: u32 = 2_000;

impl Reader {
    pub async fn condition(&self) -> Result<DatabaseStatus> {
        let query = sqlx::query_as(
            "SELECT (page_count - freelist_count) * page_size, page_count * page_size,
                    EXISTS (SELECT 1 FROM machines WHERE id = '(loose)'),
                    EXISTS (SELECT 1 FROM erasure)
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
        );
        let (used_bytes, file_bytes, has_staged_rows, is_erasing) =
            query.fetch_one(&self.0).await?;
        Ok(DatabaseStatus {
            used_bytes,
            file_bytes,
            has_staged_rows,
            is_erasing,
        })
    }

    pub async fn usage(&self) -> Result<Usage> {
        let query = sqlx::query_as(
            "SELECT coalesce((SELECT bytes FROM machine_sizes WHERE id = 'shared'), 0),
                    (SELECT count(*) FROM games) - (SELECT coalesce(sum(games), 0) FROM classes),
                    (SELECT count(*) FROM players)",
        );
        let (shared_machine_bytes, games, players): (_, i64, _) = query.fetch_one(&self.1).await?;
        let (mut machines, mut classes) = (self.own_machines(0).await?, self.class_sizes(0).await?);
        let counted = |count, each| Footprint {
            count,
            bytes: count * each,
        };
        Ok(Usage {
            shared_machine_bytes,
            own_machines: Footprint {
                count: machines.len() as u64,
                bytes: machines.iter().map(|machine| machine.bytes).sum(),
            },
            classes: Footprint {
                count: classes.len() as u64,
                bytes: classes.iter().map(|class| class.bytes).sum(),
            },
            games: counted(games.max(0).cast_unsigned(), Footprint::BYTES_FOR_A_GAME),
            players: counted(players, Footprint::BYTES_FOR_A_PLAYER),
            largest_machines: machines.drain(..).take(LARGEST_LISTED).collect(),
            largest_classes: classes.drain(..).take(LARGEST_LISTED).collect(),
        })
    }

    /// A player and their own machine stay while either is used, and a pupil stays with their class.
    pub async fn unused(&self, pruning: PruneOptions) -> Result<Unused> {
        let classes = match pruning.classes {
            true => self.class_sizes(pruning.older_than).await?,
            false => Vec::new(),
        };
        let doomed: Vec<_> = classes.iter().map(|class| class.id).collect();
        let players = sqlx::query_scalar(
            "SELECT id FROM players WHERE used_on <= unixepoch() / 86400 - ?1 AND merged_into IS NULL
             AND NOT EXISTS (SELECT 1 FROM pupils
                             WHERE player = players.id AND class NOT IN (SELECT value FROM json_each(?2)))
             AND NOT EXISTS (SELECT 1 FROM machines
                             WHERE id = printf('own-%x', players.id) AND used_on > unixepoch() / 86400 - ?1)",
        );
        let players = players.bind(pruning.older_than).bind(json(&doomed)?);
        let players: Vec<PlayerId> = players.fetch_all(&self.1).await?;
        let games = sqlx::query_scalar(
            "SELECT count(*) FROM games WHERE class IS NULL AND player IN (SELECT value FROM json_each(?))",
        );
        let machines = self.own_machines(pruning.older_than).await?;
        let going: HashSet<_> = machines.iter().map(|it| it.machine).collect();
        let mut clears = self.old_clears(pruning.older_than).await?;
        clears.retain(|clear| match clear.machine.class() {
            Some(class) => pruning.classes && !doomed.contains(&class),
            None => !going.contains(&clear.machine),
        });
        Ok(Unused {
            machines,
            clears,
            games: games.bind(json(&players)?).fetch_one(&self.1).await?,
            players,
            classes,
        })
    }

    async fn old_clears(&self, days: u32) -> Result<Vec<ClearUsage>> {
        let query = sqlx::query_as(
            "SELECT machine, number, (SELECT sum(length(bytes)) FROM cleared_parts WHERE clear = cleared_machines.id)
             FROM cleared_machines WHERE machine <> '(loose)' AND made_on <= unixepoch() / 86400 - ?",
        );
        let read = |(machine, id, bytes): (String, _, _)| {
            let machine = machine_named(&machine)?;
            Ok(ClearUsage { machine, id, bytes })
        };
        let rows = query.bind(days).fetch_all(&self.1).await?;
        rows.into_iter().map(read).collect()
    }

    /// The machines that, like their owners, have been unused for this many days, largest first.
    async fn own_machines(&self, days: u32) -> Result<Vec<MachineUsage>> {
        let query = sqlx::query_as(
            "SELECT id, bytes, max(0, unixepoch() / 86400 - used_on) AS unused FROM machine_sizes
             WHERE id GLOB 'own-*' AND unused >= ?1
               AND id NOT IN (SELECT printf('own-%x', id) FROM players WHERE ?1 AND used_on > unixepoch() / 86400 - ?1)
             ORDER BY bytes DESC",
        );
        let read = |(machine, bytes, unused_days): (String, _, _)| {
            Ok(MachineUsage {
                machine: machine_named(&machine)?,
                bytes,
                unused_days,
            })
        };
        let rows = query.bind(days).fetch_all(&self.1).await?;
        rows.into_iter().map(read).collect()
    }

    /// The classes that have been unused for this many days, largest first.
    async fn class_sizes(&self, days: u32) -> Result<Vec<ClassUsage>> {
        // The ids of all a class's machines begin with the id of its shared one.
        let query = sqlx::query_as(
            "SELECT classes.id, code, name, games * ?2 + coalesce(sum(bytes), 0) AS total,
                    max(0, unixepoch() / 86400 - max(classes.used_on, coalesce(max(its.used_on), 0))) AS unused
             FROM classes LEFT JOIN machine_sizes AS its
               ON its.id >= printf('class-%x', classes.id) AND its.id < printf('class-%x.', classes.id)
             GROUP BY classes.id HAVING unused >= ?1 ORDER BY total DESC",
        );
        let read = |(id, code, name, bytes, unused_days)| ClassUsage {
            id,
            code,
            name,
            bytes,
            unused_days,
        };
        let query = query
            .bind(days)
            .bind(Footprint::BYTES_FOR_A_GAME.cast_signed());
        let rows = query.fetch_all(&self.1).await?;
        Ok(rows.into_iter().map(read).collect())
    }
}

impl Store {
    /// Deletes these machines, except any used within `days`. Their rows are left to be swept.
    pub async fn delete_machines(&mut self, machines: &[MachineId], days: u32) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM machines WHERE id IN (SELECT value FROM json_each(?1))
             AND (?2 = 0 OR used_on <= unixepoch() / 86400 - ?2)",
        );
        let delete = delete.bind(json(&machines)?).bind(days);
        self.write(delete).await.map(drop)
    }

    /// Detaches these clears, and leaves their rows to be swept.
    pub async fn delete_clears(&mut self, clears: &[ClearUsage]) -> Result<()> {
        let delete = sqlx::query(
            "INSERT OR IGNORE INTO machines (id) VALUES ('(loose)');
             UPDATE cleared_machines SET machine = '(loose)'
             WHERE (machine, number) IN (SELECT value ->> 'machine', value ->> 'id' FROM json_each(?))",
        );
        self.write(delete.bind(json(&clears)?)).await.map(drop)
    }

    /// Deletes these players, except pupils and any who played within `days`. Their games stay.
    pub async fn delete_players(&mut self, players: &[PlayerId], days: u32) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM players WHERE id IN (SELECT value FROM json_each(?))
             AND used_on <= unixepoch() / 86400 - ? AND NOT EXISTS (SELECT 1 FROM pupils WHERE player = players.id)",
        );
        let delete = delete.bind(json(&players)?).bind(days);
        self.write(delete).await.map(drop)
    }

    /// Deletes the games of deleted players in the slice after this id, and gives the slice's last id.
    pub async fn sweep_games(&mut self, after: i64) -> Result<Option<i64>> {
        let last = sqlx::query_scalar(
            "SELECT max(id) FROM (SELECT id FROM games WHERE id > ? ORDER BY id LIMIT ?)",
        );
        let last = last.bind(after).bind(GAMES_IN_A_SLICE);
        let last: Option<i64> = last.fetch_one(&mut self.connection).await?;
        let delete = sqlx::query(
            "DELETE FROM games WHERE id > ? AND id <= ? AND +class IS NULL AND player NOT IN (SELECT id FROM players)",
        );
        self.write(delete.bind(after).bind(last)).await?;
        Ok(last)
    }

    /// Deletes a slice of the games of a class that is about to go, unless they would all fit in
    /// one. Says whether it did.
    pub async fn delete_some_games(&mut self, class: ClassId) -> Result<bool> {
        let delete = sqlx::query(
            "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE class = ?1 LIMIT ?2 OFFSET ?2)",
        );
        let delete = delete.bind(class).bind(GAMES_IN_A_SLICE);
        Ok(self.write(delete).await? > 0)
    }
}
