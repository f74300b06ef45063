//! The keys, how to play, and every rule in force.

use ratatui::text::{Line, Span};

use super::scroll::Scroll;
use crate::{
    client::Client,
    command,
    play::rules_text,
    screen::{canvas::Canvas, theme},
    text,
};

const KEYS: [(&str, &str); 7] = [
    ("← → ↑ ↓, Enter", "choose a move and make it"),
    ("three 4s, 3 4", "or type it as you would say it"),
    ("l, Enter", "call liar; any call's first letter will do"),
    ("!, Enter", "call out of turn, where the rules allow it"),
    ("Space", "switch between plain and zhai bids"),
    ("Tab", "a hint or, after a game here, its review"),
    ("Esc, Ctrl-C", "leave; the game is kept"),
];

pub fn draw(canvas: &mut Canvas, client: &Client, scroll: &mut Scroll) {
    scroll.draw(canvas, "Help", &[], |width| lines(client, width));
}

fn lines(client: &Client, width: usize) -> Vec<Line<'static>> {
    let (how, in_force) = client.table.as_ref().map(|table| rules_text(&table.rules)).unwrap_or_default();
    let wrapped = |paragraphs: Vec<String>| {
        let lines = paragraphs.iter().flat_map(|paragraph| (0..).zip(text::wrap(paragraph, width - 2)));
        lines
            .map(|(at, line)| Line::raw(format!("{} {line}", if at == 0 { "•" } else { " " })))
            .collect::<Vec<_>>()
    };
    let listed = |items: &[(&str, &str)], shown: bool| {
        let line = |(keys, effect): &(&str, &str)| {
            Line::from(vec![Span::styled(text::pad(keys, 19), theme::STRONG), effect.to_string().into()])
        };
        items.iter().filter(|_| shown).map(line).collect::<Vec<_>>()
    };
    let mut sections = [
        ("How to play", wrapped(how)),
        ("Keys", listed(&KEYS, true)),
        ("Rules in force", wrapped(in_force)),
        ("As host, you can type", listed(&command::HOST, client.is_host())),
        ("Anyone can type", listed(&command::GUEST, client.is_remote())),
    ];
    if !client.is_playing() {
        sections.rotate_right(2);
    }
    let sections = sections.into_iter().filter(|(_, body)| !body.is_empty());
    sections
        .flat_map(|(title, body)| {
            [Line::default(), Line::styled(title, theme::ACCENT)].into_iter().chain(body)
        })
        .skip(1)
        .collect()
}
