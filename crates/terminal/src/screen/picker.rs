//! Choosing a move with the arrow keys. It holds only legal moves.

use liars_rules::{Bid, Move, Rules};
use liars_table::protocol::{Legal, Offer};
use ratatui::{
    crossterm::event::KeyCode,
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::{canvas::Canvas, theme};
use crate::play::Play;

/// How many claims the up and down keys pass.
const LEAP: usize = 5;

pub struct Picker {
    /// The calls and then the raises or, for a reroll, the dice.
    items: Vec<Item>,
    /// The same with the zhai switch the other way. Empty unless both sorts of bid can be made.
    switched: Vec<Item>,
    /// Whether a bid that counts wilds is a fly.
    must_fly: bool,
    rules: Rules,
    wild: Option<u8>,
    /// The canonical text of the bid or claim to beat.
    to_beat: Option<String>,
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

/// The calls, and then the raises on these faces or up the ladder.
fn items(legal: &Legal, floors: impl Iterator<Item = (u8, Option<u8>)>) -> Vec<Item> {
    let mut items: Vec<Item> = legal.calls.iter().cloned().map(Item::Call).collect();
    for (face, least) in floors.filter_map(|(face, least)| Some((face, least?))) {
        match face {
            Bid::SUM => items.extend((least..=legal.most).map(|quantity| {
                let text = Move::Bid(Bid { quantity, face }).to_string();
                Item::Claim(Offer { words: text.clone(), text, holds: None })
            })),
            _ => items.push(Item::Face { face, least }),
        }
    }
    items.extend(legal.claims.iter().cloned().map(Item::Claim));
    items
}

/// The items to start on, and those behind the zhai switch. The wild face is in both.
fn sides(play: &Play, legal: &Legal) -> (Vec<Item>, Vec<Item>) {
    let is_wild = |&(face, _): &(u8, Option<u8>)| Some(face) == play.game.wild;
    let plain = items(legal, legal.bids.iter().copied());
    if legal.zhai.iter().all(|(_, least)| least.is_none()) && !play.must_fly() {
        return (plain, Vec::new());
    }
    let marked = legal.zhai.iter().map(|&(face, least)| (Bid::zhai(face), least));
    let zhai = items(legal, marked.chain(legal.bids.iter().copied().filter(is_wild)));
    match play.must_fly() {
        _ if legal.bids.iter().all(|floor| is_wild(floor) || floor.1.is_none()) => (zhai, Vec::new()),
        true => (zhai, plain),
        false => (plain, zhai),
    }
}

impl Picker {
    /// Starts on the lowest raise or, with a cup in hand, on the highest true claim.
    pub fn new(play: &Play, legal: &Legal) -> Picker {
        let hand = play.hand();
        let wild = play.game.wild;
        let (mut items, switched) = sides(play, legal);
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
        Picker {
            items,
            switched,
            must_fly: play.must_fly(),
            rules: play.rules,
            wild,
            to_beat: play.to_beat().map(|said| said.text.clone()),
            at,
            quantity: 0,
            most: legal.most,
        }
    }

    /// Goes between plain and zhai bids, keeping the face where it can.
    fn switch(&mut self) {
        let face = self.bid().map(|bid| bid.plain().face);
        std::mem::swap(&mut self.items, &mut self.switched);
        let same = self.items.iter().position(|item| self.bid_on(item).map(|bid| bid.plain().face) == face);
        self.at = same.filter(|_| face.is_some()).unwrap_or(self.calls().min(self.items.len() - 1));
    }

    fn bid_on(&self, item: &Item) -> Option<Bid> {
        let &Item::Face { face, least } = item else { return None };
        Some(Bid { quantity: self.quantity.max(least), face })
    }

    fn flies(&self, bid: Bid) -> bool {
        self.must_fly && !bid.is_zhai() && Some(bid.face) != self.wild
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
            (KeyCode::Char(' '), _) if !self.switched.is_empty() => self.switch(),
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
        let bid = match Move::from_notation(wanted, &self.rules) {
            Ok(Move::Bid(bid)) => Some(bid),
            _ => None,
        };
        let on_face = |item| self.bid_on(item).zip(bid).is_some_and(|(on, wanted)| on.face == wanted.face);
        if !self.items.iter().any(on_face) && self.switched.iter().any(on_face) {
            self.switch();
        }
        for (at, item) in self.items.iter_mut().enumerate() {
            match (item, bid) {
                (Item::Call(text) | Item::Claim(Offer { text, .. }), _) if text == wanted => self.at = at,
                (Item::Face { face, .. }, Some(bid)) if *face == bid.face => {
                    self.at = at;
                    self.quantity = bid.quantity;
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
            Item::Face { .. } => {
                let bid = self.bid()?;
                let verb = if self.flies(bid) { "fly to" } else { "bid" };
                (Move::Bid(bid).to_string(), format!("{verb} {}", self.rules.spoken(bid.message())))
            }
            Item::Claim(offer) => {
                let verb = match () {
                    _ if self.most > 0 => "bid",
                    _ if self.to_beat.as_ref() == Some(&offer.text) => "pass the cup on, still as",
                    _ => "claim",
                };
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

    /// The bid on a face that is chosen.
    pub fn bid(&self) -> Option<Bid> {
        self.bid_on(self.items.get(self.at)?)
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
            Item::Face { .. } => self.bid_on(item).map(|bid| self.bid_label(bid)).unwrap_or_default(),
            Item::Claim(offer) => {
                let words = offer.words.strip_prefix("a ").unwrap_or(&offer.words);
                format!("{words}{}", if offer.holds == Some(true) { " ✓" } else { "" })
            }
            Item::Die { .. } => {
                self.choice().map(|choice| liars_rules::capital(&choice.effect)).unwrap_or_default()
            }
        }
    }

    fn bid_label(&self, bid: Bid) -> String {
        let Bid { quantity, face } = bid.plain();
        match quantity {
            _ if Some(face) == self.rules.star() => format!("{quantity}×★"),
            _ if bid.is_zhai() => format!("{quantity}×{face}斋"),
            _ if self.flies(bid) => format!("{quantity}×{face}飞"),
            1 => format!("1×{face}"),
            _ => format!("{quantity}×{face}s"),
        }
    }

    /// Draws the zhai switch on one row, if there is one.
    pub fn draw_switch(&self, canvas: &mut Canvas) {
        if self.switched.is_empty() {
            return;
        }
        let mut bids = self.items.iter().filter_map(|item| self.bid_on(item));
        let zhai = bids.all(|bid| bid.is_zhai() || Some(bid.face) == self.wild);
        let side = |label, chosen| Span::styled(label, if chosen { theme::CHOSEN } else { theme::QUIET });
        let line = Line::from(vec![
            Span::styled("Space  ", theme::STRONG),
            side(if self.must_fly { " Fly 飞: wilds count " } else { " Wilds count " }, !zhai),
            side(" Zhai 斋: no wilds ", zhai),
        ]);
        canvas.put(canvas.width().saturating_sub(line.width()) / 2, 0, line);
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
