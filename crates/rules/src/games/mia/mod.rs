//! Mia: two dice in one passed cup.

use std::sync::LazyLock;

use crate::{
    About, Claim, Cup, Game, Hand, Noun, Pieces, Preset, Refusal, Round, Rules, Setting, Standing,
    cup::{Ladder, Terms},
    phrase::Phrase,
};

pub const GAME: &dyn Game = &Mia;

struct Mia;

/// The place of `lives` in `settings`.
const LIVES: usize = 0;

#[rustfmt::skip]
static ABOUT: About = About {
    name: "mia",
    title: "Mia",
    aliases: &["meier", "meyer", "maier", "mayer", "mäxchen", "maexchen", "maxchen", "mäxle", "maexle"],
    tagline: "Two dice, one cup, and nowhere to go but up.",
    how_to_play: &[
        "There is one cup of two dice, read higher die first. Low to high: 31 32 41 42 43 51 52 53 54 61 62 63 64 65, then the doubles 11 to 66, then 21, which is Mia.",
        "The opener rolls, looks and claims any value. The next player calls \"liar\"; or rolls, looks and claims higher; or claims higher without looking and passes the cup on as it is.",
        "Whoever is wrong in a challenge loses a life. Facing Mia, concede one life, or challenge and lose two if it is true. The last player with lives wins.",
    ],
    players: 2..=8,
    usual_players: 4,
    pieces: Pieces::Dice,
    unit: Noun { one: "life", many: "lives" },
    opening_dice: 0,
    settings: &[Setting::range("lives", "Lives each", (1, 20), 3, "Each player starts with this many lives: {}.")],
    presets: &[Preset { name: "classic", aliases: &[], summary: "Three lives each.", changes: &[] }],
};

static LADDER: LazyLock<Ladder> = LazyLock::new(|| Ladder::new(2, worth, name, read));

/// Whether it is Mia, whether it is a double, and the two-digit value: compared in that order.
type Worth = (bool, bool, u8);

fn worth(cup: &Hand) -> Worth {
    let value = 10 * cup[1] + cup[0];
    (value == 21, cup[0] == cup[1], value)
}

fn name(&(mia, double, value): &Worth) -> (String, String) {
    let words = match () {
        _ if mia => "Mia".to_owned(),
        _ if double => format!("double {}s", value % 10),
        _ => value.to_string(),
    };
    (value.to_string(), words)
}

fn read(ladder: &'static Ladder, phrase: &Phrase) -> Option<Result<Claim, Refusal>> {
    let words: Vec<&str> = phrase.words.iter().map(String::as_str).collect();
    // Plurals name a double: "4s", "two 4s".
    let dice = match (&words[..], &phrase.dice(|_| if words.is_empty() { 2 } else { 1 })?[..]) {
        ([word], [] | [2, 1]) if *word == ABOUT.name || ABOUT.aliases.contains(word) => [2, 1],
        (["double" | "doubles" | "pair" | "pasch"], &[face]) => [face, face],
        (["snake", "eyes"], []) => [1, 1],
        (["boxcars"], []) => [6, 6],
        // Doubles are also called as hundreds.
        ([], &[face, 0, 0]) if phrase.numbers.len() == 1 => [face, face],
        ([], &[first, second]) => [first, second],
        _ => return None,
    };
    ladder.worth(&dice.into_iter().collect()).map(Ok)
}

impl Game for Mia {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn starting_score(&self, rules: &Rules) -> i64 {
        rules.at(LIVES) as i64
    }

    fn round(&self, _rules: &Rules, standing: &Standing) -> Round {
        Round::Cup(Cup::new(Terms { ladder: &LADDER, rerolls: false, pass_unseen: true, top_stakes: 2 }, standing))
    }
}
