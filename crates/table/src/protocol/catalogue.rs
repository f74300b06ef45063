use std::collections::BTreeMap;

use liars_bots::Level;
use liars_rules::{GAMES, Pieces, Rules, Setting, Values};

/// What players can say at a table.
pub const REACTIONS: [&str; 8] = ["🤨", "😏", "😱", "😂", "🤥", "👏", "🔥", "🐔"];

wire! {
    /// All that a set-up screen offers: the answer to `GET /api/games`.
    pub struct Catalogue {
        /// The games.
        pub games: Vec<GameInfo>,
        /// The bots' levels, weakest first.
        pub levels: Vec<Named>,
        /// The reactions.
        pub reactions: Vec<String>,
    }

    /// Something to choose, explained in a line.
    pub struct Named {
        /// Its name in requests.
        pub name: String,
        /// What it means.
        pub help: String,
    }

    /// A game and its options.
    #[serde(rename_all = "camelCase")]
    pub struct GameInfo {
        /// Its name in requests.
        pub name: String,
        /// Its name for people.
        pub title: String,
        /// The game in a line.
        pub tagline: String,
        /// How to play, a short paragraph each.
        pub how_to_play: Vec<String>,
        /// The fewest players.
        pub min_players: u8,
        /// The most players.
        pub max_players: u8,
        /// The table size to suggest.
        pub usual_players: u8,
        /// Its presets, the default first.
        pub presets: Vec<Named>,
        /// Its options.
        pub settings: Vec<SettingInfo>,
    }

    /// An option: a number in `range`, or one of `choices`.
    pub struct SettingInfo {
        /// Its name in a `Rules:` line.
        pub name: String,
        /// Its name for people.
        pub label: String,
        /// Whether to show it beside the presets, not behind them.
        pub prominent: bool,
        /// The lowest and highest number.
        pub range: Option<(u32, u32)>,
        /// The choices; empty for a number.
        pub choices: Vec<Named>,
    }

    /// A game with every option set: the answer to `GET /api/rules`.
    pub struct RulesInfo {
        /// The game's name in requests.
        pub game: String,
        /// The game's name for people.
        pub title: String,
        /// The `Rules:` line.
        pub text: String,
        /// The preset that it starts from.
        pub preset: String,
        /// Each option's value and its rule in a sentence, by the option's name.
        pub values: BTreeMap<String, Named>,
        /// The rules in force, a few words each.
        pub brief: Vec<String>,
        /// Whether hands are bills rather than dice.
        pub bills: bool,
        /// How many dice the shared cup holds; null where everyone has a hand.
        pub cup: Option<u8>,
        /// What a score counts, singular and plural.
        pub unit: (String, String),
        /// How many rounds are played for money; null where a player is out at 0.
        pub rounds: Option<u32>,
        /// The faces that can be rolled, from the lowest rank to the highest.
        pub faces: Vec<u8>,
    }
}

fn named(name: impl ToString, help: impl ToString) -> Named {
    Named { name: name.to_string(), help: help.to_string() }
}

fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(ToString::to_string).collect()
}

impl Catalogue {
    /// Everything that this build plays.
    pub fn complete() -> Catalogue {
        let game = |about: &liars_rules::About| GameInfo {
            name: about.name.into(),
            title: about.title().into(),
            tagline: about.tagline().into(),
            how_to_play: strings(about.how_to_play()),
            min_players: *about.players.start() as u8,
            max_players: *about.players.end() as u8,
            usual_players: about.usual_players as u8,
            presets: about.presets.iter().map(|preset| named(preset.name, preset.summary)).collect(),
            settings: about.settings.iter().map(SettingInfo::from).collect(),
        };
        Catalogue {
            games: GAMES.iter().map(|each| game(each.about())).collect(),
            levels: Level::ALL.iter().map(|level| named(level, level.summary())).collect(),
            reactions: strings(&REACTIONS),
        }
    }
}

impl From<&Setting> for SettingInfo {
    fn from(setting: &Setting) -> SettingInfo {
        let (range, choices) = match setting.values {
            Values::Range { min, max, .. } => (Some((min, max)), Vec::new()),
            Values::Choices(choices) => {
                (None, choices.iter().map(|choice| named(choice.name, choice.help)).collect())
            }
        };
        SettingInfo {
            name: setting.name.into(),
            label: setting.label().into(),
            prominent: setting.prominent,
            range,
            choices,
        }
    }
}

impl From<&Rules> for RulesInfo {
    fn from(rules: &Rules) -> RulesInfo {
        let about = rules.about();
        let round = rules.first_round();
        let values = rules
            .values()
            .map(|(setting, value)| (setting.name.into(), named(value, setting.explain(value))));
        RulesInfo {
            game: about.name.into(),
            title: about.title().into(),
            text: rules.to_string(),
            preset: rules.preset().name.into(),
            values: values.collect(),
            brief: strings(&rules.brief()),
            bills: about.pieces == Pieces::Digits,
            cup: match round {
                liars_rules::Round::Cup(cup) => Some(cup.ladder().dice() as u8),
                liars_rules::Round::Auction(_) => None,
            },
            unit: (about.unit.one.into(), about.unit.many.into()),
            rounds: rules.game().round_limit(rules),
            faces: round.faces().to_vec(),
        }
    }
}

impl RulesInfo {
    /// The rules that this describes.
    pub fn rules(&self) -> Result<Rules, liars_rules::RulesError> {
        Rules::parse(liars_rules::game(&self.game)?, &self.text)
    }
}
