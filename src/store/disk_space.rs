//! The limit on the database's size, and the reserve that allows deleting things on a full disk.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use sqlx::AssertSqlSafe;

use super::connections::Result;
use super::open::lock;
use super::{OpenError, Store};

const MEGABYTE: u64 = 1 << 20;
/// Enough for the log to reach the main file, and then to hold a slice of deletions.
const LARGEST_RESERVE: u64 = 8 * MEGABYTE;
/// Opening needs this much for the log's index and its first writes.
const ROOM_TO_OPEN: u64 = 256 << 10;
const PAGES_IN_A_SLICE: u32 = 256;
/// SQLite's own default.
const NO_LIMIT: u64 = 0xffff_fffe;

impl Store {
    /// Past this size, writes fail as they would on a full disk, and the real disk stays usable.
    pub async fn limit_size(&mut self, megabytes: u32) -> Result<()> {
        let page_size = self.number("PRAGMA page_size").await?;
        self.most_pages = Some(u64::from(megabytes) * MEGABYTE / page_size);
        self.apply_limit(self.most_pages).await
    }

    /// Lifts the size limit until the next write, for a write that frees more than it takes.
    pub async fn lift_limit(&mut self) -> Result<()> {
        self.is_limit_lifted = true;
        self.apply_limit(None).await
    }

    /// Must be called before each write.
    pub async fn prepare_write(&mut self) -> Result<()> {
        self.verify().await?;
        if self.is_limit_lifted {
            self.apply_limit(self.most_pages).await?;
            self.is_limit_lifted = false;
        }
        if self.is_reserve_used {
            // After a checkpoint the log is reused and need not grow. Any failure shows in the write.
            let _ = self.settle().await;
        }
        Ok(())
    }

    /// Reserves disk space, because on a full disk even a deletion could not write its log. Says
    /// whether the reserve is as large as a database of this size needs.
    pub async fn keep_reserve(&mut self, database_bytes: u64) -> bool {
        let wanted = (2 * database_bytes).next_power_of_two();
        let (wanted, file) = (
            wanted.clamp(MEGABYTE, LARGEST_RESERVE),
            self.lock.try_clone(),
        );
        let filled = tokio::task::spawn_blocking(move || fill(file?, wanted)).await;
        let is_kept = filled.is_ok_and(|filled| filled.is_ok());
        self.is_reserve_used &= !is_kept;
        is_kept
    }

    pub fn use_reserve(&mut self) -> io::Result<()> {
        self.is_reserve_used = true;
        self.lock.set_len(0)
    }

    /// Gives some of the file's free pages back to the disk, and says whether more could follow.
    pub async fn shrink(&mut self) -> Result<bool> {
        let before = self.number("PRAGMA freelist_count").await?;
        let pragma = AssertSqlSafe(format!("PRAGMA incremental_vacuum({PAGES_IN_A_SLICE})"));
        sqlx::raw_sql(pragma).execute(&mut self.connection).await?;
        Ok((1..before).contains(&self.number("PRAGMA freelist_count").await?))
    }

    /// Makes a file from an earlier release able to [shrink](Self::shrink). That rewrites all of
    /// it, which takes as much room again and holds up every other write.
    pub async fn make_shrinkable(&mut self) -> Result<()> {
        if self.number("PRAGMA auto_vacuum").await? == 0 {
            // VACUUM's working copy is as large as the database, so it must not be held in RAM.
            self.run("PRAGMA temp_store = FILE; PRAGMA auto_vacuum = INCREMENTAL; VACUUM; PRAGMA temp_store = MEMORY").await?;
        }
        Ok(())
    }

    async fn apply_limit(&mut self, pages: Option<u64>) -> Result<()> {
        let pragma = format!("PRAGMA max_page_count = {}", pages.unwrap_or(NO_LIMIT));
        sqlx::raw_sql(AssertSqlSafe(pragma))
            .execute(&mut self.connection)
            .await?;
        Ok(())
    }

    pub async fn number(&mut self, pragma: &'static str) -> Result<u64> {
        let query = sqlx::query_scalar(pragma);
        Ok(query.fetch_one(&mut self.connection).await?)
    }
}

/// On a full disk, releases enough of the reserve for the database to be opened.
pub fn free_space_to_open(database: &Path) -> Result<(), OpenError> {
    let Ok(database) = database.canonicalize() else {
        return Ok(());
    };
    let probe = tempfile::tempfile_in(database.with_file_name(""))
        .and_then(|mut file| io::copy(&mut io::repeat(1).take(ROOM_TO_OPEN), &mut file));
    if let Err(OpenError::DiskFull) = probe.map_err(OpenError::from) {
        let reserve = lock(&database)?;
        reserve.set_len(reserve.metadata()?.len().saturating_sub(ROOM_TO_OPEN))?;
    }
    Ok(())
}

/// Releases the whole reserve of a database that is not open, so that things can be deleted.
pub fn release_reserve(database: &Path) -> Result<(), OpenError> {
    if !database.is_file() {
        return Err(OpenError::Missing);
    }
    Ok(lock(database)?.set_len(0)?)
}

/// Grows the reserve only if twice its size is free, so that it never fills the disk itself.
fn fill(mut file: File, wanted: u64) -> io::Result<()> {
    let held = file.seek(SeekFrom::End(0))?;
    if held >= wanted {
        return Ok(());
    }
    // The bytes are random, because a compressing file system would reserve no space for zeros.
    let mut block = vec![0; 1 << 18];
    fastrand::fill(&mut block);
    let mut blocks = (held..2 * wanted).step_by(block.len());
    let outcome = blocks.try_for_each(|_| file.write_all(&block));
    file.set_len(if outcome.is_ok() { wanted } else { held })?;
    outcome
}
