use std::{fmt, str::FromStr};

use liars_words::{Message, say};

/// How well a built-in [`Bot`](crate::Bot) plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Makes any legal move.
    Random,
    /// A beatable beginner.
    Easy,
    /// Knows the odds, bluffs and varies its play.
    Medium,
    /// Reads the bidding, learns the players' habits, and plays the solved strategy where there is one.
    Expert,
}

/// A name that no [`Level`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no bot called {0:?}. The bots are random, easy, medium and expert.")]
pub struct UnknownLevel(String);

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Level; 4] = [Level::Random, Level::Easy, Level::Medium, Level::Expert];

    /// Its name in commands and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Level::Random => "random",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Expert => "expert",
        }
    }

    /// How it plays, in a line.
    pub fn summary(self) -> Message {
        say!(format!("level-{self}-summary"))
    }

    /// Its name on a set-up screen.
    pub fn label(self) -> Message {
        say!(format!("level-{self}"))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Level, UnknownLevel> {
        let named = |level: &Level| level.name().eq_ignore_ascii_case(name.trim());
        Level::ALL.into_iter().find(named).ok_or_else(|| UnknownLevel(name.chars().take(40).collect()))
    }
}
