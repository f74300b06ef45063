//! Lays out the table: a page above, and below it what is going on and what the keys do.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{
    app::{App, Overlay},
    canvas::Canvas,
    pages::{self, round::Front},
    theme,
};
use crate::{
    command::Command,
    play::{Absence, Play},
    text,
};

const HEADER_ROWS: usize = 2;
/// A status line, the buttons, two rows for a message, and the keys.
const CONTROL_ROWS: usize = 7;

impl App<'_> {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        match (&mut self.overlay, &self.showdown) {
            (Some(Overlay::Help(scroll)), _) => return pages::help::draw(canvas, &self.client, scroll),
            (Some(Overlay::Review(review)), _) => return review.draw(canvas),
            (Some(Overlay::Setup(form)), _) => return form.draw(canvas),
            (None, Some(showdown)) => return showdown.draw(canvas, self.message.as_ref()),
            (None, None) => {}
        }
        let Some(table) = &self.client.table else { return };
        let rows = canvas.height() - HEADER_ROWS - CONTROL_ROWS;
        match self.client.play.as_ref().filter(|_| !self.in_lobby) {
            None => {
                pages::header(canvas, &table.rules, &format!("Table {}", table.code), None);
                pages::lobby::draw(&mut canvas.rows(HEADER_ROWS, rows), table, &self.client);
            }
            Some(play) if self.is_over() => {
                pages::header(canvas, &play.info, "Game over", None);
                pages::result::draw(&mut canvas.rows(HEADER_ROWS, rows + 2), play);
            }
            Some(play) => {
                let progress =
                    [Some(play.round_title()), play.in_play(), table.hints.then(|| "hints on".into())];
                let progress = progress.into_iter().flatten().collect::<Vec<_>>().join(" · ");
                let top = pages::header(canvas, &play.info, &progress, play.notice());
                let front = self.covered().map_or(
                    Front::Hand(self.picker.as_ref().filter(|_| self.typed.is_empty())),
                    Front::Cover,
                );
                pages::round::draw(
                    &mut canvas.rows(0, HEADER_ROWS + rows).rows(top, usize::MAX),
                    play,
                    front,
                );
            }
        }
        self.draw_controls(&mut canvas.rows(HEADER_ROWS + rows, CONTROL_ROWS));
    }

    fn draw_controls(&self, canvas: &mut Canvas) {
        let picker = self.picker.as_ref().filter(|_| self.covered().is_none());
        let offer = self.client.call_offer().map(|offer| format!("{offer}: press !"));
        let result = self.is_over() && !self.in_lobby;
        match &self.client.play {
            Some(play) if !self.is_over() => status(&mut canvas.inset(1), play, picker.is_some()),
            _ if result => {}
            _ if self.client.is_host() => {
                canvas.centre(0, "You are the host. To seat a bot, type: bot medium", theme::PLAIN)
            }
            _ if self.client.me.is_none() => {
                canvas.centre(0, "You are watching. To join, type: name Ann", theme::PLAIN)
            }
            _ if !self.client.is_seated() => {
                canvas.centre(0, "You are watching. To play the next game, type: sit", theme::PLAIN)
            }
            _ if self.client.keeps_play_going() => {
                canvas.centre(0, "The host seems to be away.", theme::PLAIN)
            }
            _ => canvas.centre(0, "Waiting for the host to start…", theme::PLAIN),
        }
        if !self.typed.is_empty() {
            let mut field = canvas.rows(1 + usize::from(result), 3);
            let mut field = field.middle(self.typed.width().max(30) + 6, 3);
            field.tile(theme::IVORY, theme::NIGHT).write(1, 0, &format!("{}▏", self.typed), theme::STRONG);
        } else if let Some(picker) = picker {
            picker.draw(&mut canvas.rows(1, 3));
            if self.message.is_none() {
                picker.draw_switch(&mut canvas.rows(4, 1));
                offer.iter().for_each(|offer| canvas.centre(5, offer, theme::QUIET));
            }
        } else if let Some(offer) = &offer {
            let mut row = canvas.rows(1, 3);
            row.middle(offer.width() + 4, 3).tile(theme::WINE, theme::INK).centre(0, offer, theme::STRONG);
        } else if result && !self.client.is_remote() && self.message.is_none() {
            canvas.rows(3, 3).inset(1).paragraph(0, &self.client.session.whereabouts(), theme::QUIET);
        }
        // A long message may take the place of the keys.
        let (message, style) = self.message.clone().unwrap_or_default();
        if canvas.inset(1).paragraph(4 + usize::from(result), &message, style) < CONTROL_ROWS {
            let enter = self.enter_effect();
            let mut keys: Vec<_> = enter.iter().map(|effect| ("Enter", &**effect)).collect();
            keys.extend(self.other_keys());
            canvas.keys(CONTROL_ROWS - 1, &keys);
        }
    }

    fn enter_effect(&self) -> Option<String> {
        if self.typed.is_empty() {
            return self.action().map(|(_, effect)| effect);
        }
        let understood = match self.typed_command() {
            Command::Call(call) => self.client.call_effect(&call),
            _ => self.client.play.as_ref().and_then(|play| {
                let view = play.view().filter(|view| view.is_my_turn() && self.covered().is_none())?;
                Some(play.words(view.read_move(&self.typed_move()).ok()?))
            }),
        };
        Some(understood.unwrap_or("send".into()))
    }

    fn other_keys(&self) -> Vec<(&'static str, &'static str)> {
        let hints = self.client.table.as_ref().is_some_and(|table| table.hints_given);
        let calls = self.client.call_lines();
        match &self.picker {
            _ if calls.len() > 1 && calls.contains(&self.typed) => vec![("!", "another"), ("Esc", "clear")],
            _ if !self.typed.is_empty() => vec![("Esc", "clear")],
            _ if self.covered().is_some() => vec![("Space", "show the hand")],
            Some(picker) => picker
                .keys()
                .iter()
                .copied()
                .chain(hints.then_some(("Tab", "hint")))
                .chain([("a-z", "type")])
                .collect(),
            None if self.shows_lobby() && self.client.is_host() => {
                vec![("Tab", "game and rules"), ("?", "commands")]
            }
            None if self.client.session.finished_record().is_some() => {
                vec![("Tab", "review it with the coach"), ("Esc", "leave")]
            }
            None if self.is_over() => vec![("Esc", "leave")],
            None => Vec::new(),
        }
    }
}

/// What has just happened, and whose turn it is.
fn status(canvas: &mut Canvas, play: &Play, choosing: bool) {
    let Some(seat) = play.game.turn else { return };
    let name = text::fit(play.who(seat), 20);
    let player = &play.players[seat];
    let turn = match player.absence {
        _ if play.own_seat == Some(seat) => "Your turn.".to_owned(),
        Some(Absence::Away) => format!("Waiting for {name}, who is away."),
        _ if player.bot.is_some() || player.absence.is_some() => format!("{name} is thinking…"),
        _ => format!("{name}'s turn."),
    };
    let turn = turn + &play.seconds_left().map(|seconds| format!(" {seconds} s")).unwrap_or_default();
    // The last round's call was told with its reveal.
    let said =
        if play.game.history.is_empty() && play.game.round > 1 { "A new round." } else { &play.game.said };
    let line = Line::from(vec![
        Span::raw(text::fit(said, canvas.width().saturating_sub(turn.width() + 2)) + "  "),
        Span::styled(turn, if choosing { theme::ACCENT } else { theme::QUIET }),
    ]);
    canvas.put(canvas.width().saturating_sub(line.width()) / 2, 0, line);
}
