//! The menu, line by line.

use std::io::Write;

use liars_bots::Level;
use liars_rules::{GAMES, Rules};

use super::{Input, play};
use crate::{Error, Home, Local, Result, Setup, Unfinished};

/// Asks which game to play or resume, and plays it against the usual number of bots.
pub fn menu(home: &Home, mut input: Input, out: &mut dyn Write) -> Result<()> {
    let mut saved: Vec<Unfinished> = Unfinished::all(home)?.take(3).collect();
    for (number, about) in (1..).zip(GAMES.iter().map(|game| game.about())) {
        writeln!(out, "{number}. {}: {}", about.title(), about.tagline())?;
        for preset in &about.presets[1..] {
            let title = about.preset_title(preset);
            writeln!(out, "   \"{}\": {title}. {}", preset.name, about.preset_summary(preset))?;
        }
    }
    for (number, game) in (GAMES.len() + 1..).zip(&saved) {
        writeln!(out, "{number}. Go on with {}", game.summary())?;
    }
    let mut game = loop {
        writeln!(out, "Type a number, or a name such as bluff. For other commands, run \"liars --help\".")?;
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
