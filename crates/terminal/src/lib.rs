//! Liars in a terminal.
//!
//! A [`Session`] is a table that speaks the protocol of [`liars_table`]: a [`Local`] game, or a [`Remote`]
//! one on a server. The full-screen table ([`screen`]) and the line-by-line one ([`plain`]) are both its
//! clients, so each plays either kind.
//!
//! ```
//! use liars_bots::Level;
//! use liars_rules::Rules;
//! use liars_terminal::{Home, Local, Setup, plain};
//!
//! let folder = tempfile::tempdir()?;
//! let rules = Rules::classic(liars_rules::game("dice")?);
//! let setup = Setup { rules, people: vec!["Ann".parse()?], bots: vec![Level::Easy], seed: Some(1) };
//! let mut game = Local::start(&Home::at(folder.path()), &setup, None)?;
//!
//! let mut said = Vec::new();
//! plain::play(&mut game, plain::Input::piped(&b"ten 6s\n"[..]), &mut said)?;
//! assert!(String::from_utf8(said)?.contains("You bid ten 6s."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod calls;
mod client;
mod command;
mod error;
mod file;
mod home;
mod interrupt;
mod local;
pub mod plain;
mod play;
mod remote;
mod report;
pub mod screen;
mod session;
mod text;

pub use error::{Error, Result};
pub use home::Home;
pub use local::{Local, Setup, Unfinished};
pub use remote::{Link, Remote, RemoteBot};
pub use report::{Report, Row, Tone};
pub use session::{Event, Pace, Session};
