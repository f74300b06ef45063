//! A set of strategies, from which the one for a round is looked up.

use std::sync::{Arc, LazyLock};

use liars_rules::{Auction, Move, Round, Rules, View};

use crate::{Duel, Position, Strategy, key::Key};

/// Strategies for two-player rounds. Rules that make the same round, with the same payoffs, share one.
#[derive(Clone, Default)]
pub struct Strategies(Vec<Arc<Entry>>);

type Unpack = Box<dyn FnOnce() -> Strategy + Send>;

struct Entry {
    key: Key,
    value: f64,
    strategy: LazyLock<Strategy, Unpack>,
}

impl Strategies {
    /// Adds a strategy, in place of any for the same round.
    pub fn insert(&mut self, strategy: Strategy) {
        let duel = *strategy.duel();
        self.insert_packed(&duel, strategy.value(), Box::new(|| strategy));
    }

    /// The same for one that is unpacked when it is first asked for.
    pub(crate) fn insert_packed(&mut self, duel: &Duel, value: f64, unpack: Unpack) {
        let key = Key::of(duel);
        self.0.retain(|entry| entry.key != key);
        self.0.push(Arc::new(Entry { key, value, strategy: LazyLock::new(unpack) }));
    }

    fn entry(&self, rules: &Rules, start: &Auction) -> Option<&Entry> {
        let key = Key::new(rules, start)?;
        self.0.iter().map(Arc::as_ref).find(|entry| entry.key == key)
    }

    /// The strategy for a round that has not begun. It can be at any table with two players left; in the
    /// strategy, the opener is seat 0.
    pub fn get(&self, rules: &Rules, start: &Auction) -> Option<&Strategy> {
        Some(&self.entry(rules, start)?.strategy)
    }

    /// Where the round in `view` stands, if it is a solved one.
    fn position(&self, view: &View) -> Option<Position<'_>> {
        let Round::Auction(start) = view.round_at_start() else { return None };
        self.get(&view.rules, &start)?.after(view.history.iter().map(|step| step.mv))
    }

    /// The [`advice`](Position::advice) for the seat whose `view` this is, if it is on turn in a solved round.
    pub fn advice(&self, view: &View) -> Option<Vec<(Move, f64)>> {
        self.position(view).filter(|_| view.is_my_turn())?.advice(&view.hand)
    }

    /// The opener's chance of winning the whole game under perfect play, from hands of `sizes`: the
    /// opener's, then the other player's.
    ///
    /// A round's loser gives up a die and opens the next. Winning a round is always better than losing it,
    /// so perfect play in each round is perfect play in the game.
    pub fn game_chance(&self, rules: &Rules, sizes: [usize; 2]) -> Option<f64> {
        let [opener, other] = match sizes {
            [0, _] => return Some(0.0),
            sizes => sizes,
        };
        let round = self.entry(rules, Duel::new(*rules, Some(sizes)).ok()?.auction())?;
        let wins = (1.0 + round.value) / 2.0;
        let after_winning = 1.0 - self.game_chance(rules, [other - 1, opener])?;
        Some(wins * after_winning + (1.0 - wins) * self.game_chance(rules, [opener - 1, other])?)
    }
}
