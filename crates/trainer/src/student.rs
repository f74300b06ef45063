//! A network that learns: backpropagation and Adam.

use liars_bots::parts::{Factor, LANES, Net, Pass, add_product};

/// A network, and what it has been told since its last step.
pub struct Student {
    pub net: Net,
    /// The rows of this round.
    pub pass: Pass,
    /// For each of them, the gradient of the loss by each output.
    pub errors: Vec<[f32; LANES]>,
    /// A running mean of `net`. Self-play circles round an equilibrium, and the mean lies nearer to it.
    pub mean: Net,
    gradient: Net,
    momentum: Net,
    variance: Net,
    /// Each layer's weights, with a row for each output.
    transposed: Vec<Vec<f32>>,
    scratch: [Vec<f32>; 2],
    steps: i32,
}

impl Student {
    pub fn new(net: Net) -> Student {
        let zero = Net::new(net.widths, |_| 0.0);
        let mut student = Student {
            pass: Pass::default(),
            errors: Vec::new(),
            mean: net.clone(),
            gradient: zero.clone(),
            momentum: zero.clone(),
            variance: zero.clone(),
            transposed: zero.layers,
            scratch: Default::default(),
            steps: 0,
            net,
        };
        student.transpose();
        student
    }

    /// Adds the gradient of this round's errors to the coming step, and forgets the round.
    pub fn review(&mut self) {
        let [errors, lower] = &mut self.scratch;
        errors.clear();
        errors.extend(self.errors.drain(..).flatten());
        for (at, gradient) in self.gradient.layers.iter_mut().enumerate().rev() {
            if errors.is_empty() {
                break;
            }
            let (inputs, width) = (self.net.widths[at], self.net.widths[at + 1]);
            let below = if at == 0 { &self.pass.inputs } else { &self.pass.layers[at - 1] };
            let (weights, biases) = gradient.split_at_mut(inputs * width);
            add_product(weights, Factor::new(below, inputs).transposed(), errors, width);
            for row in errors.chunks_exact(width) {
                biases.iter_mut().zip(row).for_each(|(bias, error)| *bias += error);
            }
            if at > 0 {
                lower.clear();
                lower.resize(below.len(), 0.0);
                add_product(
                    lower,
                    Factor::new(errors, width),
                    &self.transposed[at][..inputs * width],
                    inputs,
                );
                lower
                    .iter_mut()
                    .zip(below)
                    .for_each(|(error, &cell)| *error = if cell > 0.0 { *error } else { 0.0 });
                std::mem::swap(errors, lower);
            }
        }
        self.pass.clear();
    }

    /// Moves the weights against the gradient. `mean` follows them over about `memory` steps.
    pub fn step(&mut self, rate: f32, memory: f32) {
        const MOMENTUM: f32 = 0.9;
        const VARIANCE: f32 = 0.995;
        const DECAY: f32 = 0.01;
        self.steps += 1;
        let stride = rate * (1.0 - VARIANCE.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        let follow = 1.0 / memory.min(1.0 + self.steps as f32 / 10.0);
        for (at, weights) in self.net.layers.iter_mut().enumerate() {
            let moments = self.momentum.layers[at].iter_mut().zip(&mut self.variance.layers[at]);
            let cells = weights.iter_mut().zip(&mut self.mean.layers[at]).zip(&mut self.gradient.layers[at]);
            for (((weight, mean), gradient), (momentum, variance)) in cells.zip(moments) {
                // The nudge keeps the moments of an idle weight from becoming subnormal, which is slow.
                let slope = std::mem::take(gradient) + 1e-12;
                *momentum += (1.0 - MOMENTUM) * (slope - *momentum);
                *variance += (1.0 - VARIANCE) * (slope * slope - *variance);
                *weight -= stride * (*momentum / (variance.sqrt() + 1e-4) + DECAY * *weight);
                *mean += follow * (*weight - *mean);
            }
        }
        self.transpose();
    }

    fn transpose(&mut self) {
        for (at, transposed) in self.transposed.iter_mut().enumerate().skip(1) {
            let (inputs, width) = (self.net.widths[at], self.net.widths[at + 1]);
            for (input, row) in self.net.layers[at].chunks_exact(width).take(inputs).enumerate() {
                row.iter()
                    .enumerate()
                    .for_each(|(output, &weight)| transposed[output * inputs + input] = weight);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng, rngs::SmallRng};

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let mut rng = SmallRng::seed_from_u64(1);
        let net = Net::new(&[7, 64, 32, LANES], |_| rng.random_range(-0.3..0.3));
        let inputs: Vec<f32> = (0..7 * 7).map(|_| rng.random_range(-1.0..1.0)).collect();
        let loss = |net: &Net| {
            let mut pass = Pass { inputs: inputs.clone(), ..Pass::default() };
            net.run(&mut pass)
                .as_flattened()
                .iter()
                .map(|&output| f64::from(output).powi(2) / 2.0)
                .sum::<f64>()
        };
        let mut student = Student::new(net.clone());
        student.pass.inputs = inputs.clone();
        student.errors = net.run(&mut student.pass).to_vec();
        student.review();
        for (layer, gradient) in student.gradient.layers.iter().enumerate() {
            for (at, &gradient) in gradient.iter().enumerate().step_by(37) {
                let nudged = |by: f32| {
                    let mut net = net.clone();
                    net.layers[layer][at] += by;
                    loss(&net)
                };
                let slope = (nudged(2e-4) - nudged(-2e-4)) / 4e-4;
                assert!((slope - f64::from(gradient)).abs() < 0.03, "layer {layer}: {slope} or {gradient}");
            }
        }
    }
}
