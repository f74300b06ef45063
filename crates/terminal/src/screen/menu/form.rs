//! Setting up a game: a preset first, and its options behind it. Every row comes from the game's settings.

use liars_bots::Level;
use liars_rules::{GAMES, Name, Rules, RulesError, Setting, Values, choice_label};
use ratatui::crossterm::event::KeyCode;

use super::Outcome;
use crate::{
    Error, Result, Setup,
    screen::{canvas::Canvas, theme},
};

pub struct Form {
    /// The preset, unchanged.
    base: Rules,
    /// Each setting's value. Together they may not make sense yet.
    values: Vec<String>,
    /// Who plays; `None` at a remote table, where the game is chosen instead.
    seating: Option<Seating>,
    all_options: bool,
    at: usize,
    /// Whether a digit has been typed since the cursor came to this row.
    typing: bool,
}

struct Seating {
    names: String,
    bots: usize,
    level: Level,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Game,
    Preset,
    Setting(usize),
    More,
    Names,
    Bots,
    Level,
}

/// The item before or after the current one, round the list.
fn turn<T>(items: &[T], is_current: impl Fn(&T) -> bool, forward: bool) -> &T {
    let at = items.iter().position(is_current).unwrap_or(0);
    &items[(at + if forward { 1 } else { items.len() - 1 }) % items.len()]
}

impl Form {
    pub fn for_table(rules: Rules) -> Form {
        let base = Rules::of_preset(rules.game(), rules.preset());
        let values = rules.values().map(|(_, value)| value.to_string()).collect();
        Form { base, values, seating: None, all_options: rules != base, at: 0, typing: false }
    }

    pub fn for_local(setup: Setup) -> Form {
        let names = setup.people.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        let level = setup.bots.first().copied().unwrap_or(Level::Medium);
        Form {
            seating: Some(Seating { names, bots: setup.bots.len(), level }),
            ..Form::for_table(setup.rules)
        }
    }

    pub fn rules(&self) -> Result<Rules, RulesError> {
        let options = self
            .settings()
            .iter()
            .zip(&self.values)
            .map(|(setting, value)| format!(", {}={value}", setting.name));
        Rules::parse(self.base.game(), &format!("{}{}", self.base, options.collect::<String>()))
    }

    /// The game that the form describes, or why there is none.
    pub fn setup(&self) -> Result<Setup> {
        let mut setup = Setup {
            rules: self.rules().map_err(|error| Error::new(error.in_labels()))?,
            people: Vec::new(),
            bots: Vec::new(),
            seed: None,
        };
        let Some(Seating { names, bots, level }) = &self.seating else { return Ok(setup) };
        let names = if names.trim_matches([',', ' ']).is_empty() { Setup::NAMELESS } else { names };
        let names = names.split(',').filter(|name| !name.trim().is_empty());
        setup.people = names.map(Name::new).collect::<Result<_, _>>().map_err(Error::new)?;
        setup.bots = vec![*level; *bots];
        setup.check().map(|()| setup)
    }

