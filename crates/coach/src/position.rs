//! One turn, as the expert sees it from the player's seat.

use liars_bots::{Analysis, Analyst, Assessment};
use liars_rules::{Hand, Move, Round, View, cup::Stage};

sent! {
    /// How likely a bid or claim was to be true, to the player on turn.
    pub struct Likelihood {
        /// The bid or claim, in words.
        pub words: String,
        /// Its chance given the player's hand alone. Null for a cup that the player has not seen.
        pub by_hand: Option<f64>,
        /// Its chance given the round's moves as well, as the expert reads them.
        pub by_play: Option<f64>,
    }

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
        /// What it gives up against the expert's play: the added chance of losing the round.
        pub cost: f64,
        /// For a bid, a claim or an exact call, its chance of being right as the expert reads the round.
        pub chance: Option<f64>,
    }
}

pub(crate) fn as_text<S: serde::Serializer>(mv: &Move, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(mv)
}

/// The expert's usual moves are those that it plays this often.
const USUAL: f64 = 0.1;

/// A turn and the expert's analysis of it.
pub(crate) struct Position {
    pub view: View,
    /// The moves, the expert's likeliest first.
    analysis: Analysis,
    /// What the expert's play is worth: its whole mix, or the least of its usual moves if that is less. Mixing
    /// keeps it hard to read, so none of those is held against a player.
    par: f64,
}

impl Position {
    /// Weighs the expert's own moves and the one that was `played`. `None` unless the view's seat is on turn
    /// and the dice that it must decide on are known.
    pub fn new(view: &View, analyst: &mut Analyst, played: Option<Move>) -> Option<Position> {
        let mut view = view.clone();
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
        Some(Position { view, analysis, par })
    }

    /// Whether costs come from the solved game.
    pub fn is_solved(&self) -> bool {
        self.analysis.solved
    }

    /// Whether there is only one move.
    pub fn is_forced(&self) -> bool {
        self.view.legal().len() == 1
    }

    /// The expert's likeliest move.
    pub fn best(&self) -> Move {
        self.analysis.moves[0].mv
    }

    /// The moves that the expert plays here, likeliest first.
    pub fn mix(&self) -> impl Iterator<Item = Candidate> {
        self.analysis.moves.iter().take_while(|each| each.share > 0.0).map(|each| self.describe(each))
    }

    /// Whether `mv` is the expert's likeliest move, or another usual one.
    pub fn is_usual(&self, mv: Move) -> bool {
        mv == self.best() || self.assessment(mv).is_some_and(|each| each.share >= USUAL)
    }

    /// In a solved round, the chance of winning it after `mv`, with perfect play from there.
    pub fn wins(&self, mv: Move) -> Option<f64> {
        self.assessment(mv)
            .filter(|_| self.is_solved())
            .map(|each| ((1.0 + each.value) / 2.0).clamp(0.0, 1.0))
    }

    /// Any move that was weighed.
    pub fn candidate(&self, mv: Move) -> Option<Candidate> {
        self.assessment(mv).map(|each| self.describe(each))
    }

    /// The chance of the raise that is likeliest to be true.
    pub fn safest_raise(&self) -> Option<f64> {
        self.analysis
            .moves
            .iter()
            .filter(|each| each.mv != Move::Exact)
            .filter_map(|each| each.truth)
            .reduce(f64::max)
    }

    /// The bid or claim to beat, while it can still be challenged or counted.
    pub fn faced(&self) -> Option<Likelihood> {
        let open = !matches!(self.view.round, Round::Cup(cup) if cup.stage() != Stage::Answer);
        let faced = self.view.round.to_beat().filter(|_| open)?.mv;
        Some(Likelihood {
            words: faced.words(),
            by_hand: self.by_hand(faced),
            by_play: self.analysis.standing,
        })
    }

    /// A bid or claim that the player might make; `None` for any other move.
    pub fn made(&self, mv: Move) -> Option<Likelihood> {
        let by_play = self.candidate(mv)?.chance;
        matches!(mv, Move::Bid(_) | Move::Claim(_)).then(|| Likelihood {
            words: mv.words(),
            by_hand: self.by_hand(mv),
            by_play,
        })
    }

    /// Whether a bid or claim says more than the player has reason to: a bid on a face that they lack, or on
    /// one that they are short of when it is also odds-against; a claim above the cup, or likely to be.
    pub fn is_bluff(&self, mv: Move) -> bool {
        let Some(chance) = self.made(mv).and_then(|made| made.by_hand.or(made.by_play)) else { return false };
        match (&self.view.round, mv) {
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

    fn by_hand(&self, mv: Move) -> Option<f64> {
        match (&self.view.round, mv) {
            (Round::Auction(auction), Move::Bid(bid)) => Some(auction.chance(&self.view.hand, bid)),
            (Round::Cup(cup), Move::Claim(claim)) => {
                cup.ladder().worth(&self.view.hand).map(|held| f64::from(held >= claim))
            }
            _ => None,
        }
    }

    fn describe(&self, assessment: &Assessment) -> Candidate {
        let &Assessment { mv, share, value, truth } = assessment;
        Candidate {
            mv,
            words: mv.words(),
            share,
            cost: (self.par - value).max(0.0) / self.swing(),
            chance: truth,
        }
    }

    /// How far the values of winning and of losing a round lie apart. A loss is -1. A win is +1 where money
    /// changes hands, and otherwise is a rival's loss, shared among the rest.
    fn swing(&self) -> f64 {
        let View { rules, standing, .. } = &self.view;
        let rivals = standing.players_in() - 1;
        if rules.game().round_limit(rules).is_some() { 2.0 } else { 1.0 + 1.0 / rivals as f64 }
    }
}
