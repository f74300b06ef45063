//! Playing rounds and learning from them.

use liars_bots::parts::{Brain, Choice, LANES, Outlook, Pass, Peek, Rating, Reading, Stakes, TRAITS, draw};
use liars_rules::{Auction, Move, Referee, Round, Step};
use rand::{Rng, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use crate::{
    league::{Kind, League, Player, Venue, one_learner},
    lessons::{self, Decision},
    prospects::{Place, Prospects},
    student::Student,
};

/// How many games are under way at once, so that one step sees many kinds of position.
const TABLES: usize = 600;
/// How many decisions make one step.
const BATCH: usize = 768;

/// How a run goes. The rate and the temperature fall geometrically from the first value to the second.
pub struct Course {
    pub league: League,
    pub kind: Kind,
    /// How many million decisions are learned from.
    pub millions: f64,
    pub rate: [f32; 2],
    /// The entropy bonus, in rounds of value for each nat.
    pub temperature: [f32; 2],
}

impl Course {
    /// The courses that made the shipped networks, in order.
    pub const SHIPPED: &[Course] = &[
        Course::new(League::Table, Kind::Auction, 18.0, [2e-3, 3e-4], [0.03, 0.008]),
        Course::new(League::Table, Kind::Auction, 12.0, [4e-4, 5e-5], [0.008, 0.007]),
        Course::new(League::Table, Kind::Cup, 6.0, [2e-3, 1e-4], [0.04, 0.012]),
        Course::new(League::Table, Kind::Cup, 3.0, [1e-3, 1e-4], [0.02, 0.012]),
        Course::new(League::Duel, Kind::Auction, 3.0, [1.2e-3, 1.5e-4], [0.12, 0.05]),
        Course::new(League::Duel, Kind::Auction, 3.5, [6e-4, 1.5e-4], [0.06, 0.05]),
        Course::new(League::Duel, Kind::Auction, 3.5, [6e-4, 1.5e-4], [0.04, 0.03]),
        Course::new(League::Duel, Kind::Cup, 2.5, [1.5e-3, 1e-4], [0.12, 0.03]),
        Course::new(League::Duel, Kind::Cup, 2.0, [4e-4, 5e-5], [0.07, 0.06]),
    ];

    pub const fn new(
        league: League,
        kind: Kind,
        millions: f64,
        rate: [f32; 2],
        temperature: [f32; 2],
    ) -> Course {
        Course { league, kind, millions, rate, temperature }
    }

    pub fn decisions(&self) -> usize {
        (self.millions * 1e6) as usize
    }
}

/// The networks in training.
pub struct School {
    frozen: Brain,
    reader: Student,
    /// The bidder or the passer.
    rater: Student,
    prospects: Prospects,
    kind: Kind,
    rng: SmallRng,
}

impl School {
    pub fn new(brain: Brain, kind: Kind) -> School {
        let rater = Student::new(if kind == Kind::Auction { &brain.bidder } else { &brain.passer }.clone());
        School {
            reader: Student::new(brain.reader.clone()),
            rater,
            frozen: brain,
            prospects: Prospects::default(),
            kind,
            rng: SmallRng::seed_from_u64(1),
        }
    }

    /// The networks to play with.
    fn brain(&self) -> Brain {
        let (brain, rater) = (self.frozen.clone(), self.rater.mean.clone());
        match self.kind {
            Kind::Auction => Brain { reader: self.reader.mean.clone(), bidder: rater, ..brain },
            Kind::Cup => Brain { passer: rater, ..brain },
        }
    }

    /// Runs a course in the league or, given a `target`, with one learner among the networks that it began
    /// as. `report` is told how many decisions have been made.
    pub fn run(mut self, course: &Course, target: Option<Venue>, report: impl Fn(usize)) -> Brain {
        let (exploit, venues) =
            (target.is_some(), target.map_or_else(|| course.kind.venues(course.league), |venue| vec![venue]));
        let duel = course.league == League::Duel && !exploit;
        let anchored = duel && course.kind == Kind::Auction;
        // Self-play circles, so the mean of a duel is taken over more of the run.
        let spans = if duel { 8 } else { 40 };
        let venues: Vec<&Venue> = venues.iter().cycle().take(TABLES).collect();
        let mut games: Vec<Referee> = venues.iter().map(|venue| venue.new_game(&mut self.rng)).collect();
        let (mut done, mut table, mut supplied) = (0, 0, [0; TABLES]);
        while done < course.decisions() {
            let fall =
                |[from, to]: [f32; 2]| from * (to / from).powf(done as f32 / course.decisions() as f32);
            let (rate, temperature, goal) = (fall(course.rate), fall(course.temperature), done + BATCH);
            while done < goal {
                table = (table + 1) % TABLES;
                // Each table supplies as many decisions as the next, however long its rounds are.
                while supplied[table] * TABLES <= done {
                    if games[table].is_over() {
                        games[table] = venues[table].new_game(&mut self.rng);
                    }
                    let players = match exploit {
                        true => one_learner(&games[table], Player::Frozen, &mut self.rng),
                        false => course.kind.lineup(course.league, &games[table], &mut self.rng),
                    };
                    let made = self.round(&mut games[table], &players, temperature, anchored);
                    supplied[table] += made;
                    done += made;
                }
            }
            let memory = (course.decisions() / BATCH / spans).max(1) as f32;
            self.rater.step(rate, memory);
            if course.kind == Kind::Auction {
                self.reader.step(rate, memory);
            }
            report(done);
        }
        self.brain()
    }

    /// Plays one round and learns from it. Gives the number of the learners' decisions.
    fn round(
        &mut self,
        referee: &mut Referee,
        players: &[Player],
        temperature: f32,
        anchored: bool,
    ) -> usize {
        let stakes = Stakes::new(*referee.rules(), *referee.standing());
        let learners = (0..players.len()).filter(|&seat| matches!(players[seat], Player::Learner));
        let places: Vec<_> = learners.filter_map(|seat| Some((seat, Place::of(referee, seat)?))).collect();
        referee.deal(&mut self.rng);
        let mut decisions = match *referee.round() {
            Round::Auction(auction) => self.auction(referee, auction, players, &stakes),
            Round::Cup(_) => self.cup(referee, players, &stakes),
        };
        if anchored {
            self.anchor(&mut decisions);
        }
        self.rater.errors =
            lessons::errors(&decisions, |seat| self.prospects.worth(&stakes, referee, seat), temperature);
        for (seat, place) in places {
            self.prospects.note(place, self.prospects.worth(&stakes, referee, seat));
        }
        self.rater.review();
        self.reader.review();
        decisions.len()
    }

    /// Anchors this round's decisions to the running mean of the network that made them.
    fn anchor(&self, decisions: &mut [Decision]) {
        let (mut rows, mut pass) = (&self.rater.pass.inputs[..], Pass::default());
        for decision in decisions {
            let own;
            (own, rows) = rows.split_at(decision.choices().len() * self.rater.mean.widths[0]);
            pass.clear();
            pass.inputs.extend_from_slice(own);
            decision.anchor = Some(Rating::all(&self.rater.mean, &mut pass, decision.choices()));
        }
    }

    fn auction(
        &mut self,
        referee: &mut Referee,
        start: Auction,
        players: &[Player],
        stakes: &Stakes,
    ) -> Vec<Decision> {
        let hands: Vec<_> = (0..players.len()).map(|seat| referee.hand(seat)).collect();
        let count = |face: u8| start.seats().map(|seat| start.count(&hands[seat], face)).sum::<u8>();
        let (mut reading, mut history, mut decisions) = (Reading::new(start), Vec::new(), Vec::new());
        // The frozen networks go on reading the bids in their own way.
        let mut frozen =
            players.iter().any(|player| matches!(player, Player::Frozen)).then(|| Reading::new(start));
        loop {
            let (auction, seat) = (*reading.auction(), reading.auction().turn());
            let mv = match (players[seat], &frozen) {
                (Player::Learner, _) => {
                    let outlook = Outlook::new(&reading, &hands[seat]);
                    let mut choices = outlook.choices();
                    // Now and then any move is added, so that its value can be estimated for a review.
                    let stray = self.rng.random_bool(0.3).then(|| auction.random_move(&mut self.rng));
                    let stray = stray.filter(|&mv| choices.iter().all(|choice| choice.mv != mv));
                    choices.extend(stray.map(|mv| Choice { playable: false, ..outlook.choice(mv) }));
                    outlook.describe(&choices, stakes, &mut self.rater.pass.inputs);
                    let ratings = Rating::all(&self.rater.net, &mut self.rater.pass, &choices);
                    let truth = |mv| match (mv, auction.bid()) {
                        (Move::Exact, Some(bid)) => count(bid.face) == bid.quantity,
                        (Move::Bid(bid), _) | (_, Some(bid)) => count(bid.face) >= bid.quantity,
                        _ => true,
                    };
                    decisions.push(Decision::new(
                        referee,
                        |end, seat| self.prospects.worth(stakes, end, seat),
                        choices,
                        ratings,
                        truth,
                        &mut self.rng,
                    ));
                    decisions[decisions.len() - 1].mv()
                }
                (Player::Frozen, Some(reading)) => {
                    let (outlook, mut pass) = (Outlook::new(reading, &hands[seat]), Pass::default());
                    let choices = outlook.choices();
                    outlook.describe(&choices, stakes, &mut pass.inputs);
                    let shares = Rating::all(&self.frozen.bidder, &mut pass, &choices)
                        .into_iter()
                        .map(|rating| rating.share.into());
                    choices[draw(shares, &mut self.rng).expect("some move is playable")].mv
                }
                (Player::Habit(habit), _) => habit.choose(&reading, &history, &hands[seat], &mut self.rng),
                (player, _) => player.choose(referee, &mut self.rng),
            };
            referee.play(seat, mv).expect("a bot's move is legal");
            if referee.turn().is_none() {
                return decisions;
            }
            history.push(Step { seat, mv });
            if let Some(frozen) = &mut frozen {
                frozen.observe(mv, &self.frozen.reader, &mut Pass::default());
            }
            reading.observe(mv, &self.reader.net, &mut self.reader.pass);
            for (rank, &face) in start.biddable().iter().enumerate() {
                let mut errors = [0.0; LANES];
                errors.iter_mut().zip(reading.belief(seat, rank)).for_each(|(error, chance)| *error = chance);
                errors[usize::from(start.count(&hands[seat], face))] -= 1.0;
                if reading.auction().bid().is_some_and(|bid| bid.face == face) {
                    let guesses = reading.traits(seat).into_iter().zip(players[seat].traits());
                    for (error, (guess, has)) in errors[LANES - TRAITS..].iter_mut().zip(guesses) {
                        *error = guess - if has { 1.0 } else { -1.0 };
                    }
                }
                self.reader.errors.push(errors);
            }
        }
    }

    fn cup(&mut self, referee: &mut Referee, players: &[Player], stakes: &Stakes) -> Vec<Decision> {
        let mut decisions = Vec::new();
        while let Some(seat) = referee.turn() {
            let view = referee.view(Some(seat));
            let mv = match (players[seat], &view.round) {
                (Player::Learner, Round::Cup(cup)) => {
                    let peek = Peek::new(&view, cup);
                    let choices = peek.choices();
                    peek.describe(&choices, &mut self.rater.pass.inputs);
                    let ratings = Rating::all(&self.rater.net, &mut self.rater.pass, &choices);
                    let held = (0..players.len()).find_map(|seat| cup.ladder().worth(&referee.hand(seat)));
                    let truth = |mv| held.map(|held| held.rung()) >= peek.at_stake(mv);
                    decisions.push(Decision::new(
                        referee,
                        |end, seat| self.prospects.worth(stakes, end, seat),
                        choices,
                        ratings,
                        truth,
                        &mut self.rng,
                    ));
                    decisions[decisions.len() - 1].mv()
                }
                (Player::Frozen, _) => {
                    self.frozen
                        .policy(&view)
                        .choose_weighted(&mut self.rng, |pair| pair.1)
                        .expect("it is on turn")
                        .0
                }
                (player, _) => player.choose(referee, &mut self.rng),
            };
            referee.play(seat, mv).expect("a bot's move is legal");
            if !referee.is_between_rounds() {
                referee.deal(&mut self.rng);
            }
        }
        decisions
    }
}
