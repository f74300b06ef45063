//! The games, a folder each.

use crate::{
    Game, RulesError,
    text::{list, quote, squeeze},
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
    let named = |game: &&dyn Game| {
        let about = game.about();
        [about.name, about.title].iter().chain(about.aliases).any(|name| squeeze(name) == wanted)
    };
    GAMES.iter().copied().find(named).ok_or_else(|| {
        let known = list(GAMES.iter().map(|game| game.about().name), "and");
        RulesError::UnknownGame { name: quote(name), known }
    })
}
