//! Which rules a network has met.

use liars_rules::{Game, Rules, Value, Values};

use crate::Family;

/// The games and options that a network was trained on, each as `dice`, `dice:sides` or `dice:raise=climb`.
/// It is saved with the weights, so it cannot come to claim an option that was added later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrainedOn(pub(super) Vec<String>);

impl TrainedOn {
    /// Every option that these games have now, within `family`.
    pub fn every_option(games: impl IntoIterator<Item = &'static dyn Game>, family: Family) -> TrainedOn {
        let mut met = Vec::new();
        for about in games.into_iter().map(Game::about) {
            met.push(about.name.to_owned());
            for setting in about.settings {
                let option = format!("{}:{}", about.name, setting.name);
                match setting.values {
                    Values::Range { .. } => met.push(option),
                    Values::Choices(choices) => {
                        let left_out =
                            if family == Family::Core { Family::variants_of(setting) } else { &[] };
                        let choices = choices.iter().filter(|choice| !left_out.contains(choice));
                        met.extend(choices.map(|choice| format!("{option}={choice}")))
                    }
                }
            }
        }
        TrainedOn(met)
    }

    /// Whether it met this game, and each option in force in which `rules` differ from the game's default. A new
    /// option's default leaves the game as it was.
    pub fn covers(&self, rules: &Rules) -> bool {
        let game = rules.about().name;
        let defaults = Rules::classic(rules.game()).values();
        let mut changes = rules
            .values()
            .zip(defaults)
            .filter(|((setting, value), (_, default))| value != default && rules.applies(setting));
        let has = |parts: &[&str]| {
            self.0
                .iter()
                .any(|met| parts.iter().try_fold(&met[..], |rest, part| rest.strip_prefix(part)) == Some(""))
        };
        has(&[game])
            && changes.all(|((setting, value), _)| match value {
                Value::Number(_) => has(&[game, ":", setting.name]),
                Value::Choice(choice) => has(&[game, ":", setting.name, "=", choice]),
            })
    }
}
