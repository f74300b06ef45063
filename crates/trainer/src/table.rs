//! One of the games under way in a training run.

use liars_bots::{
    Dossier,
    parts::{Reading, Stakes},
};
use liars_rules::{Auction, Referee, Round, Step};
use rand::Rng;

use crate::{
    league::{Player, Role, is_solved},
    pupil::Pupil,
};

pub struct Table<'a> {
    pub referee: Referee,
    pub players: Vec<Player<'a>>,
    pub dossier: Dossier,
}

impl Table<'_> {
    /// Whether there is another round with something to learn: it has a pupil, has players of more than one
    /// sort, and is not solved.
    pub fn is_instructive(&self) -> bool {
        let Table { referee, players, .. } = self;
        let seated =
            || (0..players.len()).filter(|&seat| referee.standing().is_in(seat)).map(|seat| players[seat]);
        let count = |role| seated().filter(|player| player.is(role)).count();
        !referee.is_over()
            && (1..seated().count()).contains(&count(Role::Expert).max(count(Role::Exploiter)))
            && !is_solved(referee)
    }

    /// Plays the next round, with a pupil for each [`Role`].
    pub fn play(&mut self, pupils: &mut [Pupil; 2], stakes: &Stakes, rng: &mut impl Rng) {
        self.referee.deal(rng);
        match *self.referee.round() {
            Round::Auction(start) => self.auction(start, pupils, stakes, rng),
            Round::Cup(_) => self.cup(pupils, stakes, rng),
        }
        self.dossier.study(&self.referee.reveal().expect("the round has ended"));
    }

    fn auction(&mut self, start: Auction, pupils: &mut [Pupil; 2], stakes: &Stakes, rng: &mut impl Rng) {
        let Table { referee, players, dossier } = self;
        // Each pupil in the round reads the bids in its own way.
        let seated = |role| start.seats().any(|seat| players[seat].is(role));
        let mut readings = Role::ALL.map(|role| seated(role).then(|| Reading::new(start, dossier)));
        let mut history = Vec::new();
        while let Some(seat) = referee.turn() {
            let hand = referee.hand(seat);
            let reading = |role: Role| readings[role as usize].as_ref().expect("the pupil is seated");
            let mv = match players[seat] {
                Player::Pupil(role) => pupils[role as usize].bid(referee, reading(role), stakes, rng),
                Player::Habit(habit) => habit.choose(reading(Role::Expert), &history, &hand, rng),
                player => player.choose(&referee.view(Some(seat)), dossier, rng),
            };
            referee.play(seat, mv).expect("a bot's move is legal");
            history.push(Step { seat, mv });
            for (pupil, reading) in pupils.iter_mut().zip(&mut readings) {
                if let Some(reading) = reading.as_mut().filter(|_| referee.turn().is_some()) {
                    pupil.observe(reading, mv, &hand, players[seat].traits());
                }
            }
        }
    }

    fn cup(&mut self, pupils: &mut [Pupil; 2], stakes: &Stakes, rng: &mut impl Rng) {
        let Table { referee, players, dossier } = self;
        while let Some(seat) = referee.turn() {
            let view = referee.view(Some(seat));
            let mv = match (players[seat], &view.round) {
                (Player::Pupil(role), Round::Cup(cup)) => {
                    pupils[role as usize].pass(referee, &view, cup, dossier, stakes, rng)
                }
                (player, _) => player.choose(&view, dossier, rng),
            };
            referee.play(seat, mv).expect("a bot's move is legal");
            if !referee.is_between_rounds() {
                referee.deal(rng);
            }
        }
    }
}
