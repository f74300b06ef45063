//! One server's storage. A lock on the file stands in for leases.
//!
//! All tables append to the end of one log, and each row points back to its table's row before. An index by
//! table would make every move dirty a page of its own; this way a commit of hundreds of moves writes a few.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    path::Path,
    sync::{Mutex, MutexGuard},
    time::{Duration, SystemTime},
};

use rusqlite::{Connection, OpenFlags, OptionalExtension, Result, params};

use super::{Append, Claim, Lease, Log, StoreError};
use crate::code::TableCode;

/// "LIAR".
const APPLICATION_ID: i32 = 0x4c49_4152;

/// Step N takes a database from `user_version` N to N + 1. A released step never changes.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        code TEXT NOT NULL UNIQUE,
        last INTEGER NOT NULL,
        playing INTEGER NOT NULL,
        changed INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE log (id INTEGER PRIMARY KEY, before INTEGER, body TEXT NOT NULL) STRICT;
"];

/// Up to this size, every page is checked at the start. Past it, the list of tables and the log's end are.
const FULL_CHECK_BYTES: u64 = 64 << 20;

/// Within the time that the server allows itself to stop.
const WAIT_FOR_READERS: Duration = Duration::from_secs(3);

/// The ids of the rows that lead back from row `?1`.
const CHAIN: &str = "WITH RECURSIVE chain(id, before, body) AS (
    SELECT * FROM log WHERE id = ?1
    UNION ALL SELECT log.* FROM log JOIN chain ON log.id = chain.before AND log.id < chain.id)";

pub struct Sqlite {
    /// Apart from the writer, so that opening a table never waits for a commit.
    reader: Mutex<Connection>,
    writer: Mutex<Connection>,
    _lock: File,
}

impl Sqlite {
    pub fn open(path: &Path) -> Result<Sqlite, StoreError> {
        let name = path.display().to_string();
        let failed =
            |error: &dyn std::error::Error| StoreError::Failed(format!("cannot open {name}: {error}"));
        let (path, size) = prepare(path).map_err(|error| failed(&error))?;
        let lock = File::create(path.with_added_extension("lock")).map_err(|error| failed(&error))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::InUse(name.clone()),
            TryLockError::Error(error) => failed(&error),
        })?;

        let reader =
            Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_ONLY).map_err(|e| failed(&e))?;
        let version = match inspect(&reader, size) {
            Ok(version) if version > MIGRATIONS.len() => return Err(StoreError::Newer(name)),
            Ok(version) => version,
            Err(error) => return Err(StoreError::Damaged(name, error.to_string())),
        };
        let writer =
            Connection::open(&path).and_then(|writer| migrate(writer, version)).map_err(|e| failed(&e))?;
        Ok(Sqlite { reader: reader.into(), writer: writer.into(), _lock: lock })
    }

    pub fn create(&self, code: TableCode, body: String) -> Result<bool> {
        let mut writer = lock(&self.writer);
        let transaction = writer.transaction()?;
        transaction.prepare_cached("INSERT INTO log (body) VALUES (?)")?.execute([body])?;
        let insert =
            "INSERT INTO tables (code, last, playing, changed) VALUES (?, ?, 0, ?) ON CONFLICT DO NOTHING";
        let row = params![code.as_str(), transaction.last_insert_rowid(), now()];
        if transaction.prepare_cached(insert)?.execute(row)? == 0 {
            return Ok(false);
        }
        transaction.commit().map(|()| true)
    }

    pub fn claim(&self, code: TableCode) -> Result<Claim> {
        let reader = lock(&self.reader);
        let Some(lease) = find(&reader, code)? else { return Ok(Claim::Missing) };
        let mut chain = reader.prepare_cached(&format!("{CHAIN} SELECT body FROM chain"))?;
        let mut bodies = chain.query_map([lease.end], |row| row.get(0))?.collect::<Result<Vec<_>>>()?;
        bodies.reverse();
        Ok(Claim::Ours(lease, Log(bodies)))
    }

    pub fn exists(&self, code: TableCode) -> Result<bool> {
        Ok(find(&lock(&self.reader), code)?.is_some())
    }

    pub fn read(&self, code: TableCode) -> Result<Option<Log>> {
        Ok(if let Claim::Ours(_, log) = self.claim(code)? { Some(log) } else { None })
    }

    pub fn append(&self, appends: Vec<Append>) -> Result<Vec<Option<i64>>> {
        let mut writer = lock(&self.writer);
        let transaction = writer.transaction()?;
        let ends = {
            let mut last: i64 = transaction
                .prepare_cached("SELECT max(id) FROM log")?
                .query_row([], |row| Ok(row.get::<_, Option<i64>>(0)?.unwrap_or(0)))?;
            let advance = "UPDATE tables SET last = ?, playing = ?, changed = ? WHERE id = ? AND last = ?";
            let mut advance = transaction.prepare_cached(advance)?;
            let mut insert = transaction.prepare_cached("INSERT INTO log VALUES (?, ?, ?)")?;
            let now = now();
            let append = |Append { lease, body, playing }: Append| {
                if advance.execute((last + 1, playing, now, lease.table, lease.end))? == 0 {
                    return Ok(None);
                }
                last += 1;
                insert.execute((last, lease.end, body)).map(|_| Some(last))
            };
            appends.into_iter().map(append).collect::<Result<_>>()?
        };
        transaction.commit().map(|()| ends)
    }

    pub fn sweep(&self, keep: Duration, most: u32) -> Result<u64> {
        let old: Vec<(i64, i64)> = lock(&self.reader)
            .prepare_cached("SELECT id, last FROM tables WHERE NOT playing AND changed < ? LIMIT ?")?
            .query_map((now() - keep.as_secs() as i64, most), |row| row.try_into())?
            .collect::<Result<_>>()?;
        let mut writer = lock(&self.writer);
        let transaction = writer.transaction()?;
        for &(table, last) in &old {
            if transaction.execute("DELETE FROM tables WHERE id = ? AND last = ?", (table, last))? == 1 {
                transaction.execute(
                    &format!("{CHAIN} DELETE FROM log WHERE id IN (SELECT id FROM chain)"),
                    [last],
                )?;
            }
        }
        transaction.commit().map(|()| old.len() as u64)
    }

    /// Folds the write-ahead log into the main file, so that the file alone is a whole copy. SQLite cannot do
    /// that under another program's open read, so this waits for one, and fails if it does not end.
    pub fn close(&self) -> std::result::Result<(), StoreError> {
        let writer = lock(&self.writer);
        writer.busy_timeout(WAIT_FOR_READERS).map_err(StoreError::failed)?;
        let is_whole =
            |row: &rusqlite::Row| Ok(row.get::<_, i64>("log")? == row.get::<_, i64>("checkpointed")?);
        if writer.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], is_whole).map_err(StoreError::failed)? {
            return Ok(());
        }
        let file = writer.path().unwrap_or_default();
        Err(StoreError::Failed(format!(
            "another program is reading {file}, so the latest moves are only in {file}-wal; keep the two together"
        )))
    }
}

