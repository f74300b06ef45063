//! A player who learns from every round that it plays.

use liars_bots::{
    Dossier,
    parts::{Brain, Choice, LANES, Outlook, Peek, Rating, Reading, Stakes, TRAITS},
};
use liars_rules::{Cup, Hand, Move, Referee, Seat, View};
use rand::Rng;

use crate::{
    league::Kind,
    lessons::{self, Decision},
    prospects::{Place, Prospects},
    student::Student,
};

/// One set of networks in training. It may hold several seats at a table.
pub struct Pupil {
    kind: Kind,
    reader: Student,
    /// The bidder or the passer.
    rater: Student,
    prospects: Prospects,
    /// Its turns in the round under way.
    decisions: Vec<Decision>,
    /// How many decisions it has reviewed since its last step.
    reviewed: usize,
}

impl Pupil {
    pub fn new(brain: &Brain, kind: Kind) -> Pupil {
        let rater = if kind == Kind::Auction { &brain.bidder } else { &brain.passer };
        Pupil {
            kind,
            reader: Student::new(brain.reader.clone()),
            rater: Student::new(rater.clone()),
            prospects: Prospects::default(),
            decisions: Vec::new(),
            reviewed: 0,
        }
    }

    /// `brain` with what has been learned in place of the networks for this kind of round.
    pub fn graduate(&self, brain: Brain) -> Brain {
        match self.kind {
            Kind::Auction => {
                Brain { reader: self.reader.mean.clone(), bidder: self.rater.mean.clone(), ..brain }
            }
            Kind::Cup => Brain { passer: self.rater.mean.clone(), ..brain },
        }
    }

    /// Picks a move in an auction.
    pub fn bid(&mut self, referee: &Referee, reading: &Reading, stakes: &Stakes, rng: &mut impl Rng) -> Move {
        let auction = reading.auction();
        let outlook = Outlook::new(reading, &referee.hand(auction.turn()));
        let mut choices = outlook.choices();
        // Now and then any move is added, so that its value can be estimated for a review.
        let stray = rng.random_bool(0.3).then(|| auction.random_move(rng));
        let stray = stray.filter(|&mv| choices.iter().all(|choice| choice.mv != mv));
        choices.extend(stray.map(|mv| Choice { playable: false, ..outlook.choice(mv) }));
        outlook.describe(&choices, stakes, &mut self.rater.pass);
        let count = |face| auction.seats().map(|seat| auction.count(&referee.hand(seat), face)).sum::<u8>();
        let truth = |mv| match (mv, auction.bid()) {
            (Move::Exact, Some(bid)) => count(bid.face) == bid.quantity,
            (Move::Bid(bid), _) | (_, Some(bid)) => count(bid.face) >= bid.quantity,
            _ => true,
        };
        self.decide(referee, stakes, choices, truth, rng)
    }

    /// Picks a move with a cup.
    pub fn pass(
        &mut self,
        referee: &Referee,
        view: &View,
        cup: &Cup,
        dossier: &Dossier,
        stakes: &Stakes,
        rng: &mut impl Rng,
    ) -> Move {
        let peek = Peek::new(view, cup);
        let choices = peek.choices();
        peek.describe(&choices, dossier, &mut self.rater.pass);
        let held = cup.seats().find_map(|seat| cup.ladder().worth(&referee.hand(seat)));
        self.decide(referee, stakes, choices, |mv| held.map(|held| held.rung()) >= peek.at_stake(mv), rng)
    }

    /// Picks one of the choices that have just been described to the rater.
    fn decide(
        &mut self,
        referee: &Referee,
        stakes: &Stakes,
        choices: Vec<Choice>,
        truth: impl Fn(Move) -> bool,
        rng: &mut impl Rng,
    ) -> Move {
        let ratings = Rating::all(&self.rater.net, &mut self.rater.pass, &choices);
        let worth = |end: &Referee, seat| self.prospects.worth(stakes, end, seat);
        let decision = Decision::new(referee, worth, choices, ratings, truth, rng);
        self.decisions.push_mut(decision).mv()
    }

    /// Reads a move that does not end an auction, and is shown the `hand` and `traits` of the player.
    pub fn observe(&mut self, reading: &mut Reading, mv: Move, hand: &Hand, traits: [bool; TRAITS]) {
        let seat = reading.auction().turn();
        reading.observe(mv, &self.reader.net, &mut self.reader.pass);
        let auction = reading.auction();
        for (rank, &face) in auction.biddable().iter().enumerate() {
            let mut errors = [0.0; LANES];
            errors.iter_mut().zip(reading.belief(seat, rank)).for_each(|(error, chance)| *error = chance);
            errors[usize::from(auction.count(hand, face))] -= 1.0;
            if auction.bid().is_some_and(|bid| bid.face == face) {
                let guesses = reading.traits(seat).into_iter().zip(traits);
                for (error, (guess, has)) in errors[LANES - TRAITS..].iter_mut().zip(guesses) {
                    *error = guess - if has { 1.0 } else { -1.0 };
                }
            }
            self.reader.errors.push(errors);
        }
    }

    /// Learns from the round that has just ended, which it began in `places`. Gives the number of its turns.
    pub fn review(
        &mut self,
        referee: &Referee,
        stakes: &Stakes,
        places: impl Iterator<Item = (Seat, Place)>,
        temperature: f32,
    ) -> usize {
        let worth = |seat| self.prospects.worth(stakes, referee, seat);
        self.rater.errors = lessons::errors(&self.decisions, worth, temperature);
        for (seat, place) in places {
            self.prospects.note(place, self.prospects.worth(stakes, referee, seat));
        }
        self.rater.review();
        self.reader.review();
        self.reviewed += self.decisions.len();
        self.decisions.drain(..).count()
    }

    /// Moves the networks by what has been reviewed since the last step, once that is `batch` decisions.
    pub fn step(&mut self, rate: f32, memory: f32, batch: usize) {
        if self.reviewed < batch {
            return;
        }
        self.reviewed = 0;
        self.rater.step(rate, memory);
        if self.kind == Kind::Auction {
            self.reader.step(rate, memory);
        }
    }
}
