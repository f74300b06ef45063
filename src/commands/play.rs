use std::{io, path::PathBuf};

use anyhow::{Result, anyhow};
use liars_bots::Level;
use liars_rules::{Name, Rules};
use liars_terminal::{Home, Local, Session, Setup, Unfinished, plain, screen};

use crate::args::GameName;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  liars play dice
  liars play perudo --bots 5 --level expert
  liars play bluff
  liars play poker --players \"Ann, Bob\" --bots 1
  liars play mia --seed 7 --record mia.txt < moves.txt
  liars play --resume")]
pub struct Args {
    /// The game, or a preset such as perudo
    #[arg(value_parser = GameName, required_unless_present = "resume")]
    game: Option<String>,
    /// A preset, then any options that override it: "dudo, exact=off" [default: classic]
    #[arg(long, short)]
    rules: Option<String>,
    /// How many bots play [default: the game's usual table, or none among friends]
    #[arg(long, short, value_name = "N")]
    bots: Option<usize>,
    /// The bots' level: random, easy, medium or expert. Several are shared out in turn
    #[arg(long, short, value_delimiter = ',', default_value = "medium")]
    level: Vec<String>,
    /// Your name, or the names of everyone who shares this keyboard
    #[arg(long, short, alias = "name", value_name = "NAMES", value_delimiter = ',', default_value = Setup::NAMELESS)]
    players: Vec<String>,
    /// Make the rolls and the bots repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save the game to this new file, not in your data folder
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Go on with the game that was saved to FILE, or with the last interrupted one
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "rules", "bots", "level", "players", "seed", "record"])]
    resume: Option<Option<PathBuf>>,
    /// Play line by line, for a screen reader or a script. Automatic when piped
    #[arg(long)]
    plain: bool,
}

impl Args {
    fn setup(&self, game: &str) -> Result<Setup> {
        let rules = Rules::named(game, self.rules.as_deref().unwrap_or_default())?;
        let people =
            self.players.iter().map(|name| Name::new(name).map_err(|error| anyhow!("{name:?}: {error}")));
        let people = people.collect::<Result<Vec<_>>>()?;
        let levels = self.level.iter().map(|level| level.parse()).collect::<Result<Vec<Level>, _>>()?;
        let usual = if levels.len() > 1 { levels.len() } else { Setup::usual_bots(&rules, people.len()) };
        let bots = self.bots.unwrap_or(usual);
        rules.check_players(bots.saturating_add(people.len()))?;
        Ok(Setup { rules, people, bots: levels.into_iter().cycle().take(bots).collect(), seed: self.seed })
    }
}

pub fn run(args: Args) -> Result<()> {
    let home = Home::of_user()?;
    let mut game = match &args.game {
        Some(game) => Local::start(&home, &args.setup(game)?, args.record.as_deref())?,
        None => Local::resume(&home, Unfinished::find(&home, args.resume.flatten().as_deref())?)?,
    };
    sit_at(&mut game, args.plain)
}

/// What `liars` alone does.
pub fn menu() -> Result<()> {
    let home = Home::of_user()?;
    Ok(match screen::is_available() {
        true => screen::menu(&home),
        false => plain::menu(&home, plain::Input::stdin(), &mut io::stdout()),
    }?)
}

/// Plays on the full screen if there is one, and else line by line.
pub fn sit_at(session: &mut dyn Session, plain: bool) -> Result<()> {
    Ok(match !plain && screen::is_available() {
        true => screen::play(session),
        false => plain::play(session, plain::Input::stdin(), &mut io::stdout()),
    }?)
}
