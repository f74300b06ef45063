//! The JSON that an outside bot reads.

use liars_rules::{Reveal, Round, Rules, Seat, Standing, Step, Value, View};
use serde_json::{Value as Json, json};

/// Asks for a move.
pub fn turn(view: &View) -> Json {
    let mut message = common(&view.rules, view.seat, &view.standing, &view.round, &view.history);
    message["hand"] = json!(view.hand[..]);
    message["legal"] = view.legal().iter().map(ToString::to_string).collect();
    if let Some(look) = view.memory {
        message["memory"] = json!({ "cup": look.cup[..], "step": look.step });
    }
    message
}

/// Tells how a round ended.
pub fn reveal(reveal: &Reveal, seat: Seat) -> Json {
    let mut message = common(&reveal.rules, Some(seat), &reveal.after, &reveal.round, &reveal.history);
    let verdict = &reveal.verdict;
    let own = reveal.hands.iter().find(|&&(holder, _)| holder == seat);
    let hands: Vec<Json> =
        reveal.hands.iter().map(|(seat, hand)| json!({ "seat": seat, "hand": hand[..] })).collect();
    message["hand"] = json!(own.map_or(&[][..], |(_, hand)| hand));
    message["legal"] = json!([]);
    message["round"] = json!(reveal.after.rounds_played());
    message["reveal"] = json!({
        "hands": hands,
        "claim": verdict.claim.to_string(),
        "claimant": verdict.claimant,
        "call": verdict.call.to_string(),
        "caller": verdict.caller,
        "caller_won": verdict.caller_won,
    });
    message
}

fn common(rules: &Rules, seat: Option<Seat>, standing: &Standing, round: &Round, history: &[Step]) -> Json {
    let option = |value| match value {
        Value::Number(number) => json!(number),
        Value::Choice(choice) => json!(choice),
    };
    let step = |step: &Step| json!({ "seat": step.seat, "move": step.mv.to_string() });
    json!({
        "game": rules.about().name,
        "rules": rules.values().map(|(setting, value)| (setting.name, option(value))).collect::<Json>(),
        "seat": seat,
        "scores": standing.scores(),
        "round": standing.rounds_played() + 1,
        "wild": round.wild(),
        "history": history.iter().map(step).collect::<Json>(),
    })
}
