use std::io::Write;

use anyhow::Result;
use liars_coach::{Grade, Judgement, MoveReview, PlayerReview, Review, RoundReview, percent};

use crate::{
    args::RecordArgs,
    style::{BOLD, DIM, RED, YELLOW, pad, paragraph, width},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  liars review friday.txt
  liars review friday.txt --summary

A move's cost is in points: each is one more chance in a hundred of losing the
round, against the expert's play. A ~ marks an estimate; other costs are exact.")]
pub struct Args {
    #[command(flatten)]
    record: RecordArgs,
    /// Print only each player's figures and worst moves
    #[arg(long, short, conflicts_with = "json")]
    summary: bool,
    /// Print the whole review as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let review = liars_coach::review(&args.record.read()?);
    let mut out = anstream::stdout().lock();
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&review)?)?);
    }
    writeln!(out, "{BOLD}{}{BOLD:#} ({})", review.title, review.rules)?;
    for (at, each) in review.rounds.iter().enumerate().filter(|_| !args.summary) {
        writeln!(out, "\n{BOLD}Round {}{BOLD:#}", at + 1)?;
        round(&mut out, &review.players, each)?;
    }
    course(&mut out, &review)?;
    review.players.iter().try_for_each(|each| player(&mut out, &review, each))?;
    let key = "A point is 1% more chance of losing the round. A ~ marks an estimate.";
    for line in [&review.result, review.notice.as_deref().unwrap_or_default(), key] {
        if !line.is_empty() {
            writeln!(out, "\n{}", paragraph("", line))?;
        }
    }
    Ok(())
}

fn name_width(players: &[PlayerReview]) -> usize {
    players.iter().map(|player| width(&player.name)).max().unwrap_or(0)
}

fn round(out: &mut impl Write, players: &[PlayerReview], round: &RoundReview) -> Result<()> {
    let name = |seat: usize| pad(&players[seat].name, name_width(players));
    for hand in &round.hands {
        writeln!(out, "  {DIM}{}  has {}{DIM:#}", name(hand.seat), hand.text)?;
    }
    let column = round.moves.iter().map(|each| each.words.len()).max().unwrap_or(0).max(12);
    let mut shown = None;
    for each in &round.moves {
        if let Some(cup) = each.cup.as_ref().filter(|cup| shown.replace(&cup.text) != Some(&cup.text)) {
            writeln!(out, "  {DIM}{}  has {}{DIM:#}", name(cup.seat), cup.text)?;
        }
        let line = format!(
            "  {}  {:column$}  {:22}{}",
            name(each.seat),
            each.words,
            odds(each),
            each.judgement.as_ref().map(grade).unwrap_or_default()
        );
        writeln!(out, "{}", line.trim_end())?;
        if let Some(judgement) = each.judgement.as_ref().filter(|judgement| judgement.grade > Grade::Good) {
            writeln!(out, "{}", lesson(judgement))?;
        }
    }
    round.ending.iter().try_for_each(|ending| Ok(writeln!(out, "{}", paragraph("  ", ending))?))
}

/// The chance, to the player, of the bid that they made or answered.
fn odds(each: &MoveReview) -> String {
    let (whose, likelihood) = if each.made.is_some() { ("", &each.made) } else { ("faced ", &each.faced) };
    let chance = likelihood.as_ref().and_then(|it| it.by_play.or(it.by_hand));
    let bluff = if each.bluff { ", a bluff" } else { "" };
    chance.map(|chance| format!("{whose}{} true{bluff}", percent(chance))).unwrap_or_default()
}

fn lesson(judgement: &Judgement) -> String {
    let sentences = [&judgement.comment].into_iter().chain(&judgement.better);
    sentences.map(|text| paragraph("      ", text)).collect::<Vec<_>>().join("\n")
}

fn grade(judgement: &Judgement) -> String {
    let (name, about) = (judgement.grade.name(), if judgement.exact { "" } else { "~" });
    let style = match judgement.grade {
        Grade::Forced | Grade::Best | Grade::Good => return format!("{DIM}{name}{DIM:#}"),
        Grade::Inaccuracy => YELLOW,
        Grade::Mistake => RED,
        Grade::Blunder => RED.bold(),
    };
    format!("{style}{name}, {about}{:.0} points{style:#}", 100.0 * judgement.cost)
}

/// Each player's score through the game, as a line of bars.
fn course(out: &mut impl Write, review: &Review) -> Result<()> {
    const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let start = review.rounds.first().map(|round| &round.before);
    let scores: Vec<_> = start.into_iter().chain(review.rounds.iter().map(|round| &round.after)).collect();
    let (low, high) = scores
        .iter()
        .copied()
        .flatten()
        .fold((0, 1), |(low, high), &score| (score.min(low), score.max(high)));
    let Some(last) = scores.last() else { return Ok(()) };
    let columns = (2 * scores.len()).min(50);
    writeln!(out, "\n{BOLD}The game's course{BOLD:#}, in {}", review.unit)?;
    for (seat, player) in review.players.iter().enumerate() {
        let height = |column: usize| {
            (8 * (scores[(column * scores.len() + scores.len() - 1) / columns][seat] - low) as usize)
                .div_ceil((high - low) as usize)
        };
        let bars: String = (0..columns).map(|column| BARS[height(column)]).collect();
        writeln!(out, "  {}  {bars}  {}", pad(&player.name, name_width(&review.players)), last[seat])?;
    }
    Ok(())
}

fn player(out: &mut impl Write, review: &Review, player: &PlayerReview) -> Result<()> {
    let accuracy =
        player.accuracy.map_or("no moves to judge".to_owned(), |mark| format!("accuracy {}", percent(mark)));
    let rate = |part: usize, whole: usize| match whole {
        0 => "none".to_owned(),
        _ => format!("{part} of {whole} ({})", percent(part as f64 / whole as f64)),
    };
    writeln!(out, "\n{BOLD}{}{BOLD:#}: {accuracy}", player.name)?;
    writeln!(
        out,
        "  Inaccuracies {}, mistakes {}, blunders {}",
        player.inaccuracies, player.mistakes, player.blunders
    )?;
    writeln!(
        out,
        "  Bluffs: {}. Challenges right: {}.",
        rate(player.bluffs, player.bids),
        rate(player.right_challenges, player.challenges)
    )?;
    if !player.lesson.is_empty() {
        writeln!(out, "{}", paragraph("  ", &player.lesson))?;
    }
    for &(round, at) in &player.worst {
        let each = &review.rounds[round].moves[at];
        if let Some(judgement) = &each.judgement {
            writeln!(
                out,
                "  Round {}, {}: {}\n{}",
                round + 1,
                each.words,
                grade(judgement),
                lesson(judgement)
            )?;
        }
    }
    Ok(())
}
