//! An unfinished game's private log. A game has one however often it is resumed, and it is only added to, so no
//! crash can leave an older copy.

use std::{
    fs::{self, File},
    io::{self, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use liars_rules::{Record, Transcript};
use serde::{Deserialize, Serialize};

use crate::{Error, Home, Result, file};

/// The folder of the logs.
pub const LOGS: &str = "unfinished";

/// A comment that begins each sitting. The other lines are the whole record.
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub record: PathBuf,
    pub seed: Option<u64>,
}

/// What a log holds.
pub struct Contents {
    /// That of the last sitting.
    pub header: Header,
    pub record: Record,
    /// The bytes in its whole lines.
    length: u64,
}

impl Contents {
    /// `None` for a file that is not a log.
    pub fn parse(bytes: &[u8]) -> Option<Contents> {
        // A crash can cut the last line short. Nobody was shown what it said.
        let text = str::from_utf8(&bytes[..=bytes.iter().rposition(|&byte| byte == b'\n')?]).ok()?;
        let header =
            text.lines().rev().find_map(|line| serde_json::from_str(line.strip_prefix("# ")?).ok())?;
        Some(Contents { header, record: text.parse().ok()?, length: text.len() as u64 })
    }
}

/// An open log. It is locked, so no other process can take the game up.
pub struct Log {
    file: File,
    path: PathBuf,
    /// Where its whole lines end.
    length: u64,
    /// The record in it.
    written: Transcript,
}

impl Log {
    /// An empty log for `record`.
    pub fn create(home: &Home, record: &Record) -> Result<Log> {
        let folder = home.folder(LOGS)?;
        let create = || -> io::Result<_> {
            let (file, path) =
                tempfile::Builder::new().prefix("game-").suffix(".txt").tempfile_in(&folder)?.keep()?;
            file.lock()?;
            Ok(Log { file, path, length: 0, written: Transcript::whole(record) })
        };
        create().map_err(Error::file("write in", &folder))
    }

    /// `None` for a game that is being played, and for a file that is not a log.
    pub fn open(path: PathBuf) -> Option<(Log, Contents)> {
        let file = File::options().read(true).write(true).open(&path).ok()?;
        file.try_lock().ok()?;
        let contents = Contents::parse(&file::read_from(&file).ok()?)?;
        let mut written = Transcript::whole(&contents.record);
        written.update(&contents.record);
        Some((Log { file, path, length: contents.length, written }, contents))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The record in it, with every die.
    pub fn text(&self) -> &str {
        self.written.text()
    }

    /// Begins a sitting, in place of any torn line.
    pub fn begin(&mut self, header: &Header) -> io::Result<()> {
        let line = format!("# {}\n", serde_json::to_string(header)?);
        self.file.set_len(self.length)?;
        self.file.seek(SeekFrom::End(0))?;
        self.file.write_all(line.as_bytes())
    }

    /// Adds what is new in `record`, and waits for the disk.
    pub fn append(&mut self, record: &Record) -> Result<()> {
        let logged = self.written.update(record);
        let news = &self.written.text().as_bytes()[logged..];
        self.file
            .write_all(news)
            .and_then(|()| self.file.sync_data())
            .map_err(Error::file("write", &self.path))
    }

    pub fn remove(&self) -> Result<()> {
        fs::remove_file(&self.path).map_err(Error::file("remove", &self.path))
    }
}
