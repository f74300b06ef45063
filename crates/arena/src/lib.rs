//! Plays bots against each other over many whole games, in parallel and repeatably.
//!
//! ```
//! use liars_arena::Arena;
//! use liars_bots::BotData;
//! use liars_rules::Rules;
//!
//! let rules = Rules::classic(liars_rules::game("dice")?);
//! let arena = Arena::new(rules, vec!["medium".parse()?, "random".parse()?], BotData::built_in())?;
//! let scores = arena.run(50, |_game| Ok::<(), liars_arena::Error>(()))?;
//! assert!(scores[0].interval().0 > 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A bot can also be another program: see [`Outside`].
#![warn(missing_docs)]

mod arena;
mod entrant;
mod game;
mod outside;
mod score;

pub use arena::{Arena, Error};
pub use entrant::{Entrant, EntrantError};
pub use game::Game;
pub use outside::{Fault, Outside};
pub use score::Score;
