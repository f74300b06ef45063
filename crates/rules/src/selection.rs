//! The options that refusals cite, in a `Rules:` line's syntax or in a set-up screen's labels.

use std::fmt;

use liars_words::{Message, ToValue, Value, say};

use crate::{GAMES, setting::choice_label};

/// An option with one of its choices. `Display` gives `raise=any-face`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    /// The [`Setting`](crate::Setting)'s name.
    pub option: &'static str,
    /// The choice's name.
    pub value: &'static str,
}

impl Selection {
    pub(crate) const fn new(option: &'static str, value: &'static str) -> Selection {
        Selection { option, value }
    }

    /// As a set-up screen shows it, in quotation marks: `"Raising: Any face"`.
    pub fn in_labels(&self) -> Message {
        // Games that share an option's name share its label.
        let mut settings = GAMES.iter().flat_map(|game| game.about().settings);
        let setting = settings.find(|setting| setting.name == self.option).expect("a game has the option");
        say!("option-in-labels", option = setting.label(), choice = choice_label(self.value))
    }
}

impl ToValue for Selection {
    fn to_value(&self) -> Value {
        self.to_string().to_value()
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.option, self.value)
    }
}

/// A choice that makes no sense without another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// What was chosen.
    pub chosen: Selection,
    /// What must be chosen with it.
    pub needs: Selection,
    /// Why.
    pub reason: Message,
}
