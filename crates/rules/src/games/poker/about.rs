use crate::{About, Choice, Noun, Pieces, Preset, Setting};

// Places in `settings`.
pub const LENGTH: usize = 0;
pub const DIGITS: usize = 1;
pub const ORDER: usize = 2;
pub const CHALLENGE: usize = 3;
pub const REBID: usize = 4;
pub const MULTIPLIERS: usize = 5;
pub const STAKE: usize = 6;
pub const ROUNDS: usize = 7;

#[rustfmt::skip]
pub static ABOUT: About = About {
    name: "poker",
    title: "Liar's Poker",
    aliases: &[],
    tagline: "Bluff on the serial numbers of dollar bills.",
    how_to_play: &[
        "Each round everyone gets a fresh dollar bill and sees only its serial number. A bid such as \"three 4s\" says that all the bills together hold at least that many. No digit is wild.",
        "On your turn, call \"liar\" or raise: more of any digit, or as many of a higher one. When the bills are shown, whoever was wrong pays.",
        "After the last round the highest balance wins, and the ledger says who pays whom. No real money moves.",
    ],
    players: 2..=12,
    usual_players: 4,
    pieces: Pieces::Digits,
    unit: Noun { one: "dollar", many: "dollars" },
    opening_dice: 0,
    settings: &[
        Setting::range("length", "Digits on a bill", (1, 10), 8, "Each bill has a serial number of length {}."),
        Setting::range("digits", "Digits in use", (2, 10), 10, "Bills use the {} lowest-ranked digits."),
        Setting::choice("order", "Digit order", &[
            Choice { name: "zero-low", brief: "0 low, 9 high", help: "Digits rank from 0 up to 9." },
            Choice { name: "zero-high", brief: "0 high", help: "Digits rank from 1 up to 9, then 0." },
            Choice { name: "ace-high", brief: "0 then 1 high", help: "Digits rank from 2 up to 9, then 0, then 1." },
        ]),
        Setting::choice("challenge", "Challenges", &[
            Choice { name: "next", brief: "one challenge", help: "One challenge ends the round. The loser pays the winner and opens next." },
            Choice { name: "all", brief: "all must challenge", help: "The round ends when everyone has challenged the same bid. The bidder wins from each or pays each, and opens next." },
        ]),
        Setting::choice("rebid", "Rebid", &[
            Choice { name: "off", brief: "", help: "A challenged bid is counted at once." },
            Choice { name: "on", brief: "rebid", help: "A bidder challenged by all says \"count\" or raises once more." },
        ]),
        Setting::choice("multipliers", "Multipliers", &[
            Choice { name: "off", brief: "", help: "Every bid plays for the plain stake." },
            Choice { name: "on", brief: "multipliers", help: "A winning bid of players + 3 pays double, and one stake more for each two beyond. 6s double that, and holding none of the digit adds one." },
        ]),
        Setting::range("stake", "Stake", (1, 1_000_000), 1, "Each round is played for ${}."),
        Setting::range("rounds", "Rounds", (1, 1000), 10, "The game ends after round {}."),
    ],
    presets: &[
        Preset { name: "classic", aliases: &[], summary: "0 is low, and one challenge ends the round.", changes: &[] },
        Preset { name: "bar", aliases: &[], summary: "1s are high, and everyone must challenge.", changes: &[("order", "ace-high"), ("challenge", "all")] },
        Preset {
            name: "salomon",
            aliases: &[],
            summary: "The trading-floor game: 0 is high, all must challenge, with the rebid and multipliers.",
            changes: &[("order", "zero-high"), ("challenge", "all"), ("rebid", "on"), ("multipliers", "on")],
        },
    ],
};
