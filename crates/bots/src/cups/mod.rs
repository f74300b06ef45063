//! What a player can work out about a passed cup.

mod guess;
mod tables;

pub use guess::Guess;
pub use tables::Tables;
