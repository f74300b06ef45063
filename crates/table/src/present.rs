//! From a game to what its screens are sent, and back to a bot's view.

use liars_rules::{Hand, Look, Mark, Move, Narrator, Reveal, Round, Rules, Seat, Step, View, cup::Stage};

use crate::{
    Match,
    protocol::{GameResult, GameState, Legal, Offer, RevealState, Said, Shown, Told, You},
};

impl Match {
    /// The game as a spectator sees it, with sentences that call one seat "you" if asked.
    pub fn state(&self, you: Option<Seat>) -> GameState {
        let narrator = Narrator { names: &self.names, you };
        let (referee, view) = (&self.referee, self.referee.view(None));
        let last_move = view.history.last().or_else(|| self.reveal()?.history.last());
        let opening = self.opening.as_deref();
        let open_roll =
            |&(seat, hand): &(Seat, Hand)| Shown { seat, faces: hand.to_vec(), marks: vec![1; hand.len()] };
        GameState {
            seq: self.moves,
            round: view.standing.rounds_played() + u32::from(!referee.is_over()),
            opener: view.standing.opener(),
            turn: view.turn,
            scores: referee.scores().to_vec(),
            wild: view.round.wild(),
            history: view.history.iter().map(Said::from).collect(),
            to_beat: view.history.iter().rposition(|step| matches!(step.mv, Move::Bid(_) | Move::Claim(_))),
            said: (last_move.map(|&step| narrator.step(step)))
                .or_else(|| opening.map(|opening| narrator.opening(opening)))
                .unwrap_or_default(),
            notice: view.round.notice().filter(|_| !referee.is_over()).map(Into::into),
            drinks: referee.drinks().map(Into::into),
            millis_left: None,
            commitment: None,
            opening: opening.map(|opening| {
                opening.rolls.iter().map(|roll| roll.iter().map(open_roll).collect()).collect()
            }),
            reveal: self.is_round_fresh().then(|| self.reveal_state(you)).flatten(),
            result: self.result(you),
        }
    }

    /// How the game ended, if it has.
    pub(crate) fn result(&self, you: Option<Seat>) -> Option<GameResult> {
        let narrator = Narrator { names: &self.names, you };
        self.referee.is_over().then(|| GameResult {
            sentence: narrator.result(&self.referee),
            places: self.referee.places(),
            ledger: narrator.ledger(&self.referee),
            proofs: Vec::new(),
        })
    }

    /// The last round that ended, as screens show it.
    pub fn reveal_state(&self, you: Option<Seat>) -> Option<RevealState> {
        Some(reveal_state(self.reveal()?, Narrator { names: &self.names, you }))
    }

    /// What only `seat` sees.
    pub fn you(&self, seat: Seat) -> You {
        let (round, hand) = (self.referee.round(), self.referee.hand(seat));
        let memory = matches!(round, Round::Cup(_)).then(|| self.referee.view(Some(seat)).memory).flatten();
        You {
            seat,
            hand: hand.to_vec(),
            memory: memory.map(|look| (look.cup.to_vec(), look.step)),
            legal: (self.referee.turn() == Some(seat)).then(|| legal(round, &hand)),
            told: self.is_round_fresh().then(|| self.told(seat)).flatten(),
        }
    }

    fn told(&self, seat: Seat) -> Option<Told> {
        let narrator = Narrator { names: &self.names, you: Some(seat) };
        let Some(reveal) = self.reveal() else {
            let said = narrator.opening(self.opening.as_ref().filter(|opening| opening.opener == seat)?);
            return Some(Told { said, finding: String::new(), outcome: String::new() });
        };
        let named = [reveal.verdict.claimant, reveal.verdict.caller].contains(&seat);
        let last = *reveal
            .history
            .last()
            .filter(|_| named || reveal.changes().any(|(changed, _)| changed == seat))?;
        Some(Told {
            said: narrator.step(last),
            finding: narrator.finding(reveal),
            outcome: narrator.outcome(reveal),
        })
    }
}

fn legal(round: &Round, hand: &Hand) -> Legal {
    let texts = |calls: &[Move]| calls.iter().map(Move::to_string).collect();
    match round {
        Round::Auction(auction) => Legal {
            bids: auction.raises().map(|(face, mut quantities)| (face, quantities.next())).collect(),
            most: auction.ceiling(),
            claims: Vec::new(),
            calls: texts(auction.calls()),
            reroll: false,
        },
        Round::Cup(cup) => {
            let held = cup.ladder().worth(hand);
            let offer = |claim| Offer {
                text: Move::Claim(claim).to_string(),
                words: claim.words().into(),
                holds: held.map(|held| held >= claim),
            };
            let (claims, reroll) = (cup.raises().map(offer).collect(), cup.stage() == Stage::Reroll);
            Legal { bids: Vec::new(), most: 0, claims, calls: texts(cup.calls()), reroll }
        }
    }
}

fn reveal_state(reveal: &Reveal, narrator: Narrator) -> RevealState {
    let verdict = &reveal.verdict;
    let number = |mark| match mark {
        Mark::Miss => 0,
        Mark::Hit => 1,
        Mark::Wild => 2,
    };
    let shown = |(seat, hand): &(Seat, Hand)| Shown {
        seat: *seat,
        faces: hand.to_vec(),
        marks: reveal.marks(hand).into_iter().map(number).collect(),
    };
    RevealState {
        round: reveal.after.rounds_played(),
        wild: reveal.round.wild(),
        notice: reveal.round.special().map(|special| special.to_string()),
        claim: Said::from(&Step { seat: verdict.claimant, mv: verdict.claim }),
        call: Said::from(&Step { seat: verdict.caller, mv: verdict.call }),
        caller_won: verdict.caller_won,
        hands: reveal.hands.iter().map(shown).collect(),
        count: reveal.verdict.count,
        changes: reveal
            .after
            .scores()
            .iter()
            .zip(reveal.before.scores())
            .map(|(after, before)| after - before)
            .collect(),
        finding: narrator.finding(reveal),
        outcome: narrator.outcome(reveal),
        stakes: Narrator::stakes(reveal),
        proof: None,
    }
}

impl From<&Step> for Said {
    fn from(step: &Step) -> Said {
        Said { seat: step.seat, text: step.mv.to_string(), words: step.mv.words() }
    }
}

impl GameState {
    /// The view that a remote client has, for its own bot or to check a typed move. `None` once the game is
    /// over, or if the state does not fit the rules.
    pub fn view(&self, rules: Rules, you: Option<&You>) -> Option<View> {
        self.turn?;
        let hand = |faces: &[u8]| (faces.len() <= Hand::MAX).then(|| faces.iter().copied().collect::<Hand>());
        let mut view = View::at_round(
            rules,
            &self.scores,
            self.round.checked_sub(1)?,
            self.opener,
            self.notice.is_some(),
        )?;
        for said in &self.history {
            view.follow(view.round.read_move(&said.text, &Hand::EMPTY).ok()?).ok()?;
        }
        if let Some(you) = you {
            (view.seat, view.hand) = (Some(you.seat), hand(&you.hand)?);
            view.memory =
                you.memory.as_ref().and_then(|(cup, step)| Some(Look { cup: hand(cup)?, step: *step }));
        }
        Some(view)
    }
}
