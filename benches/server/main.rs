//! Drives the real server process over WebSockets, with durable storage on.
//!
//! `cargo bench --bench server` measures speed, memory and latency. Add `-- soak` for ten minutes at 4,000
//! tables, or `-- restart` for the time to start on 100,000 finished games, or `-- cpu` for the speed alone.

#[path = "../../tests/server/harness/mod.rs"]
mod harness;
mod load;
mod restart;

use std::time::Duration;

use harness::Server;
use load::{Pace, run, seat};
use serde_json::{Value, json};
use tempfile::TempDir;

const PHASE: Duration = Duration::from_secs(4);
const WARM_UP: Duration = Duration::from_secs(2);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(20_000).unwrap();
    let asked = |mode: &str| std::env::args().any(|argument| argument == mode);
    let figures = match () {
        _ if asked("cpu") => moves().await.0.into(),
        _ if asked("soak") => soak().await,
        _ if asked("restart") => restart::measure().await,
        _ => speed().await,
    };
    println!("{figures}");
}

/// A folder on the build's disk, since the system's temporary one may be in memory.
fn data() -> TempDir {
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

/// Moves for each second of the server's CPU, and for each second on the clock.
async fn moves() -> (f64, f64) {
    let data = data();
    let server = Server::start(data.path());
    let (tables, _) = run(seat(&server, 250).await, Pace::FlatOut, WARM_UP).await;
    let before = server.usage().cpu_seconds;
    let (_tables, flat_out) = run(tables, Pace::FlatOut, 2 * PHASE).await;
    let moves = flat_out.latencies.len() as f64;
    (moves / (server.usage().cpu_seconds - before), moves / flat_out.seconds)
}

async fn speed() -> Value {
    let (moves_per_cpu_second, moves_per_second) = moves().await;
    let data = data();
    let server = Server::start(data.path());
    let empty = server.usage().resident_kib;
    let tables = seat(&server, 1000).await;
    let seated = (server.usage().resident_kib - empty) / 4000.0;
    let (tables, _) = run(tables, Pace::FlatOut, WARM_UP).await;
    let (_tables, paced) = run(tables, Pace::PerSecond(500), PHASE).await;
    json!({
        "moves_per_cpu_second": moves_per_cpu_second.round(),
        "moves_per_second": moves_per_second.round(),
        "kib_per_player": rounded(seated),
        "kib_per_player_after_play": rounded((server.usage().resident_kib - empty) / 4000.0),
        "p50_ms": rounded(paced.percentile_ms(0.5)),
        "p99_ms": rounded(paced.percentile_ms(0.99)),
    })
}

async fn soak() -> Value {
    let data = data();
    let server = Server::start(data.path());
    let mut tables = seat(&server, 4000).await;
    let mut resident_mib = Vec::new();
    let mut moves = 0;
    let mut worst_p99 = 0.0f64;
    for minute in 1..=10 {
        let measured;
        (tables, measured) = run(tables, Pace::PerSecond(2000), Duration::from_secs(60)).await;
        let mib = rounded(server.usage().resident_kib / 1024.0);
        let p99 = measured.percentile_ms(0.99);
        eprintln!("minute {minute}: {mib} MiB, p99 {p99:.1} ms");
        resident_mib.push(mib);
        moves += measured.latencies.len();
        worst_p99 = worst_p99.max(p99);
    }
    json!({ "connections": 4 * tables.len(), "moves": moves, "resident_mib": resident_mib, "worst_p99_ms": rounded(worst_p99) })
}

fn rounded(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}
