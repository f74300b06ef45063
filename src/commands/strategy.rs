use std::{
    collections::BTreeMap,
    fmt::Write as _,
    fs::File,
    io::{BufReader, Write as _},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use liars_rules::{Hand, Move, Round, Rules, RulesError};
use liars_solver::{Duel, Position, Statistics, Strategies, Strategy};
use serde::Serialize;

/// Moves rarer than this are left out of the text.
const RAREST: f64 = 0.005;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  liars strategy dice
  liars strategy dice --rules pub --dice 3,2 --hand \"1 4 4\"
  liars strategy dudo.strategy --hand \"1 4\" \"two 4s\"")]
pub struct Args {
    /// A file from `liars solve --save`, or a game or preset for its built-in strategy
    source: String,
    /// The round's moves so far
    moves: Vec<String>,
    /// The hand of the player on turn; without it, all hands together
    #[arg(long)]
    hand: Option<String>,
    /// The rules of a built-in strategy [default: classic]
    #[arg(long, short)]
    rules: Option<String>,
    /// The opener's dice, then the other player's, for a built-in strategy [default: full hands]
    #[arg(long, value_parser = super::solve::units::sizes)]
    dice: Option<[usize; 2]>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What `--json` prints.
#[derive(Serialize)]
struct Facts {
    value: f64,
    exploitability: f64,
    game_chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    habits: Option<Statistics>,
    /// How often each move is played.
    moves: BTreeMap<String, f64>,
}

pub fn run(args: Args) -> Result<()> {
    let loaded;
    let named = Rules::named(&args.source, args.rules.as_deref().unwrap_or_default());
    let is_file = Path::new(&args.source).is_file() || matches!(named, Err(RulesError::UnknownGame { .. }));
    let (strategy, game_chance) = match is_file {
        false => {
            let rules = named?;
            let duel = Duel::new(rules, args.dice)?;
            let missing =
                || format!("No strategy is built in for {duel}. `liars solve --save FILE` makes one.");
            (
                Strategies::built_in().get(&rules, duel.auction()).with_context(missing)?,
                Strategies::built_in().game_chance(&rules, duel.sizes()),
            )
        }
        true => {
            let file = File::open(&args.source).with_context(|| format!("cannot read {}", args.source))?;
            loaded = Strategy::read(BufReader::new(file)).context(args.source)?;
            let fixed = args.rules.is_none() && args.dice.is_none();
            ensure!(
                fixed,
                "--rules and --dice choose a built-in strategy. This file is for {}.",
                loaded.duel()
            );
            (&loaded, None)
        }
    };
    let position = args.moves.iter().try_fold(strategy.start(), |position, text| play(&position, text))?;

    let mut text = summary(strategy);
    if let Some(chance) = game_chance {
        writeln!(text, "Whole game      the opener wins {}", percent(chance, 1))?;
    }
    let habits = (args.hand.is_none() && args.moves.is_empty())
        .then(|| statistics(strategy, &mut text))
        .transpose()?;
    let mix = match args.hand {
        Some(hand) => for_hand(strategy, &position, hand.parse()?, &mut text)?,
        None => for_all_hands(&position, &mut text)?,
    };
    let facts = Facts {
        value: strategy.value(),
        exploitability: strategy.exploitability(),
        game_chance,
        habits,
        moves: mix.iter().map(|(mv, chance)| (mv.to_string(), *chance)).collect(),
    };
    let text = if args.json { serde_json::to_string(&facts)? + "\n" } else { text };
    Ok(std::io::stdout().write_all(text.as_bytes())?)
}

/// The round and its figures, a line each.
pub fn summary(strategy: &Strategy) -> String {
    let duel = strategy.duel();
    let value = strategy.value();
    let meaning = match duel.auction().terms().payout.is_some() {
        true => "stakes a round, to the opener".to_owned(),
        false => format!("(the opener wins {} of rounds)", percent((1.0 + value) / 2.0, 1)),
    };
    format!(
        "{duel}\nValue           {value:+.5} {meaning}\nExploitability  {:.6}\n",
        strategy.exploitability()
    )
}

fn play<'a>(position: &Position<'a>, text: &str) -> Result<Position<'a>> {
    let auction = position.auction();
    let mv = Round::Auction(*auction).read_move(text, &Hand::EMPTY)?;
    auction.check(mv)?;
    position.after(mv).ok_or_else(|| anyhow!("The round ends at \"{mv}\", so there is nothing left to play."))
}

