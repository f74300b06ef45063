//! Dice, as large as there is room for.

use super::{Look, Piece, STAR, symbol};
use crate::screen::{canvas::Canvas, theme};

/// The pips of each face from 0 to 9, as three rows of three.
#[rustfmt::skip]
const PIPS: [u16; 10] = [
    0, 0b000_010_000, 0b100_000_001, 0b100_010_001, 0b101_000_101,
    0b101_010_101, 0b101_101_101, 0b101_111_101, 0b111_101_111, 0b111_111_111,
];

/// The columns and rows that one die takes.
#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// The largest at which `count` dice fit side by side: with pips, with a digit, or on one row.
    pub fn to_fit(count: usize, width: usize, height: usize) -> Size {
        let mut sizes = [(9, 5), (7, 5), (5, 3)].into_iter();
        let (width, height) =
            sizes.find(|size| size.0 * count <= width && size.1 <= height).unwrap_or((3, 1));
        Size { width, height }
    }
}

/// Draws dice from the top left corner.
pub fn draw(canvas: &mut Canvas, dice: &[Piece], size: Size) {
    if size.height == 1 {
        return canvas.put(0, 0, super::in_a_row(dice));
    }
    for (at, &(face, look)) in dice.iter().enumerate() {
        let mut place = canvas.part(at * size.width, 0, size.width, size.height);
        let mut die = place.tile(look.colour(), theme::NIGHT);
        match look {
            Look::Hidden => die.centre(die.height() / 2, "?", theme::STRONG.fg(theme::INK)),
            _ if size.height < 5 || face == STAR => {
                die.centre(die.height() / 2, &symbol(face), theme::STRONG)
            }
            _ => {
                for row in 0..3 {
                    let pip = |column: usize| {
                        if PIPS[usize::from(face)] >> (3 * row + column) & 1 == 1 { "●" } else { " " }
                    };
                    die.centre(row, &[pip(0), pip(1), pip(2)].join(" "), theme::PLAIN);
                }
            }
        }
    }
}

/// Draws dice in the middle of `canvas`, and gives the column under the middle of each.
pub fn draw_centred(canvas: &mut Canvas, dice: &[Piece]) -> Vec<usize> {
    let size = Size::to_fit(dice.len(), canvas.width(), canvas.height());
    let left = canvas.width().saturating_sub(size.width * dice.len()) / 2;
    draw(&mut canvas.middle(size.width * dice.len(), size.height), dice, size);
    (0..dice.len()).map(|at| left + at * size.width + size.width / 2).collect()
}
