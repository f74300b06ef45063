use crate::{Bid, Claim, Hand, Noun, capital};

/// Why a move or a roll is not allowed. `Display` is the sentence that the player reads, and it depends on
/// nothing that they cannot see.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("The game is over.")]
    GameOver,
    #[error("It is not your turn.")]
    OutOfTurn,
    #[error("A roll comes first.")]
    RollAwaited,
    #[error("{text} is not a move. Try {examples}.")]
    Unreadable { text: String, examples: String },
    #[error("{0}")]
    Ambiguous(&'static str),
    #[error("\"{0}\" is not a move under these rules.")]
    NotInRules(String),

    #[error("There is nothing to challenge yet: the opener must bid.")]
    MustOpen,
    #[error("A bid is for at least one.")]
    ZeroQuantity,
    #[error("There are only {} in play.", .0.count(.1))]
    TooMany(Noun, u8),
    #[error("There is no {face} in this game: the choices are {faces}.")]
    NoSuchFace { face: u32, faces: Hand },
    #[error("{0}s are wild, so they cannot be bid (wild-bids=off).")]
    WildBid(u8),
    #[error("A round cannot open on wild {0}s (wild-bids=half).")]
    WildOpening(u8),
    #[error("After {}, the lowest bid on that face is {} (wild-bids=half).", .standing.words(), .least.words())]
    WildRaise { standing: Bid, least: Bid },
    #[error("{} does not beat {}: {rule}.", capital(&.bid.words()), .standing.words())]
    TooLow { bid: Bid, standing: Bid, rule: &'static str },
    #[error("This round is a palifico: every raise stays on {0}s.")]
    FaceLocked(u8),
    #[error("With one die each, bids are on the sum of the two dice, from 2 to {0}.")]
    SumOnly(u8),
    #[error("Bids are on the sum only when two players have one die each, with endgame=sum.")]
    NoSum,
    #[error("There is no exact call {0}.")]
    NoExact(&'static str),
    #[error("Everyone has challenged your bid: raise it, or say \"count\".")]
    CountOrRebid,
    #[error("Only a bidder whom everyone has challenged can say \"count\" (rebid=on).")]
    NoCount,

    #[error("{} does not beat the last claim, {}.", capital(.claim.words()), .standing.words())]
    ClaimTooLow { claim: Claim, standing: Claim },
    #[error("Nothing beats {}: {}.", .0.words(), .1)]
    TopClaim(Claim, &'static str),
    #[error("{0}")]
    NotNow(&'static str),
    #[error("The cup does not hold {0}.")]
    NotInCup(Hand),
    #[error("Name the faces to throw again: \"reroll 2 5\".")]
    WhichDice,

    #[error("{0} is not a hand. Write its faces, such as 1 3 3 4 6, with ? for any that was not seen.")]
    UnreadableHand(String),
    #[error("A hand has at most {} dice or digits.", Hand::MAX)]
    HandTooLong,
    #[error("This hand should have {}, not {found}.", .noun.count(.expected))]
    HandSize { noun: Noun, expected: usize, found: usize },
    #[error("No roll is due from this player now.")]
    NoRollDue,
    #[error("The dice that were kept must still be in the cup.")]
    KeptDiceChanged,
    #[error("This showdown depends on a die or digit written as \"?\". Fill it in.")]
    UnseenAtShowdown,
    #[error("With that hand, the number of {} in play is from {min} to {max}.", .noun.many)]
    Total { noun: Noun, min: usize, max: usize },
}
