use crate::{About, Choice, Noun, Pieces, Preset, Setting};

// Places in `settings`.
pub const DICE: usize = 0;
pub const SIDES: usize = 1;
pub const RAISE: usize = 2;
pub const WILD: usize = 3;
pub const WILD_BIDS: usize = 4;
pub const EXACT: usize = 5;
pub const PALIFICO: usize = 6;
pub const ENDGAME: usize = 7;
pub const DRINKS: usize = 8;

#[rustfmt::skip]
pub static ABOUT: About = About {
    name: "dice",
    title: "Liar's Dice",
    aliases: &["liar dice"],
    tagline: "Bid on everyone's hidden dice. Raise, or call the bluff.",
    how_to_play: &[
        "Everyone rolls their dice in secret. A bid such as \"three 4s\" says that the whole table holds at least that many.",
        "On your turn, raise the bid or call \"liar\". After a call all the dice are shown: if the bid was true the caller loses a die, and if not the bidder does.",
        "The loser opens the next round. The last player with dice wins.",
    ],
    players: 2..=8,
    usual_players: 4,
    pieces: Pieces::Dice,
    unit: Noun::DICE,
    opening_dice: 2,
    settings: &[
        Setting::range("dice", "Dice each", (1, 10), 5, "Each player starts with this many dice: {}."),
        Setting::range("sides", "Sides", (2, 9), 6, "The dice have {} sides."),
        Setting::choice("raise", "Raising", &[
            Choice { name: "climb", brief: "face never falls", help: "Neither the quantity nor the face may fall: after three 4s, four 2s is not allowed." },
            Choice { name: "any-face", brief: "more of any face", help: "Bid more of any face, or as many of a higher face: four 2s beats three 4s." },
            Choice { name: "any-quantity", brief: "any number of a higher face", help: "Bid more of the same face, or any number of a higher face: one 5 beats three 4s." },
        ]).prominent(),
        Setting::choice("wild", "Wild face", &[
            Choice { name: "ones", brief: "1s wild", help: "1s are wild: they count as whatever face is bid." },
            Choice { name: "top", brief: "top face wild", help: "The highest face is wild: it counts as whatever face is bid." },
            Choice { name: "none", brief: "nothing wild", help: "Nothing is wild, and every face can be bid." },
        ]),
        Setting::choice("wild-bids", "Bids on wilds", &[
            Choice { name: "off", brief: "", help: "A wild face cannot be bid." },
            Choice { name: "plain", brief: "wilds can be bid", help: "A wild face is bid like any other, and then counts only itself." },
            Choice { name: "half", brief: "wild bids at half", help: "Switch to wilds at half the quantity, rounded up, and back at double plus one. No round opens on wilds." },
        ]),
        Setting::choice("exact", "Exact call", &[
            Choice { name: "off", brief: "", help: "There is no exact call." },
            Choice { name: "spot-on", brief: "spot on", help: "Call a bid exactly right: if it is, everyone else loses a die; if not, you do." },
            Choice { name: "calza", brief: "calza", help: "Call a bid exactly right: if it is, you win back a lost die; if not, you lose one." },
        ]),
        Setting::choice("palifico", "Palifico", &[
            Choice { name: "off", brief: "", help: "Dropping to one die brings no special round." },
            Choice { name: "on", brief: "palifico", help: "With three or more in, a player who first drops to one die opens a round with no wilds, no exact call and one face throughout." },
        ]),
        Setting::choice("endgame", "Endgame", &[
            Choice { name: "sum", brief: "last two dice: bid the sum", help: "When two players have one die each, they bid on the sum of the two dice, with nothing wild." },
            Choice { name: "off", brief: "", help: "The last two dice are bid on like any others." },
        ]),
        Setting::choice("drinks", "Drinks tally", &[
            Choice { name: "off", brief: "", help: "No tally of forfeits is kept." },
            Choice { name: "on", brief: "drinks", help: "Losing a die also counts three drinks." },
        ]),
    ],
    presets: &[
        Preset { name: "classic", aliases: &[], summary: "1s are wild, bids only climb, and the last two dice bid on their sum.", changes: &[] },
        Preset { name: "pub", aliases: &[], summary: "1s are wild, and a higher quantity can name any face.", changes: &[("raise", "any-face"), ("endgame", "off")] },
        Preset {
            name: "dudo",
            aliases: &["perudo"],
            summary: "Also called Perudo: half-quantity bids on 1s, calza and palifico.",
            changes: &[("raise", "any-face"), ("wild-bids", "half"), ("exact", "calza"), ("palifico", "on"), ("endgame", "off")],
        },
    ],
};
