//! Rebuilds the built-in strategies: `cargo run --release -p liars-solver --example ship`.

use std::error::Error;

use liars_solver::{Limits, shipped, solve_for_play};

struct Recipe {
    preset: &'static str,
    /// The exploitability at which the round's value is taken.
    target: f64,
    /// The exploitability allowed for playing well against people. Rounding adds a little.
    most: f64,
    /// Probabilities in 127ths take a byte each.
    steps: u32,
}

const RECIPES: [Recipe; 2] = [
    Recipe { preset: "classic", target: 2e-4, most: 4.6e-3, steps: 1023 },
    Recipe { preset: "pub", target: 8e-3, most: 1.6e-2, steps: 127 },
];

fn main() -> Result<(), Box<dyn Error>> {
    for Recipe { preset, target, most, steps } in RECIPES {
        for duel in shipped::duels().filter(|duel| duel.rules().preset().name == preset) {
            let strategy =
                solve_for_play(&duel, &Limits { target, ..Limits::default() }, most).rounded(steps);
            let file = strategy.to_bytes();
            let value = strategy.value();
            let exploitability = strategy.exploitability();
            println!("{duel}: value {value:+.4}, exploitability {exploitability:.4}, {} bytes", file.len());
            std::fs::write(
                format!("{}/data/{}", env!("CARGO_MANIFEST_DIR"), shipped::file_name(&duel)),
                file,
            )?;
        }
    }
    Ok(())
}
