//! A round's end, for someone who was not its referee.

use super::Referee;
use crate::{Hand, Move, Reveal, Seat, View, standing::Seats};

impl View {
    /// How the round ends when `caller` makes `call` and these `hands` are shown: each seat's, or the
    /// cup under its claimant. `None` if that does not end it.
    pub fn finish(&self, caller: Seat, call: Move, hands: &[(Seat, Hand)]) -> Option<Reveal> {
        let mut referee = Referee::new(self.rules, self.standing.seats, self.standing.opener).ok()?;
        referee.standing = self.standing;
        referee.round = self.round;
        referee.awaited = Seats::NONE;
        referee.history.clone_from(&self.history);
        for &(seat, hand) in hands {
            *referee.hands.get_mut(seat)? = hand;
            referee.cup = hand;
        }
        referee.play(caller, call).ok()?;
        referee.reveal()
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};

    use crate::{GAMES, Referee, Rules};

    #[test]
    fn a_spectator_reaches_the_referees_reveal() {
        let mut rng = SmallRng::seed_from_u64(1);
        for (&game, preset) in
            GAMES.iter().flat_map(|game| game.about().presets.iter().map(move |preset| (game, preset)))
        {
            let mut referee = Referee::new(Rules::of_preset(game, preset), 3, 0).unwrap();
            while let Some(seat) = referee.next() {
                referee.deal(&mut rng);
                let before = referee.view(None);
                let mv = *referee.view(Some(seat)).legal().choose(&mut rng).unwrap();
                referee.play(seat, mv).unwrap();
                if let Some(reveal) = referee.reveal() {
                    assert_eq!(before.finish(seat, mv, &reveal.hands), Some(reveal));
                }
            }
        }
    }
}
