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

/// The two rows at the top: the game and how far it has got, then the rules in force or a special round's.
pub fn header(canvas: &mut Canvas, rules: &RulesInfo, progress: &str, notice: Option<&str>) {
    let mut canvas = canvas.inset(1);
    canvas.write(0, 0, &rules.title, theme::ACCENT);
    canvas.write(rules.title.len() + 3, 0, progress, theme::PLAIN);
    canvas.right(0, "? help   Esc leave", theme::QUIET);
    match notice {
        Some(notice) => canvas.write(0, 1, &format!(" {notice} "), theme::CHOSEN),
        None => canvas.write(0, 1, &strip(rules, canvas.width()), theme::QUIET),
    }
}

/// The preset and the rules in force. Where they do not fit, the first rules go, which most tables share.
fn strip(rules: &RulesInfo, width: usize) -> String {
    let from = |first: usize| {
        let preset = if first == 0 { rules.preset.clone() } else { format!("{} …", rules.preset) };
        rules.brief[first..].iter().fold(preset, |strip, rule| format!("{strip} · {rule}"))
    };
    (0..rules.brief.len()).map(from).find(|strip| strip.width() <= width).unwrap_or(rules.preset.clone())
}

/// Paints the table's cloth, and gives what is inside its margin.
fn felt<'a>(canvas: &'a mut Canvas) -> Canvas<'a> {
    canvas.fill(theme::PLAIN.bg(theme::FELT));
    canvas.inset(1)
}
