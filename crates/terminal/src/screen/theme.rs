//! The colours, and what stands in for them where there are none.

use ratatui::{
    buffer::Buffer,
    style::{Color, Modifier, Style},
};

pub const NIGHT: Color = Color::Indexed(234);
pub const INK: Color = Color::Indexed(254);
pub const MUTED: Color = Color::Indexed(247);
pub const SLATE: Color = Color::Indexed(239);
pub const FELT: Color = Color::Indexed(23);
/// Quiet text on the felt.
pub const SAGE: Color = Color::Indexed(151);
pub const IVORY: Color = Color::Indexed(231);
pub const LEATHER: Color = Color::Indexed(94);
/// What is chosen, or counts.
pub const GOLD: Color = Color::Indexed(220);
/// What counts because it is wild.
pub const SKY: Color = Color::Indexed(117);
pub const RED: Color = Color::Indexed(210);
pub const WINE: Color = Color::Indexed(88);

pub const PAGE: Style = Style::new().fg(INK).bg(NIGHT);
pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().add_modifier(Modifier::BOLD);
pub const QUIET: Style = Style::new().fg(MUTED);
pub const QUIET_ON_FELT: Style = Style::new().fg(SAGE);
pub const ACCENT: Style = STRONG.fg(GOLD);
pub const PROBLEM: Style = STRONG.fg(RED);
pub const CHOSEN: Style = STRONG.fg(NIGHT).bg(GOLD);

/// The edge of a filled tile: the top row, the sides, and the bottom row.
pub const EDGES: [&str; 8] = ["▗", "▄", "▖", "▐", "▌", "▝", "▀", "▘"];

/// Takes the colours out of a finished screen. Filled tiles become outlines, heavy or double where the colour
/// meant something.
pub fn monochrome(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(edge) = EDGES.iter().position(|&edge| edge == cell.symbol()) {
            let outline = match cell.fg {
                GOLD => ["┏", "━", "┓", "┃", "┃", "┗", "━", "┛"],
                SKY => ["╔", "═", "╗", "║", "║", "╚", "═", "╝"],
                _ => ["╭", "─", "╮", "│", "│", "╰", "─", "╯"],
            };
            cell.set_symbol(outline[edge]);
        }
        if matches!(cell.bg, GOLD | SKY) {
            cell.modifier |= Modifier::REVERSED;
        }
        cell.fg = Color::Reset;
        cell.bg = Color::Reset;
    }
}
