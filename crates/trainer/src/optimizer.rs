//! From a layer's gradient to a change in its weights.

use liars_bots::parts::{Factor, add_product};

/// Keeps the moments of an idle weight from becoming subnormal, which is slow.
const SMALLEST_GRADIENT: f32 = 1e-12;

/// The state of one layer's optimizer.
pub enum Optimizer {
    /// For a hidden layer, with rows this long. It learns more from a round than Adam does.
    Muon { momentum: Vec<f32>, width: usize },
    /// For the outputs, whose gradients differ in scale.
    Adam { momentum: Vec<f32>, variance: Vec<f32> },
}

impl Optimizer {
    /// Takes step number `steps`, from 1.
    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32, steps: i32) {
        let slopes = gradient.iter().map(|slope| slope + SMALLEST_GRADIENT);
        match self {
            Optimizer::Muon { momentum, width } => {
                const ONE_MINUS_BETA: f32 = 0.05;
                const WEIGHT_DECAY: f32 = 0.05;
                let nesterov = |(momentum, slope): (&mut f32, f32)| {
                    *momentum += ONE_MINUS_BETA * (slope - *momentum);
                    *momentum + ONE_MINUS_BETA * (slope - *momentum)
                };
                let direction =
                    orthogonalized(momentum.iter_mut().zip(slopes).map(nesterov).collect(), *width);
                // This makes a step about as large as Adam's.
                let scale = 0.2 * ((weights.len() / *width).max(*width) as f32).sqrt();
                for (weight, slope) in weights.iter_mut().zip(direction) {
                    *weight -= rate * (scale * slope + WEIGHT_DECAY * *weight);
                }
            }
            Optimizer::Adam { momentum, variance } => {
                const BETA_1: f32 = 0.9;
                const BETA_2: f32 = 0.995;
                const WEIGHT_DECAY: f32 = 0.01;
                let stride = rate * (1.0 - BETA_2.powi(steps)).sqrt() / (1.0 - BETA_1.powi(steps));
                let moments = momentum.iter_mut().zip(variance);
                for ((weight, slope), (momentum, variance)) in weights.iter_mut().zip(slopes).zip(moments) {
                    *momentum += (1.0 - BETA_1) * (slope - *momentum);
                    *variance += (1.0 - BETA_2) * (slope * slope - *variance);
                    *weight -= stride * (*momentum / (variance.sqrt() + 1e-4) + WEIGHT_DECAY * *weight);
                }
            }
        }
    }
}

/// The matrix with its singular values brought near to 1, by Newton-Schulz iteration.
fn orthogonalized(mut matrix: Vec<f32>, width: usize) -> Vec<f32> {
    const TERMS: [f32; 3] = [3.4445, -4.775, 2.0315];
    let scaled = |cells: &[f32], by: f32| cells.iter().map(|cell| by * cell).collect::<Vec<f32>>();
    let norm = matrix.iter().map(|cell| cell * cell).sum::<f32>().sqrt() + 1e-7;
    matrix.iter_mut().for_each(|cell| *cell /= norm);
    (0..5).fold(matrix, |matrix, _| {
        let mut gram = vec![0.0; width * width];
        add_product(&mut gram, Factor::new(&matrix, width).transposed(), &matrix, width);
        let mut mix = scaled(&gram, TERMS[1]);
        let mut next = scaled(&matrix, TERMS[0]);
        add_product(&mut mix, Factor::new(&scaled(&gram, TERMS[2]), width), &gram, width);
        add_product(&mut next, Factor::new(&matrix, width), &mix, width);
        next
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weak_direction_is_given_as_much_weight_as_a_strong_one() {
        let mut matrix = vec![0.0; 3 * 16];
        matrix[0] = 100.0;
        matrix[16 + 1] = -10.0;
        matrix[32 + 2] = 1.0;
        let evened = orthogonalized(matrix.clone(), 16);
        for (before, after) in matrix.into_iter().zip(evened) {
            assert!(if before == 0.0 {
                after == 0.0
            } else {
                (0.6..1.3).contains(&(after * before.signum()))
            });
        }
    }
}