/// Creates the file if need be, for its owner alone since it holds hidden dice. Gives its real path and size.
fn prepare(path: &Path) -> std::io::Result<(std::path::PathBuf, u64)> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let size = options.create(true).append(true).open(path)?.metadata()?.len();
    Ok((path.canonicalize()?, size))
}

/// The schema's version, if the database is sound and ours.
fn inspect(reader: &Connection, size: u64) -> Result<usize, Box<dyn std::error::Error>> {
    let number = |query: &str| reader.query_row(query, [], |row| row.get::<_, i64>(0));
    let version = usize::try_from(number("PRAGMA user_version")?)?;
    if version == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0 {
        return Ok(0);
    }
    if number("PRAGMA application_id")? != i64::from(APPLICATION_ID) {
        return Err("it belongs to another program".into());
    }
    if version <= MIGRATIONS.len() {
        let check =
            if size <= FULL_CHECK_BYTES { "PRAGMA quick_check(1)" } else { "PRAGMA quick_check(tables)" };
        if reader.query_row(check, [], |row| row.get::<_, String>(0))? != "ok" {
            return Err("its integrity check failed".into());
        }
        number("SELECT count(body) FROM (SELECT body FROM log ORDER BY id DESC LIMIT 10000)")?;
    }
    Ok(version)
}

fn migrate(mut writer: Connection, version: usize) -> Result<Connection> {
    writer.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
    for (from, step) in MIGRATIONS.iter().enumerate().skip(version) {
        let transaction = writer.transaction()?;
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", from + 1)?;
        transaction.commit()?;
    }
    Ok(writer)
}

fn find(reader: &Connection, code: TableCode) -> Result<Option<Lease>> {
    let lease = |row: &rusqlite::Row| Ok(Lease { table: row.get(0)?, epoch: 0, end: row.get(1)? });
    reader
        .prepare_cached("SELECT id, last FROM tables WHERE code = ?")?
        .query_row([code.as_str()], lease)
        .optional()
}

/// A panic mid-transaction rolls it back, so a poisoned connection is sound.
fn lock(connection: &Mutex<Connection>) -> MutexGuard<'_, Connection> {
    connection.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
}
