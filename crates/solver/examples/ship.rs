//! Rebuilds the built-in strategies: `cargo run --release -p liars-solver --example ship`.

use std::error::Error;

use liars_rules::{Rules, game};
use liars_solver::{Duel, Limits, solve};

/// Each preset, and the exploitability to solve it to. Rounding then adds a little.
const PRESETS: [(&str, f64); 2] = [("classic", 1e-3), ("pub", 1.5e-2)];

/// Probabilities in 127ths take a byte each.
const STEPS: u32 = 127;

fn main() -> Result<(), Box<dyn Error>> {
    let mut pack = Vec::new();
    for (preset, target) in PRESETS {
        let rules = Rules::parse(game("dice")?, preset)?;
        for sizes in (1..=5).flat_map(|opener| (1..=5).map(move |other| [opener, other])) {
            let duel = Duel::new(rules, Some(sizes))?;
            let strategy =
                solve(&duel, &Limits { target, ..Limits::default() }, |_| true).strategy.rounded(STEPS);
            let (file, value, exploitability) =
                (strategy.to_bytes(), strategy.value(), strategy.exploitability());
            println!("{duel}: value {value:+.4}, exploitability {exploitability:.4}, {} bytes", file.len());
            pack.extend(u32::try_from(file.len())?.to_le_bytes());
            pack.extend(file);
        }
    }
    println!("{} bytes in all", pack.len());
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/data/shipped.bin"), pack)?)
}
