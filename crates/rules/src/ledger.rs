use crate::Seat;

/// One line of a ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payment {
    /// Who pays.
    pub from: Seat,
    /// Who is paid.
    pub to: Seat,
    /// How much.
    pub amount: i64,
}

/// Payments that clear `balances`, fewer than there are players: the deepest debt pays the highest credit.
pub fn ledger(balances: &[i64]) -> Vec<Payment> {
    let mut left = balances.to_vec();
    let next = || {
        let from = (0..left.len()).min_by_key(|&seat| left[seat])?;
        let to = (0..left.len()).min_by_key(|&seat| -left[seat])?;
        let amount = Some(left[to].min(-left[from])).filter(|&amount| amount > 0)?;
        left[from] += amount;
        left[to] -= amount;
        Some(Payment { from, to, amount })
    };
    std::iter::from_fn(next).collect()
}
