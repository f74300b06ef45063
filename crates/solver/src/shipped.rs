//! The strategies that are built in: `classic` and `pub` dice, for up to five dice each.
//!
//! Rules that make the same round share its strategy. Each is unpacked when it is first asked for.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use liars_rules::{Auction, Move, Round, Rules, View};

use crate::strategy::Header;
use crate::{Duel, Position, Strategy};

/// Strategy files, each after its length as four little-endian bytes. The `ship` example writes it.
static PACK: &[u8] = include_bytes!("../data/shipped.bin");

struct Entry {
    file: &'static [u8],
    value: f64,
    strategy: OnceLock<Strategy>,
}

static INDEX: LazyLock<HashMap<Auction, Entry>> = LazyLock::new(|| {
    let mut index = HashMap::new();
    let mut rest = PACK;
    while let Some((length, files)) = rest.split_first_chunk() {
        let file;
        (file, rest) = files.split_at(u32::from_le_bytes(*length) as usize);
        let header = Header::read(file).expect("a built-in strategy has a header");
        let duel = header.duel().expect("a built-in strategy names its round");
        index.insert(*duel.auction(), Entry { file, value: header.value, strategy: OnceLock::new() });
    }
    index
});

/// Whether there is a [`strategy`] for this round. Asking does not unpack it.
pub fn covers(start: &Auction) -> bool {
    entry(start).is_some()
}

fn entry(start: &Auction) -> Option<&'static Entry> {
    let opener = start.turn();
    let sizes = [opener, start.after(opener)].map(|seat| start.hand_size(seat) as u8);
    if start.seats().count() != 2 || start.bid().is_some() {
        return None;
    }
    INDEX.get(&Auction::new(*start.terms(), sizes, 0))
}

/// The strategy for a round that has not begun. It can be at any table with two players left; in the
/// strategy, the opener is seat 0.
pub fn strategy(start: &Auction) -> Option<&'static Strategy> {
    let entry = entry(start)?;
    Some(
        entry
            .strategy
            .get_or_init(|| Strategy::from_bytes(entry.file).expect("a built-in strategy is whole")),
    )
}

/// Where the round in `view` stands, if it is a solved one.
pub fn position(view: &View) -> Option<Position<'static>> {
    let Round::Auction(start) = view.round_at_start() else { return None };
    strategy(&start)?.after(view.history.iter().map(|step| step.mv))
}

/// The [`advice`](Position::advice) for the seat whose `view` this is, if it is on turn in a solved round.
pub fn advice(view: &View) -> Option<Vec<(Move, f64)>> {
    position(view).filter(|_| view.is_my_turn())?.advice(&view.hand)
}

/// The opener's chance of winning the whole game under perfect play, from hands of `sizes`: the
/// opener's, then the other player's.
///
/// A round's loser gives up a die and opens the next. Winning a round is always better than losing it,
/// so perfect play in each round is perfect play in the game.
pub fn game_chance(rules: &Rules, sizes: [usize; 2]) -> Option<f64> {
    let [opener, other] = match sizes {
        [0, _] => return Some(0.0),
        sizes => sizes,
    };
    let wins = (1.0 + INDEX.get(Duel::new(*rules, Some(sizes)).ok()?.auction())?.value) / 2.0;
    let after_winning = 1.0 - game_chance(rules, [other - 1, opener])?;
    Some(wins * after_winning + (1.0 - wins) * game_chance(rules, [opener - 1, other])?)
}
