use std::{
    fs::{self, DirBuilder},
    path::{Path, PathBuf},
    time::SystemTime,
};

use crate::{Error, Result};

/// The folder that keeps a user's records, unfinished games and seats at remote tables.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    /// The folder of the records.
    pub(crate) const GAMES: &str = "games";

    /// `LIARS_HOME` if it is set, else `liars` in the user's data folder.
    pub fn of_user() -> Result<Home> {
        let chosen = std::env::var_os("LIARS_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let path = chosen.or_else(|| Some(dirs::data_local_dir()?.join("liars")));
        path.map(Home).ok_or_else(|| Error::new("There is no data folder to save games in. Set LIARS_HOME."))
    }

    /// This folder, which is made when it is first needed.
    pub fn at(path: &Path) -> Home {
        Home(path.into())
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The record in this folder that was written last.
    pub fn latest_game(&self) -> Result<PathBuf> {
        let mut records = self.latest_first(Home::GAMES)?.into_iter().map(|(_, path)| path);
        (records.find(|path| path.extension() == Some("txt".as_ref())))
            .ok_or_else(|| Error::new("You have no saved game yet. Play one, or name a record."))
    }

    /// The ordinary files in one of its folders, with when each was written.
    pub(crate) fn latest_first(&self, name: &str) -> Result<Vec<(SystemTime, PathBuf)>> {
        let folder = self.folder(name)?;
        let files = fs::read_dir(&folder).map_err(Error::file("read", &folder))?.flatten();
        let files = files.filter(|file| file.path().is_file());
        let mut files: Vec<_> =
            files.filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file.path()))).collect();
        files.sort_unstable_by(|a, b| b.cmp(a));
        Ok(files)
    }

    /// One of its folders, which only the user can open.
    pub(crate) fn folder(&self, name: &str) -> Result<PathBuf> {
        let path = self.0.join(name);
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&path).map_err(|error| {
            Error::new(format!(
                "cannot make {}: {error}. Set LIARS_HOME to use another folder.",
                path.display()
            ))
        })?;
        Ok(path)
    }
}
