//! Plays out every public state of a round with the rules crate.

use std::collections::HashMap;

use liars_rules::{Auction, Move, auction::Showdown};

use super::{Ending, Spot};
use crate::rows::Lane;

pub struct Graph {
    pub spots: Vec<Spot>,
    pub endings: Vec<Ending>,
    /// For each space, a bit for each face still in play.
    pub face_sets: Vec<u16>,
    /// How many counts each seat's hand can have.
    kinds: [usize; 2],
    known: HashMap<(Auction, Option<Showdown>), usize>,
}

impl Graph {
    pub fn new(auction: &Auction, kinds: [usize; 2]) -> Graph {
        let mut graph = Graph {
            spots: Vec::new(),
            endings: Vec::new(),
            face_sets: Vec::new(),
            kinds,
            known: HashMap::new(),
        };
        graph.spot(*auction, None);
        graph
    }

    fn spot(&mut self, auction: Auction, showdown: Option<Showdown>) -> usize {
        let id = self.spots.len();
        let known = *self.known.entry((auction, showdown)).or_insert(id);
        if known != id {
            return known;
        }
        self.spots.push(Spot {
            auction,
            mover: auction.turn(),
            moves: Vec::new(),
            next: Vec::new(),
            space: 0,
            default_ending: 0,
            open_endings: Default::default(),
        });
        let faces = match showdown {
            Some(showdown) => self.end(id, &showdown),
            None => self.branch(id),
        };
        if !self.face_sets.contains(&faces) {
            self.face_sets.push(faces);
        }
        self.spots[id].space = self.face_sets.iter().take_while(|&&known| known != faces).count();
        id
    }

    /// Fills in a showdown, and returns its face as a set.
    fn end(&mut self, id: usize, showdown: &Showdown) -> u16 {
        let auction = self.spots[id].auction;
        let payoff = |seat: usize, own: u8, other: u8| match showdown.bidder == seat {
            true => auction.payoff(showdown, own + other, own) as f32,
            false => -auction.payoff(showdown, own + other, other) as f32,
        };
        let payoffs = [0, 1].map(|seat| {
            let by_own = |other| Lane(std::array::from_fn(|own| payoff(seat, own as u8, other)));
            (0..self.kinds[1 - seat] as u8).map(by_own).collect()
        });
        let face = auction.biddable().iter().take_while(|&&face| face != showdown.bid.face).count();
        let ending = self.endings.len();
        self.endings.push(Ending { face, payoffs });
        self.spots[id].default_ending = ending;
        self.spots[id].open_endings = [vec![ending], vec![ending]];
        1 << face
    }

    /// Fills in a decision, and returns the faces still in play there.
    fn branch(&mut self, id: usize) -> u16 {
        let Spot { auction, mover, .. } = self.spots[id];
        let mut moves = auction.moves();
        moves.sort_by_key(|mv| matches!(mv, Move::Bid(_)));
        let after = |&mv: &Move| {
            let mut auction = auction;
            let showdown = auction.apply(mv);
            self.spot(auction, showdown)
        };
        let next: Vec<usize> = moves.iter().map(after).collect();

        let children = next.iter().map(|&child| &self.spots[child]);
        let faces = children.clone().fold(0, |faces, child| faces | self.face_sets[child.space]);
        let mut seen = vec![false; self.endings.len()];
        let reachable = children.flat_map(|child| &child.open_endings[mover]);
        let default = &self.spots[next[0]];
        let default_ending = default.default_ending;
        let mut open_endings = default.open_endings.clone();
        open_endings[mover] =
            reachable.copied().filter(|&end| !std::mem::replace(&mut seen[end], true)).collect();
        self.spots[id] = Spot { auction, mover, moves, next, space: 0, default_ending, open_endings };
        faces
    }
}
