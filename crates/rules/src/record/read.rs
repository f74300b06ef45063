//! Reading a record, and refereeing it line by line.

use std::str::FromStr;

use super::{
    Entry, Record,
    line::{self, Line, Roster},
};
use crate::{
    Hand, Move, Name, Referee, Refusal, Round, Rules, Seat, Step,
    phrase::{list, quote, squeeze},
};

/// Why a record cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct RecordError {
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong there, in a sentence.
    pub cause: String,
}

fn at<E: ToString>(line: usize) -> impl Fn(E) -> RecordError {
    move |cause| RecordError { line, cause: cause.to_string() }
}

const HEADERS: [&str; 4] = ["game", "players", "rules", "first"];

/// Headers that people may add, which are kept as notes.
const REMARKS: &[&str] = &["date", "event", "location", "note", "notes", "place", "site", "title"];

impl Record {
    /// Reads a file's bytes: UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
        match line::lines(&text).find(|(_, line)| damaged && line.contains(char::REPLACEMENT_CHARACTER)) {
            Some((line, _)) => Err(at(line)("This is not UTF-8 text. Save the file as UTF-8.")),
            None => text.parse(),
        }
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        if text.len() > Record::MAX_BYTES {
            return Err(at(1)(format!("A record has at most {} MiB.", Record::MAX_BYTES >> 20)));
        }
        let mut lines = line::lines(text).peekable();
        let mut headers = [None; HEADERS.len()];
        let mut entries = Vec::new();
        while let Some(&(number, text)) = lines.peek() {
            let Some((key, value)) = line::note(text).or_else(|| line::field(text)) else { break };
            let name = squeeze(key);
            match HEADERS.iter().position(|header| *header == name) {
                _ if text.starts_with('#') => {
                    entries.push(Entry::Note { key: key.into(), value: value.into() })
                }
                Some(header) if headers[header].replace((number, value)).is_some() => {
                    return Err(at(number)(format!("There is already a {} line.", quote(key))));
                }
                Some(_) => {}
                None if REMARKS.contains(&&*name) => {
                    entries.push(Entry::Note { key: name.into(), value: value.into() })
                }
                None => break,
            }
            lines.next();
        }
        let [game, players, rules, first] = headers;
        let missing = |example: &str| {
            let (number, found) =
                lines.clone().next().unwrap_or((line::lines(text).last().map_or(1, |l| l.0), ""));
            let place = if found.is_empty() { String::new() } else { format!(" before {}", quote(found)) };
            at(number)(format!("A record needs a line such as \"{example}\"{place}."))
        };
        let (number, game) = game.ok_or_else(|| missing("Game: dice"))?;
        let game = crate::game(line::uncommented(game)).map_err(at(number))?;
        let (number, rules) = rules.unwrap_or_default();
        let rules = Rules::parse(game, line::uncommented(rules)).map_err(at(number))?;
        let (number, players) = players.ok_or_else(|| missing("Players: Ann, Bob"))?;
        let players = read_players(&rules, players, lines.clone()).map_err(at(number))?;

        let roster = Roster::new(&players);
        let start = |first| Referee::new(rules, players.len(), first).map_err(at(number));
        let first = match first {
            Some((number, name)) => roster.seat(name).ok_or_else(|| at(number)(roster.stranger(name)))?,
            None => first_to_move(start(0)?.round(), &roster, lines.clone()),
        };
        let mut referee = start(first)?;
        for (number, text) in lines {
            if let Some(line) =
                roster.read(text).map_err(|cause| at(number)(late_header(text).unwrap_or(cause)))?
            {
                entries.push(follow(&mut referee, &players, line).map_err(at(number))?);
            }
        }
        Ok(Record { rules, players, first, entries })
    }
}

fn late_header(text: &str) -> Option<String> {
    let (key, _) = line::field(text).filter(|(key, _)| HEADERS.contains(&&*squeeze(key)))?;
    Some(format!("The {} line belongs before the first roll. A record holds one game.", quote(key)))
}

