//! The `liars` command line.

mod args;
mod commands;

use std::{io::ErrorKind, process::ExitCode};

use clap::{Parser, Subcommand};

/// Play, learn and solve Liar's Dice, Liar's Poker, Common Hand and Mia.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Referee a record and tell its story
    Replay(commands::replay::Args),
}

fn main() -> ExitCode {
    let done = match Cli::parse().command {
        Command::Replay(args) => commands::replay::run(args),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        // The reader of our output has seen enough, as in `liars replay FILE | head`.
        Err(error) if error.downcast_ref().map(std::io::Error::kind) == Some(ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
