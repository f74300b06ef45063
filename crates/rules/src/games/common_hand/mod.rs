//! Common Hand: poker dice in one passed cup.

mod claims;

use crate::{About, Choice, Cup, Game, Noun, Pieces, Preset, Round, Rules, Setting, Standing, cup::Terms};

pub const GAME: &dyn Game = &CommonHand;

struct CommonHand;

// Places in `settings`.
const CHIPS: usize = 0;
const CLAIMS: usize = 1;
const DRINKS: usize = 2;

#[rustfmt::skip]
static ABOUT: About = About {
    name: "common-hand",
    title: "Common Hand",
    aliases: &["cup"],
    tagline: "One cup of poker dice. Pass it on with a straight face.",
    how_to_play: &[
        "There is one cup of five dice. The opener rolls, looks, and claims a hand, true or not.",
        "The next player, without looking, calls \"liar\" or accepts. After a call the cup is shown: if it is at least as high as the claim the caller loses a chip, and if not the claimant does.",
        "If you accept, you look, reroll any of the dice once, and must claim higher than the last claim. The others see only how many dice you threw.",
        "Low to high: high die, pair, two pair, three of a kind, low straight (1-5), high straight (2-6), full house, four of a kind, five of a kind. The last player with chips wins.",
    ],
    players: 2..=8,
    usual_players: 2,
    pieces: Pieces::Dice,
    unit: Noun { one: "chip", many: "chips" },
    opening_dice: 5,
    settings: &[
        Setting::range("chips", "Chips each", (1, 20), 3, "Each player starts with this many chips: {}."),
        Setting::choice("claims", "Claims", &[
            Choice { name: "rank", brief: "any pair is just a pair", help: "A claim is only a rank, such as a pair." },
            Choice { name: "faces", brief: "faces count", help: "A claim also names the faces that make it: a pair of 5s beats a pair of 4s." },
        ]).prominent(),
        Setting::choice("drinks", "Drinks tally", &[
            Choice { name: "off", brief: "", help: "No tally of forfeits is kept." },
            Choice { name: "on", brief: "drinks", help: "Losing a chip also counts one drink." },
        ]),
    ],
    presets: &[Preset { name: "classic", aliases: &[], summary: "Three chips each, and claims are the nine ranks.", changes: &[] }],
};

impl Game for CommonHand {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn starting_score(&self, rules: &Rules) -> i64 {
        rules.at(CHIPS) as i64
    }

    fn drinks(&self, rules: &Rules) -> u32 {
        rules.at(DRINKS) as u32
    }

    fn round(&self, rules: &Rules, standing: &Standing) -> Round {
        let ladder = [&claims::RANKS, &claims::FACES][rules.at(CLAIMS)];
        Round::Cup(Cup::new(Terms { ladder, rerolls: true, pass_unseen: false, top_stakes: 1 }, standing))
    }
}
