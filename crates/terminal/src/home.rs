use std::{
    fs::DirBuilder,
    path::{Path, PathBuf},
};

use crate::{Error, Result};

/// The folder that keeps a user's records, unfinished games and seats at remote tables.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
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
