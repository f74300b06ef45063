use crate::{Bid, Claim, Hand, Noun, Selection, capital};

const NO_WILD_BIDS: Selection = Selection::new("wild-bids", "off");
const HALF_WILD_BIDS: Selection = Selection::new("wild-bids", "half");
const SUM_ENDGAME: Selection = Selection::new("endgame", "sum");
const REBID: Selection = Selection::new("rebid", "on");
const FACE_CLAIMS: Selection = Selection::new("claims", "faces");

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
    #[error("{0}s are wild, so they cannot be bid ({NO_WILD_BIDS}).")]
    WildBid(u8),
    #[error("A round cannot open on wild {0}s ({HALF_WILD_BIDS}).")]
    WildOpening(u8),
    #[error("After {}, the lowest bid on that face is {} ({HALF_WILD_BIDS}).", .standing.words(), .least.words())]
    WildRaise { standing: Bid, least: Bid },
    #[error("{} does not beat {}: {}{rule}.", capital(&.bid.words()), .standing.words(), under(*.option))]
    TooLow { bid: Bid, standing: Bid, rule: &'static str, option: Option<&'static Selection> },
    #[error("This round is a palifico: every raise stays on {0}s.")]
    FaceLocked(u8),
    #[error("With one die each, bids are on the sum of the two dice, from 2 to {0}.")]
    SumOnly(u8),
    #[error("Bids are on the sum only when two players have one die each, with {SUM_ENDGAME}.")]
    NoSum,
    #[error("There is no exact call {0}.")]
    NoExact(&'static str),
    #[error("Everyone has challenged your bid: raise it, or say \"count\".")]
    CountOrRebid,
    #[error("Only a bidder whom everyone has challenged can say \"count\" ({REBID}).")]
    NoCount,

    #[error("{} does not beat the last claim, {}.", capital(.claim.words()), .standing.words())]
    ClaimTooLow { claim: Claim, standing: Claim },
    #[error("Under {FACE_CLAIMS}, name the faces too: \"pair of 4s\", \"two pair 5 2\", \"full house 4 2\".")]
    FacesNeeded,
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

impl Refusal {
    /// The option in force that this refusal cites.
    pub fn cited(&self) -> Option<Selection> {
        match self {
            Refusal::WildBid(_) => Some(NO_WILD_BIDS),
            Refusal::WildOpening(_) | Refusal::WildRaise { .. } => Some(HALF_WILD_BIDS),
            Refusal::TooLow { option, .. } => option.copied(),
            Refusal::NoSum => Some(SUM_ENDGAME),
            Refusal::NoCount => Some(REBID),
            Refusal::FacesNeeded => Some(FACE_CLAIMS),
            _ => None,
        }
    }

    /// The sentence for a player who chose the rules on a set-up screen, and knows them by its labels.
    pub fn in_labels(&self) -> String {
        match self.cited() {
            Some(option) => self.to_string().replace(&option.to_string(), &option.in_labels()),
            None => self.to_string(),
        }
    }
}

fn under(option: Option<&Selection>) -> String {
    option.map(|option| format!("under {option}, ")).unwrap_or_default()
}
