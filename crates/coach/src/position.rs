//! One turn, as the expert sees it from the player's seat.

use std::fmt::Display;

use liars_bots::{Analysis, Analyst, Assessment};
use liars_rules::{Auction, Bid, Hand, Move, Round, Seat, View, cup::Stage};
use liars_words::say;

use crate::likelihood::{Likelihood, chance_exact, is_proof};

sent! {
    /// A move that the player could make.
    pub struct Candidate {
        /// The move.
        #[serde(rename = "move", serialize_with = "as_text")]
        #[cfg_attr(test, ts(type = "string"))]
        pub mv: Move,
        /// The move in words.
        pub words: String,
        /// How often the expert plays it here.
        pub share: f64,
        /// What it gives up against the expert's play: the added chance of losing the round. Where a round can
        /// cost several stakes, each counts as a round.
        pub cost: f64,
        /// For a bid, a claim or an exact call, its chance of being right as the expert reads the round. It is
        /// 0 or 1 only where `byHand` is.
        pub chance: Option<f64>,
        /// The same chance, given the player's hand alone.
        pub by_hand: Option<f64>,
    }
}

pub(crate) fn as_text<S: serde::Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

/// The expert's usual moves are those that it plays this often.
const USUAL: f64 = 0.1;

/// A bid this likely to be true is no bluff, whatever the bidder holds.
const PROBABLE: f64 = 0.75;

/// The cost at which the solved strategy's move is questioned.
const DUBIOUS: f64 = 0.12;

/// A turn and the expert's analysis of it.
pub(crate) struct Position {
    pub view: View,
    /// The moves, the expert's likeliest first.
    analysis: Analysis,
    /// What the expert's play is worth: its whole mix, or the least of its usual moves if that is less. Mixing
    /// keeps it hard to read, so none of those is held against a player.
    /// Out of turn, it is what staying silent is worth.
    par: f64,
    /// Whether the player calls out of turn. `view` then shows them as on turn.
    is_interruption: bool,
}

/// What it is worth to `seat` to leave `bid` to those before it, when its own turn would be worth `on_turn`.
/// Each of them is taken to challenge as often as the bid is false, and then a rival loses the round.
fn silence(auction: &Auction, bid: Bid, seat: Seat, on_turn: f64) -> f64 {
    let seats = std::iter::successors(Some(auction.turn()), |&each| Some(auction.after(each)));
    let waits = seats.take_while(|&each| each != seat).count();
    let comes_round = auction.chance(&Hand::EMPTY, bid).powi(waits as i32);
    let rival_loses = 1.0 / (auction.seats().count() - 1) as f64;
    comes_round * on_turn + (1.0 - comes_round) * rival_loses
}

impl Position {
    /// Weighs the expert's own moves and the one that was `played`. `None` unless the view's seat is on turn,
    /// or `played` out of turn, and the dice that it must decide on are known.
    pub fn new(view: &View, analyst: &mut Analyst, played: Option<Move>) -> Option<Position> {
        let interrupted = match (view.round, view.seat, played) {
            (Round::Auction(auction), Some(seat), Some(call)) if view.interruptions().contains(&call) => {
                Some((auction, seat))
            }
            _ => None,
        };
        let mut view = view.clone();
        if let Some((auction, seat)) = interrupted {
            view.round = Round::Auction(auction.interrupted_by(seat));
            view.turn = view.seat;
        }
        if matches!(view.round, Round::Cup(cup) if cup.stage() == Stage::Answer) {
            // An answer can do without an earlier look that the record does not show.
            view.memory = view.memory.filter(|look| look.cup.is_known());
            view.hand = Some(view.hand).filter(Hand::is_known).unwrap_or_default();
        }
        if !view.is_my_turn() || !view.hand.is_known() {
            return None;
        }
        let mut analysis = analyst.analyze(&view, played.as_slice());
        analysis.moves.sort_by(|a, b| b.share.total_cmp(&a.share).then(b.value.total_cmp(&a.value)));
        let mean = analysis.moves.iter().map(|each| each.share * each.value).sum();
        let usual = analysis.moves.iter().filter(|each| each.share >= USUAL.min(analysis.moves[0].share));
        let par = usual.map(|each| each.value).fold(mean, f64::min);
        let par = match interrupted {
            Some((auction, seat)) => silence(&auction, auction.bid()?, seat, par),
            None => par,
        };
        Some(Position { view, analysis, par, is_interruption: interrupted.is_some() })
    }

    /// Whether the player calls out of turn, where the expert stays silent.
    pub fn is_interruption(&self) -> bool {
        self.is_interruption
    }

    /// Whether costs come from the solved game.
    pub fn is_solved(&self) -> bool {
        self.analysis.solved
    }

    /// Whether there is only one move.
    pub fn is_forced(&self) -> bool {
        !self.is_interruption && self.view.legal().len() == 1
    }

    /// The expert's likeliest move.
    pub fn best(&self) -> Move {
        self.analysis.moves[0].mv
    }

    /// The moves that the expert plays here, likeliest first.
    pub fn mix(&self) -> impl Iterator<Item = Candidate> {
        self.analysis.moves.iter().map(|each| self.describe(each)).take_while(|each| each.share > 0.0)
    }

