//! A round in play: the seats, the hand, and the moves so far.

use liars_rules::{Bid, Move, Noun, Seat};
use liars_table::protocol::Played;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::{
    play::{Absence, Play},
    screen::{
        canvas::Canvas,
        faces::{self, Look, Piece, bill, dice},
        picker::Picker,
        theme,
    },
    text,
};

/// The rows of a hand and its caption.
const HAND_ROWS: usize = 6;

/// What lies in front of the person at the keyboard.
#[derive(Clone, Copy)]
pub enum Front<'a> {
    /// Their hand, with the move that they are choosing.
    Hand(Option<&'a Picker>),
    /// A cover, until this seat has the keyboard to itself.
    Cover(Seat),
}

pub fn draw(canvas: &mut Canvas, play: &Play, front: Front) {
    let side = if canvas.width() >= 76 { 28 } else { 22 };
    let width = canvas.width() - side;
    let height = canvas.height().max(HAND_ROWS);
    let mut table = canvas.part(0, 0, width, height);
    let mut felt = super::felt(&mut table);
    seats(&mut felt.rows(0, height - HAND_ROWS), play);
    let mut near = felt.rows(height - HAND_ROWS, HAND_ROWS);
    match front {
        Front::Hand(picker) => hand(&mut near, play, picker),
        Front::Cover(seat) => cover(&mut near, play.who(seat)),
    }
    to_beat(&mut canvas.part(width, 0, side, 4).frame("To beat"), play);
    history(&mut canvas.part(width, 4, side, height).frame("This round"), play);
}

fn seats(canvas: &mut Canvas, play: &Play) {
    let count = play.players.len();
    let columns = count.div_ceil(canvas.height().max(1));
    let rows = count.div_ceil(columns);
    let width = canvas.width() / columns;
    let step = if 2 * rows < canvas.height() { 2 } else { 1 };
    let mut canvas = canvas.rows((canvas.height() - (rows - 1) * step) / 2, usize::MAX);
    for seat in 0..count {
        seat_row(&mut canvas.part(seat / rows * width, seat % rows * step, width, 1), play, seat);
    }
}

/// A name and score and, as far as there is room, what sort of player it is and their last move.
fn seat_row(row: &mut Canvas, play: &Play, seat: Seat) {
    let on_turn = play.game.turn == Some(seat);
    let wide = row.width() >= 44;
    let style = match () {
        _ if on_turn => theme::ACCENT,
        _ if play.is_in(seat) => theme::STRONG,
        _ => theme::QUIET_ON_FELT,
    };
    let seats = || 0..play.players.len();

    let tag = |seat: Seat| {
        let player = &play.players[seat];
        let level = player.bot.map(|level| level.to_string()).filter(|_| wide);
        let absence =
            player.absence.map(|absence| if absence == Absence::Away { "away" } else { "bot" }.into());
        let own = (!play.personal && play.own_seat == Some(seat)).then(|| "you".into());
        absence.or(play.drinks(seat)).or(own).or(level).unwrap_or_default()
    };
    let tag_width = text::widest(seats().map(tag));
    let score_width = text::widest(seats().map(|seat| score(play, seat, wide)));
    let name_room = row.width().saturating_sub(tag_width + score_width + if wide { 18 } else { 5 }).min(16);
    let name_width = play.name_width().min(name_room);
    let gap = if wide { "  " } else { " " };
    let line = Line::from(vec![
        Span::styled(if on_turn { "▸ " } else { "  " }, style),
        Span::styled(text::pad(play.who(seat), name_width) + " ", style),
        Span::styled(text::pad(&tag(seat), tag_width) + gap, theme::QUIET_ON_FELT),
        Span::styled(
            text::pad(&score(play, seat, wide), score_width) + gap,
            if play.is_in(seat) { theme::PLAIN } else { style },
        ),
    ]);
    let x = line.width();
    row.put(0, 0, line);
    if let Some((at, said)) = play.game.history.iter().enumerate().rfind(|(_, said)| said.seat == seat) {
        let style = if Some(at) == play.game.to_beat { theme::STRONG } else { theme::QUIET_ON_FELT };
        let room = row.width().saturating_sub(x);
        let short = short(play, said);
        let words = [&said.words, &short].into_iter().find(|words| words.width() <= room);
        row.write(x, 0, words.map_or(if wide { &said.words } else { "" }, |words| words), style);
    }
}

/// A move in few columns: "3x4", "2x★".
fn short(play: &Play, said: &Played) -> String {
    match play.bid_of(said).filter(|bid| Some(bid.face) == play.rules.star()) {
        Some(bid) => format!("{}x★", bid.quantity),
        None => said.text.clone(),
    }
}

/// A square for each die in a hand, and a heart for each life beside them; else the score in words.
fn score(play: &Play, seat: Seat, wide: bool) -> String {
    let dice = play.game.hand_sizes.get(seat).filter(|_| !play.info.bills && play.is_in(seat));
    let Some(&dice) = dice else { return play.score(seat) };
    let score = play.game.scores[seat];
    let marks = |mark: &str| match wide && play.game.scores.iter().all(|&score| score <= 6) {
        true => vec![mark; score as usize].join(" "),
        false => format!("{mark} {score}"),
    };
    if play.rules.scoring().unit == Noun::Life {
        format!("■ {dice} {}", marks("♥"))
    } else {
        marks("■")
    }
}

