//! How a game declares its options and presets.

use std::{fmt, marker::PhantomData};

use liars_words::{Message, ToValue, say};

use crate::{
    RulesError,
    text::{quote, squeeze},
};

/// The most options that a game can have. One with more does not compile.
pub(crate) const MAX_SETTINGS: usize = 16;

/// One option of a game. The command line, the set-up screens and the rules text are all made from these.
#[derive(Debug, PartialEq, Eq)]
pub struct Setting {
    /// The name of its game.
    pub game: &'static str,
    /// Its name in a `Rules:` line.
    pub name: &'static str,
    /// Whether tables disagree on it so often that set-up shows it beside the presets.
    pub prominent: bool,
    /// What it can be.
    pub values: Values,
}

/// What an option can be.
#[derive(Debug, PartialEq, Eq)]
pub enum Values {
    /// A whole number.
    Range {
        /// The lowest.
        min: u32,
        /// The highest.
        max: u32,
        /// What it is unless a preset or the table says otherwise.
        default: u32,
    },
    /// One of these, by name. The first is the default.
    Choices(&'static [&'static str]),
}

/// A named set of options.
#[derive(Debug, PartialEq, Eq)]
pub struct Preset {
    /// Its name in a `Rules:` line.
    pub name: &'static str,
    /// Other names for it.
    pub aliases: &'static [&'static str],
    /// The options that differ from their defaults.
    pub changes: &'static [(&'static str, &'static str)],
}

/// What an option is set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A number in its range.
    Number(u32),
    /// One of its choices.
    Choice(&'static str),
}

/// The key to one of a game's options, whose value is a `T`. [`options!`] makes these.
pub(crate) struct Key<T> {
    pub place: usize,
    pub value: PhantomData<T>,
}

/// A type that an option's value can have.
pub(crate) trait OptionValue {
    /// The names of its choices, if it is not a number.
    const CHOICES: &[&str] = &[];

    /// From a number, or from a choice's place in the list.
    fn from_stored(stored: u32) -> Self;
}

impl OptionValue for u32 {
    #[inline]
    fn from_stored(stored: u32) -> u32 {
        stored
    }
}

impl OptionValue for bool {
    const CHOICES: &[&str] = &["off", "on"];

    #[inline]
    fn from_stored(stored: u32) -> bool {
        stored == 1
    }
}

/// An enum that is an option's value, with each choice's name. The first is the default.
macro_rules! choices {
    ($(
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident = $text:literal),+ $(,)? }
    )+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $visibility enum $name { $($(#[$doc])* $variant),+ }

        impl $crate::setting::OptionValue for $name {
            const CHOICES: &[&str] = &[$($text),+];

            #[inline]
            fn from_stored(stored: u32) -> $name {
                let mut choices = [$($name::$variant),+].into_iter();
                choices.find(|&choice| choice as u32 == stored).expect("it is one of the choices")
            }
        }
    )+};
}

/// A game's options, in the order that screens show them: `SETTINGS`, and a typed [`Key`] to each.
macro_rules! options {
    ($game:literal; $($key:ident: $type:ty = $name:literal $(.$change:ident($($argument:expr),*))*,)+) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Place { $($key),+ }

        $(pub const $key: $crate::setting::Key<$type> =
            $crate::setting::Key { place: Place::$key as usize, value: std::marker::PhantomData };)+

        const SETTINGS: &[$crate::Setting] =
            &[$($crate::Setting::new::<$type>($game, $name) $(.$change($($argument),*))*),+];
        const _: () = assert!(SETTINGS.len() <= $crate::setting::MAX_SETTINGS, "raise MAX_SETTINGS");
    };
}

pub(crate) use {choices, options};

impl Setting {
    pub(crate) const fn new<T: OptionValue>(game: &'static str, name: &'static str) -> Setting {
        Setting { game, name, prominent: false, values: Values::Choices(T::CHOICES) }
    }

    pub(crate) const fn range(self, min: u32, max: u32, default: u32) -> Setting {
        Setting { values: Values::Range { min, max, default }, ..self }
    }

    pub(crate) const fn prominent(self) -> Setting {
        Setting { prominent: true, ..self }
    }

    /// Its name on a set-up screen.
    pub fn label(&self) -> Message {
        say!(format!("{}-{}", self.game, self.name))
    }

    /// What it takes, in words: "1 to 10", "off or on".
    pub fn takes(&self) -> liars_words::Value {
        match self.values {
            Values::Range { min, max, .. } => say!("option-range", min, max).to_value(),
            Values::Choices(choices) => Message::or(choices),
        }
    }

    /// The rule that `value` makes, in a sentence.
    pub fn explain(&self, value: Value) -> Message {
        match value {
            Value::Number(number) => say!(format!("{}-{}-rule", self.game, self.name), number),
            Value::Choice(choice) => say!(format!("{}-{}-{choice}", self.game, self.name)),
        }
    }

    /// The same in a few words, for a strip above the table. `None` where it goes without saying.
    pub fn brief(&self, value: Value) -> Option<Message> {
        Some(say!(format!("{}-{}-{value}-brief", self.game, self.name))).filter(Message::exists)
    }

    /// From a number, or from a choice's place in the list.
    pub(crate) fn value(&self, stored: u32) -> Value {
        match self.values {
            Values::Range { .. } => Value::Number(stored),
            Values::Choices(choices) => Value::Choice(choices[stored as usize]),
        }
    }

    /// The inverse of [`value`](Self::value), for the text that `Display` gives it.
    pub(crate) fn stored(&self, text: &str) -> Option<u32> {
        match self.values {
            Values::Range { min, max, .. } => text.parse().ok().filter(|number| (min..=max).contains(number)),
            Values::Choices(choices) => choices.iter().position(|&choice| choice == text).map(|at| at as u32),
        }
    }

    /// The same, for a value as people type it.
    pub(crate) fn read(&'static self, text: &str) -> Result<u32, RulesError> {
        let value = match self.values {
            Values::Range { .. } => self.stored(&text.trim().trim_start_matches('$').replace([',', '_'], "")),
            Values::Choices(choices) => {
                let wanted = squeeze(text);
                let find = |wanted: &str| choices.iter().position(|choice| squeeze(choice) == wanted);
                let synonym = match &*wanted {
                    "yes" | "true" => "on",
                    "no" | "false" | "none" => "off",
                    _ => "",
                };
                find(&wanted).or_else(|| find(synonym)).map(|at| at as u32)
            }
        };
        value.ok_or_else(|| RulesError::BadValue { option: self, value: quote(text), takes: self.takes() })
    }
}

/// Its name in a `Rules:` line.
impl ToValue for Setting {
    fn to_value(&self) -> liars_words::Value {
        self.name.to_value()
    }
}

/// A choice's name as a set-up screen shows it: "Any face".
pub fn choice_label(name: &str) -> Message {
    say!(format!("choice-{name}"))
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(f),
            Value::Choice(choice) => f.pad(choice),
        }
    }
}
