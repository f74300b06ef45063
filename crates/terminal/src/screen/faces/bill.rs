//! A dollar bill and its serial number.

use ratatui::text::Span;

use super::Piece;
use crate::screen::{canvas::Canvas, theme};

const WIDTH: usize = 44;

/// Draws a bill in the middle of `canvas`.
pub fn draw(canvas: &mut Canvas, digits: &[Piece]) {
    let mut place = canvas.middle(WIDTH, 5);
    let mut paper = place.tile(theme::SAGE, theme::FELT);
    let mut print = paper.inset(1);
    for (y, legend) in [(0, "THE UNITED LIARS OF AMERICA"), (2, "ONE DOLLAR")] {
        print.centre(y, legend, theme::PLAIN);
        print.write(0, y, "$1", theme::STRONG);
        print.right(y, "$1", theme::STRONG);
    }
    let mut serial = super::in_a_row(digits).style(theme::STRONG.fg(theme::NIGHT));
    let letter = |text| Span::styled(text, theme::PLAIN.fg(theme::FELT));
    serial.spans.insert(0, letter("B "));
    serial.push_span(letter(" A"));
    print.put(print.width().saturating_sub(serial.width()) / 2, 1, serial);
}
