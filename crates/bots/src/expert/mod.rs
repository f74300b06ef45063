//! The expert: the solved strategy where there is one, and elsewhere networks that were trained by self-play.

pub mod auction;
pub mod cup;
pub mod menu;
pub mod net;
mod solved;

use std::sync::LazyLock;

use liars_rules::{Move, Round, View};

use self::{
    auction::{BIDDER, Outlook, READER, Reading},
    cup::{PASSER, Peek},
    menu::{Choice, Rating},
    net::{Net, Pass},
};
use crate::{mix, stakes::Stakes};

/// What the expert makes of a position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// The moves, in the order of [`View::legal`].
    pub moves: Vec<Assessment>,
    /// The chance that the bid or claim to beat is true, given the hand and what play has revealed. `None` if
    /// there is none, or it can no longer be challenged.
    pub standing: Option<f64>,
    /// Whether the values are exact, against the solved strategy, rather than estimates.
    pub solved: bool,
}

/// What the expert makes of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assessment {
    /// The move.
    pub mv: Move,
    /// How often the expert makes it.
    pub share: f64,
    /// What it is worth in rounds: a bidder who is caught out has lost 1, and what one player loses is shared
    /// among the others.
    pub value: f64,
    /// For a bid or claim, the chance that it is true, given the hand and what play has revealed.
    pub truth: Option<f64>,
}

/// The networks that the expert plays by.
#[derive(Clone)]
pub struct Brain {
    /// Reads the moves of an auction.
    pub reader: Net,
    /// Rates the moves of an auction.
    pub bidder: Net,
    /// Rates the moves with a cup.
    pub passer: Net,
}

/// Trained mostly to beat ordinary play, at tables of every size.
static TABLE: LazyLock<Brain> = LazyLock::new(|| {
    Brain::unpack(
        include_bytes!("../../data/reader.net"),
        include_bytes!("../../data/bidder.net"),
        include_bytes!("../../data/passer.net"),
    )
});

/// Trained mostly against itself, since a lone opponent collects all that a habit gives away.
static DUEL: LazyLock<Brain> = LazyLock::new(|| {
    Brain::unpack(
        include_bytes!("../../data/duel/reader.net"),
        include_bytes!("../../data/duel/bidder.net"),
        include_bytes!("../../data/duel/passer.net"),
    )
});

/// Whether the round in `view` is part of a two-seat game, and has no solved strategy.
pub fn is_duel(view: &View) -> bool {
    view.standing.scores().len() == 2
        && !matches!(view.round_at_start(), Round::Auction(start) if solved::covers(&start))
}

/// The expert's moves for the seat on turn, with their probabilities.
pub fn policy(view: &View) -> Vec<(Move, f64)> {
    solved::policy(view).unwrap_or_else(|| Brain::shipped(view).policy(view))
}

/// The expert's opinion of every legal move. It is empty unless the view's seat is on turn.
pub fn analyze(view: &View) -> Analysis {
    analyze_with(view, &view.legal())
}

/// The same for only the moves that the expert weighs, the calls, and any legal moves in `also`. At a large
/// table that is far less work.
pub fn analyze_with(view: &View, also: &[Move]) -> Analysis {
    if !view.is_my_turn() {
        return Analysis::default();
    }
    let (solved, mut wanted) = (solved::policy(view), view.legal());
    let played = |mv: &Move| solved.iter().flatten().any(|(played, _)| played == mv);
    wanted.retain(|mv| !matches!(mv, Move::Bid(_)) || also.contains(mv) || played(mv));
    let rated = Brain::shipped(view).rate(view, &wanted);
    let policy = solved.unwrap_or_else(|| shares(&rated));
    let assess = |mv: Move| {
        let (_, rating) = rated.iter().find(|(choice, _)| choice.mv == mv)?;
        let share = policy.iter().find(|&&(played, _)| played == mv).map_or(0.0, |&(_, share)| share);
        let truth = matches!(mv, Move::Bid(_) | Move::Claim(_)).then_some(rating.chance.into());
        Some(Assessment { mv, share, value: rating.value().into(), truth })
    };
    let standing = rated.iter().find(|(choice, _)| matches!(choice.mv, Move::Liar | Move::Count));
    let mut analysis = Analysis {
        moves: view.legal().into_iter().filter_map(assess).collect(),
        standing: standing.map(|(_, rating)| rating.chance.into()),
        solved: false,
    };
    solved::refine(view, &mut analysis);
    analysis
}

impl Brain {
    fn unpack(reader: &[u8], bidder: &[u8], passer: &[u8]) -> Brain {
        let net = |widths, bytes| Net::from_bytes(widths, bytes).expect("the data fits the networks");
        Brain { reader: net(READER, reader), bidder: net(BIDDER, bidder), passer: net(PASSER, passer) }
    }

    /// The built-in networks for the round in `view`.
    fn shipped(view: &View) -> &'static Brain {
        if is_duel(view) { &DUEL } else { &TABLE }
    }

    /// The moves that these networks might make for the seat on turn, with their probabilities.
    pub fn policy(&self, view: &View) -> Vec<(Move, f64)> {
        shares(&self.rate(view, &[]))
    }

    /// Rates the moves worth weighing and, in an auction, those in `also`.
    fn rate(&self, view: &View, also: &[Move]) -> Vec<(Choice, Rating)> {
        let mut pass = Pass::default();
        let (net, choices) = match (view.round_at_start(), &view.round) {
            (Round::Auction(start), _) => {
                let reading = Reading::after(start, &view.history, &self.reader);
                let outlook = Outlook::new(&reading, &view.hand);
                let mut choices = outlook.choices();
                let mut rest = also.to_vec();
                rest.retain(|&mv| choices.iter().all(|choice| choice.mv != mv));
                choices.extend(rest.into_iter().map(|mv| Choice { playable: false, ..outlook.choice(mv) }));
                outlook.describe(&choices, &Stakes::new(view.rules, view.standing), &mut pass.inputs);
                (&self.bidder, choices)
            }
            (_, Round::Cup(cup)) => {
                let peek = Peek::new(view, cup);
                let choices = peek.choices();
                peek.describe(&choices, &mut pass.inputs);
                (&self.passer, choices)
            }
            _ => unreachable!("a round keeps its kind"),
        };
        let ratings = Rating::all(net, &mut pass, &choices);
        choices.into_iter().zip(ratings).collect()
    }
}

fn shares(rated: &[(Choice, Rating)]) -> Vec<(Move, f64)> {
    mix::trimmed(rated.iter().map(|(choice, rating)| (choice.mv, rating.share.into())).collect())
}
