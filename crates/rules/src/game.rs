use std::{fmt, ops::RangeInclusive};

use crate::{Conflict, Hand, Preset, Refusal, Round, Rules, Seat, Setting, Standing, Verdict, text::quote};

/// What makes one game differ from the others: its options, how a round is set up, and what losing costs.
/// A game has no state; a [`Referee`](crate::Referee) holds that.
pub trait Game: Sync {
    /// Its names, options and instructions.
    fn about(&self) -> &'static About;

    /// Gives the reason if these options make no sense together.
    fn check(&self, _rules: &Rules) -> Result<(), Conflict> {
        Ok(())
    }

    /// Each player's score at the start.
    fn starting_score(&self, rules: &Rules) -> i64;

    /// How many rounds are played. With `None`, a player whose score reaches 0 is out and the last one wins.
    fn round_limit(&self, _rules: &Rules) -> Option<u32> {
        None
    }

    /// The drinks that a round's loser takes: 0 unless the table keeps that tally.
    fn drinks(&self, _rules: &Rules) -> u32 {
        0
    }

    /// The next round, before anything is rolled.
    fn round(&self, rules: &Rules, standing: &Standing) -> Round;

    /// Lets a record begin mid-game, with a first hand that is only `len` long. Says whether that is allowed.
    fn start_short(&self, _standing: &mut Standing, _seat: Seat, _len: usize) -> bool {
        false
    }

    /// Scores a round and names the next opener. By default the loser pays the stakes and opens.
    fn settle(&self, _rules: &Rules, standing: &mut Standing, verdict: &Verdict) {
        standing.charge(verdict.loser(), verdict.stakes.into());
        standing.opener = verdict.loser();
    }
}

impl PartialEq for dyn Game {
    fn eq(&self, other: &Self) -> bool {
        self.about().name == other.about().name
    }
}

impl Eq for dyn Game {}

impl fmt::Debug for dyn Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.about().name)
    }
}

/// The fixed facts about a game, from which menus, help and set-up screens are made.
#[derive(Debug)]
pub struct About {
    /// Its name in records and commands.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// Other names that people know it by.
    pub aliases: &'static [&'static str],
    /// The game in one line.
    pub tagline: &'static str,
    /// How to play, a short paragraph each. The options say the rest.
    pub how_to_play: &'static [&'static str],
    /// How many can play.
    pub players: RangeInclusive<usize>,
    /// The table size to suggest.
    pub usual_players: usize,
    /// What a hand is made of.
    pub pieces: Pieces,
    /// What a score counts.
    pub unit: Noun,
    /// How many dice everyone rolls to see who opens; with 0, the opener is drawn at random.
    pub opening_dice: usize,
    /// Its options.
    pub settings: &'static [Setting],
    /// Its named sets of options. The first is the default.
    pub presets: &'static [Preset],
}

/// What a hand is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pieces {
    /// Dice, shown in ascending order.
    Dice,
    /// The digits of a bill's serial number, shown as printed.
    Digits,
}

impl Pieces {
    /// What one is called.
    pub fn noun(self) -> Noun {
        match self {
            Pieces::Dice => Noun::DICE,
            Pieces::Digits => Noun { one: "digit", many: "digits" },
        }
    }

    /// Reads a hand as people write it. Only a bill has letters: among dice, one is a slip of the finger.
    pub fn read(self, text: &str) -> Result<Hand, Refusal> {
        if self == Pieces::Dice && text.contains(|c: char| c.is_alphabetic() || "*★☆".contains(c)) {
            return Err(Refusal::UnreadableHand(quote(text)));
        }
        text.parse()
    }

    /// A hand in the order that it is shown in.
    pub fn arrange(self, hand: Hand) -> Hand {
        if self == Pieces::Dice { hand.sorted() } else { hand }
    }

    /// A hand as it is written: `1 3 3 4 5` or `76389421`.
    pub fn write(self, hand: Hand) -> String {
        if self == Pieces::Dice { hand.sorted().to_string() } else { format!("{hand:#}") }
    }
}

/// Something that is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Noun {
    /// The singular.
    pub one: &'static str,
    /// The plural.
    pub many: &'static str,
}

impl Noun {
    /// A die, dice.
    pub const DICE: Noun = Noun { one: "die", many: "dice" };

    /// "1 die", "3 dice".
    pub fn count(self, count: impl fmt::Display) -> String {
        let count = count.to_string();
        format!("{count} {}", if count == "1" { self.one } else { self.many })
    }
}
