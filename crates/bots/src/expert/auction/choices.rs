//! The moves open to the player on turn, and the features by which they are rated.

use liars_rules::{Bid, Hand, Move, auction::Showdown};

use super::{Reading, at_stake, size_features, spread::Tail};
use crate::{
    dossier::Profile,
    expert::{
        menu::Choice,
        net::{LANES, Pass, Shape},
    },
    features::{centered, flag, log_odds, tamed},
    sound,
    stakes::Stakes,
};

/// The shape of the network that rates a move in an auction.
pub const BIDDER: Shape = Shape { shared: 88, widths: &[46, 128, 128, 64, LANES] };

/// A [`Reading`] together with the hand of the player on turn.
pub struct Outlook<'a> {
    reading: &'a Reading,
    /// What the hand adds to each face, by rank.
    own: Vec<i32>,
    unseen: i32,
    wilds: u8,
    /// What the unseen dice hold, as the bidding suggests.
    read: Tail,
    /// What they hold by chance alone.
    fair: Tail,
}

impl<'a> Outlook<'a> {
    /// For the player on turn, who holds `hand`.
    pub fn new(reading: &'a Reading, hand: &Hand) -> Outlook<'a> {
        let auction = &reading.auction;
        let known = hand.known().len();
        let size = auction.hand_size(auction.turn());
        Outlook {
            reading,
            own: auction.biddable().iter().map(|&face| auction.count(hand, face).into()).collect(),
            unseen: (auction.total() - known) as i32,
            wilds: auction.terms().wild.map_or(0, |wild| hand.count(wild)),
            read: reading.odds.others.plus(&reading.fair[size - known]).tail(),
            fair: reading.fair[auction.total() - known].tail(),
        }
    }

    /// The chance that the table holds `quantity` of the face with this rank, as the bidding suggests. It is
    /// exactly 0 or 1 only if the hand proves that.
    pub fn chance(&self, quantity: i32, rank: usize) -> f32 {
        let needed = quantity - self.own[rank];
        let (least, most) = self.reading.limits[rank];
        match () {
            _ if needed <= least * self.unseen => 1.0,
            _ if needed > most * self.unseen => 0.0,
            _ => self.read.at_least(needed, rank).clamp(1e-6, 1.0 - 1e-6),
        }
    }

    /// The same chance, given the hand alone.
    pub fn fair_chance(&self, quantity: i32, rank: usize) -> f32 {
        self.fair.at_least(quantity - self.own[rank], rank)
    }

    /// The moves worth weighing: the calls, the lowest bid on each face, and the jumps that are neither
    /// hopeless nor idle.
    pub fn choices(&self) -> Vec<Choice> {
        let reading = self.reading;
        let mut choices = Vec::new();
        for (rank, (face, quantities)) in reading.auction.raises().enumerate() {
            let floor = *quantities.start();
            for quantity in quantities {
                let count = i32::from(quantity);
                let jump = quantity - floor;
                let likeliest = self.chance(count, rank).max(reading.odds.read.at_least(count, rank));
                if jump > 0 && likeliest < 0.22 {
                    break;
                }
                if jump == 0
                    || self.chance(count + 1, rank).min(reading.odds.read.at_least(count, rank)) < 0.93
                {
                    choices.push(self.choice(Move::Bid(Bid { quantity, face })));
                }
            }
        }
        choices.extend(reading.auction.calls().iter().map(|&call| self.choice(call)));
        if let Some(bid) =
            reading.auction.bid().filter(|_| reading.auction.bidder() != Some(reading.auction.turn()))
        {
            let standing = self.chance(bid.quantity.into(), reading.rank(bid.face));
            let sound = |choice: &Choice| {
                sound::answers(choice.mv, standing.into())
                    && (choice.mv != Move::Exact || choice.chance > 0.0)
            };
            if choices.iter().any(sound) {
                choices.retain(sound);
            }
        }
        choices
    }

    /// Any legal move as a choice.
    pub fn choice(&self, mv: Move) -> Choice {
        let bid = at_stake(&self.reading.auction, mv);
        let quantity = bid.quantity.into();
        let rank = self.reading.rank(bid.face);
        let over = if mv == Move::Exact { self.chance(quantity + 1, rank) } else { 0.0 };
        Choice { mv, chance: (self.chance(quantity, rank) - over).max(0.0), playable: true }
    }

    /// Adds a group to `pass`, with a row of features for each choice.
    pub fn describe(&self, choices: &[Choice], stakes: &Stakes, pass: &mut Pass) {
        let reading = self.reading;
        let auction = &self.reading.auction;
        let me = auction.turn();
        let next = auction.after(auction.turn());
        let rivals = auction.seats().filter(|&seat| seat != me).map(|seat| reading.players[seat].profile);
        let Pass { shared, inputs: rows, .. } = pass;
        shared.extend(reading.table);
        shared.extend(self.situation(stakes));
        shared.extend([reading.traits(me), reading.traits(next), reading.odds.traits].as_flattened());
        shared.extend(reading.players[next].profile.features());
        shared.extend(Profile::pooled(rivals).features());
        for choice in choices {
            rows.extend(self.odds_features(choice));
            rows.extend(self.bid_features(choice.mv));
            rows.extend(self.sequel_features(choice.mv));
        }
    }

    /// The features that every move shares.
    fn situation(&self, stakes: &Stakes) -> [f32; 24] {
        let reading = self.reading;
        let auction = &self.reading.auction;
        let me = auction.turn();
        let next = auction.after(auction.turn());
        let rivals = auction.seats().count() - 1;
        let mine = size_features(auction.hand_size(me));
        let theirs = size_features(auction.hand_size(next));
        let standing = auction.bid().map(|bid| {
            (self.chance(bid.quantity.into(), reading.rank(bid.face)), reading.public_chances(bid).0)
        });
        let bidder = auction.bidder().map(|seat| &reading.players[seat]);
        let floors = auction
            .raises()
            .enumerate()
            .map(|(rank, (_, quantities))| self.chance((*quantities.start()).into(), rank));
        let won = |call| stakes.value(me, call, me, next, -1) as f32;
        [
            mine[0],
            mine[1],
            theirs[0],
            theirs[1],
            won(Move::Liar),
            if auction.terms().exact { won(Move::Exact) } else { 0.0 },
            flag(standing.is_none()),
            flag(auction.bidder() == Some(me)),
            flag(auction.rebid_spent()),
            reading.challengers as f32 / rivals as f32,
            flag(auction.bidder() == Some(next)),
            standing.map_or(0.0, |(chance, _)| centered(chance)),
            standing.map_or(0.0, |(_, public)| log_odds(public)),
            centered(floors.fold(0.0, f32::max)),
            tamed(reading.players[me].moves),
            reading.players[me].caution,
            tamed(reading.players[next].moves),
            reading.players[next].jump,
            reading.players[next].caution,
            bidder.map_or(0.0, |bidder| bidder.jump),
            bidder.map_or(0.0, |bidder| bidder.caution),
            tamed(reading.moves as f32 / (rivals + 1) as f32),
            f32::from(self.wilds) / 2.0,
            flag(reading.players[next].moves > 0.0),
        ]
    }

    /// How likely the bid at stake is, to this player and to the others.
    fn odds_features(&self, choice: &Choice) -> [f32; 18] {
        let reading = self.reading;
        let bid = at_stake(&self.reading.auction, choice.mv);
        let quantity = i32::from(bid.quantity);
        let rank = reading.rank(bid.face);
        let (public, blind) = reading.public_chances(bid);
        let rivals = reading.auction.seats().count() as i32 - 1;
        [
            flag(choice.mv == Move::Liar),
            flag(choice.mv == Move::Exact),
            flag(choice.mv == Move::Count),
            centered(choice.chance),
            log_odds(choice.chance),
            centered(self.fair_chance(quantity, rank)),
            centered(public),
            log_odds(public),
            centered(blind),
            log_odds(blind),
            centered(self.chance(quantity + 1, rank)),
            centered(self.chance(quantity + 2, rank)),
            // Where the bid would be if it went round the table on this face.
            centered(self.chance(quantity + rivals, rank)),
            centered(self.chance(quantity + rivals + 1, rank)),
            centered(reading.odds.read.at_least(quantity + 1, rank)),
            centered(reading.odds.blind.at_least(quantity + 1, rank)),
            log_odds(reading.odds.blind.at_least(quantity + rivals - 1, rank)),
            flag(choice.chance == 1.0),
        ]
    }

    /// What the bid at stake says, and who seems to hold its face.
    fn bid_features(&self, mv: Move) -> [f32; 21] {
        let reading = self.reading;
        let auction = &self.reading.auction;
        let me = auction.turn();
        let next = auction.after(auction.turn());
        let bid = at_stake(auction, mv);
        let rank = reading.rank(bid.face);
        let floor = auction.raises().nth(rank).map_or(0, |(_, quantities)| *quantities.start());
        let own = self.own[rank];
        let usual = auction.hand_size(me) as f32 * reading.per_die[rank];
        let won = auction.payoff(
            &Showdown { bid, bidder: me, caller: next, exact: false },
            bid.quantity,
            own as u8,
        );
        let face = reading.face_features(rank);
        [
            face[0],
            face[1],
            face[2],
            face[3],
            face[4],
            own as f32 - usual,
            flag(own == 0),
            tamed((i32::from(bid.quantity) - own) as f32 - self.unseen as f32 * reading.per_die[rank]),
            2.0 / f32::from(bid.quantity),
            tamed(bid.quantity.saturating_sub(floor).into()),
            flag(bid.quantity == floor),
            flag(auction.bid().is_some_and(|standing| standing.face == bid.face)),
            tamed(won as f32 - 1.0),
            flag(auction.pays_extra_on(bid.face)),
            reading.players[me].excess[rank],
            tamed(reading.players[me].named[rank]),
            reading.players[next].excess[rank],
            tamed(reading.players[next].named[rank]),
            reading.players[auction.after(next)].excess[rank],
            tamed(reading.odds.excess[rank]),
            flag(usize::from(bid.quantity) <= auction.hand_size(next)),
        ]
    }

    /// What room a bid leaves on the other faces.
    fn sequel_features(&self, mv: Move) -> [f32; 7] {
        let Move::Bid(bid) = mv else { return [0.0; 7] };
        let reading = self.reading;
        let mut after = self.reading.auction;
        after.apply(mv);
        let mut open = 0.0;
        let mut level = 0.0;
        let mut best = [0.0f32; 5];
        for (rank, (face, quantities)) in after.raises().enumerate() {
            let floor = i32::from(*quantities.start());
            if face != bid.face && !quantities.is_empty() {
                open += 1.0;
                level += flag(floor <= bid.quantity.into());
                let chances = [
                    reading.odds.read.at_least(floor, rank),
                    reading.odds.blind.at_least(floor, rank),
                    self.chance(floor, rank),
                    self.chance(floor + 1, rank),
                    self.chance(floor + 2, rank),
                ];
                best = std::array::from_fn(|at| best[at].max(chances[at]));
            }
        }
        let [public, blind, now, soon, later] = best.map(centered);
        [open / 4.0, level / 4.0, public, blind, now, soon, later]
    }
}
