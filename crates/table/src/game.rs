use std::sync::Arc;

use liars_bots::Dossier;
use liars_rules::{
    Entry, Move, Name, Opening, Record, Referee, Refusal, Reveal, Rules, RulesError, Seat, Step,
};

/// One game between named players, with the last round's reveal kept through the next.
#[derive(Clone)]
pub struct Match {
    pub(crate) referee: Referee,
    pub(crate) names: Arc<[Name]>,
    /// How the opener was chosen, until the first move.
    pub(crate) opening: Option<Arc<Opening>>,
    pub(crate) reveal: Option<Arc<Reveal>>,
    dossier: Dossier,
    /// How many moves have been made in this round.
    pub(crate) steps: u32,
    pub(crate) moves: u32,
}

impl Match {
    /// A new game, with the first rolls awaited.
    pub fn new(rules: Rules, names: Vec<Name>, opening: Opening) -> Result<Match, RulesError> {
        let referee = Referee::new(rules, names.len(), opening.opener)?;
        Ok(Match {
            referee,
            names: names.into(),
            opening: Some(opening.into()),
            reveal: None,
            dossier: Dossier::default(),
            steps: 0,
            moves: 0,
        })
    }

    /// The game at the end of a record.
    pub fn resume(record: &Record) -> Result<Match, Box<dyn std::error::Error + Send + Sync>> {
        let opening = Opening { rolls: Vec::new(), opener: record.first };
        let mut game = Match { opening: None, ..Match::new(record.rules, record.players.clone(), opening)? };
        record.entries.iter().try_for_each(|entry| game.apply(entry))?;
        Ok(game)
    }

    /// The referee, for a view or the scores.
    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// The players, in seat order.
    pub fn names(&self) -> &[Name] {
        &self.names
    }

    /// What the finished rounds have shown of the players' habits.
    pub fn dossier(&self) -> &Dossier {
        &self.dossier
    }

    /// The last round that ended.
    pub fn reveal(&self) -> Option<&Reveal> {
        self.reveal.as_deref()
    }

    /// Whether this round has had no move yet. It is so after the game's end too.
    pub fn is_round_fresh(&self) -> bool {
        self.steps == 0
    }

    /// Reads a move as `seat` typed it, and checks that it is legal.
    pub fn read_move(&self, seat: Seat, text: &str) -> Result<Move, Refusal> {
        self.referee.check_turn(seat)?;
        let (round, hand) = (self.referee.round(), self.referee.hand(seat));
        let mv = round.read_move(text, &hand)?;
        round.check(mv, &hand).map(|()| mv)
    }

    /// Makes a move, and gives its line for the record. Follow it with [`deal`](Self::deal).
    pub fn play(&mut self, seat: Seat, mv: Move) -> Result<Entry, Refusal> {
        self.referee.play(seat, mv)?;
        self.moved();
        Ok(Entry::Move(Step { seat, mv }))
    }

    /// Makes any rolls that are awaited, and gives their lines for the record.
    pub fn deal(&mut self, rng: &mut impl rand::Rng) -> Vec<Entry> {
        let rolls = std::iter::from_fn(|| self.referee.throw(|faces| rng.random_range(0..faces)));
        rolls.map(|(seat, hand)| Entry::Roll { seat, hand }).collect()
    }

    /// Follows a line of a record.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        self.referee.apply(entry)?;
        if matches!(entry, Entry::Move(_)) {
            self.moved();
        }
        Ok(())
    }

    fn moved(&mut self) {
        (self.opening, self.steps, self.moves) = (None, self.steps + 1, self.moves + 1);
        if let Some(reveal) = self.referee.reveal() {
            self.dossier.study(&reveal);
            (self.reveal, self.steps) = (Some(reveal.into()), 0);
        }
    }
}
