use std::io::Write;

use anyhow::Result;
use liars_rules::{GAMES, Rules, Value, Values};

use crate::{
    args::GameName,
    style::{BOLD, paragraph},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  liars rules
  liars rules poker
  liars rules dice --rules \"dudo, exact=off\"")]
pub struct Args {
    /// The game or a preset; without one, a list of them
    #[arg(value_parser = GameName)]
    game: Option<String>,
    /// Explain only this preset and these options, as a table would play them
    #[arg(long, short, requires = "game")]
    rules: Option<String>,
}

pub fn run(args: Args) -> Result<()> {
    let mut out = anstream::stdout().lock();
    let Some(game) = args.game else { return games(&mut out) };
    let rules = Rules::named(&game, args.rules.as_deref().unwrap_or_default())?;
    let about = rules.about();
    let (fewest, most) = about.players.clone().into_inner();
    writeln!(out, "{BOLD}{}{BOLD:#}, for {fewest} to {most} players", about.title())?;
    for text in about.how_to_play() {
        writeln!(out, "\n{}", paragraph("", &text.to_string()))?;
    }
    let chosen = args.rules.is_some() || rules != Rules::classic(rules.game());
    if chosen { in_force(&mut out, &rules) } else { choices(&mut out, &rules) }
}

fn row(out: &mut impl Write, width: usize, name: &str, text: impl ToString) -> Result<()> {
    Ok(writeln!(out, "{}", paragraph(&format!("  {name:width$}"), &text.to_string()))?)
}

fn games(out: &mut impl Write) -> Result<()> {
    for about in GAMES.iter().map(|game| game.about()) {
        writeln!(
            out,
            "{}",
            paragraph(
                &format!("{BOLD}{}{BOLD:#}: ", about.name),
                &format!("{}. {}", about.title(), about.tagline())
            )
        )?;
        about
            .presets
            .iter()
            .try_for_each(|preset| row(out, 10, preset.name, about.preset_summary(preset)))?;
        writeln!(out)?;
    }
    Ok(writeln!(out, "`liars rules GAME` tells how to play, and lists the options.")?)
}

fn in_force(out: &mut impl Write, rules: &Rules) -> Result<()> {
    writeln!(out, "\n{BOLD}Rules: {rules}{BOLD:#}")?;
    rules.values().try_for_each(|(setting, value)| {
        row(out, 21, &format!("{}={value}", setting.name), setting.explain(value))
    })
}

fn choices(out: &mut impl Write, classic: &Rules) -> Result<()> {
    writeln!(out, "\n{BOLD}Presets{BOLD:#}")?;
    for preset in classic.about().presets {
        row(out, 10, preset.name, classic.about().preset_summary(preset))?;
        let changes: Vec<String> =
            preset.changes.iter().map(|(name, value)| format!("{name}={value}")).collect();
        if !changes.is_empty() {
            row(out, 10, "", format!("({})", changes.join(", ")))?;
        }
    }
    writeln!(
        out,
        "\n{BOLD}Options{BOLD:#}, after a preset or alone. * marks what {} plays.",
        classic.preset().name
    )?;
    for (setting, default) in classic.values() {
        match setting.values {
            Values::Range { .. } => {
                let text = format!("{} It can be {}.", setting.explain(default), setting.takes());
                row(out, 21, &format!("{}={default} *", setting.name), &text)?;
            }
            Values::Choices(choices) => {
                for choice in choices {
                    let mark = if Value::Choice(choice) == default { " *" } else { "" };
                    row(
                        out,
                        21,
                        &format!("{}={}{mark}", setting.name, choice),
                        setting.explain(Value::Choice(choice)),
                    )?;
                }
            }
        }
    }
    Ok(())
}
