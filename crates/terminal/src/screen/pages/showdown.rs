//! Hands on the table: the reveal that ends a round, and the roll for who opens.

use std::time::Instant;

use liars_table::protocol::{RevealState, Shown, Timeline};
use ratatui::style::Style;

use crate::{
    play::{Play, explanation},
    screen::{
        canvas::Canvas,
        faces::{self, Look, Piece, dice},
        theme,
    },
    text,
};

/// The columns for what is said beside a hand.
const NOTE_WIDTH: usize = 20;
/// The columns for a name with its note under it.
const LABEL_WIDTH: usize = 10;
/// The rows for what was found and who lost what. A longer telling takes the keys' row, and then the felt's.
const WORDS_ROWS: usize = 4;

/// The game as it stood when the hands were shown. Play may go on behind it.
pub struct Showdown {
    play: Play,
    since: Instant,
    /// Whether the count was skipped.
    hurried: bool,
}

struct Row {
    name: String,
    pieces: Vec<Piece>,
    note: String,
    loses: bool,
}

impl Row {
    fn note_style(&self) -> Style {
        if self.loses { theme::PROBLEM } else { theme::QUIET_ON_FELT }
    }
}

impl Showdown {
    pub fn new(play: Play) -> Showdown {
        Showdown { play, since: Instant::now(), hurried: false }
    }

    fn timeline(&self) -> Timeline {
        let game = &self.play.game;
        game.reveal.as_ref().map(|reveal| reveal.timeline).or(game.opening_timeline).unwrap_or_default()
    }

    /// How many dice count.
    fn counted(&self) -> usize {
        let hands = self.play.game.reveal.iter().flat_map(|reveal| &reveal.hands);
        hands.flat_map(|hand| &hand.marks).filter(|&&mark| mark > 0).count()
    }

    /// How many dice are lit so far; `None` once the count is over. With no cups to lift, it starts when they would.
    fn lit(&self) -> Option<usize> {
        let Timeline { lift, beat, .. } = self.play.game.reveal.as_ref().filter(|_| !self.hurried)?.timeline;
        let counting = (self.since.elapsed().as_millis() + u128::from(beat)).saturating_sub(lift.into());
        Some(counting.checked_div(beat.into())? as usize).filter(|&lit| lit <= self.counted())
    }

    /// Skips the count, and says whether there was any of it left.
    pub fn hurry(&mut self) -> bool {
        let counting = self.lit().is_some();
        self.hurried = true;
        counting
    }

    /// Whether it has been up for long enough to read.
    pub fn is_stale(&self) -> bool {
        self.since.elapsed() > self.timeline().length()
    }

    /// Draws the hands, with any `message` in place of the keys.
    pub fn draw(&self, canvas: &mut Canvas, message: Option<&(String, Style)>) {
        let play = &self.play;
        let height = canvas.height();
        let (progress, headline, rows) = match &play.game.reveal {
            Some(reveal) => {
                (format!("End of round {}", reveal.round), self.headline(reveal), self.revealed(reveal))
            }
            None => (String::new(), "The highest roll opens".into(), self.opening()),
        };
        let reveal = play.game.reveal.as_ref();
        let header_rows =
            super::header(canvas, &play.info, &progress, reveal.and_then(|reveal| self.notice(reveal)));
        let told = reveal.into_iter().flat_map(|reveal| [explanation(reveal), reveal.outcome.clone()]);
        let told_rows: usize = told.map(|words| text::wrap(&words, canvas.width() - 2).len()).sum();
        let felt_end = height.saturating_sub(told_rows.max(WORDS_ROWS + 1));
        let mut table = canvas.rows(header_rows, felt_end.saturating_sub(header_rows));
        let mut felt = super::felt(&mut table);
        let top = usize::from(felt.height() > rows.len() + 2);
        felt.centre(top, &headline, theme::STRONG);
        hands(&mut felt.rows(top + 1, height), &rows, play.info.bills);

        let mut words = canvas.inset(1);
        match (&play.game.reveal, self.lit()) {
            (Some(reveal), None) => {
                let y = words.paragraph(
                    felt_end + usize::from(told_rows <= 2),
                    &explanation(reveal),
                    theme::PLAIN,
                );
                words.paragraph(y, &reveal.outcome, theme::ACCENT);
            }
            (Some(reveal), Some(lit)) if lit > 0 && reveal.count == Some(self.counted() as u8) => {
                words.centre(height - 4, &format!("{lit}…"), theme::ACCENT);
            }
            (Some(_), Some(_)) => {}
            (None, _) => words.centre(height - 4, &play.game.said, theme::ACCENT),
        }
        match message {
            _ if told_rows > WORDS_ROWS => {}
            Some((message, style)) => canvas.centre(height - 1, message, *style),
            None => canvas.keys(height - 1, &[("Enter", "go on")]),
        }
    }

