//! Runs both seats' training until a limit is met.

use std::time::{Duration, Instant};

use crate::{Duel, Strategy, round::Round, train::Trainer};

/// The work between two progress reports, in lanes: from some microseconds to a tenth of a second.
const SLICE: std::ops::RangeInclusive<u64> = 2_000..=20_000_000;

/// A finished strategy's probabilities are multiples of one over this.
const STEPS: u32 = 1 << 20;

/// When to stop.
#[derive(Clone, Debug)]
pub struct Limits {
    /// The exploitability to reach.
    pub target: f64,
    /// How long to train.
    pub time: Option<Duration>,
    /// How many bytes the trees may take.
    pub memory: usize,
    /// How many threads to use. The result does not depend on it.
    pub threads: usize,
}

/// An exploitability of 0.001, with 2 GB and a thread for each core.
impl Default for Limits {
    fn default() -> Limits {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        Limits { target: 1e-3, time: None, memory: 2_000_000_000, threads }
    }
}

/// How a run stands.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// That of the best strategy so far.
    pub exploitability: f64,
    /// The bid sequences stored, for both seats together.
    pub nodes: usize,
    /// The iterations run, for both seats together.
    pub iterations: u64,
    /// The time since the start.
    pub elapsed: Duration,
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stop {
    /// It reached its target.
    Target,
    /// Its time ran out.
    Time,
    /// Its trees needed more memory.
    Memory,
    /// Its watcher stopped it.
    Interrupted,
}

/// What a run found.
pub struct Solution {
    /// The best strategy found for each seat.
    pub strategy: Strategy,
    /// Why the run ended.
    pub stop: Stop,
    /// Its last report.
    pub progress: Progress,
}

/// Solves `duel`. `go_on` is shown the progress several times a second, and ends the run by answering
/// `false`. However the run ends, the strategy's figures are exact.
pub fn solve(duel: &Duel, limits: &Limits, mut go_on: impl FnMut(&Progress) -> bool) -> Solution {
    let start = Instant::now();
    let out_of_time = || limits.time.is_some_and(|time| start.elapsed() >= time);
    let round = Round::new(duel.auction());
    let builder = rayon::ThreadPoolBuilder::new().num_threads(limits.threads);
    let pool = (limits.threads > 1).then(|| builder.build().ok()).flatten();
    let mut trainers = [0, 1].map(|seat| Trainer::new(&round, seat, limits.memory / 2, pool.is_some()));
    let mut clock = 0;
    let (stop, progress) = loop {
        let [first, second] = &mut trainers;
        let progress = Progress {
            exploitability: (first.loss() + second.loss()) / 2.0,
            nodes: first.nodes() + second.nodes(),
            iterations: first.iterations + second.iterations,
            elapsed: start.elapsed(),
        };
        let wanted = go_on(&progress);
        match () {
            // The margin covers the final rounding.
            _ if progress.exploitability <= limits.target * 0.999 => break (Stop::Target, progress),
            _ if !wanted => break (Stop::Interrupted, progress),
            _ if out_of_time() => break (Stop::Time, progress),
            _ if first.is_spent() && second.is_spent() => break (Stop::Memory, progress),
            _ => {}
        }
        // The seats do equal work between meetings, so neither waits long for the other.
        clock += (clock / 64).clamp(*SLICE.start(), *SLICE.end());
        let advance = |trainer: &mut Trainer| {
            while trainer.work < clock && !trainer.is_spent() && !out_of_time() {
                trainer.step(progress.exploitability);
            }
        };
        match &pool {
            Some(pool) => _ = pool.join(|| advance(first), || advance(second)),
            None => _ = (advance(first), advance(second)),
        }
    };
    let trees = trainers.map(Trainer::into_best);
    Solution { strategy: Strategy::new(*duel, round, &trees, STEPS), stop, progress }
}
