//! Why a player lost what they lost.

use liars_rules::{Move, Noun, Seat};

use super::{Grade, MoveReview, RoundReview};

/// A kind of error.
#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Doubting,
    Trusting,
    Reckless,
    Timid,
    Other,
}

/// The kinds that are worth naming.
const NAMES: [(Habit, &str); 4] = [
    (Habit::Doubting, "challenging too readily"),
    (Habit::Trusting, "playing on when a challenge was better"),
    (Habit::Reckless, "saying more than was likely"),
    (Habit::Timid, "playing too safe"),
];

/// The kind and the cost of a move, if it was an error.
fn error(each: &MoveReview) -> Option<(Habit, f64)> {
    let judgement = each.judgement.as_ref().filter(|judgement| judgement.grade > Grade::Good)?;
    let (best, played) =
        (judgement.candidates.first()?, judgement.candidates.iter().find(|it| it.mv == each.mv)?);
    let habit = match played.chance.zip(best.chance) {
        _ if played.mv == Move::Liar => Habit::Doubting,
        _ if best.mv == Move::Liar => Habit::Trusting,
        Some((played, best)) if played < best - 0.05 => Habit::Reckless,
        Some((played, best)) if played > best + 0.05 => Habit::Timid,
        _ => Habit::Other,
    };
    Some((habit, judgement.cost))
}

/// "Lost 5 rounds, 2 of them after an error. Costliest habit: challenging too readily."
pub(super) fn lesson(seat: Seat, rounds: &[RoundReview]) -> String {
    let own = |round| own_moves(round, seat);
    let judged = rounds.iter().filter(|round| own(round).all(|each| each.judgement.is_some()));
    let lost: Vec<&RoundReview> = judged.filter(|round| round.after[seat] < round.before[seat]).collect();
    let erred = lost.iter().filter(|round| own(round).any(|each| error(each).is_some())).count();
    let count = Noun { one: "round", many: "rounds" }.count(lost.len());
    let losses = match erred {
        _ if lost.is_empty() => None,
        0 => Some(format!("Lost {count} with no error.")),
        _ if erred == lost.len() => {
            Some(format!("Lost {count}, {}after an error.", if erred > 1 { "each " } else { "" }))
        }
        _ => Some(format!("Lost {count}, {erred} of them after an error.")),
    };
    let errors: Vec<(Habit, f64)> = rounds.iter().flat_map(own).filter_map(error).collect();
    let costs = NAMES.map(|(habit, name)| {
        (name, errors.iter().filter(|error| error.0 == habit).map(|error| error.1).collect::<Vec<_>>())
    });
    let total = |costs: &Vec<f64>| costs.iter().sum::<f64>();
    // One slip is no habit.
    let worst =
        costs.iter().filter(|(_, costs)| costs.len() > 1).max_by(|a, b| total(&a.1).total_cmp(&total(&b.1)));
    let habit = worst.map(|(name, costs)| format!("Costliest habit: {name} ({} times).", costs.len()));
    losses.into_iter().chain(habit).collect::<Vec<_>>().join(" ")
}

fn own_moves(round: &RoundReview, seat: Seat) -> impl Iterator<Item = &MoveReview> {
    round.moves.iter().filter(move |each| each.seat == seat)
}
