use crate::{
    About, Pieces, Preset,
    auction::{OutOfTurn, Raise, WildBids},
    games::opener::Opener,
    setting::{choices, options},
};

choices! {
    pub enum Wild { Ones = "ones", Top = "top", None = "none" }
    pub enum Exact { Off = "off", SpotOn = "spot-on", Calza = "calza" }
    pub enum ExactPlayers { Two = "2", Three = "3" }
    pub enum Palifico { Off = "off", On = "on", Loose = "loose" }
    pub enum Loss { Die = "die", Margin = "margin", Life = "life" }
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
    EXACT_PLAYERS: ExactPlayers = "exact-players",
    OUT_OF_TURN: OutOfTurn = "out-of-turn",
    MINIMUM: bool = "minimum",
    LOSS: Loss = "loss",
    LIVES: u32 = "lives".range(1, 20, 3),
    OPENER: Opener = "opener",
    PALIFICO: Palifico = "palifico",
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
        Preset {
            name: "boxed",
            aliases: &[],
            changes: &[
                ("raise", "any-face"), ("wild-bids", "half"), ("exact", "calza"), ("exact-players", "3"),
                ("out-of-turn", "exact"), ("palifico", "loose"), ("endgame", "off"),
            ],
        },
        Preset {
            name: "bluff",
            aliases: &[],
            changes: &[
                ("raise", "any-face"), ("wild", "top"), ("wild-bids", "stars"), ("loss", "margin"),
                ("opener", "winner"), ("endgame", "off"),
            ],
        },
        Preset {
            name: "chinese",
            aliases: &["吹牛", "chuiniu"],
            changes: &[("raise", "any-face"), ("wild-bids", "ends"), ("loss", "life"), ("endgame", "off")],
        },
        Preset {
            name: "cantonese",
            aliases: &["大话骰", "大話骰"],
            changes: &[
                ("raise", "any-face"), ("wild-bids", "zhai"), ("out-of-turn", "all"), ("minimum", "on"),
                ("loss", "life"), ("endgame", "off"),
            ],
        },
    ],
};
