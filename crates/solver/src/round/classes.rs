//! Hands that the rest of a round cannot tell apart.
//!
//! Once a face can no longer be bid, hands that differ only in that face play alike, so they are merged
//! at no loss. When only 6s are left, the 252 hands of five dice are six classes.

use liars_rules::{Auction, Hand};

use super::FACES;
use crate::rows::{self, Lane, WIDTH};

/// What a hand adds to a bid on each face, four bits a face.
pub type Counts = u64;

pub fn counts(auction: &Auction, hands: &[(Hand, f64)]) -> Vec<Counts> {
    let faces = auction.biddable().iter().rev();
    let pack =
        |hand| faces.clone().fold(0, |packed, &face| packed << 4 | u64::from(auction.count(hand, face)));
    hands.iter().map(|(hand, _)| pack(hand)).collect()
}

fn count(counts: Counts, face: usize) -> usize {
    (counts >> (4 * face)) as usize & 15
}

/// One more than the highest count.
pub fn kinds(hands: &[Counts]) -> usize {
    1 + hands.iter().flat_map(|&hand| (0..FACES).map(move |face| count(hand, face))).max().unwrap_or(0)
}

pub struct Classes {
    /// The class of each hand.
    of_hand: Vec<u32>,
    /// One hand of each class.
    examples: Vec<u32>,
    /// For each face still in play, a row of what each class adds to a bid on it.
    pub counts: [Vec<Lane>; FACES],
}

impl Classes {
    /// `faces` has a bit for each face still in play.
    pub fn new(hands: &[Counts], faces: u16) -> Classes {
        let live = |face: &usize| faces >> face & 1 == 1;
        let mask: Counts = (0..FACES).filter(live).map(|face| 15 << (4 * face)).sum();
        let key = |&hand: &u32| hands[hand as usize] & mask;
        let mut examples: Vec<u32> = (0..hands.len() as u32).collect();
        examples.sort_by_key(key);
        examples.dedup_by_key(|hand| key(hand));
        let class = |hand: &Counts| examples.partition_point(|example| key(example) < hand & mask) as u32;
        let mut classes =
            Classes { of_hand: hands.iter().map(class).collect(), examples, counts: Default::default() };
        for face in (0..FACES).filter(live) {
            let mut row = vec![Lane::ZERO; classes.width()];
            for (class, &hand) in classes.examples.iter().enumerate() {
                *rows::at(&mut row, class) = count(hands[hand as usize], face) as f32;
            }
            classes.counts[face] = row;
        }
        classes
    }

    pub fn len(&self) -> usize {
        self.examples.len()
    }

    /// The lanes in a row.
    pub fn width(&self) -> usize {
        self.len().div_ceil(WIDTH)
    }

    pub fn of(&self, hand: usize) -> usize {
        self.of_hand[hand] as usize
    }

    /// One hand of each class.
    pub fn examples(&self) -> impl Iterator<Item = usize> {
        self.examples.iter().map(|&hand| hand as usize)
    }

    /// Sums a number for each hand into a row.
    pub fn gather(&self, by_hand: impl Iterator<Item = f64>) -> Vec<Lane> {
        let mut row = vec![Lane::ZERO; self.width()];
        by_hand.enumerate().for_each(|(hand, number)| *rows::at(&mut row, self.of(hand)) += number as f32);
        row
    }

    /// Sums `row` into the classes of `coarser`.
    pub fn merge(&self, coarser: &Classes, row: &[Lane], out: &mut [Lane]) {
        out.fill(Lane::ZERO);
        for (lane, examples) in row.iter().zip(self.examples.chunks(WIDTH)) {
            for (number, &hand) in lane.0.iter().zip(examples) {
                *rows::at(out, coarser.of(hand as usize)) += number;
            }
        }
    }

    /// Gives each class its entry in a `row` of `coarser`.
    pub fn unmerge(&self, coarser: &Classes, row: &[Lane], out: &mut [Lane]) {
        for (lane, examples) in out.iter_mut().zip(self.examples.chunks(WIDTH)) {
            *lane = Lane::ZERO;
            for (number, &hand) in lane.0.iter_mut().zip(examples) {
                *number = rows::get(row, coarser.of(hand as usize));
            }
        }
    }
}
