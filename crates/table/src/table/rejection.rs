use liars_rules::Name;
use liars_words::{Message, messages};

use crate::protocol::{Code, Denied};

messages! {
    /// Why a table refuses a request. A move that breaks the rules has a [`liars_rules::Refusal`] instead.
    pub enum Rejection {
        JoinFirst => "table-join-first",
        HelloTwice => "table-hello-twice",
        NoSuchReaction => "table-no-such-reaction",
        HostOnly => "table-host-only",
        BeyondStandIn => "table-beyond-stand-in",
        GameIsOn => "table-game-is-on",
        NoGameOn => "table-no-game-on",
        NotStarted => "table-not-started",
        Watching => "table-watching",
        NotYourSeat => "table-not-your-seat",
        Stale => "table-stale",
        BadEntropy => "table-bad-entropy",
        BadToken => "table-bad-token",
        NoHints => "table-no-hints",
        NoHintsOnDevice => "table-no-hints-on-device",
        Locked => "table-locked",
        Removed => "table-removed",
        LongNickname { most: usize } => "table-long-nickname",
        NameTaken { name: Name } => "table-name-taken",
        TableFull { most: usize } => "table-full",
        SeatsFull { game: Message, most: usize } => "table-seats-full",
        RemovingSelf => "table-removing-self",
        NotABot => "table-not-a-bot",
        BadClock { min: u16, max: u16 } => "table-bad-clock",
        Gone => "table-gone",
        NoSeatToMind => "table-no-seat-to-mind",
        StillHere { name: Name, seconds: u64 } => "table-still-here",
        ReviewTooEarly => "table-review-too-early",
    }
}

impl From<Rejection> for Denied {
    fn from(rejection: Rejection) -> Denied {
        let code = match rejection {
            Rejection::HelloTwice | Rejection::BadEntropy | Rejection::BadToken => Code::Malformed,
            Rejection::Stale => Code::Stale,
            Rejection::Locked => Code::Locked,
            Rejection::Removed => Code::Removed,
            _ => Code::Refused,
        };
        Denied::new(code, rejection)
    }
}
