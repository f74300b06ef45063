//! Files that are checked before a long run, and replaced in one step after it.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

#[derive(PartialEq)]
pub struct Output(PathBuf);

impl Output {
    pub fn both(first: Option<PathBuf>, second: Option<PathBuf>) -> Result<(Option<Output>, Option<Output>)> {
        let first = first.map(Output::new).transpose()?;
        let second = second.map(Output::new).transpose()?;
        ensure!(first.is_none() || first != second, "--save and --export need a file each");
        Ok((first, second))
    }

    fn new(path: PathBuf) -> Result<Output> {
        ensure!(!path.is_dir(), "cannot write {}: it is a folder", path.display());
        let resolved = fs::canonicalize(&path).or_else(|_| std::path::absolute(&path));
        let checked = resolved.map(Output).and_then(|output| match output.is_stream() {
            true => Ok(output),
            false => output.draft().map(|_| output),
        });
        checked.with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn write(&self, contents: impl Fn(&mut BufWriter<&File>) -> io::Result<()>) -> Result<()> {
        let fill = |file: &File| {
            let mut out = BufWriter::new(file);
            contents(&mut out).and_then(|()| out.flush())
        };
        let write = || {
            if self.is_stream() {
                return fill(&File::create(&self.0)?);
            }
            let draft = self.draft()?;
            fill(draft.as_file())?;
            draft.as_file().sync_all()?;
            draft.persist(&self.0).map(drop).map_err(io::Error::from)
        };
        write().with_context(|| format!("cannot write {}", self.0.display()))
    }

    /// A pipe or a device is written to, never replaced.
    fn is_stream(&self) -> bool {
        self.0.exists() && !self.0.is_file()
    }

    /// A temporary file in the same folder, with the permissions of any new file.
    fn draft(&self) -> io::Result<NamedTempFile> {
        tempfile::Builder::new()
            .make_in(self.0.parent().unwrap_or(Path::new(".")), |path| File::create_new(path))
    }
}
