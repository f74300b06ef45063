//! Finding the line that is likely wrong, when it comes before the line that was refused.

use liars_words::{Message, say};

use super::{
    RecordError,
    follow::follow,
    line::{Line, Roster},
};
use crate::{Hand, Name, Narrator, Referee, Reveal, Round, Seat};

/// How many rolls and moves are tried again. A slip in the first round shows by the second.
const RETRIED: usize = 200;

/// A hand of the first round, which may be short since a record can begin mid-game.
struct FirstHand {
    line: usize,
    seat: Seat,
    hand: Hand,
}

/// The start of a record, to be refereed again with one hand changed.
struct Retrial<'a, 't> {
    start: &'a Referee,
    log: Vec<(usize, Line<'t>)>,
}

/// How far a record gets with dice added to a first hand.
struct Repair<'a> {
    of: &'a FirstHand,
    /// The line that is then refused, if any is.
    refused: Option<usize>,
    /// Whether there is more for it than the one line that it mends.
    likely: bool,
}

/// Adds to `error` what earlier `lines` have to do with it, or moves it to one of them.
pub fn blame<'t>(
    error: RecordError,
    start: &Referee,
    roster: &Roster,
    lines: impl Iterator<Item = (usize, &'t str)>,
) -> RecordError {
    let log = lines.map_while(|(number, text)| Some(roster.read(text).ok()?.map(|line| (number, line))));
    let mut log = log.flatten().filter(|(_, line)| !matches!(line, Line::Note(..)));
    let retrial = Retrial { start, log: log.by_ref().take(RETRIED).collect() };
    let hands = retrial.first_hands();
    let RecordError { line, cause } = error;
    let Some(Repair { of, likely, .. }) = retrial.best_repair(&hands, line) else {
        let showdown = showdown_before(line, start, roster.names, retrial.log.into_iter().chain(log));
        return match showdown {
            Some(showdown) => RecordError { line, cause: showdown.with("cause", cause) },
            None => RecordError { line, cause },
        };
    };
    let noun = start.rules().about().pieces.noun();
    let name = &roster.names[of.seat];
    let count = of.hand.len();
    match likely {
        true => {
            RecordError { line: of.line, cause: say!("record-short-hand", name, noun, count, line, cause) }
        }
        false => RecordError {
            line,
            cause: say!("record-maybe-short-hand", name, noun, count, line = of.line, cause),
        },
    }
}

/// If a roll of the wrong size was `refused`, the showdown that set its size. A slip there changes who lost.
fn showdown_before<'a>(
    refused: usize,
    start: &Referee,
    names: &[Name],
    log: impl Iterator<Item = (usize, Line<'a>)>,
) -> Option<Message> {
    let mut referee = start.clone();
    let mut last = None;
    for (number, line) in log {
        if number == refused {
            let Line::Roll(seat, text) = line else { return None };
            let (ended, reveal): (usize, Reveal) = last?;
            let size = referee.rules().about().pieces.read(text).ok()?.len();
            let wrong_size =
                matches!(referee.round(), Round::Auction(auction) if auction.hand_size(seat) != size);
            let reveal = Narrator { rules: &reveal.rules, names, you: None }.reveal(&reveal);
            return wrong_size.then(|| say!("record-after-showdown", line = ended, reveal));
        }
        follow(&mut referee, line).ok()?;
        last = referee.reveal().map(|reveal| (number, reveal)).or(last);
    }
    None
}

impl Retrial<'_, '_> {
    fn first_hands(&self) -> Vec<FirstHand> {
        let hands = self.log.iter().take(self.start.scores().len()).map_while(|&(line, said)| match said {
            Line::Roll(seat, text) => Some(FirstHand { line, seat, hand: text.parse().ok()? }),
            _ => None,
        });
        hands.collect()
    }

    /// The dice to add to one of `hands` that take the record furthest past the `refused` line.
    fn best_repair<'h>(&self, hands: &'h [FirstHand], refused: usize) -> Option<Repair<'h>> {
        self.log.iter().find(|(number, _)| *number == refused)?;
        let longest = hands.iter().map(|first| first.hand.len()).max()?;
        let mut repairs = Vec::new();
        for first in hands.iter().filter(|first| first.line < refused && first.hand.len() < Hand::MAX) {
            let one_more = first.hand.len() + 1;
            for size in [one_more].into_iter().chain((longest > one_more).then_some(longest)) {
                let full = hands.iter().all(|other| {
                    let dice = if other.line == first.line { size } else { other.hand.len() };
                    dice as i64 == self.start.scores()[other.seat]
                });
                let mended = self.start.round().faces().iter().map(|&face| first.hand.filled(size, || face));
                repairs.extend(mended.map(|hand| self.retry(first, hand, full)));
            }
        }
        let reach = |repair: &Repair| repair.refused.unwrap_or(usize::MAX);
        repairs
            .into_iter()
            .filter(|repair| reach(repair) > refused)
            .max_by_key(|repair| (reach(repair), repair.likely))
    }

    /// Referees the log with `hand` in place of `first`. The change is likely if it makes all first hands
    /// `full`, or if a third round bears it out.
    fn retry<'h>(&self, first: &'h FirstHand, hand: Hand, full: bool) -> Repair<'h> {
        let mut referee = self.start.clone();
        let hand = hand.to_string();
        let mut borne_out = false;
        let refused = self.log.iter().find(|&&(number, line)| {
            let line = if number == first.line { Line::Roll(first.seat, &hand) } else { line };
            let refused = follow(&mut referee, line).is_err();
            borne_out |= referee.standing().rounds_played() >= 2 && referee.turn().is_some();
            refused
        });
        Repair { of: first, refused: refused.map(|&(number, _)| number), likely: full || borne_out }
    }
}
