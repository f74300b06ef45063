use std::io::Write;

use anyhow::Result;
use liars_rules::{About, GAMES, Preset, Rules, Value, Values};

use crate::{
    args::GameName,
    style::{BOLD, paragraph},
};

/// The columns for a preset's name, and for an option with its value.
const PRESET_WIDTH: usize = 11;
const OPTION_WIDTH: usize = 21;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  liars rules
  liars rules poker
  liars rules bluff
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

/// A preset's name and summary, with its title where that says more than the name.
fn preset_row(out: &mut impl Write, about: &About, preset: &Preset) -> Result<()> {
    let title = about.preset_title(preset).to_string();
    let summary = about.preset_summary(preset);
    match title.eq_ignore_ascii_case(preset.name) {
        true => row(out, PRESET_WIDTH, preset.name, summary),
        false => row(out, PRESET_WIDTH, preset.name, format!("{title}. {summary}")),
    }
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
        about.presets.iter().try_for_each(|preset| preset_row(out, about, preset))?;
        writeln!(out)?;
    }
    Ok(writeln!(out, "`liars rules GAME` tells how to play, and lists the options.")?)
}

fn in_force(out: &mut impl Write, rules: &Rules) -> Result<()> {
    writeln!(out, "\n{BOLD}Rules: {rules}{BOLD:#}")?;
    rules.values().filter(|(setting, _)| rules.applies(setting)).try_for_each(|(setting, value)| {
        row(out, OPTION_WIDTH, &format!("{}={value}", setting.name), setting.explain(value))
    })
}

fn choices(out: &mut impl Write, classic: &Rules) -> Result<()> {
    let about = classic.about();
    writeln!(out, "\n{BOLD}Presets{BOLD:#}")?;
    about.presets.iter().try_for_each(|preset| preset_row(out, about, preset))?;
    if let [_, .., last] = about.presets {
        writeln!(out, "\n`liars rules {}` gives every rule of that preset.", last.name)?;
    }
    writeln!(
        out,
        "\n{BOLD}Options{BOLD:#}, after a preset or alone. * marks what {} plays.",
        classic.preset().name
    )?;
    for (setting, default) in classic.values() {
        writeln!(out, "\n{}", setting.label())?;
        let mut option = |value: Value, more: &str| {
            let mark = if value == default { " *" } else { "" };
            let text = format!("{}{more}", setting.explain(value));
            row(out, OPTION_WIDTH, &format!("{}={value}{mark}", setting.name), text)
        };
        match setting.values {
            Values::Range { .. } => option(default, &format!(" It can be {}.", setting.takes()))?,
            Values::Choices(choices) => {
                choices.iter().try_for_each(|choice| option(Value::Choice(choice), ""))?
            }
        }
    }
    Ok(())
}
