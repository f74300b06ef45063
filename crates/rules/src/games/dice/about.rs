use crate::{
    About, Pieces, Preset,
    auction::{Raise, WildBids},
    setting::{choices, options},
};

choices! {
    pub enum Wild { Ones = "ones", Top = "top", None = "none" }
    pub enum Exact { Off = "off", SpotOn = "spot-on", Calza = "calza" }
    pub enum Endgame { Sum = "sum", Off = "off" }
}

options! {
    "dice";
    DICE: u32 = "dice".range(1, 10, 5),
    SIDES: u32 = "sides".range(2, 9, 6),
    RAISE: Raise = "raise".prominent(),
    WILD: Wild = "wild",
    WILD_BIDS: WildBids = "wild-bids",
    EXACT: Exact = "exact",
    PALIFICO: bool = "palifico",
    ENDGAME: Endgame = "endgame",
    DRINKS: bool = "drinks",
}

#[rustfmt::skip]
pub static ABOUT: About = About {
    name: "dice",
    aliases: &["liar dice"],
    players: 2..=8,
    usual_players: 4,
    pieces: Pieces::Dice,
    opening_dice: 2,
    settings: SETTINGS,
    presets: &[
        Preset { name: "classic", aliases: &[], changes: &[] },
        Preset { name: "pub", aliases: &[], changes: &[("raise", "any-face"), ("endgame", "off")] },
        Preset {
            name: "dudo",
            aliases: &["perudo"],
            changes: &[("raise", "any-face"), ("wild-bids", "half"), ("exact", "calza"), ("palifico", "on"), ("endgame", "off")],
        },
    ],
};
