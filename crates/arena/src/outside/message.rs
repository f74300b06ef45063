//! The JSON that an outside bot reads.

use std::collections::BTreeMap;

use liars_rules::{Reveal, Round, Rules, Seat, Standing, Step, Value, View};
use serde::Serialize;

/// A turn, or the end of a round.
#[derive(Serialize)]
pub struct Message {
    game: &'static str,
    hand: Vec<u8>,
    history: Vec<Played>,
    legal: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    memory: Option<Memory>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reveal: Option<Ending>,
    round: u32,
    rules: BTreeMap<&'static str, OptionValue>,
    scores: Vec<i64>,
    seat: Option<Seat>,
    wild: Option<u8>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum OptionValue {
    Number(u32),
    Choice(&'static str),
}

#[derive(Serialize)]
struct Played {
    r#move: String,
    seat: Seat,
}

#[derive(Serialize)]
struct Memory {
    cup: Vec<u8>,
    step: usize,
}

#[derive(Serialize)]
struct Ending {
    call: String,
    caller: Seat,
    caller_won: bool,
    claim: String,
    claimant: Seat,
    hands: Vec<Shown>,
}

#[derive(Serialize)]
struct Shown {
    hand: Vec<u8>,
    seat: Seat,
}

impl Message {
    /// Asks for a move.
    pub fn turn(view: &View) -> Message {
        Message {
            hand: view.hand.to_vec(),
            legal: view.legal().iter().map(ToString::to_string).collect(),
            memory: view.memory.map(|look| Memory { cup: look.cup.to_vec(), step: look.step }),
            ..Message::public(&view.rules, view.seat, &view.standing, &view.round, &view.history)
        }
    }

    /// Tells how a round ended.
    pub fn reveal(reveal: &Reveal, seat: Seat) -> Message {
        let verdict = &reveal.verdict;
        let own = reveal.hands.iter().find(|&&(holder, _)| holder == seat);
        Message {
            hand: own.map(|(_, hand)| hand.to_vec()).unwrap_or_default(),
            round: reveal.after.rounds_played(),
            reveal: Some(Ending {
                call: verdict.call.to_string(),
                caller: verdict.caller,
                caller_won: verdict.caller_won,
                claim: verdict.claim.to_string(),
                claimant: verdict.claimant,
                hands: reveal.hands.iter().map(|&(seat, hand)| Shown { hand: hand.to_vec(), seat }).collect(),
            }),
            ..Message::public(&reveal.rules, Some(seat), &reveal.after, &reveal.round, &reveal.history)
        }
    }

    fn public(
        rules: &Rules,
        seat: Option<Seat>,
        standing: &Standing,
        round: &Round,
        history: &[Step],
    ) -> Message {
        let option = |value| match value {
            Value::Number(number) => OptionValue::Number(number),
            Value::Choice(choice) => OptionValue::Choice(choice),
        };
        Message {
            game: rules.about().name,
            hand: Vec::new(),
            history: history
                .iter()
                .map(|step| Played { r#move: step.mv.to_string(), seat: step.seat })
                .collect(),
            legal: Vec::new(),
            memory: None,
            reveal: None,
            round: standing.rounds_played() + 1,
            rules: rules.values().map(|(setting, value)| (setting.name, option(value))).collect(),
            scores: standing.scores().to_vec(),
            seat,
            wild: round.wild(),
        }
    }
}
