//! How a game describes its options and presets.

use std::fmt;

use thousands::Separable;

use crate::{
    RulesError,
    text::{capital, list, quote, squeeze},
};

/// One option of a game. The command line, the set-up screens and the rules text are all made from these.
#[derive(Debug)]
pub struct Setting {
    /// Its name in a `Rules:` line.
    pub name: &'static str,
    /// Its name on a set-up screen.
    pub label: &'static str,
    /// Whether tables disagree on it so often that set-up shows it beside the presets.
    pub prominent: bool,
    /// What it can be.
    pub values: Values,
}

/// What an option can be.
#[derive(Debug)]
pub enum Values {
    /// A whole number.
    Range {
        /// The lowest.
        min: u32,
        /// The highest.
        max: u32,
        /// What it is unless a preset or the table says otherwise.
        default: u32,
        /// The rule in a sentence, with `{}` for the number.
        help: &'static str,
    },
    /// One of these. The first is the default.
    Choices(&'static [Choice]),
}

/// One value of an option.
#[derive(Debug)]
pub struct Choice {
    /// Its name in a `Rules:` line.
    pub name: &'static str,
    /// The rule in a few words, for a strip above the table. Empty where it goes without saying.
    pub brief: &'static str,
    /// The rule in a sentence.
    pub help: &'static str,
}

/// A named set of options.
#[derive(Debug)]
pub struct Preset {
    /// Its name in a `Rules:` line.
    pub name: &'static str,
    /// Other names for it.
    pub aliases: &'static [&'static str],
    /// What sets it apart, in a line.
    pub summary: &'static str,
    /// The options that differ from their defaults.
    pub changes: &'static [(&'static str, &'static str)],
}

/// What an option is set to.
#[derive(Clone, Copy, Debug)]
pub enum Value {
    /// A number in its range.
    Number(u32),
    /// One of its choices.
    Choice(&'static Choice),
}

impl Setting {
    pub(crate) const fn range(
        name: &'static str,
        label: &'static str,
        (min, max): (u32, u32),
        default: u32,
        help: &'static str,
    ) -> Setting {
        Setting { name, label, prominent: false, values: Values::Range { min, max, default, help } }
    }

    pub(crate) const fn choice(
        name: &'static str,
        label: &'static str,
        choices: &'static [Choice],
    ) -> Setting {
        Setting { name, label, prominent: false, values: Values::Choices(choices) }
    }

    pub(crate) const fn prominent(self) -> Setting {
        Setting { prominent: true, ..self }
    }

    /// What it takes, in words: "1 to 10", "on or off".
    pub fn takes(&self) -> String {
        match self.values {
            Values::Range { min, max, .. } => format!("{min} to {max}"),
            Values::Choices(choices) => list(choices.iter().map(|choice| choice.name), "or"),
        }
    }

    /// The rule that `value` makes, in a sentence.
    pub fn explain(&self, value: Value) -> String {
        match (&self.values, value) {
            (_, Value::Choice(choice)) => choice.help.to_owned(),
            (Values::Range { help, .. }, _) => help.replace("{}", &value.separate_with_commas()),
            (Values::Choices(_), Value::Number(_)) => String::new(),
        }
    }

    /// A number itself, or a choice's place in the list.
    pub(crate) fn read(&self, text: &str) -> Result<u32, RulesError> {
        let value = match self.values {
            Values::Range { min, max, .. } => {
                let digits = text.trim().trim_start_matches('$').replace([',', '_'], "");
                digits.parse().ok().filter(|number| (min..=max).contains(number))
            }
            Values::Choices(choices) => {
                let wanted = squeeze(text);
                let find = |wanted: &str| choices.iter().position(|choice| squeeze(choice.name) == wanted);
                let synonym = match &*wanted {
                    "yes" | "true" => "on",
                    "no" | "false" | "none" => "off",
                    _ => "",
                };
                find(&wanted).or_else(|| find(synonym)).map(|at| at as u32)
            }
        };
        value.ok_or_else(|| RulesError::BadValue { name: self.name, value: quote(text), takes: self.takes() })
    }
}

/// A choice's name as a set-up screen shows it: "Any face".
pub fn choice_label(name: &str) -> String {
    capital(&name.replace('-', " "))
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(f),
            Value::Choice(choice) => f.pad(choice.name),
        }
    }
}