fn statistics(strategy: &Strategy, text: &mut String) -> Result<Statistics> {
    let statistics = strategy.statistics();
    let [false_bids, empty_handed, right] =
        [statistics.false_bids, statistics.empty_handed_bids, statistics.right_challenges]
            .map(|share| percent(share, 0));
    writeln!(
        text,
        "Bids            {:.1} a round: {false_bids} false, {empty_handed} holding none",
        statistics.bids
    )?;
    writeln!(text, "Challenges      {right} right")?;
    Ok(statistics)
}

fn for_all_hands(position: &Position, text: &mut String) -> Result<Vec<(Move, f64)>> {
    let tendencies = position.tendencies();
    ensure!(!tendencies.is_empty(), "The strategy never makes this player's earlier moves.");
    writeln!(text, "\n{:<14}{:>7}{:>13}{:>14}", "Move", "Played", "Bid is true", "Holding none")?;
    for tendency in tendencies.iter().filter(|tendency| tendency.share >= RAREST) {
        let played = percent(tendency.share, 0);
        let none = percent(tendency.empty_handed, 0);
        let truth = tendency.truth.map_or("-".into(), |truth| percent(truth, 0));
        writeln!(text, "{:<14}{played:>7}{truth:>13}{none:>14}", words(position, tendency.mv))?;
    }
    Ok(tendencies.iter().map(|tendency| (tendency.mv, tendency.share)).collect())
}

/// What `hand` does now, and how it answers what may come next. Before the first bid, a hand can be
/// either player's.
fn for_hand(
    strategy: &Strategy,
    position: &Position,
    hand: Hand,
    text: &mut String,
) -> Result<Vec<(Move, f64)>> {
    let auction = position.auction();
    let terms = auction.terms();
    let opening = auction.bid().is_none();
    if let Some(face) = hand.iter().position(|face| !terms.faces.contains(face)) {
        bail!(
            "The hand has a {}, and this game's faces are {}.",
            Hand::from_iter([hand[face]]),
            terms.faces.sorted()
        );
    }
    let due = auction.hand_size(auction.turn());
    let shown = terms.pieces.write(hand);
    let answers = opening && hand.len() == strategy.duel().sizes()[1];
    let held = hand.len();
    let noun = terms.pieces.noun();
    ensure!(held == due || answers, "The player on turn holds {}, not {held}.", noun.count(due));

    let mut mix = Vec::new();
    if held == due {
        mix = position
            .moves(&hand)
            .context("The strategy never makes this player's earlier moves with that hand.")?;
        writeln!(
            text,
            "\nWith {shown}, {}: {}",
            if opening { "open" } else { "play" },
            in_words(position, &hand)
        )?;
    }
    if answers {
        writeln!(text, "\nWith {shown}, answer an opening:")?;
        let answer = |mv: Move| Some((mv, in_words(&position.after(mv)?, &hand)));
        let rows: Vec<_> = auction.moves().into_iter().filter_map(answer).collect();
        let (raised, challenged): (Vec<_>, Vec<_>) = rows.iter().partition(|(_, answer)| answer != "liar");
        for (mv, answer) in raised {
            writeln!(text, "  {:<14}{answer}", words(position, *mv))?;
        }
        if !challenged.is_empty() {
            writeln!(text, "  {:<14}liar", "any other")?;
        }
    }
    Ok(mix)
}

/// "three 6s 70%, liar 30%".
fn in_words(position: &Position, hand: &Hand) -> String {
    let Some(mut mix) = position.advice(hand) else {
        return if position.auction().raises().all(|(_, left)| left.is_empty()) {
            "liar"
        } else {
            "any raise"
        }
        .into();
    };
    mix.retain(|&(_, chance)| chance >= RAREST);
    mix.sort_by(|a, b| b.1.total_cmp(&a.1));
    match mix[..] {
        [(only, _)] => words(position, only),
        _ => mix
            .iter()
            .map(|(mv, chance)| format!("{} {}", words(position, *mv), percent(*chance, 0)))
            .collect::<Vec<_>>()
            .join(", "),
    }
}

fn words(position: &Position, mv: Move) -> String {
    position.duel().rules().spoken(mv.message()).into()
}

fn percent(share: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", 100.0 * share)
}
