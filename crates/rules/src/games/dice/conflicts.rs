//! The options that need others.

use liars_words::say;

use super::about::*;
use crate::{
    Conflict, Rules, Selection,
    auction::{Raise, WildBids},
    games::opener::Opener,
};

pub fn check(rules: &Rules) -> Result<(), Conflict> {
    let conflict = |chosen, option, value, reason: &'static str| {
        Err(Conflict { chosen: rules.selection(chosen), needs: Selection::new(option, value), reason: say!(reason) })
    };
    let moves_off_wilds = rules.get(WILD) != Wild::None && !matches!(rules.get(WILD_BIDS), WildBids::Off | WildBids::Plain);
    let other_loss = rules.get(LOSS) != Loss::Die;
    let palifico = rules.get(PALIFICO) != Palifico::Off;
    match () {
        _ if moves_off_wilds && rules.get(RAISE) != Raise::AnyFace => {
            conflict("wild-bids", "raise", "any-face", "because-wild-bids-move")
        }
        _ if other_loss && rules.get(EXACT) != Exact::Off => conflict("loss", "exact", "off", "because-exact-is-for-a-die"),
        _ if other_loss && palifico => conflict("loss", "palifico", "off", "because-palifico-follows-a-die"),
        _ if other_loss && rules.get(ENDGAME) != Endgame::Off => conflict("loss", "endgame", "off", "because-sum-is-for-a-die"),
        _ if palifico && rules.get(OPENER) == Opener::Winner => conflict("opener", "palifico", "off", "because-loser-opens-palifico"),
        _ => Ok(()),
    }
}
