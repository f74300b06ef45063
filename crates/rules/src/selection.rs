//! The options that refusals cite, in a `Rules:` line's syntax or in a set-up screen's labels.

use std::fmt;

use crate::{GAMES, setting::choice_label};

/// An option with one of its choices. `Display` gives `raise=any-face`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    /// The [`Setting`](crate::Setting)'s name.
    pub option: &'static str,
    /// The [`Choice`](crate::Choice)'s name.
    pub value: &'static str,
}

impl Selection {
    pub(crate) const fn new(option: &'static str, value: &'static str) -> Selection {
        Selection { option, value }
    }

    /// As a set-up screen shows it, in quotation marks: `"Raising: Any face"`.
    pub fn in_labels(&self) -> String {
        format!("\"{}: {}\"", option_label(self.option), choice_label(self.value))
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.option, self.value)
    }
}

/// Games that share an option's name share its label.
pub(crate) fn option_label(option: &'static str) -> &'static str {
    let mut settings = GAMES.iter().flat_map(|game| game.about().settings);
    settings.find(|setting| setting.name == option).map_or(option, |setting| setting.label)
}

/// A choice that makes no sense without another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence(Selection::to_string))]
pub struct Conflict {
    /// What was chosen.
    pub chosen: Selection,
    /// What must be chosen with it.
    pub needs: Selection,
    /// Why, as the end of a sentence.
    pub reason: &'static str,
}

impl Conflict {
    pub(crate) fn sentence(&self, word: fn(&Selection) -> String) -> String {
        format!("{} needs {}: {}.", word(&self.chosen), word(&self.needs), self.reason)
    }
}
