use crate::{
    About, Pieces, Preset,
    setting::{choices, options},
};

choices! {
    pub enum Order { ZeroLow = "zero-low", ZeroHigh = "zero-high", AceHigh = "ace-high" }
    pub enum Challenge { Next = "next", All = "all" }
}

options! {
    "poker";
    LENGTH: u32 = "length".range(1, 10, 8),
    DIGITS: u32 = "digits".range(2, 10, 10),
    ORDER: Order = "order",
    CHALLENGE: Challenge = "challenge",
    REBID: bool = "rebid",
    MULTIPLIERS: bool = "multipliers",
    SKUNK: bool = "skunk",
    STAKE: u32 = "stake".range(1, 1_000_000, 1),
    ROUNDS: u32 = "rounds".range(1, 1000, 10),
}

#[rustfmt::skip]
pub static ABOUT: About = About {
    name: "poker",
    aliases: &[],
    players: 2..=12,
    usual_players: 4,
    pieces: Pieces::Digits,
    opening_dice: 0,
    settings: SETTINGS,
    presets: &[
        Preset { name: "classic", aliases: &[], changes: &[] },
        Preset { name: "bar", aliases: &[], changes: &[("order", "ace-high"), ("challenge", "all")] },
        Preset {
            name: "salomon",
            aliases: &[],
            changes: &[("order", "zero-high"), ("challenge", "all"), ("rebid", "on"), ("multipliers", "on")],
        },
    ],
};
