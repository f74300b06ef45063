//! Times each command through the binary, on a small input and on one ten times as large, by CPU time.
//!
//! `cargo bench --bench commands` prints a Markdown table. Add `-- review` for only the rows with that word.

mod inputs;

use std::{
    fs::{self, File},
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use wait4::Wait4;

/// A command is run at least this often, and for at least this long. The median counts.
const RUNS: usize = 3;
const PATIENCE: Duration = Duration::from_millis(500);

/// Each command, with `N` for its input's size; what that counts; and the two sizes.
const CASES: [(&str, &str, [&str; 2]); 14] = [
    ("play poker --rules rounds=N --bots 11 --seed 1", "rounds", ["100", "1000"]),
    ("play poker --rules rounds=N --bots 11 --seed 1 --level expert", "rounds", ["100", "1000"]),
    ("replay poker-N.txt", "rounds", ["100", "1000"]),
    ("replay poker-N.txt --json", "rounds", ["100", "1000"]),
    ("verify poker-N.txt", "rounds", ["100", "1000"]),
    ("advise open-N.txt", "rounds", ["100", "1000"]),
    ("review poker-N.txt", "rounds", ["20", "200"]),
    ("review mia-N.txt", "lives", ["2", "20"]),
    ("odds dice --hand 13346 --total N", "dice", ["8", "80"]),
    ("arena dice --games N --seed 1 medium medium medium medium", "games", ["100", "1000"]),
    ("arena dice --games N --seed 1 expert medium medium medium", "games", ["100", "1000"]),
    ("arena common-hand --games N --seed 1 expert medium medium", "games", ["100", "1000"]),
    ("arena mia --games N --seed 1 expert medium medium", "games", ["100", "1000"]),
    ("solve dice --dice N --threads 1", "dice", ["2,2", "4,3"]),
];

/// Among these lines is a legal move for every turn of poker.
const ANY_MOVE: &str = "liar\n1x2\n";

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let folder = folder.path();
    write_inputs(folder);

    println!("| command | small N | CPU | large N | CPU | growth |\n|{}", " --- |".repeat(6));
    println!("| `liars --version` | | {:.1} ms | | | |", milliseconds(folder, "--version"));
    for (command, unit, sizes) in CASES.into_iter().filter(|(command, ..)| command.contains(&wanted)) {
        let [little, much] = sizes.map(|size| milliseconds(folder, &command.replace('N', size)));
        let [small, large] = sizes;
        let growth = much / little;
        println!("| `{command}` | {small} {unit} | {little:.1} ms | {large} | {much:.1} ms | {growth:.1}× |");
    }
}

fn write_inputs(folder: &Path) {
    let write = |name: String, text: String| fs::write(folder.join(name), text).unwrap();
    write("moves.txt".into(), ANY_MOVE.repeat(10_000));
    for rounds in [20, 100, 200, 1000] {
        let record = inputs::game("poker", &format!("rounds={rounds}"), 12);
        write(format!("poker-{rounds}.txt"), record.to_string());
        write(format!("open-{rounds}.txt"), inputs::unfinished(record).to_string());
    }
    for lives in [2, 20] {
        write(format!("mia-{lives}.txt"), inputs::game("mia", &format!("lives={lives}"), 8).to_string());
    }
}

/// The median of the CPU time, the kernel's included, that `liars` takes with these arguments.
fn milliseconds(folder: &Path, arguments: &str) -> f64 {
    let start = Instant::now();
    let mut times = Vec::new();
    while times.len() < RUNS || start.elapsed() < PATIENCE {
        let mut command = Command::new(env!("CARGO_BIN_EXE_liars"));
        command.args(arguments.split(' ')).current_dir(folder).env("LIARS_HOME", folder.join("home"));
        command
            .stdin(File::open(folder.join("moves.txt")).unwrap())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let used = command.spawn().and_then(Wait4::wait4).unwrap();
        assert!(used.status.success(), "liars {arguments} failed");
        times.push(used.rusage.utime + used.rusage.stime);
    }
    times.sort_unstable();
    1000.0 * times[times.len() / 2].as_secs_f64()
}
