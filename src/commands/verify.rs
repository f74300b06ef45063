use std::io::Write;

use anyhow::Result;

use crate::args::RecordArgs;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  liars verify liars-KXWRTB-1.txt")]
pub struct Args {
    #[command(flatten)]
    input: RecordArgs,
}

pub fn run(Args { input }: Args) -> Result<()> {
    let record = input.read()?;
    let liars_table::Verified { table, game, proofs, rolls } = liars_table::verify(&record)?;
    let mut out = std::io::stdout().lock();
    if input.json {
        let report = serde_json::json!({ "table": table, "game": game, "rolls": rolls, "proofs": proofs });
        return Ok(writeln!(out, "{report}")?);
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
