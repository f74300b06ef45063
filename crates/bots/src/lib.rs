//! Opponents for every game in [`liars_rules`], from a beginner to an expert.
//!
//! A bot is handed only a [`View`](liars_rules::View), the public [`Dossier`] on earlier rounds and a source
//! of randomness. It keeps no state.
//!
//! ```
//! use liars_bots::{Dossier, Level};
//! use liars_rules::{Referee, Rules};
//!
//! let (mut rng, mut dossier) = (rand::rng(), Dossier::default());
//! let mut referee = Referee::new(Rules::classic(liars_rules::game("dice")?), 3, 0)?;
//! let bots = [Level::Easy, Level::Medium, Level::Expert];
//! while let Some(seat) = referee.next() {
//!     referee.deal(&mut rng);
//!     let mv = bots[seat].choose(&referee.view(Some(seat)), &dossier, &mut rng);
//!     referee.play(seat, mv)?;
//!     referee.reveal().inspect(|reveal| dossier.study(reveal));
//! }
//! assert_eq!(referee.winners().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod cups;
mod dossier;
mod expert;
mod features;
mod level;
mod mix;
mod plain;
mod sound;
mod stakes;

pub use dossier::Dossier;
pub use expert::analysis::{Analysis, Analyst, Assessment, analyze};
pub use level::{Level, UnknownLevel};

/// The expert's parts, for the program that trains it.
#[doc(hidden)]
pub mod parts {
    pub use crate::{
        expert::{
            Brain, Expert,
            auction::{BIDDER, Outlook, READER, Reading, TRAITS},
            cup::{PASSER, Peek},
            menu::{Choice, Rating},
            net::{Factor, LANES, Net, Pass, Shape, add_product},
        },
        mix::{draw, softmax},
        plain::Style,
        stakes::Stakes,
    };
}
