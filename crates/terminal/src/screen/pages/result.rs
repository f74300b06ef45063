//! The end of a game: the standings, and who pays whom.

use unicode_width::UnicodeWidthStr;

use crate::{
    play::Play,
    screen::{canvas::Canvas, theme},
    text,
};

pub fn draw(canvas: &mut Canvas, play: &Play) {
    let Some(result) = &play.game.result else { return };
    let mut felt = super::felt(canvas);
    let standings = play.standings();
    let spare = felt.height().saturating_sub(standings.len());
    let banner = if spare >= 3 { 3 } else { 1 };
    let mut felt = felt.middle(usize::MAX, standings.len() + banner + usize::from(spare > 3));
    match banner {
        3 => felt.rows(0, 3).middle(result.sentence.width() + 8, 3).tile(theme::GOLD, theme::NIGHT).centre(
            0,
            &result.sentence,
            theme::STRONG,
        ),
        _ => felt.centre(0, &result.sentence, theme::ACCENT),
    }

    let name_width = (0..play.players.len()).map(|seat| play.who(seat).width()).max().unwrap_or(0).min(16);
    let line = |&(place, seat): &(usize, usize)| {
        let drinks = play.drinks(seat).unwrap_or_default();
        format!("{place:>2}. {}  {:<7} {drinks}", text::pad(play.who(seat), name_width), play.score(seat))
            .trim_end()
            .to_owned()
    };
    let lines: Vec<String> = standings.iter().map(line).collect();
    let widest = |lines: &[String]| lines.iter().map(|line| line.width()).max().unwrap_or(0);
    let ledger_x = widest(&lines) + if result.ledger.is_empty() { 0 } else { 5 };
    let mut below = felt.rows(banner + usize::from(spare > 3), usize::MAX);
    let mut lists = below.middle(ledger_x + widest(&result.ledger), usize::MAX);
    for (y, (line, (place, _))) in lines.iter().zip(&standings).enumerate() {
        lists.write(0, y, line, if *place == 1 { theme::ACCENT } else { theme::PLAIN });
    }
    for (y, payment) in result.ledger.iter().enumerate() {
        lists.write(ledger_x, y, payment, theme::PLAIN);
    }
}