    /// Whether `mv` is the expert's likeliest move, or another usual one.
    pub fn is_usual(&self, mv: Move) -> bool {
        let is_frequent = self.assessment(mv).is_some_and(|each| each.share >= USUAL);
        !self.is_interruption && (mv == self.best() || is_frequent)
    }

    /// In a solved round, the chance that the expert's play wins it against the solved strategy. Another move's
    /// chance is less by its cost.
    pub fn par_wins(&self) -> Option<f64> {
        self.is_solved().then_some((1.0 + self.par) / 2.0)
    }

    /// A move that looks much better than the solved strategy's, against an opponent who does not play it.
    pub fn rival_move(&self) -> Option<Move> {
        let Analysis { moves, solved, solved_shares, .. } = &self.analysis;
        let top = moves.iter().max_by(|a, b| a.value.total_cmp(&b.value))?;
        let gain = (top.value - moves[0].value) / self.swing();
        (*solved_shares && !solved && gain >= DUBIOUS).then_some(top.mv)
    }

    /// Any move that was weighed.
    pub fn candidate(&self, mv: Move) -> Option<Candidate> {
        self.assessment(mv).map(|each| self.describe(each))
    }

    /// The raise that is likeliest to be true.
    pub fn safest_raise(&self) -> Option<Likelihood> {
        let raises = self.analysis.moves.iter().filter(|each| matches!(each.mv, Move::Bid(_)));
        let chance = |raise: &Likelihood| raise.by_play.unwrap_or(0.0);
        raises
            .filter_map(|each| self.likelihood(each.mv, each.truth))
            .max_by(|a, b| chance(a).total_cmp(&chance(b)))
    }

    /// The bid or claim to beat, while it can still be challenged or counted.
    pub fn faced(&self) -> Option<Likelihood> {
        let open = !matches!(self.view.round, Round::Cup(cup) if cup.stage() != Stage::Answer);
        let faced = self.view.round.to_beat().filter(|_| open)?.mv;
        self.likelihood(faced, self.analysis.standing)
    }

    /// A bid or claim that the player might make; `None` for any other move.
    pub fn made(&self, mv: Move) -> Option<Likelihood> {
        self.at_stake(mv).filter(|_| mv != Move::Exact)
    }

    /// What a bid, a claim or an exact call says.
    pub fn at_stake(&self, mv: Move) -> Option<Likelihood> {
        self.likelihood(mv, self.assessment(mv)?.truth)
    }

    /// Whether a bid or claim says more than the player has reason to: a doubtful bid on a face that they lack,
    /// or on one that they are short of when it is also odds-against; a claim above the cup, or likely to be.
    pub fn is_bluff(&self, mv: Move) -> bool {
        let Some(Likelihood { by_hand, by_play, .. }) = self.made(mv) else { return false };
        let Some(chance) = by_hand.or(by_play) else { return false };
        match (&self.view.round, mv) {
            _ if chance >= PROBABLE || by_play >= Some(PROBABLE) => false,
            (Round::Auction(auction), Move::Bid(bid)) => {
                auction.count(&self.view.hand, bid.face) == 0
                    || chance < auction.chance(&Hand::EMPTY, bid).min(0.5)
            }
            _ => chance < 0.5,
        }
    }

    fn assessment(&self, mv: Move) -> Option<&Assessment> {
        self.analysis.moves.iter().find(|each| each.mv == mv)
    }

    /// Every chance that the coach gives for a bid, a claim or an exact call is made here.
    fn likelihood(&self, mv: Move, reading: Option<f64>) -> Option<Likelihood> {
        let View { rules, round, hand, history, .. } = &self.view;
        Some(match (round, mv) {
            (Round::Auction(auction), Move::Bid(bid)) => {
                let by_hand = Some(auction.chance(hand, bid));
                Likelihood::new(
                    rules.spoken(mv.message()),
                    by_hand,
                    if history.is_empty() { by_hand } else { reading },
                )
            }
            (Round::Auction(auction), Move::Exact) => {
                let bid = auction.bid()?;
                Likelihood::new(
                    rules.spoken(say!("bid-exactly", bid)),
                    Some(chance_exact(auction, hand, bid)),
                    reading,
                )
            }
            (Round::Cup(cup), Move::Claim(claim)) => {
                let seen = cup.ladder().worth(hand).map(|held| f64::from(held >= claim));
                let remembered = reading.filter(|&chance| is_proof(chance));
                Likelihood::new(mv.message(), seen.or(remembered), reading)
            }
            _ => return None,
        })
    }

    fn describe(&self, assessment: &Assessment) -> Candidate {
        let &Assessment { mv, share, value, truth } = assessment;
        let likelihood = self.likelihood(mv, truth);
        Candidate {
            mv,
            words: self.view.rules.spoken(mv.message()).into(),
            share: if self.is_interruption { 0.0 } else { share },
            cost: (self.par - value).max(0.0) / self.swing(),
            chance: likelihood.as_ref().and_then(|it| it.by_play),
            by_hand: likelihood.and_then(|it| it.by_hand),
        }
    }

    /// How far the values of winning and of losing a round lie apart. A loss is -1. A win is +1 where money
    /// changes hands, and otherwise is a rival's loss, shared among the rest.
    fn swing(&self) -> f64 {
        let View { rules, standing, .. } = &self.view;
        let rivals = standing.players_in() - 1;
        if rules.scoring().is_money() { 2.0 } else { 1.0 + 1.0 / rivals as f64 }
    }
}
