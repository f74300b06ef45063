use std::io::Write;

use anyhow::Result;
use liars_table::{Proof, Verified};
use serde::Serialize;

use crate::args::RecordArgs;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  liars verify liars-KXWRTB-1.txt")]
pub struct Args {
    #[command(flatten)]
    input: RecordArgs,
}

/// What `--json` prints.
#[derive(Serialize)]
struct Report {
    table: String,
    game: u32,
    rolls: usize,
    proofs: Vec<Proof>,
}

pub fn run(Args { input }: Args) -> Result<()> {
    let record = input.read()?;
    let Verified { table, game, proofs, rolls } = liars_table::verify(&record)?;
    let mut out = std::io::stdout().lock();
    if input.json {
        return Ok(writeln!(out, "{}", serde_json::to_value(Report { table, game, rolls, proofs })?)?);
    }
    let rounds = liars_rules::Noun::Round.count(proofs.len());
    writeln!(
        out,
        "Table {table}, game {game}: every roll of {rounds} follows from its proof ({rolls} checked)."
    )?;
    for (seat, name) in record.players.iter().enumerate() {
        let mixed = proofs.iter().filter(|proof| !proof.entropy[seat].is_empty()).count();
        writeln!(out, "  {name} added randomness to {mixed} of them.")?;
    }
    Ok(())
}
