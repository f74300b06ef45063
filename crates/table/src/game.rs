use std::sync::Arc;

use liars_bots::Dossier;
use liars_rules::{Entry, Move, Name, Opening, Referee, Refusal, Reveal, Rules, RulesError, Seat};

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
        let round = self.referee.round();
        let hand = self.referee.hand(seat);
        let mv = round.read_move(text, &hand)?;
        round.check(mv, &hand).map(|()| mv)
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
        self.opening = None;
        self.steps += 1;
        self.moves += 1;
        if let Some(reveal) = self.referee.reveal() {
            self.dossier.study(&reveal);
            self.reveal = Some(reveal.into());
            self.steps = 0;
        }
    }
}
