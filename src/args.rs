//! Arguments that several commands share.

use std::{
    ffi::OsStr,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use liars_rules::{GAMES, Record, Rules};

/// Lists the games for help and completion, but lets any name through: the rules know the aliases and presets too, and
/// an unknown game is bad input rather than bad usage.
#[derive(Clone)]
pub struct GameName;

impl TypedValueParser for GameName {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(GAMES.iter().map(|game| PossibleValue::new(game.about().name))))
    }
}

/// A game and its rules.
#[derive(clap::Args)]
pub struct GameArgs {
    /// The game, or a preset such as perudo
    #[arg(value_parser = GameName)]
    game: String,
    /// A preset, then any options that override it: "dudo, exact=off" [default: classic]
    #[arg(long, short)]
    rules: Option<String>,
}

impl GameArgs {
    pub fn rules(&self) -> Result<Rules> {
        Ok(Rules::named(&self.game, self.rules.as_deref().unwrap_or_default())?)
    }
}

/// A record to read, and how to answer.
#[derive(clap::Args)]
pub struct RecordArgs {
    /// The record, or - for standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

impl RecordArgs {
    pub fn read(&self) -> Result<Record> {
        read_record(&self.file)
    }
}

/// Reads a file, or standard input for `-`.
pub fn read_record(path: &Path) -> Result<Record> {
    let stdin = path.as_os_str() == "-";
    let name = if stdin { "standard input".into() } else { path.to_string_lossy() };
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    if stdin { read(&mut io::stdin()) } else { File::open(path).and_then(|mut file| read(&mut file)) }
        .with_context(|| format!("cannot read {name}"))?;
    Record::from_bytes(&bytes).context(name.into_owned())
}
