//! Finding the games that were interrupted.

use std::{
    fs::{self, File},
    io::{ErrorKind, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

use liars_rules::Record;

use super::save::{self, Header, LOGS};
use crate::{Error, Home, Result};

/// An interrupted game. No other process can take it up while this value lives.
pub struct Unfinished {
    pub(super) record: Record,
    header: Header,
    log_path: PathBuf,
    saved: SystemTime,
    _lock: File,
}

impl Unfinished {
    /// Every interrupted game, the latest first. Each is read only when it is reached.
    pub fn all(home: &Home) -> Result<impl Iterator<Item = Unfinished> + use<>> {
        Ok(home.latest_first(LOGS)?.into_iter().filter_map(|(saved, path)| Unfinished::read(path, saved)))
    }

    /// The game whose record is at `path`, or else the latest one.
    pub fn find(home: &Home, path: Option<&Path>) -> Result<Unfinished> {
        let Some(path) = path else {
            return Unfinished::all(home)?
                .next()
                .ok_or_else(|| Error::new("There is no interrupted game to resume."));
        };
        let real = save::real_path(path);
        let text = read_bytes(path).map_err(Error::file("read", path));
        let holds_it =
            |game: &Unfinished| text.as_ref().map_or(true, |text| save::is_state_of(&game.record, text));
        if let Some(game) = Unfinished::all(home)?.find(|game| game.header.record == real && holds_it(game)) {
            return Ok(game);
        }
        let (text, name) = (text?, path.display());
        // The record may have been moved or renamed.
        if let Some(game) = Unfinished::all(home)?.find(|game| save::shown(&game.record).as_bytes() == text) {
            return Ok(Unfinished { header: Header { record: real, ..game.header }, ..game });
        }
        let record = Record::from_bytes(&text).map_err(|error| Error::new(format!("{name}: {error}")))?;
        if record.replay().is_ok_and(|referee| referee.is_over()) {
            return Err(Error::new(format!("The game in {name} is over.")));
        }
        // Or it may have been edited, and is then left as it is.
        Unfinished::all(home)?.find(|game| game.header.record == real).ok_or_else(|| {
            Error::new(format!("The game in {name} is open in another window, or was not played by this user on this computer."))
        })
    }

    /// `None` for a game that is being played, and for a file that is not a log.
    fn read(log_path: PathBuf, saved: SystemTime) -> Option<Unfinished> {
        let (mut file, mut bytes) = (File::open(&log_path).ok()?, Vec::new());
        file.try_lock().ok()?;
        file.read_to_end(&mut bytes).ok()?;
        // A crash can cut the last line short. Nobody was shown what it said.
        let text = str::from_utf8(&bytes[..bytes.iter().rposition(|&byte| byte == b'\n')?]).ok()?;
        let header = serde_json::from_str(text.lines().next()?.strip_prefix('#')?).ok()?;
        Some(Unfinished { record: text.parse().ok()?, header, log_path, saved, _lock: file })
    }

    /// "Liar's Dice, round 3, with 4 players, 2 hours ago"
    pub fn summary(&self) -> String {
        let round = self.record.replay().map_or(0, |referee| referee.standing().rounds_played()) + 1;
        let ago = match self.saved.elapsed().unwrap_or_default().as_secs() / 60 {
            0..2 => "just now".to_owned(),
            minutes @ 2..120 => format!("{minutes} minutes ago"),
            minutes @ 120..2880 => format!("{} hours ago", minutes / 60),
            minutes => format!("{} days ago", minutes / 1440),
        };
        format!(
            "{}, round {round}, {} players, {ago}",
            self.record.rules.about().title,
            self.record.players.len()
        )
    }

    /// Gives the game up. Its record stays as it is.
    pub fn discard(self) -> Result<()> {
        fs::remove_file(&self.log_path).map_err(Error::file("remove", &self.log_path))
    }

    pub(super) fn seed(&self) -> Option<u64> {
        self.header.seed
    }

    pub(super) fn record_path(&self) -> &Path {
        &self.header.record
    }

    /// Whether writing the record again would lose nothing.
    pub(super) fn owns_its_record(&self) -> bool {
        match read_bytes(&self.header.record) {
            Ok(text) => save::is_state_of(&self.record, &text),
            Err(error) => {
                error.kind() == ErrorKind::NotFound && self.header.record.parent().is_some_and(Path::is_dir)
            }
        }
    }
}

fn read_bytes(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
