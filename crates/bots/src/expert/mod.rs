//! The expert: the solved strategy where there is one, and elsewhere networks that were trained by self-play.

pub mod analysis;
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
use crate::{dossier::Dossier, mix, stakes::Stakes};

/// The networks that the expert plays by.
#[derive(Clone)]
pub struct Expert {
    /// For rounds among three or more.
    pub table: Brain,
    /// For rounds between two. A lone opponent collects all that a habit gives away, so these are warier.
    pub duel: Brain,
}

/// The networks for one size of round.
#[derive(Clone)]
pub struct Brain {
    /// Reads the moves of an auction.
    pub reader: Net,
    /// Rates the moves of an auction.
    pub bidder: Net,
    /// Rates the moves with a cup.
    pub passer: Net,
}

/// The built-in networks.
pub static SHIPPED: LazyLock<Expert> = LazyLock::new(|| Expert {
    table: Brain::unpack(
        include_bytes!("../../data/table/reader.net"),
        include_bytes!("../../data/table/bidder.net"),
        include_bytes!("../../data/table/passer.net"),
    ),
    duel: Brain::unpack(
        include_bytes!("../../data/duel/reader.net"),
        include_bytes!("../../data/duel/bidder.net"),
        include_bytes!("../../data/duel/passer.net"),
    ),
});

impl Expert {
    /// The moves that it might make for the seat on turn, with their probabilities.
    pub fn policy(&self, view: &View, dossier: &Dossier) -> Vec<(Move, f64)> {
        solved::policy(view).unwrap_or_else(|| shares(&self.brain(view).rate(view, dossier, &mut None, &[])))
    }

    /// The networks for the round in `view`.
    pub fn brain(&self, view: &View) -> &Brain {
        if view.standing.players_in() == 2 { &self.duel } else { &self.table }
    }
}

impl Brain {
    fn unpack(reader: &[u8], bidder: &[u8], passer: &[u8]) -> Brain {
        let net = |shape, bytes| Net::from_bytes(shape, bytes).expect("the data fits the networks");
        Brain { reader: net(READER, reader), bidder: net(BIDDER, bidder), passer: net(PASSER, passer) }
    }

    /// Rates the moves worth weighing and, in an auction, those in `also`. `reading` may have followed the
    /// first moves of the round already.
    fn rate(
        &self,
        view: &View,
        dossier: &Dossier,
        reading: &mut Option<Reading>,
        also: &[Move],
    ) -> Vec<(Choice, Rating)> {
        let mut pass = Pass::default();
        let (net, choices) = match (view.round_at_start(), &view.round) {
            (Round::Auction(start), _) => {
                let reading = reading.get_or_insert_with(|| Reading::new(start, dossier));
                reading.follow(&view.history, &self.reader);
                let outlook = Outlook::new(reading, &view.hand);
                let mut choices = outlook.choices();
                let mut rest = also.to_vec();
                rest.retain(|&mv| choices.iter().all(|choice| choice.mv != mv));
                choices.extend(rest.into_iter().map(|mv| Choice { playable: false, ..outlook.choice(mv) }));
                outlook.describe(&choices, &Stakes::new(view.rules, view.standing), &mut pass);
                (&self.bidder, choices)
            }
            (_, Round::Cup(cup)) => {
                let peek = Peek::new(view, cup);
                let choices = peek.choices();
                peek.describe(&choices, dossier, &mut pass);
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
