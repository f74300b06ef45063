//! Who plays a local game, and how its record remembers that.

use liars_bots::Level;
use liars_rules::{Entry, Name, Opening, Record, Rules, Seat};
use liars_table::protocol::{Lineup, MemberState, Phase, Player, RulesInfo, TableState};

use crate::{Error, Result};

/// The key of a record's note that names a bot: `#: bot medium Flint`.
const BOT_NOTE: &str = "bot";

/// A game to start.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The game and its options.
    pub rules: Rules,
    /// The people at the keyboard, who take the first seats.
    pub people: Vec<Name>,
    /// A bot for each other seat.
    pub bots: Vec<Level>,
    /// Makes the rolls and the bots' choices repeatable.
    pub seed: Option<u64>,
}

impl Setup {
    /// What a person who gives no name is called in the record.
    pub const NAMELESS: &str = "Player";

    /// How many bots to suggest: none among friends, else enough for the game's usual table.
    pub fn usual_bots(rules: &Rules, people: usize) -> usize {
        if people > 1 { 0 } else { rules.about().usual_players - 1 }
    }

    /// The rules and players of a record.
    pub(crate) fn of(record: &Record) -> Setup {
        let bots = bots_of(record);
        let people =
            record.players.iter().zip(&bots).filter(|(_, bot)| bot.is_none()).map(|(name, _)| name.clone());
        Setup {
            rules: record.rules,
            people: people.collect(),
            bots: bots.iter().flatten().copied().collect(),
            seed: None,
        }
    }

    /// Says why these players cannot sit down to this game.
    pub(crate) fn check(&self) -> Result<()> {
        self.rules.check_players(self.people.len() + self.bots.len()).map_err(Error::new)?;
        let mut people = self.people.iter().enumerate();
        match people.find(|(at, name)| self.people[..*at].iter().any(|other| other.clashes(name))) {
            Some((_, name)) => Err(Error::new(format!("Two players are called {name}."))),
            None => Ok(()),
        }
    }

    /// Names the bots and chooses the opener.
    pub(super) fn begin(&self, draw: impl FnMut(u8) -> u8) -> (Record, Opening) {
        let (mut players, mut entries) = (self.people.clone(), Vec::new());
        for level in &self.bots {
            let name = liars_table::bot_name(&players);
            entries.push(Entry::Note { key: BOT_NOTE.into(), value: format!("{level} {name}").into() });
            players.push(name);
        }
        let opening = Opening::roll(&self.rules, players.len(), draw);
        (Record { rules: self.rules, players, first: opening.opener, entries }, opening)
    }
}

/// Each seat's bot; `None` for a person.
pub fn bots_of(record: &Record) -> Vec<Option<Level>> {
    let notes: Vec<_> = record.notes(BOT_NOTE).filter_map(|note| note.split_once(' ')).collect();
    let level = |name: &Name| notes.iter().find(|(_, bot)| *bot == &**name)?.0.parse().ok();
    record.players.iter().map(level).collect()
}

/// The seat of the person who plays, if there is only one.
pub fn lone_person(bots: &[Option<Level>]) -> Option<Seat> {
    let mut people = (0..bots.len()).filter(|&seat| bots[seat].is_none());
    people.next().filter(|_| people.next().is_none())
}

/// The table as a server would describe it, each player's number being their seat.
pub fn table(record: &Record, bots: &[Option<Level>], number: u32) -> TableState {
    let rules = RulesInfo::from(&record.rules);
    let players: Vec<_> =
        (0..).zip(&record.players).map(|(member, name)| Player { member, name: name.to_string() }).collect();
    let members = players.iter().zip(bots).map(|(player, &bot)| MemberState {
        program: false,
        id: player.member,
        name: player.name.clone(),
        bot,
        seated: true,
        present: true,
        minded: false,
        timed_out: false,
        mindable: false,
    });
    TableState {
        code: String::new(),
        phase: Phase::Playing,
        rules: rules.clone(),
        members: members.collect(),
        owner: None,
        stand_ins: Vec::new(),
        host: None,
        watching: 0,
        locked: false,
        clock: None,
        hints: false,
        hints_given: lone_person(bots).is_some(),
        solo: lone_person(bots).is_some(),
        games: number,
        lineup: Some(Lineup { number, rules, players, hinted: false }),
        commitment: None,
    }
}
