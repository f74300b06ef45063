//! Which games are played in training, and who sits at them.

use liars_bots::{
    Level,
    parts::{Style, TRAITS, is_duel},
};
use liars_rules::{GAMES, Game, Referee, Round, Rules, Values};
use rand::{Rng, seq::IndexedRandom};

use crate::sparring::{Ear, Habit};

/// The kind of round that a run trains for.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Kind {
    Auction,
    Cup,
}

/// Which of the expert's two sets of networks a run trains.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum League {
    /// Tables of every size, mostly among rule-of-thumb players
    Table,
    /// Two players with no solved strategy, mostly in self-play
    Duel,
}

/// Who plays a seat for one round.
#[derive(Clone, Copy)]
pub enum Player {
    Learner,
    /// The networks as they were when the run began.
    Frozen,
    Habit(Habit),
    Style(Style),
    Random,
}

/// Where a run's games come from.
pub struct Venue {
    pub game: &'static dyn Game,
    /// The rules, or `None` for any.
    pub rules: Option<Rules>,
    /// The table size, or `None` for any.
    pub seats: Option<usize>,
}

impl League {
    /// The league whose networks begin a game at this table.
    pub fn of(rules: Rules, seats: usize) -> League {
        let referee = Referee::new(rules, seats, 0).expect("the table size is in range");
        if is_duel(&referee.view(None)) { League::Duel } else { League::Table }
    }
}

impl Kind {
    pub fn of(rules: Rules) -> Kind {
        let referee = Referee::new(rules, *rules.about().players.start(), 0).expect("the smallest table");
        if matches!(referee.round(), Round::Auction(_)) { Kind::Auction } else { Kind::Cup }
    }

    /// For each game of this kind: every preset, the default one again, and random options.
    pub fn venues(self, league: League) -> Vec<Venue> {
        let seats = (league == League::Duel).then_some(2);
        let venues = |game: &'static dyn Game| {
            let presets = game.about().presets;
            let listed =
                presets.iter().chain(&presets[..1]).map(move |preset| Some(Rules::of_preset(game, preset)));
            listed.chain([None]).map(move |rules| Venue { game, rules, seats })
        };
        GAMES
            .iter()
            .copied()
            .filter(|&game| Kind::of(Rules::classic(game)) == self)
            .flat_map(venues)
            .filter(|venue| {
                venue.rules.zip(seats).is_none_or(|(rules, seats)| League::of(rules, seats) == league)
            })
            .collect()
    }

    /// Players for one round: all learners, one learner among copies of a rival, or a mixed table.
    pub fn lineup(self, league: League, referee: &Referee, rng: &mut impl Rng) -> Vec<Player> {
        let seats = referee.scores().len();
        let self_play = match (league, self) {
            (League::Duel, Kind::Cup) => 88,
            (League::Duel, Kind::Auction) => 75,
            (League::Table, Kind::Cup) => 30,
            (League::Table, Kind::Auction) => 12,
        };
        match rng.random_range(0..100) {
            drawn if drawn < self_play => vec![Player::Learner; seats],
            drawn if drawn % 5 < 4 => one_learner(referee, self.rival(league, rng), rng),
            _ => (0..seats)
                .map(|_| if rng.random_bool(0.4) { Player::Learner } else { self.rival(league, rng) })
                .collect(),
        }
    }

    fn rival(self, league: League, rng: &mut impl Rng) -> Player {
        let styles = if league == League::Duel { 40 } else { 8 };
        match (self, rng.random_range(0..100)) {
            (_, 0..2) => Player::Random,
            (Kind::Auction, drawn) if drawn >= styles => Player::Habit(Habit::random(rng)),
            _ => Player::Style(Style {
                calling: rng.random_range(0.01f64.ln()..0.3f64.ln()).exp(),
                raising: rng.random_range(0.01f64.ln()..0.15f64.ln()).exp(),
                bluff: rng.random_range(-0.2..0.5f64).max(0.0),
                trust: rng.random_range(0.0..0.9),
                haste: if self == Kind::Cup { rng.random_range(-0.3..0.3) } else { 0.0 },
                timid: rng.random_bool(0.3),
            }),
        }
    }
}

/// One learner among copies of `rival`.
pub fn one_learner(referee: &Referee, rival: Player, rng: &mut impl Rng) -> Vec<Player> {
    let mut players = vec![rival; referee.scores().len()];
    let seats: Vec<usize> = (0..players.len()).filter(|&seat| referee.standing().is_in(seat)).collect();
    players[*seats.choose(rng).expect("someone is in")] = Player::Learner;
    players
}

impl Player {
    /// What the reader should come to think of this player.
    pub fn traits(self) -> [bool; TRAITS] {
        match self {
            Player::Learner | Player::Frozen => [true, false, false, false],
            Player::Habit(habit) => [false, habit.ear == Ear::Deaf, habit.bluff == 0.0, habit.safe > 0.95],
            Player::Style(style) => [false, style.trust < 0.3, style.bluff == 0.0, false],
            Player::Random => [false, true, false, false],
        }
    }

    /// The move of a player who needs nothing but a view.
    pub fn choose(self, referee: &Referee, rng: &mut impl Rng) -> liars_rules::Move {
        let view = referee.view(referee.turn());
        match self {
            Player::Style(style) => {
                style.policy(&view).choose_weighted(rng, |pair| pair.1).expect("it is on turn").0
            }
            _ => Level::Random.choose(&view, rng),
        }
    }
}

impl Venue {
    pub fn new_game(&self, rng: &mut impl Rng) -> Referee {
        let rules = self.rules.unwrap_or_else(|| random_rules(self.game, rng));
        let most = *self.game.about().players.end();
        let seats = self.seats.unwrap_or_else(|| match rng.random_bool(0.8) {
            true => rng.random_range(2..=6),
            false => rng.random_range(4..=most),
        });
        Referee::new(rules, seats, rng.random_range(0..seats)).expect("the table size is in range")
    }
}

/// A preset with about half of its options redrawn. No range goes past 10, so games stay short.
fn random_rules(game: &'static dyn Game, rng: &mut impl Rng) -> Rules {
    let about = game.about();
    let preset = Rules::of_preset(game, about.presets.choose(rng).expect("a game has a preset"));
    about.settings.iter().fold(preset, |rules, setting| {
        let value = match setting.values {
            Values::Range { min, max, .. } => rng.random_range(min..=max.min(10)).to_string(),
            Values::Choices(choices) => choices[rng.random_range(0..choices.len())].name.to_owned(),
        };
        let often =
            if matches!(setting.values, Values::Choices(_)) && about.presets.len() == 1 { 1.0 } else { 0.5 };
        rules.with(setting.name, &value).ok().filter(|_| rng.random_bool(often)).unwrap_or(rules)
    })
}