fn hand(canvas: &mut Canvas, play: &Play, picker: Option<&Picker>) {
    let bid = picker.and_then(Picker::bid);
    let face = bid.map(|bid| bid.plain().face);
    let wild = play.game.wild.filter(|_| bid.is_some_and(|bid| !bid.is_zhai()));
    let reroll = picker.and_then(Picker::reroll);
    let look = |at: usize, held: u8| match &reroll {
        Some((_, thrown)) if thrown[at] => Look::Counts,
        _ if face == Some(held) => Look::Counts,
        _ if wild == Some(held) => Look::Wild,
        _ => Look::Plain,
    };
    let mut pieces: Vec<Piece> = play
        .hand()
        .iter()
        .enumerate()
        .map(|(at, &held)| (faces::shown(held, &play.rules), look(at, held)))
        .collect();
    let caption = match (play.info.cup, play.old_look()) {
        (Some(dice), old) if pieces.is_empty() => {
            pieces = vec![(0, Look::Hidden); usize::from(dice).min(liars_rules::Hand::MAX)];
            let old = old.map(|cup| cup.iter().copied().collect::<liars_rules::Hand>());
            old.map_or("The cup is closed".into(), |cup| format!("Thrown since you saw {cup}"))
        }
        (Some(_), _) => format!("In the cup: {}", play.worth(play.hand()).unwrap_or_default()),
        _ if pieces.is_empty() => return canvas.centre(2, "All hands are hidden", theme::QUIET_ON_FELT),
        _ => holding(play, &pieces, face),
    };
    if reroll.is_none() {
        canvas.centre(0, &caption, theme::QUIET_ON_FELT);
    }
    if play.info.bills {
        return bill::draw(&mut canvas.rows(1, 5), &pieces);
    }
    let columns = dice::draw_centred(&mut canvas.rows(1, 5), &pieces);
    let Some((cursor, thrown)) = reroll else { return };
    for (at, (column, thrown)) in columns.into_iter().zip(thrown).enumerate() {
        let (marker, style) = if at == cursor { ("▼", theme::ACCENT) } else { (" ", theme::QUIET_ON_FELT) };
        canvas.write(
            column.saturating_sub(3),
            0,
            &format!("{marker}{}", if thrown { "throw" } else { "keep" }),
            style,
        );
    }
}

/// "Your dice", or how many of the face being bid they hold.
fn holding(play: &Play, pieces: &[Piece], face: Option<u8>) -> String {
    let count = |wanted| pieces.iter().filter(|(_, look)| *look == wanted).count() as u8;
    let Some(face) = face else { return if play.info.bills { "Your bill" } else { "Your dice" }.into() };
    match (count(Look::Counts) + count(Look::Wild), count(Look::Wild)) {
        (0, _) if Some(face) == play.rules.star() => "You hold no stars".into(),
        (0, _) => format!("You hold no {face}s"),
        (quantity, wilds) => {
            let held = play.words(Move::Bid(Bid { quantity, face }));
            if wilds == 0 { format!("You hold {held}") } else { format!("You hold {held}, counting wilds") }
        }
    }
}

fn cover(canvas: &mut Canvas, name: &str) {
    let mut lid = canvas.tile(theme::LEATHER, theme::INK);
    lid.centre(1, &format!("Pass the keyboard to {name}"), theme::STRONG);
    lid.centre(2, "When nobody else can see, press Space", theme::PLAIN);
}

fn to_beat(canvas: &mut Canvas, play: &Play) {
    match play.to_beat() {
        Some(said) => {
            canvas.centre(0, &said.words, theme::ACCENT);
            let who = if play.own_seat == Some(said.seat) { "you" } else { play.who(said.seat) };
            canvas.centre(1, &format!("from {who}"), theme::QUIET);
        }
        None => canvas.centre(0, "nothing yet", theme::QUIET),
    }
}

/// The latest moves that fit.
fn history(canvas: &mut Canvas, play: &Play) {
    let moves = &play.game.history;
    let rows = canvas.height();
    let skipped = if moves.len() > rows { moves.len() + 1 - rows } else { 0 };
    if skipped > 0 {
        canvas.write(0, 0, &format!("… {skipped} earlier"), theme::QUIET);
    }
    let name_width = play.name_width().min(canvas.width() / 3);
    for (y, (at, said)) in (usize::from(skipped > 0)..).zip(moves.iter().enumerate().skip(skipped)) {
        let fits = name_width + 1 + said.words.width() <= canvas.width();
        let style = if Some(at) == play.game.to_beat { theme::STRONG } else { theme::PLAIN };
        canvas.write(0, y, &text::fit(play.who(said.seat), name_width), theme::QUIET);
        canvas.write(name_width + 1, y, &if fits { said.words.clone() } else { short(play, said) }, style);
    }
}
