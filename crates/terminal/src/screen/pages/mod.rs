//! Each thing that the full screen can show of a table.

pub mod help;
pub mod lobby;
pub mod result;
pub mod review;
pub mod round;
pub mod scroll;
pub mod showdown;

use liars_table::protocol::RulesInfo;
use unicode_width::UnicodeWidthStr;

use super::{canvas::Canvas, theme};
use crate::text;

/// The rows at the top: the game and how far it has got, then the rules in force or a special round's. Gives how
/// many they are.
pub fn header(canvas: &mut Canvas, rules: &RulesInfo, progress: &str, notice: Option<&str>) -> usize {
    let mut canvas = canvas.inset(1);
    canvas.write(0, 0, &rules.title, theme::ACCENT);
    canvas.write(rules.title.len() + 3, 0, progress, theme::PLAIN);
    canvas.right(0, "? help   Esc leave", theme::QUIET);
    let Some(notice) = notice else {
        canvas.write(0, 1, &strip(rules, canvas.width()), theme::QUIET);
        return 2;
    };
    let lines = text::wrap(notice, canvas.width() - 2);
    let width = text::widest(&lines);
    for (y, line) in (1..).zip(&lines) {
        canvas.write(0, y, &format!(" {} ", text::pad(line, width)), theme::CHOSEN);
    }
    1 + lines.len()
}

/// The preset and the rules in force. To make room the preset goes, and then the first rules, which most tables share.
fn strip(rules: &RulesInfo, width: usize) -> String {
    let whole = [std::slice::from_ref(&rules.preset), &rules.brief].concat();
    let from = |first: usize| format!("{}{}", if first > 1 { "… " } else { "" }, whole[first..].join(" · "));
    (0..whole.len()).map(from).find(|strip| strip.width() <= width).unwrap_or_default()
}

/// Paints the table's cloth, and gives what is inside its margin.
fn felt<'a>(canvas: &'a mut Canvas) -> Canvas<'a> {
    canvas.fill(theme::PLAIN.bg(theme::FELT));
    canvas.inset(1)
}