    /// What was different about the round, or about its last bid.
    fn notice<'a>(&self, reveal: &'a RevealState) -> Option<&'a str> {
        let wilds_lapsed = reveal.wild.is_none() && self.play.rules.first_round().wild().is_some();
        reveal.notice.as_deref().or(wilds_lapsed.then_some("No wilds count towards this bid."))
    }

    /// "Ann said five 3s.  Bob: Liar!"
    fn headline(&self, reveal: &RevealState) -> String {
        let claim = &reveal.claim;
        let call = &reveal.call;
        let name = |seat| text::fit(self.play.who(seat), 16);
        format!(
            "{} said {}.  {}: {}!",
            name(claim.seat),
            claim.words,
            name(call.seat),
            liars_rules::capital(&call.words)
        )
    }

    fn revealed(&self, reveal: &RevealState) -> Vec<Row> {
        let play = &self.play;
        let counted = self.lit().is_none();
        let mut unlit = self.lit().unwrap_or(usize::MAX);
        let mut piece = |(&face, &mark): (&u8, &u8)| {
            let look = if unlit > 0 { Look::of_mark(mark) } else { Look::Plain };
            unlit -= usize::from(look != Look::Plain);
            (faces::shown(face, &play.rules), look)
        };
        let mut row = |hand: &Shown| {
            let change = if counted && play.info.cup.is_none() { reveal.changes[hand.seat] } else { 0 };
            let note = match change {
                0 => String::new(),
                _ if play.info.rounds.is_some() => {
                    format!("{}, now {}", play.rules.scoring().words(change), play.score(hand.seat))
                }
                _ if !play.is_in(hand.seat) => "out".into(),
                _ => format!(
                    "{}{}",
                    if change < 0 { '-' } else { '+' },
                    play.rules.scoring().words(change.abs())
                ),
            };
            let name = if play.info.cup.is_some() { "" } else { play.who(hand.seat) };
            Row {
                name: name.into(),
                pieces: hand.faces.iter().zip(&hand.marks).map(&mut piece).collect(),
                note,
                loses: change < 0,
            }
        };
        match (&reveal.hands[..], play.info.cup) {
            ([], Some(dice)) => {
                let pieces = vec![(0, Look::Hidden); usize::from(dice).min(liars_rules::Hand::MAX)];
                vec![Row { name: String::new(), pieces, note: String::new(), loses: false }]
            }
            (hands, _) => hands.iter().map(&mut row).collect(),
        }
    }

    /// Each player's last open roll, with the totals of any ties before it.
    fn opening(&self) -> Vec<Row> {
        let game = &self.play.game;
        let row = |seat| {
            let rolls: Vec<&Shown> =
                game.opening.iter().flatten().flatten().filter(|roll| roll.seat == seat).collect();
            let totals: Vec<_> = rolls.iter().map(|roll| roll.faces.iter().sum::<u8>().to_string()).collect();
            let look = if seat == game.opener { Look::Counts } else { Look::Plain };
            let pieces = rolls.last()?.faces.iter().map(|&face| (face, look)).collect();
            Some(Row { name: self.play.who(seat).into(), pieces, note: totals.join(", then "), loses: false })
        };
        (0..self.play.players.len()).filter_map(row).collect()
    }
}

/// Draws the hands as large as they all fit: in one column or, if that is what keeps dice looking like dice, two.
fn hands(canvas: &mut Canvas, rows: &[Row], bills: bool) {
    let longest = rows.iter().map(|row| row.pieces.len()).max().unwrap_or(0);
    let names = text::widest(rows.iter().map(|row| &row.name));
    let half = canvas.width() / 2;
    let halved = rows.len().div_ceil(2).max(1);
    let each = canvas.height() / rows.len().max(1);
    let name_width = names.min(canvas.width() / 5);
    let room = canvas.width().saturating_sub(name_width + 2 + NOTE_WIDTH / 2);
    let size = dice::Size::to_fit(longest, room, if bills { 1 } else { each });
    let paired =
        dice::Size::to_fit(longest, half.saturating_sub(LABEL_WIDTH + 2), (canvas.height() / halved).min(3));
    if bills || paired.height <= size.height {
        let step = size.height.max(each.min(2));
        let width = size.width * longest;
        let left = (canvas.width().saturating_sub(width) / 2)
            .min(canvas.width().saturating_sub(width + NOTE_WIDTH))
            .max(name_width + 2);
        let mut canvas = canvas.middle(usize::MAX, step * rows.len().saturating_sub(1) + size.height);
        for (at, row) in rows.iter().enumerate() {
            let top = at * step;
            let middle = at * step + size.height / 2;
            canvas.write(left - name_width - 2, middle, &text::fit(&row.name, name_width), theme::STRONG);
            dice::draw(&mut canvas.part(left, top, width, size.height), &row.pieces, size);
            canvas.write(left + width + 2, middle, &row.note, row.note_style());
        }
    } else {
        let mut canvas = canvas.middle(usize::MAX, halved * paired.height);
        for (at, row) in rows.iter().enumerate() {
            let mut cell = canvas.part(at / halved * half, at % halved * paired.height, half, paired.height);
            let mut cell = cell.middle(LABEL_WIDTH + 1 + paired.width * longest, usize::MAX);
            cell.write(0, 1, &text::fit(&row.name, LABEL_WIDTH), theme::STRONG);
            cell.write(0, 2, &text::fit(&row.note, LABEL_WIDTH), row.note_style());
            dice::draw(&mut cell.part(LABEL_WIDTH + 1, 0, usize::MAX, usize::MAX), &row.pieces, paired);
        }
    }
}
