//! Why a move makes sense, in words that suit the player and an onlooker alike.

use liars_rules::{Auction, Bid, Claim, Cup, Move, Round, cup::Stage};

use crate::position::{Likelihood, Position};

/// "62%". Only what is impossible or certain is "0%" or "100%".
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        whole => format!("{}%", whole.abs()),
    }
}

impl Likelihood {
    /// The best estimate of the chance.
    fn chance(&self) -> f64 {
        self.by_play.or(self.by_hand).unwrap_or(0.5)
    }

    /// "45% likely", by the best estimate.
    fn short_phrase(&self) -> String {
        match self.by_hand {
            Some(0.0 | 1.0) => self.phrase(),
            _ => format!("{} likely", percent(self.chance().clamp(0.001, 0.999))),
        }
    }

    /// "62% likely on this hand and 45% after the bidding"
    pub fn phrase(&self) -> String {
        match (self.by_hand, self.by_play) {
            (Some(1.0), _) => "certain".to_owned(),
            (Some(0.0), _) => "impossible".to_owned(),
            (Some(hand), Some(play)) if (hand - play).abs() >= 0.05 => {
                format!(
                    "{} likely on this hand and {} after the bidding",
                    percent(hand),
                    percent(play.clamp(0.001, 0.999))
                )
            }
            (hand, _) => format!("{} likely", percent(hand.unwrap_or(self.chance()))),
        }
    }
}

/// The move as something to do: "bid three 4s", "call liar".
pub(crate) fn action(mv: Move) -> String {
    match mv {
        Move::Bid(_) => format!("bid {}", mv.words()),
        Move::Claim(_) => format!("claim {}", mv.words()),
        Move::Liar | Move::Exact => format!("call {mv}"),
        Move::Count => "ask for the count".to_owned(),
        Move::Accept => "accept the cup".to_owned(),
        Move::Keep => "keep all the dice".to_owned(),
        _ => mv.words(),
    }
}

/// How `bid` corners the next player, if it does.
fn pressure(auction: &Auction, bid: Bid) -> Option<String> {
    let mut after = *auction;
    after.apply(Move::Bid(bid));
    let raises = after.raises().filter(|(_, quantities)| !quantities.is_empty());
    match raises.map(|(face, quantities)| Bid { face, quantity: *quantities.start() }).collect::<Vec<_>>()[..]
    {
        _ if auction.biddable().len() == 1 || auction.terms().palifico => None,
        [] => Some(", and it cannot be raised".to_owned()),
        [only] => Some(format!(", and the next player must challenge or go to {}", only.words())),
        ref several if several.iter().all(|raise| raise.quantity > bid.quantity) => {
            Some(", and any raise must add to the quantity".to_owned())
        }
        _ => None,
    }
}

impl Position {
    /// The facts that bear on `mv`, as a clause.
    pub(crate) fn reason(&self, mv: Move) -> String {
        let faced =
            self.faced().map(|faced| format!("{} is {}", faced.words, faced.phrase())).unwrap_or_default();
        match (&self.view.round, mv) {
            _ if self.is_forced() => "there is no other move".to_owned(),
            (Round::Auction(auction), Move::Bid(bid)) => self.bid_reason(auction, bid),
            (Round::Auction(auction), Move::Exact) => match auction.bid() {
                Some(bid) => {
                    let exact = Likelihood {
                        words: format!("exactly {}", bid.words()),
                        by_hand: Some(auction.chance_exact(&self.view.hand, bid)),
                        by_play: self.candidate(mv).and_then(|call| call.chance),
                    };
                    format!("{} is {}", exact.words, exact.phrase())
                }
                None => faced,
            },
            (Round::Auction(_), _) => match self.safest_raise() {
                _ if self.faced().is_some_and(|faced| matches!(faced.by_hand, Some(0.0 | 1.0))) => faced,
                Some(1.0) => format!("{faced}, while the safest raise is certain"),
                Some(raise) => format!("{faced}, while the safest raise is {} likely", percent(raise)),
                None => faced,
            },
            (Round::Cup(cup), Move::Claim(claim)) => self.claim_reason(cup, claim),
            (Round::Cup(cup), _) => self.cup_reason(cup, mv, faced),
        }
    }

