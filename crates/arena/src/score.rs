/// A win in parts that any number of seats can share exactly, so that the order of the games cannot matter.
const PARTS: u64 = 27_720;

/// How one bot has fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    parts: u64,
    /// The games that it has played.
    pub games: u64,
    /// How many of them it forfeited.
    pub forfeits: u64,
}

impl Score {
    pub(crate) fn count(&mut self, bot: usize, game: &crate::Game) {
        self.games += 1;
        self.forfeits += u64::from(game.forfeits.iter().any(|&(faulty, _)| faulty == bot));
        if game.winners.contains(&bot) {
            self.parts += PARTS / game.winners.len() as u64;
        }
    }

    /// The games that it won. A tie shares one win.
    pub fn wins(&self) -> f64 {
        self.parts as f64 / PARTS as f64
    }

    /// Its share of the wins.
    pub fn win_rate(&self) -> f64 {
        self.wins() / self.games.max(1) as f64
    }

    /// The 95% Wilson interval of its win rate.
    pub fn interval(&self) -> (f64, f64) {
        const Z: f64 = 1.959_964;
        let games = self.games as f64;
        let rate = self.win_rate();
        let middle = self.wins() + Z * Z / 2.0;
        let reach = Z * (games * rate * (1.0 - rate) + Z * Z / 4.0).sqrt();
        let [low, high] = [middle - reach, middle + reach].map(|end| end / (games + Z * Z));
        (low.clamp(0.0, rate), high.clamp(rate, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let (low, high) = Score { parts: 81 * PARTS, games: 263, forfeits: 0 }.interval();
        assert!((low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4, "{low} to {high}");
        let (low, high) = Score { parts: 0, games: 20, forfeits: 0 }.interval();
        assert!(low == 0.0 && (high - 0.1611).abs() < 1e-4, "{low} to {high}");
    }
}
