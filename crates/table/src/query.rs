//! The answers that need no table: what rules mean, the odds of a hand, and the review of a record.

use liars_bots::BotData;
use liars_coach::{OddsTable, Review};
use liars_rules::{Record, Rules};
use serde::Deserialize;

use crate::{
    protocol::{Denied, RulesInfo},
    table::Rejection,
};

/// A set-up screen's rules, with any one option that has just been chosen.
#[derive(Deserialize)]
pub struct RulesQuery {
    /// The game's name.
    pub game: String,
    /// A `Rules:` line.
    #[serde(default)]
    pub rules: String,
    /// The option's name. Others change to fit it.
    pub option: Option<String>,
    /// Its value.
    #[serde(default)]
    pub value: String,
}

/// A hand at a real table.
#[derive(Deserialize)]
pub struct OddsQuery {
    /// The game's name.
    pub game: String,
    /// A `Rules:` line.
    #[serde(default)]
    pub rules: String,
    /// The hand, as people write it.
    #[serde(default)]
    pub hand: String,
    /// The dice or digits in play.
    pub total: Option<usize>,
    /// Or else the number of players, who all have full hands.
    pub players: Option<usize>,
}

/// The rules that a set-up screen asks for.
pub(crate) fn read_rules(game: &str, text: &str) -> Result<Rules, Denied> {
    Rules::named(game, text).map_err(|error| Denied::refused(error.in_labels()))
}

/// Those rules, spelled out.
pub fn rules(query: &RulesQuery) -> Result<RulesInfo, Denied> {
    let rules = read_rules(&query.game, &query.rules)?;
    let chosen = query.option.as_ref().map_or(Ok(rules), |option| rules.choose(option, &query.value));
    Ok(RulesInfo::from(&chosen.map_err(|error| Denied::refused(error.in_labels()))?))
}

/// The chance of every bid.
pub fn odds(query: &OddsQuery) -> Result<OddsTable, Denied> {
    let rules = read_rules(&query.game, &query.rules)?;
    let odds = liars_coach::odds(&rules, &query.hand, query.total, query.players).map_err(Denied::refused)?;
    Ok(OddsTable::new(&rules, &odds))
}

/// The review of a record's file, however far it goes.
pub fn review_text(data: &BotData, text: &[u8]) -> Result<Review, Denied> {
    Ok(liars_coach::review(data, &Record::from_bytes(text).map_err(Denied::refused)?))
}

/// The review of a table's game. It would be a hint to everyone until the game is over.
pub fn review_game(data: &BotData, record: &Record) -> Result<Review, Denied> {
    match record.replay() {
        Ok(referee) if referee.is_over() => Ok(liars_coach::review(data, record)),
        _ => Err(Rejection::ReviewTooEarly.into()),
    }
}
