//! Opponents for every game in [`liars_rules`], from a beginner to an expert.
//!
//! A bot is handed only a [`View`](liars_rules::View) and a source of randomness, and keeps no state.
//!
//! ```
//! use liars_bots::Level;
//! use liars_rules::{Referee, Rules};
//!
//! let mut rng = rand::rng();
//! let mut referee = Referee::new(Rules::classic(liars_rules::game("dice")?), 3, 0)?;
//! let bots = [Level::Easy, Level::Medium, Level::Expert];
//! while let Some(seat) = referee.next() {
//!     referee.deal(&mut rng);
//!     let mv = bots[seat].choose(&referee.view(Some(seat)), &mut rng);
//!     referee.play(seat, mv)?;
//! }
//! assert_eq!(referee.winners().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod cups;
mod expert;
mod level;
mod mix;
mod plain;
mod sound;
mod stakes;

pub use expert::{Analysis, Assessment, analyze, analyze_with};
pub use level::{Level, UnknownLevel};

/// The expert's parts, for the program that trains it.
#[doc(hidden)]
pub mod parts {
    pub use crate::{
        expert::{
            Brain,
            auction::{BIDDER, Outlook, READER, Reading, TRAITS},
            cup::{PASSER, Peek},
            is_duel,
            menu::{Choice, Rating},
            net::{Factor, LANES, Net, Pass, add_product},
        },
        mix::{draw, softmax},
        plain::Style,
        stakes::Stakes,
    };
}
