//! A game's two files. Until it ends, its record has a `?` for every die that has not been shown, and a
//! private log has them all, so that resuming deals nothing again.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use liars_rules::Record;
use serde::{Deserialize, Serialize};

use super::setup::{bots_of, lone_person};
use crate::{Error, Home, Result, text};

/// The folder of the logs.
pub const LOGS: &str = "unfinished";

/// A log's first line, after a `#`. The rest is the whole record.
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub record: PathBuf,
    pub seed: Option<u64>,
}

pub struct Save {
    header: Header,
    /// The log, which is only added to, and is locked while the game is being played.
    log: File,
    log_path: PathBuf,
    /// How many bytes of the whole record it has.
    logged: usize,
}

/// Makes an empty file for a new game's record: the `chosen` one, or a new one in `home`.
pub fn claim(home: &Home, record: &Record, chosen: Option<&Path>) -> Result<PathBuf> {
    // A game that cannot have its log leaves no empty record behind.
    home.folder(LOGS)?;
    let Some(path) = chosen else {
        let folder = home.folder("games")?;
        let taken = fs::read_dir(&folder).map_err(Error::file("read", &folder))?.count();
        let paths =
            (taken + 1..).map(|number| folder.join(format!("{number}-{}.txt", record.rules.about().name)));
        let mut made = paths.filter_map(|path| match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => None,
            made => Some(made.map_err(Error::file("write", &path)).map(|_| path.clone())),
        });
        return made.next().expect("the numbers never run out");
    };
    let is_empty = || fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == 0);
    match File::create_new(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(Error::file("write", path)(error)),
        Err(_) if !is_empty() => Err(Error::new(format!(
            "{0} already exists. Choose another name or, to go on with that game: liars play --resume {0}",
            text::shell_word(&path.to_string_lossy())
        ))),
        _ => Ok(path.into()),
    }
}

/// The file itself, whatever links lead to it and whichever folder is current.
pub fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| std::path::absolute(path).unwrap_or_else(|_| path.into()))
}

/// What the people at the keyboard may read while the game is on.
pub fn shown(record: &Record) -> String {
    record.as_seen_by(lone_person(&bots_of(record))).to_string()
}

/// Changes what a file holds, so that a crash leaves either the old text or the new.
fn replace(path: &Path, text: &str, durable: bool) -> io::Result<()> {
    let mut new = tempfile::Builder::new().prefix(".liars").tempfile_in(path.parent().unwrap_or(path))?;
    new.write_all(text.as_bytes())?;
    if let Ok(old) = fs::metadata(path) {
        new.as_file().set_permissions(old.permissions())?;
    }
    if durable {
        new.as_file().sync_data()?;
    }
    Ok(new.persist(path).map(drop)?)
}

impl Save {
    pub fn new(home: &Home, record: &Path, seed: Option<u64>) -> Result<Save> {
        let (folder, header) = (home.folder(LOGS)?, Header { record: real_path(record), seed });
        let begin = || -> io::Result<_> {
            let line = serde_json::to_string(&header)?;
            let (mut log, log_path) =
                tempfile::Builder::new().prefix("game-").suffix(".txt").tempfile_in(&folder)?.keep()?;
            log.lock()?;
            writeln!(log, "# {line}").map(|()| (log, log_path))
        };
        let (log, log_path) = begin().map_err(Error::file("start saving", record))?;
        Ok(Save { header, log, log_path, logged: 0 })
    }

    pub fn record_path(&self) -> &Path {
        &self.header.record
    }

    /// Brings both files up to date. When the game is `over`, the record has everything and the log goes.
    pub fn write(&mut self, record: &Record, over: bool) -> Result<()> {
        let whole = record.to_string();
        let logged = self.log.write_all(&whole.as_bytes()[self.logged..]).and_then(|()| self.log.sync_data());
        logged.map_err(Error::file("write", &self.log_path))?;
        self.logged = whole.len();
        let path = &self.header.record;
        replace(path, &if over { whole } else { shown(record) }, over).map_err(Error::file("write", path))?;
        if over {
            fs::remove_file(&self.log_path).map_err(Error::file("remove", &self.log_path))?;
        }
        Ok(())
    }
}
