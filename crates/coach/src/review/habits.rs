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
    let best = judgement.candidates.first()?;
    let played = judgement.candidates.iter().find(|it| it.mv == each.mv)?;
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
    let errors: Vec<(Habit, f64)> =
        rounds.iter().flat_map(|round| own_moves(round, seat)).filter_map(error).collect();
    let costs = NAMES.map(|(habit, name)| {
        (name, errors.iter().filter(|error| error.0 == habit).map(|error| error.1).collect::<Vec<_>>())
    });
    let total = |costs: &Vec<f64>| costs.iter().sum::<f64>();
    // One slip is no habit.
    let worst =
        costs.iter().filter(|(_, costs)| costs.len() > 1).max_by(|a, b| total(&a.1).total_cmp(&total(&b.1)));
    let habit =
        worst.map(|(name, costs)| format!("Costliest habit: {name} ({times} times).", times = costs.len()));
    losses(seat, rounds, errors.len()).into_iter().chain(habit).collect::<Vec<_>>().join(" ")
}

/// How many rounds were lost, and what the player's `errors` had to do with it.
fn losses(seat: Seat, rounds: &[RoundReview], errors: usize) -> Option<String> {
    let lost: Vec<_> = rounds.iter().filter(|round| round.after[seat] < round.before[seat]).collect();
    let with_a_move = |wanted: fn(&MoveReview) -> bool| {
        lost.iter().filter(|round| own_moves(round, seat).any(wanted)).count()
    };
    let erred = with_a_move(|each| error(each).is_some());
    let unjudged = with_a_move(|each| each.judgement.is_none());
    let count = Noun::Round.count(lost.len());
    Some(match erred {
        _ if lost.is_empty() => return None,
        1 if lost.len() == 1 => format!("Lost {count}, after an error."),
        _ if erred == lost.len() => format!("Lost {count}, each after an error."),
        0 if unjudged > 0 => format!("Lost {count}, {unjudged} with moves that could not be judged."),
        0 if errors == 0 => format!("Lost {count} with no error."),
        0 if errors == 1 => format!("Lost {count}. The error came in another round."),
        0 => format!("Lost {count}. The errors came in other rounds."),
        _ if unjudged > 0 => format!("Lost {count}, at least {erred} of them after an error."),
        _ => format!("Lost {count}, {erred} of them after an error."),
    })
}

fn own_moves(round: &RoundReview, seat: Seat) -> impl Iterator<Item = &MoveReview> {
    round.moves.iter().filter(move |each| each.seat == seat)
}