/// "Ann, Bob and Cy" could be two names or three. The first line of the log that fits only one reading decides.
fn read_players<'a>(
    rules: &Rules,
    text: &str,
    log: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<Name>, String> {
    match (check_names(rules, line::names(text)), check_names(rules, line::names_in_prose(text))) {
        (Ok(listed), Ok(prose)) if listed != prose => {
            let rosters = [Roster::new(&listed), Roster::new(&prose)];
            let mut fits = log.map(|(_, text)| rosters.each_ref().map(|roster| roster.read(text).is_ok()));
            Ok(if fits.find(|[listed, prose]| listed != prose) == Some([false, true]) {
                prose
            } else {
                listed
            })
        }
        (listed, prose) => listed.or_else(|error| prose.map_err(|_| error)),
    }
}

fn check_names(rules: &Rules, typed: Vec<&str>) -> Result<Vec<Name>, String> {
    let advice = if typed.len() < 2 { " Put commas between the names." } else { "" };
    rules.check_players(typed.len()).map_err(|error| format!("{error}{advice}"))?;
    let mut names: Vec<Name> = Vec::new();
    for text in typed {
        let name = Name::new(text).map_err(|error| format!("{}: {error}", quote(text)))?;
        if names.iter().any(|other| other.clashes(&name)) {
            return Err(format!("Two players are called {name}."));
        }
        names.push(name);
    }
    Ok(names)
}

/// Who makes the first move or, with a cup, the first roll; else the first player.
fn first_to_move<'a>(
    round: &Round,
    roster: &Roster,
    mut lines: impl Iterator<Item = (usize, &'a str)>,
) -> Seat {
    let mover = lines.find_map(|(_, text)| match roster.read(text) {
        Ok(Some(Line::Move(seat, _))) => Some(seat),
        Ok(Some(Line::Roll(seat, _))) if matches!(round, Round::Cup(_)) => Some(seat),
        _ => None,
    });
    mover.unwrap_or(0)
}

/// Referees one line, giving its entry or the cause of its refusal.
fn follow(referee: &mut Referee, names: &[Name], line: Line) -> Result<Entry, String> {
    let (seat, entry) = match line {
        Line::Note(key, value) => return Ok(Entry::Note { key: key.into(), value: value.into() }),
        Line::Roll(seat, text) => {
            (seat, referee.rules().about().pieces.read(text).map(|hand| Entry::Roll { seat, hand }))
        }
        Line::Move(seat, text) => {
            let mv =
                referee.check_turn(seat).and_then(|()| referee.round().read_move(text, &referee.hand(seat)));
            (seat, mv.map(|mv| Entry::Move(Step { seat, mv })))
        }
    };
    entry.and_then(|entry| referee.apply(&entry).map(|()| entry)).map_err(|refusal| {
        let name = &names[seat];
        let awaited = list(referee.all_awaited().map(|seat| &names[seat]), "and");
        match (&refusal, referee.turn()) {
            (Refusal::OutOfTurn | Refusal::NoRollDue | Refusal::RollAwaited, _)
                if !referee.standing().is_in(seat) =>
            {
                format!("{name} is out of the game.")
            }
            (Refusal::OutOfTurn, Some(turn)) => format!("It is {}'s turn, not {name}'s.", names[turn]),
            (Refusal::NoRollDue, Some(turn))
                if turn == seat && referee.round().check(Move::Roll, &Hand::EMPTY).is_ok() =>
            {
                format!("No roll is due until {name} takes the cup: put \"{name}: roll\" before this line.")
            }
            (Refusal::NoRollDue, Some(turn)) => {
                format!("No roll is due: it is {}'s turn to move.", names[turn])
            }
            (Refusal::NoRollDue, None) => format!("No roll is due from {name}, only from {awaited}."),
            (Refusal::RollAwaited, _) => format!("A \"has\" line for {awaited} must come before this move."),
            _ => refusal.to_string(),
        }
    })
}
