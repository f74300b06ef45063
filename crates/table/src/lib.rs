//! A Liars table with no I/O: who sits where, whose turn it is, and what each of them is shown.
//!
//! A [`Match`] is one game, as any screen draws it. A [`Table`] adds members, a host, clocks and dice that
//! can be checked; its driver passes in requests and the time, saves the [`Event`]s that come out, and only
//! then sends the [`protocol`]'s updates.
//!
//! ```
//! use liars_rules::{Opening, Rules};
//! use liars_table::Match;
//!
//! let rules = Rules::classic(liars_rules::game("dice")?);
//! let opening = Opening { rolls: Vec::new(), opener: 0 };
//! let mut game = Match::new(rules, vec!["Ann".parse()?, "Bob".parse()?], opening)?;
//! game.deal(&mut rand::rng());
//! game.play(0, game.read_move(0, "two 3s")?)?;
//!
//! assert_eq!(game.state(None).said, "Ann bids two 3s.");
//! assert_eq!(game.you(1).hand.len(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod fair;
mod game;
mod names;
pub mod pace;
mod present;
pub mod protocol;
mod table;

pub use fair::{Proof, Verified, VerifyError, verify};
pub use game::Match;
pub use names::bot_name;
pub use table::{BotTurn, Changes, Event, Key, LogError, Reply, Table, public_record};
