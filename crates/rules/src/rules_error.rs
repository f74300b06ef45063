use liars_words::{Message, Value, messages, say};

use crate::{About, Selection, Setting};

messages! {
    /// Why a game cannot be set up as asked.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum RulesError {
        UnknownGame { name: String, known: Value } => "rules-unknown-game",
        SharedPreset { preset: &'static str, games: Value } => "rules-shared-preset",
        TwoPresets { name: String, game: &'static str, named: &'static str, given: &'static str } => "rules-two-presets",
        UnknownPreset { game: &'static About, name: String, known: Value } => "rules-unknown-preset",
        LatePreset { preset: &'static str } => "rules-late-preset",
        UnknownOption { game: &'static About, name: String, known: Value } => "rules-unknown-option",
        BadValue { option: &'static Setting, value: String, takes: Value } => "rules-bad-value",
        Repeated { option: &'static Setting } => "rules-repeated",
        Conflict { chosen: Selection, needs: Selection, reason: Message } => "rules-conflict",
        Players { game: &'static About, min: usize, max: usize, players: usize } => "rules-players",
        Opener => "rules-opener",
    }
}

impl std::error::Error for RulesError {}

impl RulesError {
    /// The sentence for a set-up screen, which shows labels rather than the syntax of a `Rules:` line.
    pub fn in_labels(&self) -> Message {
        match self {
            RulesError::Conflict { chosen, needs, .. } => {
                self.message().with("chosen", chosen.in_labels()).with("needs", needs.in_labels())
            }
            RulesError::BadValue { option, value, takes } => {
                say!("rules-bad-value-in-labels", option = option.label(), value, takes)
            }
            _ => self.message(),
        }
    }
}
