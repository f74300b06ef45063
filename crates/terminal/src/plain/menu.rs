//! The menu, line by line.

use std::io::Write;

use liars_bots::Level;
use liars_rules::{GAMES, Rules};

use super::{Input, play};
use crate::{Error, Home, Local, Result, Setup, Unfinished};

/// Asks which game to play or resume, and plays it against the usual number of bots.
pub fn menu(home: &Home, mut input: Input, out: &mut dyn Write) -> Result<()> {
    let mut saved: Vec<Unfinished> = Unfinished::all(home)?.take(3).collect();
    let games = GAMES.iter().map(|game| format!("{}: {}", game.about().title(), game.about().tagline()));
    for (number, line) in
        (1..).zip(games.chain(saved.iter().map(|game| format!("Go on with {}", game.summary()))))
    {
        writeln!(out, "{number}. {line}")?;
    }
    let mut game = loop {
        writeln!(out, "Type a number or a game's name. For other commands, run \"liars --help\".")?;
        let Some(answer) = input.answer()?.filter(|answer| answer != "quit") else { return Ok(()) };
        let place = answer.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        if let Some(at) = place.and_then(|at| at.checked_sub(GAMES.len())).filter(|&at| at < saved.len()) {
            break Local::resume(home, saved.remove(at))?;
        }
        let listed = place.and_then(|at| GAMES.get(at).copied()).map(Rules::classic);
        if let Some(rules) = listed.or(Rules::named(&answer, "").ok()) {
            let people = vec![Setup::NAMELESS.parse().map_err(Error::new)?];
            let bots = vec![Level::Medium; Setup::usual_bots(&rules, 1)];
            break Local::start(home, &Setup { rules, people, bots, seed: None }, None)?;
        }
    };
    drop(saved);
    play(&mut game, input, out)
}
