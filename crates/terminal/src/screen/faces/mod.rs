//! What the games' pieces look like.

pub mod bill;
pub mod dice;

use liars_rules::Rules;
use ratatui::{
    style::Color,
    text::{Line, Span},
};

use super::theme;

/// How a die or digit is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    /// It counts towards a bid, or is chosen.
    Counts,
    /// It counts because it is wild.
    Wild,
    /// It is under the cup.
    Hidden,
}

impl Look {
    /// The look for one of the protocol's marks.
    pub fn of_mark(mark: u8) -> Look {
        match mark {
            1 => Look::Counts,
            2 => Look::Wild,
            _ => Look::Plain,
        }
    }

    fn colour(self) -> Color {
        match self {
            Look::Plain => theme::IVORY,
            Look::Counts => theme::GOLD,
            Look::Wild => theme::SKY,
            Look::Hidden => theme::LEATHER,
        }
    }
}

/// A face and how it is shown.
pub type Piece = (u8, Look);

/// The face of a piece that shows a star.
const STAR: u8 = u8::MAX;

/// What a piece with this `face` shows under `rules`.
pub fn shown(face: u8, rules: &Rules) -> u8 {
    if rules.star() == Some(face) { STAR } else { face }
}

/// What a piece shows, in one column.
pub fn symbol(face: u8) -> String {
    if face == STAR { "★".into() } else { face.to_string() }
}

/// A hand on one row, three columns to a piece: `[4]` counts, and `*1*` is wild.
pub fn in_a_row(hand: &[Piece]) -> Line<'static> {
    let piece = |&(face, look): &Piece| match look {
        Look::Counts => Span::styled(format!("[{}]", symbol(face)), theme::CHOSEN),
        Look::Wild => Span::styled(format!("*{}*", symbol(face)), theme::CHOSEN.bg(theme::SKY)),
        Look::Plain | Look::Hidden => Span::raw(format!(" {} ", symbol(face))),
    };
    hand.iter().map(piece).collect()
}
