//! Trains the expert's networks, and tests the expert against opponents made to beat it.
//!
//! ```sh
//! cargo run --release -p liars-trainer -- rebuild
//! ```

mod data;
mod league;
mod lessons;
mod prospects;
mod school;
mod sparring;
mod student;
mod trial;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use liars_arena::Bot;
use liars_bots::parts::Brain;
use liars_rules::Rules;

use crate::{
    league::{Kind, League, Venue},
    school::{Course, School},
};

/// The folder that `liars-bots` takes its networks from.
const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../bots/data");

/// Trains the expert's networks, and tests the expert against opponents made to beat it.
#[derive(Parser)]
enum Cli {
    /// Train every network from nothing, on the schedule of the shipped ones
    Rebuild {
        #[arg(long, default_value = SHIPPED)]
        out: PathBuf,
    },
    /// Train the networks for one kind of round
    Train {
        kind: Kind,
        /// Where to save the networks
        out: PathBuf,
        /// Which games to play, and against whom
        #[arg(long, default_value = "table")]
        league: League,
        /// The networks to start from [default: untrained ones]
        #[arg(long)]
        from: Option<PathBuf>,
        /// How many million decisions to learn from
        #[arg(long)]
        millions: f64,
        /// The learning rate at the start and at the end
        #[arg(long, num_args = 2, default_values_t = [2e-3, 1e-4])]
        rate: Vec<f32>,
        /// The entropy bonus at the start and at the end
        #[arg(long, num_args = 2, default_values_t = [0.05, 0.012])]
        temperature: Vec<f32>,
    },
    /// Seat one expert among copies of each sparring partner
    Spar {
        #[command(flatten)]
        table: Table,
        /// Spar with these bots in place of the usual partners
        #[arg(long, value_name = "BOT")]
        against: Vec<Bot>,
    },
    /// Train a bot to beat the expert at one table, and seat it among experts
    Exploit {
        #[command(flatten)]
        table: Table,
        /// How many million decisions to learn from
        #[arg(long, default_value_t = 1.0)]
        millions: f64,
    },
}

#[derive(clap::Args)]
struct Table {
    game: String,
    #[arg(long, default_value = "classic")]
    rules: String,
    #[arg(long, default_value_t = 4)]
    seats: usize,
    #[arg(long, default_value_t = 2000)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Test these networks alone, with no solved strategy, in place of the expert
    #[arg(long)]
    nets: Option<PathBuf>,
}

impl Table {
    fn trial(&self) -> Result<trial::Trial> {
        let rules = Rules::parse(liars_rules::game(&self.game)?, &self.rules)?;
        rules.check_players(self.seats)?;
        let nets = self.nets.as_deref().map(data::load).transpose()?;
        Ok(trial::Trial { rules, seats: self.seats, games: self.games, seed: self.seed, nets })
    }
}

fn main() -> Result<()> {
    match Cli::parse() {
        Cli::Rebuild { out } => {
            let mut brain = data::untrained();
            for course in Course::SHIPPED {
                brain = learn(brain, course, None);
                data::save(&brain, &data::folder(&out, course.league))?;
            }
            Ok(())
        }
        Cli::Train { kind, out, league, from, millions, rate, temperature } => {
            let brain = from.map_or_else(|| Ok(data::untrained()), |from| data::load(&from))?;
            let course =
                Course::new(league, kind, millions, [rate[0], rate[1]], [temperature[0], temperature[1]]);
            data::save(&learn(brain, &course, None), &out)
        }
        Cli::Spar { table, against } => table.trial()?.spar(against),
        Cli::Exploit { table, millions } => {
            let trial = table.trial()?;
            let venue =
                Venue { game: trial.rules.game(), rules: Some(trial.rules), seats: Some(trial.seats) };
            let league = League::of(trial.rules, trial.seats);
            let course = Course::new(league, Kind::of(trial.rules), millions, [1e-3, 1e-4], [0.012, 0.002]);
            let victim = table.nets.unwrap_or_else(|| data::folder(Path::new(SHIPPED), league));
            trial.exploit(learn(data::load(&victim)?, &course, Some(venue)))
        }
    }
}

/// Runs a course in the league or, given a `target`, against the expert at that table.
fn learn(brain: Brain, course: &Course, target: Option<Venue>) -> Brain {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} decisions, {eta} left")
        .expect("a valid template");
    let progress = ProgressBar::new(course.decisions() as u64).with_style(style);
    let brain =
        School::new(brain, course.kind).run(course, target, |done| progress.set_position(done as u64));
    progress.finish_and_clear();
    brain
}
