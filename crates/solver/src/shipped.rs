//! The strategies that come with Liars: `classic` and `pub` dice, for up to five dice each.
//!
//! Each is a file in this crate's `data` folder. The `built-in` feature links them all.

use std::sync::LazyLock;

use liars_rules::{Auction, Rules};

use crate::{Duel, key::Key};

/// The rounds that have a strategy.
pub fn duels() -> impl Iterator<Item = Duel> {
    ["classic", "pub"].into_iter().flat_map(|preset| {
        let rules = Rules::named("dice", preset).expect("it is a preset");
        let sizes = (1..=5).flat_map(|opener| (1..=5).map(move |other| [opener, other]));
        sizes.map(move |sizes| Duel::new(rules, Some(sizes)).expect("the presets deal five dice"))
    })
}

/// The one of the [`duels`] whose strategy fits a round that has not begun.
pub fn duel_for(rules: &Rules, start: &Auction) -> Option<Duel> {
    static KEYS: LazyLock<Vec<(Key, Duel)>> =
        LazyLock::new(|| duels().map(|duel| (Key::of(&duel), duel)).collect());
    let wanted = Key::new(rules, start)?;
    KEYS.iter().find(|(key, _)| *key == wanted).map(|&(_, duel)| duel)
}

/// The name of the file with the strategy for one of the [`duels`].
pub fn file_name(duel: &Duel) -> String {
    let [opener, other] = duel.sizes();
    format!("{}-{opener}-{other}.strategy", duel.rules())
}

#[cfg(feature = "built-in")]
impl crate::Strategies {
    /// Every strategy that comes with Liars. Each is unpacked when it is first asked for.
    pub fn built_in() -> &'static Self {
        use crate::{Strategies, Strategy, strategy::Header};

        macro_rules! files {
            ($preset:literal) => {
                [files!($preset, 1), files!($preset, 2), files!($preset, 3), files!($preset, 4), files!($preset, 5)]
            };
            ($preset:literal, $opener:literal) => {
                files!($preset, $opener, 1 2 3 4 5)
            };
            ($preset:literal, $opener:literal, $($other:literal)*) => {
                [$(include_bytes!(concat!("../data/", $preset, "-", $opener, "-", $other, ".strategy"))),*]
            };
        }
        static FILES: [[[&[u8]; 5]; 5]; 2] = [files!("classic"), files!("pub")];
        static ALL: LazyLock<Strategies> = LazyLock::new(|| {
            let mut all = Strategies::default();
            for &file in FILES.as_flattened().as_flattened() {
                let header = Header::read(file).expect("a built-in strategy has a header");
                let duel = header.duel().expect("a built-in strategy names its round");
                let unpack = || Strategy::from_bytes(file).expect("a built-in strategy is whole");
                all.insert_packed(&duel, header.value, Box::new(unpack));
            }
            all
        });
        &ALL
    }
}
