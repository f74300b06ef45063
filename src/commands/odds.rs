use std::io::Write;

use anyhow::Result;
use liars_coach::{Chance, OddsTable, percent};
use liars_rules::{Hand, capital};

use crate::{
    args::GameArgs,
    style::{BOLD, DIM, GREEN, RED, YELLOW},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  liars odds dice --hand \"1 3 3 4 6\" --total 15 \"five 3s\"
  liars odds dice --rules dudo --hand 13346 --players 4
  liars odds poker --hand B76389421A --players 5 \"five 8s\"
  liars odds common-hand --hand \"4 4 4 2 5\"
  liars odds mia 62")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// A bid or claim; without one, a table of them all
    bid: Vec<String>,
    /// Your dice or serial number. In a cup game: the dice that you keep, or a whole cup for its best reroll
    #[arg(long, default_value = "", hide_default_value = true)]
    hand: String,
    /// All the dice or digits in play, yours included
    #[arg(long, value_name = "N")]
    total: Option<usize>,
    /// How many are playing, if the others have full hands
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let rules = args.game.rules()?;
    let odds = liars_coach::odds(&rules, &args.hand, args.total, args.players)?;
    let mut out = anstream::stdout().lock();
    if !args.bid.is_empty() {
        let chance = Chance::new(&odds, odds.read(&args.bid.join(" "))?);
        let text = match args.json {
            true => serde_json::to_string(&chance)?,
            false => format!(
                "{}: {BOLD}{}{BOLD:#}{}",
                capital(&chance.words),
                percent(chance.probability),
                aside(&chance)
            ),
        };
        return Ok(writeln!(out, "{text}")?);
    }
    let table = OddsTable::new(&rules, &odds);
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&table)?)?);
    }
    let hand = if table.hand.is_empty() { String::new() } else { format!(", holding {}", table.hand) };
    let total = table.total.map(|total| format!(", {} in play", rules.about().pieces.noun().count(total)));
    writeln!(out, "{BOLD}{}{BOLD:#} ({rules}){}{hand}\n", rules.about().title(), total.unwrap_or_default())?;
    if table.chances[0].face.is_some() {
        grid(&mut out, &table.chances)
    } else {
        ladder(&mut out, &table.chances)
    }
}

fn aside(chance: &Chance) -> String {
    match (chance.exactly, &chance.reroll) {
        (Some(exactly), _) => format!(" (exactly that: {})", percent(exactly)),
        (_, Some(dice)) if !dice.is_empty() => {
            format!(" (reroll {})", dice.iter().copied().collect::<Hand>())
        }
        _ => String::new(),
    }
}

fn cell(chance: &Chance) -> String {
    let style = match chance.probability {
        0.65.. => GREEN,
        0.35.. => YELLOW,
        0.005.. => RED,
        _ => DIM,
    };
    format!("{style}{:>6}{style:#}", percent(chance.probability))
}

/// Quantities down and faces across, until every bid is hopeless.
fn grid(out: &mut impl Write, chances: &[Chance]) -> Result<()> {
    let columns: Vec<&[Chance]> = chances.chunk_by(|a, b| a.face == b.face).collect();
    let faces = columns.iter().filter_map(|column| column[0].face).map(|face| format!("{face:>5}s"));
    writeln!(out, "{BOLD}At least{}{BOLD:#}", faces.collect::<String>())?;
    for row in 0..columns[0].len() {
        writeln!(
            out,
            "{:>8}{}",
            row + 1,
            columns.iter().map(|column| cell(&column[row])).collect::<String>()
        )?;
        if columns.iter().all(|column| column[row].probability < 0.005) {
            break;
        }
    }
    Ok(())
}

fn ladder(out: &mut impl Write, chances: &[Chance]) -> Result<()> {
    let width = chances.iter().map(|chance| chance.words.len()).max().unwrap_or(0).max("At least".len());
    writeln!(out, "{BOLD}At least{BOLD:#}")?;
    for chance in chances {
        writeln!(out, "{:width$}{}{}", chance.words, cell(chance), aside(chance))?;
    }
    Ok(())
}
