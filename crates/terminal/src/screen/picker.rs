//! Choosing a move with the arrow keys. It holds only legal moves.

use liars_rules::{Bid, Move};
use liars_table::protocol::{Legal, Offer};
use ratatui::crossterm::event::KeyCode;
use unicode_width::UnicodeWidthStr;

use super::{canvas::Canvas, theme};

/// How many claims the up and down keys pass.
const LEAP: usize = 5;

pub struct Picker {
    /// The calls and then the raises or, for a reroll, the dice.
    items: Vec<Item>,
    at: usize,
    /// The quantity to bid, on each face that allows it.
    quantity: u8,
    most: u8,
}

enum Item {
    Call(String),
    Face { face: u8, least: u8 },
    Claim(Offer),
    Die { face: u8, thrown: bool },
}

/// A move's canonical text, and what playing it does.
pub struct Choice {
    pub text: String,
    pub effect: String,
}

impl Picker {
    /// Starts on the lowest raise or, with a cup in hand, on the highest true claim.
    pub fn new(legal: &Legal, hand: &[u8], wild: Option<u8>) -> Picker {
        let mut items: Vec<Item> = legal.calls.iter().cloned().map(Item::Call).collect();
        for (face, least) in legal.bids.iter().filter_map(|&(face, least)| Some((face, least?))) {
            match face {
                Bid::SUM => items.extend((least..=legal.most).map(|quantity| {
                    let text = Move::Bid(Bid { quantity, face }).to_string();
                    Item::Claim(Offer { words: text.clone(), text, holds: None })
                })),
                _ => items.push(Item::Face { face, least }),
            }
        }
        items.extend(legal.claims.iter().cloned().map(Item::Claim));
        if legal.reroll {
            items = hand.iter().map(|&face| Item::Die { face, thrown: false }).collect();
        }
        let unseen_cup = !legal.claims.is_empty() && hand.is_empty();
        let rank = |(at, item): &(usize, &Item)| match item {
            Item::Claim(Offer { holds: Some(true), .. }) => (0, usize::MAX - at),
            Item::Call(_) if unseen_cup && *at > 0 => (0, 0),
            Item::Face { face, least } => (1 + usize::from(Some(*face) == wild), usize::from(*least)),
            Item::Claim(_) | Item::Die { .. } => (1, 0),
            Item::Call(_) => (3, usize::MAX - at),
        };
        let at = items.iter().enumerate().min_by_key(rank).map_or(0, |(at, _)| at);
        Picker { items, at, quantity: 0, most: legal.most }
    }

    pub fn press(&mut self, key: KeyCode) {
        let last = self.items.len().saturating_sub(1);
        let up = matches!(key, KeyCode::Up | KeyCode::PageUp);
        let step = if matches!(key, KeyCode::PageUp | KeyCode::PageDown) { LEAP as u8 } else { 1 };
        let vertical = up || matches!(key, KeyCode::Down | KeyCode::PageDown);
        let first_raise = self.calls().min(last);
        match (key, self.items.get_mut(self.at)) {
            (KeyCode::Left, _) => self.at = self.at.checked_sub(1).unwrap_or(last),
            (KeyCode::Right, _) => self.at = if self.at == last { 0 } else { self.at + 1 },
            (KeyCode::Home, _) => self.at = 0,
            (KeyCode::End, _) => self.at = last,
            (_, Some(Item::Die { thrown, .. })) if vertical || key == KeyCode::Char(' ') => {
                *thrown = !*thrown
            }
            _ if !vertical => {}
            (_, Some(&mut Item::Face { least, .. })) => {
                let now = self.quantity.max(least);
                self.quantity =
                    if up { now.saturating_add(step).min(self.most) } else { now.saturating_sub(step) };
            }
            (_, Some(Item::Claim(_))) if up => self.at = (self.at + LEAP).min(last),
            (_, Some(Item::Claim(_))) => self.at = self.at.saturating_sub(LEAP).max(first_raise),
            _ => self.at = first_raise,
        }
    }

    /// Moves to the move with this canonical text.
    pub fn select(&mut self, wanted: &str) {
        let mut faces: Vec<u8> = wanted.split(' ').filter_map(|word| word.parse().ok()).collect();
        let bid = wanted
            .split_once('x')
            .and_then(|(quantity, face)| quantity.parse::<u8>().ok().zip(face.parse::<u8>().ok()));
        for (at, item) in self.items.iter_mut().enumerate() {
            match (item, bid) {
                (Item::Call(text) | Item::Claim(Offer { text, .. }), _) if text == wanted => self.at = at,
                (Item::Face { face, .. }, Some(bid)) if *face == bid.1 => {
                    (self.at, self.quantity) = (at, bid.0)
                }
                (Item::Die { face, thrown }, _) => {
                    *thrown =
                        faces.iter().position(|named| named == face).map(|at| faces.remove(at)).is_some();
                }
                _ => {}
            }
        }
    }

