//! A record without what its reader may not see.

use super::{Entry, Record};
use crate::{Hand, Move, Round, Seat, Step};

impl Record {
    /// This record with a `?` for every die that `seat`, or a spectator, has not been shown. Notes stay.
    pub fn as_seen_by(&self, seat: Option<Seat>) -> Record {
        let mut seen = vec![false; self.entries.len()];
        // The rolls that lie on the table: every hand of the round, or the cup's last throw.
        let mut lying = Vec::new();
        let mut referee = self.start().ok();
        for (at, entry) in self.entries.iter().enumerate() {
            let Some(referee) = referee.as_mut().filter(|_| !matches!(entry, Entry::Note { .. })) else {
                continue;
            };
            if referee.apply(entry).is_err() {
                break;
            }
            match *entry {
                Entry::Roll { seat: roller, .. } => {
                    if matches!(referee.round(), Round::Cup(_)) {
                        lying.clear();
                    }
                    lying.push(at);
                    seen[at] = Some(roller) == seat;
                }
                Entry::Move(Step { seat: mover, mv }) => {
                    seen[at] = Some(mover) == seat;
                    let ended = referee.is_between_rounds();
                    if (ended && mv != Move::Concede) || (mv == Move::Accept && seen[at]) {
                        lying.iter().for_each(|&roll| seen[roll] = true);
                    }
                    if ended {
                        lying.clear();
                    }
                }
                Entry::Note { .. } => {}
            }
        }
        let shown = |(entry, seen): (&Entry, bool)| match *entry {
            Entry::Roll { seat, hand } if !seen => Entry::Roll { seat, hand: Hand::unseen(hand.len()) },
            // The order of a cup's dice could tell which were kept.
            Entry::Roll { seat, hand } => Entry::Roll { seat, hand: self.rules.about().pieces.arrange(hand) },
            Entry::Move(step) if !seen => Entry::Move(Step { mv: step.mv.public(), ..step }),
            _ => entry.clone(),
        };
        let entries = self.entries.iter().zip(seen).map(shown).collect();
        Record { rules: self.rules, players: self.players.clone(), first: self.first, entries }
    }
}
