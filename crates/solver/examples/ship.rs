//! Rebuilds the built-in strategies: `cargo run --release -p liars-solver --example ship`.

use std::error::Error;

use liars_rules::{Rules, game};
use liars_solver::{Duel, Limits, solve_for_play};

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
    let mut pack = Vec::new();
    for Recipe { preset, target, most, steps } in RECIPES {
        let rules = Rules::parse(game("dice")?, preset)?;
        for sizes in (1..=5).flat_map(|opener| (1..=5).map(move |other| [opener, other])) {
            let duel = Duel::new(rules, Some(sizes))?;
            let strategy =
                solve_for_play(&duel, &Limits { target, ..Limits::default() }, most).rounded(steps);
            let file = strategy.to_bytes();
            let value = strategy.value();
            let exploitability = strategy.exploitability();
            println!("{duel}: value {value:+.4}, exploitability {exploitability:.4}, {} bytes", file.len());
            pack.extend(u32::try_from(file.len())?.to_le_bytes());
            pack.extend(file);
        }
    }
    println!("{} bytes in all", pack.len());
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/data/shipped.bin"), pack)?)
}
