//! How the menu's last games were set up, to offer the same again.

use std::{collections::BTreeMap, fs, path::PathBuf};

use liars_bots::Level;
use liars_rules::{Game, Rules};
use serde::{Deserialize, Serialize};

use crate::{Error, Home, Result, Setup};

#[derive(Default, Serialize, Deserialize)]
pub struct Preferences {
    people: Vec<String>,
    level: Option<Level>,
    /// Each game's `Rules:` line and number of bots, by its name.
    games: BTreeMap<String, (String, usize)>,
}

fn file(home: &Home) -> Result<PathBuf> {
    Ok(home.folder("menu")?.join("last.json"))
}

impl Preferences {
    /// Whatever cannot be read is as on the first run.
    pub fn load(home: &Home) -> Preferences {
        file(home)
            .ok()
            .and_then(|path| serde_json::from_slice(&crate::file::read(&path).ok()?).ok())
            .unwrap_or_default()
    }

    pub fn remember(home: &Home, setup: &Setup) -> Result<()> {
        let mut preferences = Preferences::load(home);
        let path = file(home)?;
        preferences.people =
            setup.people.iter().map(ToString::to_string).filter(|name| name != Setup::NAMELESS).collect();
        preferences.level = setup.bots.first().copied().or(preferences.level);
        preferences
            .games
            .insert(setup.rules.about().name.into(), (setup.rules.to_string(), setup.bots.len()));
        fs::write(&path, serde_json::to_vec(&preferences).map_err(Error::new)?)
            .map_err(Error::file("write", &path))
    }

    pub fn name(&self) -> String {
        self.people.first().map(|name| crate::text::clean(name)).unwrap_or_default()
    }

    pub fn setup(&self, game: &'static dyn Game) -> Setup {
        let last = self.games.get(game.about().name);
        let rules =
            last.and_then(|(rules, _)| Rules::parse(game, rules).ok()).unwrap_or(Rules::classic(game));
        let people: Vec<_> = self.people.iter().filter_map(|name| name.parse().ok()).collect();
        let bots = last
            .map(|&(_, bots)| bots)
            .filter(|bots| rules.check_players(bots.saturating_add(people.len().max(1))).is_ok());
        let bots = bots.unwrap_or(Setup::usual_bots(&rules, people.len()));
        Setup { rules, people, bots: vec![self.level.unwrap_or(Level::Medium); bots], seed: None }
    }
}