    fn settings(&self) -> &'static [Setting] {
        self.base.about().settings
    }

    fn rows(&self) -> Vec<Row> {
        let settings = self.settings();
        let folds = settings.iter().filter(|setting| !setting.prominent).count() > 2;
        let those = |prominent| {
            (0..settings.len()).filter(move |&at| settings[at].prominent == prominent).map(Row::Setting)
        };
        let mut rows =
            if self.seating.is_some() { vec![Row::Bots, Row::Level, Row::Names] } else { vec![Row::Game] };
        rows.extend((self.base.about().presets.len() > 1).then_some(Row::Preset));
        rows.extend(those(true));
        if folds && !self.all_options {
            rows.push(Row::More)
        } else {
            rows.extend(those(false))
        }
        rows
    }

    pub fn press(&mut self, key: KeyCode) -> Outcome {
        let rows = self.rows();
        let typing = std::mem::take(&mut self.typing);
        match (key, rows[self.at], &mut self.seating) {
            (KeyCode::Esc, ..) => return Outcome::Back,
            (KeyCode::Enter | KeyCode::Right | KeyCode::Char(' '), Row::More, _) => self.all_options = true,
            (KeyCode::Enter, ..) => return Outcome::Done,
            (KeyCode::Up | KeyCode::BackTab, ..) => self.at = (self.at + rows.len() - 1) % rows.len(),
            (KeyCode::Down | KeyCode::Tab, ..) => self.at = (self.at + 1) % rows.len(),
            (_, Row::Names, Some(seating)) => super::edit(&mut seating.names, key),
            (KeyCode::Left | KeyCode::Right | KeyCode::Char(' '), row, _) => {
                self.change(row, key != KeyCode::Left)
            }
            (KeyCode::Char(digit @ '0'..='9'), Row::Bots, Some(seating)) => {
                seating.bots = digit as usize - '0' as usize
            }
            (KeyCode::Char('0'..='9') | KeyCode::Backspace, Row::Setting(at), _)
                if matches!(self.base.about().settings[at].values, Values::Range { .. }) =>
            {
                if !typing && key != KeyCode::Backspace {
                    self.values[at].clear();
                }
                super::edit(&mut self.values[at], key);
                self.typing = true;
            }
            _ => {}
        }
        Outcome::Stay
    }

    fn change(&mut self, row: Row, forward: bool) {
        let game = self.base.game();
        let about = self.base.about();
        let step = |number: u32| if forward { number.saturating_add(1) } else { number.saturating_sub(1) };
        match (row, &mut self.seating) {
            (Row::Game, _) => {
                *self = Form::for_table(Rules::classic(*turn(GAMES, |other| *other == game, forward)))
            }
            (Row::Preset, _) => {
                self.base = Rules::of_preset(
                    game,
                    turn(about.presets, |preset| preset.name == self.base.preset().name, forward),
                );
                self.values = Form::for_table(self.base).values;
            }
            (Row::Setting(at), _) => {
                self.values[at] = match about.settings[at].values {
                    Values::Range { min, max, default, .. } => {
                        step(self.values[at].parse().unwrap_or(default)).clamp(min, max).to_string()
                    }
                    Values::Choices(choices) => {
                        turn(choices, |choice| **choice == self.values[at], forward).to_string()
                    }
                }
            }
            (Row::Bots, Some(seating)) => {
                seating.bots = (step(seating.bots as u32) as usize).min(about.players.end() - 1)
            }
            (Row::Level, Some(seating)) => {
                seating.level = *turn(&Level::ALL, |level| *level == seating.level, forward)
            }
            _ => {}
        }
    }

    /// A row's label, its value, and what that means.
    fn describe(&self, row: Row) -> (String, String, String) {
        let about = self.base.about();
        let preset = self.base.preset();
        match (row, &self.seating) {
            (Row::Game, _) => ("Game".into(), about.title().into(), about.tagline().into()),
            (Row::Preset, _) => ("Rules".into(), preset.name.into(), about.preset_summary(preset).into()),
            (Row::Setting(at), _) => {
                let explained = self
                    .rules()
                    .ok()
                    .and_then(|rules| rules.values().nth(at))
                    .map(|(setting, value)| setting.explain(value).into());
                let setting = &about.settings[at];
                let value = match setting.values {
                    Values::Range { .. } => self.values[at].clone(),
                    Values::Choices(_) => choice_label(&self.values[at]).into(),
                };
                (setting.label().into(), value, explained.unwrap_or_default())
            }
            (Row::Names, Some(seating)) => (
                "Your name".into(),
                seating.names.clone(),
                "To share this keyboard with friends, type all your names: Ann, Bob".into(),
            ),
            (Row::Bots, Some(seating)) => {
                let (min, max) = about.players.clone().into_inner();
                (
                    "Bots".into(),
                    seating.bots.to_string(),
                    format!("{} is for {min} to {max} players.", about.title()),
                )
            }
            (Row::Level, Some(seating)) => {
                ("Their level".into(), seating.level.to_string(), seating.level.summary().into())
            }
            _ => ("More options…".into(), String::new(), "Every house rule, one by one.".into()),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let rows = self.rows();
        let height = canvas.height();
        let mut banner = canvas.rows(0, 3);
        banner.fill(theme::PLAIN.bg(theme::FELT));
        banner.centre(1, &self.base.about().title().to_string(), theme::ACCENT);

        let mut below = canvas.rows(3, height - 6);
        let step = if 2 * rows.len() < below.height() { 2 } else { 1 };
        let mut form = below.part(below.width() / 2 - 22, 0, usize::MAX, usize::MAX);
        let mut form = form.middle(usize::MAX, step * (rows.len() - 1) + 1);
        for (at, &row) in rows.iter().enumerate() {
            let (label, value, _) = self.describe(row);
            let value = match row {
                Row::Names if at == self.at => super::typing(&value, form.width() - 23),
                Row::Names if value.is_empty() => format!("  {}", Setup::NAMELESS),
                Row::More => value,
                _ if at == self.at => format!("‹ {value} ›"),
                _ => format!("  {value}"),
            };
            super::field(&mut form, at * step, &label, &value, at == self.at);
        }

        let (note, style) = match self.setup() {
            Ok(_) => (self.describe(rows[self.at]).2, theme::QUIET),
            Err(problem) => (problem.to_string(), theme::PROBLEM),
        };
        canvas.rows(height - 3, 2).inset(1).paragraph(0, &note, style);
        let enter = match rows[self.at] {
            Row::More => "show them",
            _ if self.seating.is_some() => "play",
            _ => "set the table",
        };
        canvas.keys(height - 1, &[("Enter", enter), ("↑↓", "move"), ("←→", "change"), ("Esc", "back")]);
    }
}
