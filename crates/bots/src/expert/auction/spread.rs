//! Distributions of counts, for every face at once.

/// The most faces that can be bid, rounded up to suit vector instructions.
const FACES: usize = 20;

/// A number for each biddable face, by rank.
pub type ByFace = [f32; FACES];

/// The chance that some hands add 0, 1, 2 and so on to a bid on each face.
#[derive(Clone)]
pub struct Spread(pub Vec<ByFace>);

/// The chance that some hands add at least 0, 1, 2 and so on.
#[derive(Clone)]
pub struct Tail(Vec<ByFace>);

impl Spread {
    /// No hands.
    pub fn nothing() -> Spread {
        Spread(vec![[1.0; FACES]])
    }

    /// These hands together with others.
    pub fn plus(&self, other: &Spread) -> Spread {
        let chance = |count: usize| {
            let least = count.saturating_sub(self.0.len() - 1);
            let most = count.min(other.0.len() - 1);
            let ways = other.0[least..=most].iter().zip(self.0[count - most..=count - least].iter().rev());
            // The floor keeps products of chances from becoming subnormal, which is slow.
            ways.fold([1e-15; FACES], |sum, (theirs, ours)| {
                std::array::from_fn(|face| sum[face] + ours[face] * theirs[face])
            })
        };
        Spread((0..self.0.len() + other.0.len() - 1).map(chance).collect())
    }

    /// What is left if each die that counts goes on counting with the chance `kept`.
    pub fn thinned(&self, kept: ByFace) -> Spread {
        let one = Spread(vec![kept.map(|chance| 1.0 - chance), kept]);
        let mut left = vec![ByFace::default(); self.0.len()];
        let mut survivors = Spread::nothing();
        for chance in &self.0 {
            for (sum, survivors) in left.iter_mut().zip(&survivors.0) {
                *sum = std::array::from_fn(|face| sum[face] + chance[face] * survivors[face]);
            }
            survivors = survivors.plus(&one);
        }
        Spread(left)
    }

    pub fn mean(&self) -> ByFace {
        let counts = self.0.iter().enumerate();
        counts.fold(ByFace::default(), |sum, (count, chance)| {
            std::array::from_fn(|face| sum[face] + count as f32 * chance[face])
        })
    }

    pub fn tail(&self) -> Tail {
        let mut tail = self.0.clone();
        let mut above = ByFace::default();
        for chance in tail.iter_mut().rev() {
            above = std::array::from_fn(|face| above[face] + chance[face]);
            *chance = above;
        }
        Tail(tail)
    }
}

impl Tail {
    /// The chance of at least `count` of the face with this rank.
    pub fn at_least(&self, count: i32, rank: usize) -> f32 {
        self.0.get(count.max(0) as usize).map_or(0.0, |chance| chance[rank].min(1.0))
    }
}
