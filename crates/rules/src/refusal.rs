use liars_words::{Message, Value, messages};

use crate::{Bid, Claim, Hand, Noun, Selection};

type Cited = &'static Selection;

messages! {
    /// Why a move or a roll is not allowed. It depends on nothing that the player cannot see.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Refusal {
        GameOver => "refusal-game-over",
        OutOfTurn => "refusal-out-of-turn",
        RollAwaited => "refusal-roll-awaited",
        Unreadable { text: String, examples: Box<Value> } => "refusal-unreadable",
        OneNumber => "refusal-one-number",
        EitherFace => "refusal-either-face",
        WhichStraight => "refusal-which-straight",
        NoOdds => "refusal-no-odds",
        NotInRules { text: String } => "refusal-not-in-rules",

        MustOpen => "refusal-must-open",
        ZeroQuantity => "refusal-zero-quantity",
        TooMany { noun: Noun, count: u8 } => "refusal-too-many",
        NoSuchFace { face: u32, faces: Hand } => "refusal-no-such-face",
        WildBid { face: u8, option: Cited } => "refusal-wild-bid",
        WildOpening { face: u8, option: Cited } => "refusal-wild-opening",
        WildRaise { standing: Bid, least: Bid, option: Cited } => "refusal-wild-raise",
        TooLow { bid: Bid, standing: Bid, rule: &'static str, option: Cited } => "refusal-too-low",
        BelowMinimum { least: Bid, option: Cited } => "refusal-below-minimum",
        WildIsHighest { bid: Bid, standing: Bid, face: u8, option: Cited } => "refusal-wild-is-highest",
        Fly { standing: Bid, least: Bid, option: Cited } => "refusal-fly",
        NoZhai { option: Cited } => "refusal-no-zhai",
        OwnBid => "refusal-own-bid",
        TooFewForExact { option: Cited } => "refusal-too-few-for-exact",
        FaceLocked { face: u8 } => "refusal-face-locked",
        SumOnly { most: u8 } => "refusal-sum-only",
        NoSum { option: Cited } => "refusal-no-sum",
        NoExact => "refusal-no-exact",
        NoExactInPalifico => "refusal-no-exact-in-palifico",
        NoExactOnSum => "refusal-no-exact-on-sum",
        CountOrRebid => "refusal-count-or-rebid",
        NoCount { option: Cited } => "refusal-no-count",

        ClaimTooLow { claim: Claim, standing: Claim } => "refusal-claim-too-low",
        OwnClaim { claim: Claim } => "refusal-own-claim",
        FacesNeeded { option: Cited } => "refusal-faces-needed",
        TopClaim { claim: Claim, concedable: bool } => "refusal-top-claim",
        NotConcedable => "refusal-not-concedable",
        AnswerFirst => "refusal-answer-first",
        MustClaim => "refusal-must-claim",
        CupTaken => "refusal-cup-taken",
        RerollFirst => "refusal-reroll-first",
        DiceSettled => "refusal-dice-settled",
        NotInCup { dice: Hand } => "refusal-not-in-cup",
        WhichDice => "refusal-which-dice",

        UnreadableHand { text: String } => "refusal-unreadable-hand",
        HandTooLong { most: usize } => "refusal-hand-too-long",
        HandSize { noun: Noun, count: usize, found: usize } => "refusal-hand-size",
        NoRollDue => "refusal-no-roll-due",
        KeptDiceChanged => "refusal-kept-dice-changed",
        UnseenAtShowdown => "refusal-unseen-at-showdown",
        Total { noun: Noun, min: usize, max: usize } => "refusal-total",
    }
}

impl std::error::Error for Refusal {}

impl Refusal {
    /// The sentence for a player who chose the rules on a set-up screen, and knows them by its labels.
    pub fn in_labels(&self) -> Message {
        match self {
            Refusal::WildBid { option, .. }
            | Refusal::WildOpening { option, .. }
            | Refusal::WildRaise { option, .. }
            | Refusal::TooLow { option, .. }
            | Refusal::BelowMinimum { option, .. }
            | Refusal::WildIsHighest { option, .. }
            | Refusal::Fly { option, .. }
            | Refusal::NoZhai { option }
            | Refusal::TooFewForExact { option }
            | Refusal::NoSum { option }
            | Refusal::NoCount { option }
            | Refusal::FacesNeeded { option } => self.message().with("option", option.in_labels()),
            _ => self.message(),
        }
    }
}
