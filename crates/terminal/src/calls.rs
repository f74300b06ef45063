//! Calls out of turn: who at this keyboard may make one, and reading one that is typed.

use liars_rules::{Move, Seat, list};

use crate::client::Client;

/// What someone is told whose call came after the bid that it answers had gone.
pub const TOO_LATE: &str = "Too late: play has moved on, so the call was not made.";

/// A call on the standing bid, at a table where calls need not wait for their turn.
#[derive(Clone)]
pub struct Call {
    pub seat: Seat,
    pub mv: Move,
    /// The state that it answers.
    pub seq: u32,
}

impl Client<'_> {
    /// The people at this keyboard who may call out of turn now.
    pub fn callers(&self) -> Vec<Seat> {
        let open = self.play.iter().flat_map(|play| &play.game.out_of_turn);
        open.flat_map(|open| &open.seats).copied().filter(|&seat| self.is_here(seat)).collect()
    }

    /// What to type for each call that they may make: "liar" or, among several people, "Bob: liar".
    pub fn call_lines(&self) -> Vec<String> {
        let Some(play) = &self.play else { return Vec::new() };
        let calls = || play.game.out_of_turn.iter().flat_map(|open| &open.calls);
        let line = |seat: Seat, call: &String| match self.people_in() {
            1 => call.clone(),
            _ => format!("{}: {call}", play.players[seat].name),
        };
        self.callers().into_iter().flat_map(|seat| calls().map(move |call| line(seat, call))).collect()
    }

    /// "You may call liar on three 4s now", while anyone here may.
    pub fn call_offer(&self) -> Option<String> {
        let play = self.play.as_ref()?;
        let who = match self.callers()[..] {
            [] => return None,
            [seat] if play.own_seat == Some(seat) => "You".into(),
            ref seats @ ([_] | [_, _]) => list(seats.iter().map(|&seat| play.who(seat)), "or"),
            _ => "Anyone but the bidder".into(),
        };
        let calls = list(&play.game.out_of_turn.as_ref()?.calls, "or");
        Some(format!("{who} may call {calls} on {} now", play.to_beat()?.words))
    }

    /// The call that `line` makes, or why it is not clear whose it is. `None` for any other line, and wherever no
    /// call can come out of turn.
    pub fn read_call(&self, line: &str) -> Option<Result<Call, String>> {
        let play = self.play.as_ref().filter(|play| play.game.out_of_turn.is_some())?;
        let (name, text) = line.split_once(':').unwrap_or(("", line));
        let text = text.trim().to_lowercase();
        let calls = [Move::Liar, Move::Exact];
        let begun = calls.into_iter().find(|call| !text.is_empty() && call.to_string().starts_with(&text));
        let mv = begun.or_else(|| play.view()?.round.read_move(&text, &liars_rules::Hand::EMPTY).ok());
        let mv = mv.filter(|mv| calls.contains(mv))?;
        let seat = self.caller(name.trim())?;
        Some(seat.map(|seat| Call { seat, mv, seq: play.game.seq }))
    }

    /// The person here with this name or, given none, the one who is on turn or alone may call.
    fn caller(&self, name: &str) -> Option<Result<Seat, String>> {
        let play = self.play.as_ref()?;
        if !name.is_empty() {
            let mut here = (0..play.players.len()).filter(|&seat| self.is_here(seat));
            let named = here.find(|&seat| play.players[seat].name.to_lowercase() == name.to_lowercase());
            return Some(named.ok_or_else(|| format!("Nobody at this keyboard is called {name:?}.")));
        }
        match (&play.you, &self.callers()[..]) {
            (Some(you), _) => Some(Ok(you.seat)),
            (None, []) => None,
            (None, &[seat]) => Some(Ok(seat)),
            (None, _) => Some(Err(format!("Say who calls, as in \"{}\".", self.call_lines()[0]))),
        }
    }

    /// "call liar on three 4s"
    pub fn call_effect(&self, call: &Call) -> Option<String> {
        Some(format!("call {} on {}", call.mv.words(), self.play.as_ref()?.to_beat()?.words))
    }
}
