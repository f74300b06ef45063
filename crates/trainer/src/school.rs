//! A training run: many games at once, and the pupils who learn from them.

use liars_bots::{
    Dossier,
    parts::{Expert, Stakes},
};
use rand::{Rng, SeedableRng, rngs::SmallRng};

use crate::{
    course::Course,
    league::{Player, Role, Venue},
    prospects::Place,
    pupil::Pupil,
    table::Table,
};

/// How many games are under way at once, so that one step sees many kinds of position.
const TABLES: usize = 600;
/// How many of the expert's decisions make one step.
const BATCH: usize = 1536;
/// How often a round begins with other players in the seats, so that a dossier is never quite trusted.
const RESHUFFLE: f64 = 0.05;
/// How often one begins with no dossier, as in a record that starts mid-game.
const FORGET: f64 = 0.02;

/// The expert learns to beat ordinary players, while an exploiter learns to beat the expert.
struct School<'a> {
    course: Course,
    /// For rounds among three or more, and then for those between two: a pupil for each [`Role`].
    pupils: [[Pupil; 2]; 2],
    /// An expert that no longer learns, in place of the one that does.
    victim: Option<&'a Expert>,
    rng: SmallRng,
    done: usize,
}

/// Trains the expert's networks, from `start` on. `report` is told how many decisions have been made.
pub fn train(start: Expert, course: Course, report: impl Fn(usize)) -> Expert {
    School::new(&start, course, None).run(&course.kind.venues(), report).graduate(Role::Expert, start)
}

/// Trains a copy of `victim` to beat it at one venue.
pub fn exploit(victim: &Expert, course: Course, venue: Venue, report: impl Fn(usize)) -> Expert {
    School::new(victim, course, Some(victim)).run(&[venue], report).graduate(Role::Exploiter, victim.clone())
}

impl<'a> School<'a> {
    fn new(start: &Expert, course: Course, victim: Option<&'a Expert>) -> School<'a> {
        let pupils =
            [&start.table, &start.duel].map(|brain| Role::ALL.map(|_| Pupil::new(brain, course.kind)));
        School { course, pupils, victim, rng: SmallRng::seed_from_u64(1), done: 0 }
    }

    fn graduate(self, role: Role, Expert { table, duel }: Expert) -> Expert {
        let [at_table, in_duel] = self.pupils.each_ref().map(|pupils| &pupils[role as usize]);
        Expert { table: at_table.graduate(table), duel: in_duel.graduate(duel) }
    }

    fn run(mut self, venues: &[Venue], report: impl Fn(usize)) -> School<'a> {
        let course = self.course;
        let venues = venues.iter().cycle().take(TABLES).collect::<Vec<_>>();
        let mut tables: Vec<Table> = venues.iter().map(|venue| self.open(venue)).collect();
        let memory = (course.decisions() / BATCH / course.spans).max(1) as f32;
        let mut supplied = [0; TABLES];
        while self.done < course.decisions() {
            for ((table, venue), supplied) in tables.iter_mut().zip(&venues).zip(&mut supplied) {
                // Each table supplies as many decisions as the next, however long its rounds are.
                while *supplied * TABLES <= self.done {
                    while !table.is_instructive() {
                        *table = self.open(venue);
                    }
                    let made = self.round(table);
                    *supplied += made;
                    self.done += made;
                }
                let rate = course.at(self.done, course.rate);
                // The exploiter steps more often, to keep up.
                for [expert, exploiter] in &mut self.pupils {
                    expert.step(rate, memory, BATCH);
                    exploiter.step(rate, memory, BATCH / 2);
                }
            }
            report(self.done);
        }
        self
    }

    fn open(&mut self, venue: &Venue) -> Table<'a> {
        let referee = venue.new_game(&mut self.rng);
        Table { players: self.lineup(referee.scores().len()), referee, dossier: Dossier::default() }
    }

    fn lineup(&mut self, seats: usize) -> Vec<Player<'a>> {
        let wariness = self.course.wariness[usize::from(seats == 2)];
        let players = self.course.kind.lineup(seats, wariness, &mut self.rng).into_iter();
        players
            .map(|player| self.victim.filter(|_| player.is(Role::Expert)).map_or(player, Player::Trained))
            .collect()
    }

    /// Plays one round and learns from it. Gives the number of the pupils' decisions.
    fn round(&mut self, table: &mut Table<'a>) -> usize {
        let Table { referee, players, .. } = table;
        let stakes = Stakes::new(*referee.rules(), *referee.standing());
        let places: Vec<_> =
            (0..players.len()).filter_map(|seat| Some((seat, Place::of(referee, seat)?))).collect();
        let duel = referee.standing().players_in() == 2;
        let temperature = if duel { self.course.duel_temperature } else { self.course.temperature };
        let temperature = self.course.at(self.done, temperature);
        let pupils = &mut self.pupils[usize::from(duel)];
        table.play(pupils, &stakes, &mut self.rng);
        let review = |(pupil, role): (&mut Pupil, Role)| {
            let places = places.iter().copied().filter(|&(seat, _)| table.players[seat].is(role));
            pupil.review(&table.referee, &stakes, places, temperature * role.caution())
        };
        let made = pupils.iter_mut().zip(Role::ALL).map(review).sum();
        if self.victim.is_none() && self.rng.random_bool(RESHUFFLE) {
            table.players = self.lineup(table.players.len());
        }
        if self.victim.is_none() && self.rng.random_bool(FORGET) {
            table.dossier = Dossier::default();
        }
        made
    }
}