    pub fn choice(&self) -> Option<Choice> {
        let (text, effect) = match self.items.get(self.at)? {
            Item::Call(call) => (call.clone(), call_effect(call).to_owned()),
            &Item::Face { face, least } => {
                let bid = Bid { quantity: self.quantity.max(least), face };
                (Move::Bid(bid).to_string(), format!("bid {}", bid.message()))
            }
            Item::Claim(offer) => {
                let verb = if self.most > 0 { "bid" } else { "claim" };
                let truth = offer.holds.map_or("", |holds| if holds { " (true)" } else { " (a bluff)" });
                (offer.text.clone(), format!("{verb} {}{truth}", offer.words))
            }
            Item::Die { .. } => {
                let thrown = self.items.iter().filter_map(|item| match *item {
                    Item::Die { face, thrown } => thrown.then_some(face),
                    _ => None,
                });
                match thrown.collect::<liars_rules::Hand>() {
                    dice if dice.is_empty() => (Move::Keep.to_string(), "keep them all".into()),
                    dice => (Move::Reroll(dice).to_string(), Move::Reroll(dice).words()),
                }
            }
        };
        Some(Choice { text, effect })
    }

    /// The face of the bid that is chosen.
    pub fn face(&self) -> Option<u8> {
        if let Some(&Item::Face { face, .. }) = self.items.get(self.at) { Some(face) } else { None }
    }

    /// For a reroll: which die the cursor is on, and whether each is to be thrown.
    pub fn reroll(&self) -> Option<(usize, Vec<bool>)> {
        let thrown = self
            .items
            .iter()
            .map(|item| if let Item::Die { thrown, .. } = item { Some(*thrown) } else { None });
        Some((self.at, thrown.collect::<Option<_>>()?))
    }

    /// The keys that change the choice.
    pub fn keys(&self) -> &'static [(&'static str, &'static str)] {
        match self.items.get(self.at) {
            Some(Item::Face { .. }) => &[("←→", "choose"), ("↑↓", "how many")],
            Some(Item::Die { .. }) => &[("←→", "move"), ("Space", "throw or keep")],
            _ => &[("←→", "choose")],
        }
    }

    fn calls(&self) -> usize {
        self.items.iter().take_while(|item| matches!(item, Item::Call(_))).count()
    }

    fn label(&self, item: &Item) -> String {
        match item {
            Item::Call(call) if *call == Move::Liar.to_string() => "Liar!".into(),
            Item::Call(call) => liars_rules::capital(call),
            Item::Face { face, least } => match self.quantity.max(*least) {
                1 => format!("1×{face}"),
                quantity => format!("{quantity}×{face}s"),
            },
            Item::Claim(offer) => {
                let words = offer.words.strip_prefix("a ").unwrap_or(&offer.words);
                format!("{words}{}", if offer.holds == Some(true) { " ✓" } else { "" })
            }
            Item::Die { .. } => {
                self.choice().map(|choice| liars_rules::capital(&choice.effect)).unwrap_or_default()
            }
        }
    }

    /// Draws a row of buttons: every call, and as many raises around the chosen one as fit.
    pub fn draw(&self, canvas: &mut Canvas) {
        let labels: Vec<String> = self.items.iter().map(|item| self.label(item)).collect();
        let calls = self.calls();
        let room = canvas.width();
        let span = |range: std::ops::Range<usize>, edge: usize| {
            labels[range].iter().map(|label| label.width() + edge).sum::<usize>()
        };
        let tight = self.items.iter().any(|item| matches!(item, Item::Face { .. }))
            && span(0..labels.len(), 4) + 3 > room;
        let edge = if tight { 2 } else { 4 };
        let mut from = self.at.max(calls);
        let mut to = (self.at + 1).min(labels.len()).max(calls);
        let fits = |from, to| span(0..calls, edge) + span(from..to, edge) + 3 <= room;
        let scrolls = self.reroll().is_none();
        for _ in (0..labels.len()).filter(|_| scrolls) {
            to += usize::from(to < labels.len() && fits(from, to + 1));
            from -= usize::from(from > calls && fits(from - 1, to));
        }

        let mut x = room.saturating_sub(span(0..calls, edge) + span(from..to, edge) + 3) / 2;
        for at in (0..calls).chain(from..to) {
            if at == from {
                canvas.write(x + 1, 1, if scrolls && from > calls { "‹" } else { "" }, theme::STRONG);
                x += 2;
            }
            let (colour, ink) = match at {
                _ if at == self.at => (theme::GOLD, theme::NIGHT),
                _ if at < calls => (theme::WINE, theme::INK),
                _ => (theme::SLATE, theme::INK),
            };
            let width = labels[at].width() + edge;
            let style = if at == self.at { theme::STRONG } else { theme::PLAIN };
            canvas.part(x, 0, width, 3).tile(colour, ink).centre(0, &labels[at], style);
            x += width;
        }
        canvas.write(x, 1, if scrolls && to < labels.len() { "›" } else { "" }, theme::STRONG);
    }
}

fn call_effect(call: &str) -> &str {
    match call {
        "liar" => "call liar",
        "exact" => "call it exactly right",
        "count" => "have your bid counted",
        "accept" => "take the cup and look",
        "roll" => "take the cup and roll",
        other => other,
    }
}
