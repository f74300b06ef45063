//! Numbers scaled to suit a network.

/// A yes or no as a feature.
pub fn flag(yes: bool) -> f32 {
    f32::from(u8::from(yes))
}

/// A chance as a feature from -1 to 1.
pub fn centered(chance: f32) -> f32 {
    2.0 * chance - 1.0
}

/// A chance as a feature that tells small ones apart: its log-odds, within about -2 and 2.
pub fn log_odds(chance: f32) -> f32 {
    const LEAST: f32 = 0.002;
    ((chance + LEAST) / (1.0 - chance + LEAST)).ln() / 3.0
}

/// A count that can be large, as a feature that cannot.
pub fn tamed(count: f32) -> f32 {
    2.0 * count / (2.0 + count.abs())
}