    fn bid_reason(&self, auction: &Auction, bid: Bid) -> String {
        let mv = Move::Bid(bid);
        let likely = self.made(mv).map(|made| made.short_phrase()).unwrap_or_default();
        let held = auction.count(&self.view.hand, bid.face);
        let holding = match (held, held - self.view.hand.count(bid.face).min(held)) {
            _ if bid.face == Bid::SUM => format!("a {held}"),
            (0, _) => format!("no {}s", bid.face),
            (quantity, 0) => Bid { quantity, ..bid }.words(),
            (1, _) => "only a wild".to_owned(),
            (quantity, wilds) => format!("{} ({wilds} wild)", Bid { quantity, ..bid }.words()),
        };
        if auction.chance(&self.view.hand, bid) == 0.0 {
            return format!("with {holding} in hand it is impossible");
        }
        let bluff = if self.is_bluff(mv) { " a bluff," } else { "" };
        // A bid that was always challenged would win only as often as it is true.
        let truth = self.made(mv).map(|made| made.chance());
        let slips_by = self.wins(mv).zip(truth).is_some_and(|(wins, truth)| wins > truth + 0.1);
        let more = if slips_by {
            Some(", but it often goes unchallenged".to_owned())
        } else {
            pressure(auction, bid)
        };
        format!("with {holding} in hand it is{bluff} {likely}{}", more.unwrap_or_default())
    }

    fn claim_reason(&self, cup: &Cup, claim: Claim) -> String {
        match cup.ladder().worth(&self.view.hand) {
            Some(held) if held == claim => "that is what the cup holds".to_owned(),
            Some(held) if held > claim => format!("the cup holds {}, so it is safe", held.words()),
            Some(held) if Some(held) > cup.claim() => {
                format!("it is a bluff, since the cup holds {}", held.words())
            }
            Some(held) => format!("the cup holds only {}, so any claim is a bluff", held.words()),
            None => {
                let likely =
                    self.made(Move::Claim(claim)).map(|made| made.short_phrase()).unwrap_or_default();
                format!("passed on unseen, it is {likely}")
            }
        }
    }

    fn cup_reason(&self, cup: &Cup, mv: Move, faced: String) -> String {
        let (ladder, hand) = (cup.ladder(), &self.view.hand);
        let Some(standing) = cup.claim() else { return faced };
        let beats =
            |kept| ladder.claims().nth(standing.rung() + 1).map_or(0.0, |next| ladder.chance(&kept, next));
        match (mv, ladder.worth(hand)) {
            (Move::Reroll(dice), _) => {
                format!(
                    "that beats {} {} of the time",
                    standing.words(),
                    percent(beats(hand.without(&dice).unwrap_or_default()))
                )
            }
            (Move::Keep, Some(held)) if held > standing => {
                format!("the cup holds {}, which beats the claim", held.words())
            }
            (Move::Keep, Some(held)) => {
                format!("the cup holds only {}, but keeping it looks strong", held.words())
            }
            _ if standing == ladder.top() && cup.terms().top_stakes > 1 => {
                format!(
                    "{faced}, and a wrong challenge costs {}",
                    self.view.rules.about().unit.count(cup.terms().top_stakes)
                )
            }
            (Move::Liar | Move::Accept, _) if cup.terms().rerolls && standing < ladder.top() => {
                format!("{faced}, and whoever accepts must claim more")
            }
            _ if cup.stage() == Stage::Answer && !cup.terms().rerolls => {
                format!(
                    "{faced}, and a fresh roll beats it {} of the time",
                    percent(beats(Default::default()))
                )
            }
            _ => faced,
        }
    }
}
