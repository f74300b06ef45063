//! The shapes of a record's lines, as people type them.

use liars_words::{Message, say};

use crate::{
    Name, Seat,
    text::{is_invisible, quote},
};

const COLONS: [char; 2] = [':', '：'];

/// What a line of the log says, before the referee sees it.
#[derive(Clone, Copy)]
pub enum Line<'a> {
    Roll(Seat, &'a str),
    Move(Seat, &'a str),
    Note(&'a str, &'a str),
}

/// The trimmed lines that are not blank or plain comments, numbered from 1, whatever ends them.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let lines = lines.map(|line| line.trim_matches(|c: char| c.is_whitespace() || is_invisible(c)));
    (1..).zip(lines).filter(|(_, line)| !line.is_empty() && (!line.starts_with('#') || note(line).is_some()))
}

pub fn note(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("#: ").map(|note| note.split_once(' ').unwrap_or((note, "")))
}

/// `Key: value`, without a comment after it.
pub fn field(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(COLONS)?;
    let end = value.match_indices('#').map(|(at, _)| at).find(|&at| {
        value[..at].ends_with(char::is_whitespace)
            && !value[at + 1..].starts_with(|c: char| !c.is_whitespace())
    });
    Some((key.trim(), value[..end.unwrap_or(value.len())].trim()))
}

pub fn uncommented(text: &str) -> &str {
    text.split('#').next().unwrap_or(text).trim()
}

/// The names in a `Players:` line.
pub fn names(text: &str) -> Vec<&str> {
    text.split(Name::SEPARATORS).map(str::trim).filter(|name| !name.is_empty()).collect()
}

/// The same, if the line is a sentence: `Ann, Bob and Cy.`
pub fn names_in_prose(text: &str) -> Vec<&str> {
    let parts = names(text.trim_end_matches('.')).into_iter();
    let parts = parts.flat_map(|part| part.split(" and ")).flat_map(|part| part.split(" & "));
    parts.map(|name| name.strip_prefix("and ").unwrap_or(name).trim()).collect()
}

/// What follows the word "has" at the start of `text`.
fn after_has(text: &str) -> Option<&str> {
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    ["has", "have", "had"].iter().any(|has| has.eq_ignore_ascii_case(word)).then_some(rest)
}

/// Finds players by their names as typed.
pub struct Roster<'a> {
    pub names: &'a [Name],
    keys: Vec<String>,
}

impl<'a> Roster<'a> {
    pub fn new(names: &'a [Name]) -> Roster<'a> {
        Roster { names, keys: names.iter().map(|name| Name::key(name)).collect() }
    }

    pub fn seat(&self, typed: &str) -> Option<Seat> {
        if typed.len() > 8 * Name::MAX_CHARS {
            return None;
        }
        self.names.iter().position(|name| **name == *typed).or_else(|| {
            let typed = Name::key(typed);
            self.keys.iter().position(|key| *key == typed)
        })
    }

    pub fn stranger(&self, typed: &str) -> Message {
        say!("record-stranger", text = quote(typed), players = Message::and(self.names))
    }

    /// `None` for a line that only decorates: `Round 2`, or a rule of dashes.
    pub fn read<'t>(&self, line: &'t str) -> Result<Option<Line<'t>>, Message> {
        if let Some((key, value)) = note(line) {
            return Ok(Some(Line::Note(key, value)));
        }
        let said = line.split_once(COLONS);
        if let Some((seat, text)) = said.and_then(|(name, text)| Some((self.seat(name)?, uncommented(text))))
        {
            return Ok(Some(after_has(text).map_or(Line::Move(seat, text), |hand| Line::Roll(seat, hand))));
        }
        // A name can have "has" in it too, so the longest name wins.
        let splits = line.char_indices().take(2 * Name::MAX_CHARS).filter(|(_, c)| c.is_whitespace());
        let splits: Vec<(&str, &str)> = splits
            .filter_map(|(at, space)| Some((&line[..at], after_has(&line[at + space.len_utf8()..])?)))
            .collect();
        if let Some((seat, hand)) =
            splits.iter().rev().find_map(|&(name, hand)| Some((self.seat(name)?, hand)))
        {
            return Ok(Some(Line::Roll(seat, uncommented(hand))));
        }
        let letters: String = uncommented(line).chars().filter(|c| c.is_alphanumeric()).collect();
        let round = letters.trim_end_matches(|c: char| c.is_ascii_digit()).eq_ignore_ascii_case("round");
        match splits.first().copied().or(said) {
            _ if round || line.chars().all(|c| "-=*_ ".contains(c)) => Ok(None),
            Some((name, _)) => Err(self.stranger(name)),
            None => Err(say!("record-neither", text = quote(line))),
        }
    }
}
