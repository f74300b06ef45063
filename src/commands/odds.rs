use std::io::Write;

use anyhow::{Result, anyhow};
use liars_coach::{Chance, OddsTable, percent};
use liars_rules::{Hand, Rules, capital};

use crate::{
    args::GameArgs,
    style::{BOLD, DIM, GREEN, RED, YELLOW, with_stars},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  liars odds dice --hand \"1 3 3 4 6\" --total 15 \"five 3s\"
  liars odds dice --rules dudo --hand 13346 --players 4
  liars odds cantonese --hand 13346 --players 4 \"five 3s zhai\"
  liars odds chinese --rules wild=none --hand 13346 --players 4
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
    let table = OddsTable::new(&rules, &odds);
    let mut out = anstream::stdout().lock();
    if !args.bid.is_empty() {
        let mv =
            odds.read(&args.bid.join(" ")).map_err(|refusal| anyhow!(rules.spoken(refusal.message())))?;
        let chance = Chance::new(&rules, &odds, mv);
        if args.json {
            return Ok(writeln!(out, "{}", serde_json::to_string(&chance)?)?);
        }
        let words = capital(&chance.words);
        writeln!(out, "{words}: {BOLD}{}{BOLD:#}{}", percent(chance.probability), aside(&chance))?;
        return if chance.face == table.wild { Ok(()) } else { after_the_wilds(&mut out, &rules, &table) };
    }
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&table)?)?);
    }
    let hand = if table.hand.is_empty() { String::new() } else { format!(", holding {}", table.hand) };
    let total = table.total.map(|total| format!(", {} in play", rules.about().pieces.noun().count(total)));
    let hand = with_stars(&hand, &rules);
    writeln!(out, "{BOLD}{}{BOLD:#} ({rules}){}{hand}\n", rules.about().title(), total.unwrap_or_default())?;
    if table.chances[0].face.is_none() {
        return ladder(&mut out, &table.chances);
    }
    let columns = table.chances.chunk_by(|a, b| (a.face, a.zhai) == (b.face, b.zhai));
    let (zhai, plain): (Vec<_>, Vec<_>) = columns.partition(|column| column[0].zhai);
    grid(&mut out, &plain, table.star)?;
    if !zhai.is_empty() {
        writeln!(out, "\n{BOLD}Zhai{BOLD:#}, which counts no wilds")?;
        grid(&mut out, &zhai, table.star)?;
    }
    after_the_wilds(&mut out, &rules, &table)
}

/// Says how to ask for the odds once the wilds have ended, where they can.
fn after_the_wilds(out: &mut impl Write, rules: &Rules, table: &OddsTable) -> Result<()> {
    let Some(wild) = table.wild.filter(|_| table.wilds_can_end) else { return Ok(()) };
    let advice = format!("This counts {wild}s as wild. Once they have been bid, ask with:");
    Ok(writeln!(out, "\n{advice}\n  --rules \"{}\"", rules.with("wild", "none")?)?)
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
fn grid(out: &mut impl Write, columns: &[&[Chance]], star: Option<u8>) -> Result<()> {
    let heading = |face| if Some(face) == star { " stars".into() } else { format!("{face:>5}s") };
    let faces = columns.iter().filter_map(|column| column[0].face).map(heading);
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
