//! Why a move makes sense, in whole sentences that suit the player and an onlooker alike.

use liars_rules::{Auction, Bid, Claim, Cup, Hand, Move, Round, cup::Stage};

use crate::{
    likelihood::percent,
    position::{Candidate, Position},
};

/// A bid that wins this much more often than it is true is not always being challenged.
const SLIPS_BY: f64 = 0.2;

/// The move as something to do: "bid three 4s", "call liar".
pub(crate) fn action(mv: Move) -> String {
    match mv {
        Move::Bid(_) => format!("bid {bid}", bid = mv.words()),
        Move::Claim(_) => format!("claim {claim}", claim = mv.words()),
        Move::Liar => "call liar".to_owned(),
        Move::Exact => "call exact".to_owned(),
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
        [] => Some("It cannot be raised.".to_owned()),
        [only] => Some(format!("The next player must challenge or go to {raise}.", raise = only.message())),
        ref several if several.iter().all(|raise| raise.quantity > bid.quantity) => {
            Some("Any raise must add to the quantity.".to_owned())
        }
        _ => None,
    }
}

/// What `hand` adds to a bid on `face`: "no 6s", "two 4s (1 wild)".
fn holding(auction: &Auction, hand: &Hand, face: u8) -> String {
    let quantity = auction.count(hand, face);
    let held = Bid { quantity, face }.message();
    match (quantity, quantity.saturating_sub(hand.count(face))) {
        _ if face == Bid::SUM => format!("a {quantity}"),
        (0, _) => format!("no {face}s"),
        (_, 0) => held.into(),
        (1, _) => "only a wild".to_owned(),
        (_, wilds) => format!("{held} ({wilds} wild)"),
    }
}

fn safest(raise: Candidate) -> Option<String> {
    let Candidate { words: bid, by_hand, chance, .. } = raise;
    Some(match by_hand? {
        1.0 => format!("The safest raise, {bid}, is certain on this hand."),
        0.0 => "Every raise is impossible on this hand.".to_owned(),
        _ => format!("The safest raise, {bid}, is {play} likely after the bidding.", play = percent(chance?)),
    })
}

impl Position {
    /// The facts that bear on `mv`, a sentence each, the weightiest first.
    pub(crate) fn reasons(&self, mv: Move) -> Vec<String> {
        let faced = self.faced();
        let faced_sentence = faced.as_ref().and_then(|faced| faced.sentence());
        let own_sentence = self.at_stake(mv).and_then(|own| own.sentence());
        let sentences = match (&self.view.round, mv) {
            _ if self.is_forced() => vec![Some("There is no other move.".to_owned())],
            (Round::Auction(auction), Move::Bid(bid)) => {
                vec![own_sentence, Some(self.support(auction, bid)), self.effect(auction, bid)]
            }
            (Round::Auction(_), Move::Exact) => vec![own_sentence],
            (Round::Auction(_), _) if faced.is_some_and(|faced| faced.is_settled()) => vec![faced_sentence],
            (Round::Auction(_), _) => vec![faced_sentence, self.safest_raise().and_then(safest)],
            (Round::Cup(cup), Move::Claim(claim)) => match cup.ladder().worth(&self.view.hand) {
                Some(held) => vec![Some(seen_claim(cup, held, claim))],
                None => vec![Some("The cup is passed on unseen.".to_owned()), own_sentence],
            },
            (Round::Cup(cup), _) => vec![faced_sentence, self.cup_reason(cup, mv)],
        };
        sentences.into_iter().flatten().collect()
    }

    /// A warning that the expert's move may not suit this opponent.
    pub(crate) fn caveat(&self) -> Option<String> {
        let other = action(self.rival_move()?);
        Some(format!("Against this opponent, it may be better to {other}."))
    }

    /// What the hand does for `bid`.
    fn support(&self, auction: &Auction, bid: Bid) -> String {
        let holding = holding(auction, &self.view.hand, bid.face);
        match self.is_bluff(Move::Bid(bid)) {
            true => format!("With {holding} in hand, it is a bluff."),
            false => format!("The hand holds {holding}."),
        }
    }

    /// What `bid` does to the next player.
    fn effect(&self, auction: &Auction, bid: Bid) -> Option<String> {
        let Candidate { share, cost, chance, by_hand, .. } = self.candidate(Move::Bid(bid))?;
        match self.par_wins().zip(chance) {
            _ if by_hand == Some(0.0) => None,
            Some((par, chance)) if share > 0.0 && par - cost > chance + SLIPS_BY => {
                Some("It often goes unchallenged.".to_owned())
            }
            _ => pressure(auction, bid),
        }
    }

    /// For any move with a cup but a claim.
    fn cup_reason(&self, cup: &Cup, mv: Move) -> Option<String> {
        let ladder = cup.ladder();
        let hand = &self.view.hand;
        let standing = cup.claim()?;
        let next = ladder.claims().nth(standing.rung() + 1);
        let beats = |kept: Hand| percent(next.map_or(0.0, |next| ladder.chance(&kept, next)));
        Some(match (mv, ladder.worth(hand)) {
            (Move::Reroll(dice), _) => format!(
                "That throw beats {claim} {chance} of the time.",
                claim = standing.message(),
                chance = beats(hand.without(&dice).unwrap_or_default())
            ),
            (Move::Keep, Some(held)) if held > standing => {
                format!("The cup holds {held}, which beats the claim.", held = held.message())
            }
            (Move::Keep, Some(held)) => {
                format!("The cup holds only {held}, but keeping it looks strong.", held = held.message())
            }
            _ if standing == ladder.top() && cup.terms().top_stakes > 1 => format!(
                "A wrong challenge costs {stakes}.",
                stakes = self.view.rules.scoring().unit.count(cup.terms().top_stakes)
            ),
            (Move::Liar | Move::Accept, _) if cup.terms().rerolls && standing < ladder.top() => {
                "Whoever accepts must claim more.".to_owned()
            }
            _ if cup.stage() == Stage::Answer && !cup.terms().rerolls => {
                format!("A fresh roll beats it {chance} of the time.", chance = beats(Hand::EMPTY))
            }
            _ => return None,
        })
    }
}

/// For a claim about a cup that is seen to be worth `worth`.
fn seen_claim(cup: &Cup, worth: Claim, claim: Claim) -> String {
    let held = worth.message();
    match worth {
        _ if worth == claim => "That is what the cup holds.".to_owned(),
        _ if worth > claim => format!("The cup holds {held}, so it is safe."),
        _ if Some(worth) > cup.claim() => format!("It is a bluff, since the cup holds {held}."),
        _ => format!("The cup holds only {held}, so any claim is a bluff."),
    }
}
