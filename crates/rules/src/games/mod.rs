//! The games, a folder each.

mod opener;

use liars_words::Message;

use crate::{
    Game, RulesError,
    text::{quote, squeeze},
};

macro_rules! register {
    ($($folder:ident),* $(,)?) => {
        $(mod $folder;)*

        /// Every game, in the order that menus show them.
        pub static GAMES: &[&dyn Game] = &[$($folder::GAME),*];
    };
}

register![dice, poker, common_hand, mia];

/// The game with this name, title or alias, in any letter case.
pub fn game(name: &str) -> Result<&'static dyn Game, RulesError> {
    let wanted = squeeze(name);
    let named = |game: &&&dyn Game| {
        let about = game.about();
        [about.name].iter().chain(about.aliases).any(|name| squeeze(name) == wanted)
    };
    let titled = || GAMES.iter().find(|game| squeeze(&game.about().title().to_string()) == wanted);
    GAMES.iter().find(named).or_else(titled).copied().ok_or_else(|| {
        let known = Message::and(GAMES.iter().map(|game| game.about().name));
        RulesError::UnknownGame { name: quote(name), known }
    })
}
