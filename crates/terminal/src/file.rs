//! Reading a file that may be anything.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use liars_rules::Record;

/// The file at `path`, up to one byte more than a record may have. Nothing that is saved here is larger.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_from(&File::open(path)?)
}

/// The same, for an open file.
pub fn read_from(file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
