use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use liars_bots::Level;
use liars_rules::{View, capital};
use liars_terminal::{Home, Link, Remote, Setup, seat_bot};

use super::play::{sit_at, unwrapped};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  liars join http://192.168.1.20:8080/t/KQXW
  liars join https://example.com/t/KQXW --name Ann --plain
  liars join https://example.com/t/KQXW --bot expert
  liars join https://example.com/t/KQXW --bot \"cmd:python3 my_bot.py\" --games 1")]
pub struct Args {
    /// The table's link, as its host shared it
    link: String,
    /// Your name at the table [default: the one you had there, or it is asked for]
    #[arg(long, short)]
    name: Option<String>,
    /// Seat a bot instead of yourself: random, easy, medium, expert or "cmd:COMMAND LINE"
    #[arg(long, conflicts_with = "plain")]
    bot: Option<String>,
    /// Have the bot leave after this many games [default: it stays for every rematch]
    #[arg(long, value_name = "N", requires = "bot")]
    games: Option<u32>,
    /// Look on without joining
    #[arg(long, conflicts_with_all = ["name", "bot"])]
    watch: bool,
    /// Play line by line, for a screen reader or a script. Automatic when piped
    #[arg(long)]
    plain: bool,
}

pub fn run(args: Args) -> Result<()> {
    let link: Link = args.link.parse()?;
    if let Some(bot) = &args.bot {
        return run_bot(bot, &link, &args);
    }
    if args.watch {
        return sit_at(&mut Remote::watch(&link)?, args.plain);
    }
    let home = Home::of_user()?;
    let name = args.name.or(Remote::last_name(&home, &link)?).map_or_else(ask_name, Ok)?;
    sit_at(&mut Remote::join(&home, &link, &name)?, args.plain)
}

fn ask_name() -> Result<String> {
    let mut name = String::new();
    if io::stdin().is_terminal() {
        write!(io::stdout(), "Your name at the table: ").and_then(|()| io::stdout().flush())?;
        io::stdin().read_line(&mut name)?;
    }
    Ok(if name.trim().is_empty() { Setup::NAMELESS } else { name.trim() }.to_owned())
}

fn run_bot(bot: &str, link: &Link, args: &Args) -> Result<()> {
    let level: Level = bot.parse()?;
    let name = args.name.clone().unwrap_or_else(|| format!("{} bot", capital(level.name())));
    let mut strategy = |view: &View| Ok(level.choose(view, &mut rand::rng()));
    seat_bot(&mut Remote::join_anew(link, &name)?, &mut strategy, args.games, &mut io::stdout())
        .map_err(unwrapped)
}
