use std::io::Write;

use anyhow::{Result, anyhow};

use crate::args::RecordArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    record: RecordArgs,
    /// Print the final position as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let record = args.record.read()?;
    let referee = record.replay().map_err(|error| anyhow!(error))?;
    let name = |seat: usize| &*record.players[seat];
    let legal: Vec<String> = referee.view(referee.turn()).legal().iter().map(ToString::to_string).collect();
    let winners: Vec<&str> = referee.winners().into_iter().map(name).collect();
    let position = serde_json::json!({
        "scores": referee.scores(), "next": referee.next().map(name), "legal": legal, "winners": winners,
    });
    Ok(writeln!(std::io::stdout(), "{position}")?)
}
