//! A network that learns: backpropagation, and a running mean of its weights.

use liars_bots::parts::{Batch, Factor, LANES, Net, add_product};

use crate::optimizer::Optimizer;

/// A network, and what it has been told since its last step.
pub struct Trainable {
    pub net: Net,
    /// The rows of this round.
    pub batch: Batch,
    /// For each of them, the gradient of the loss by each output.
    pub errors: Vec<[f32; LANES]>,
    /// A running mean of `net`. Self-play circles round an equilibrium, and the mean lies nearer to it.
    pub mean: Net,
    gradient: Net,
    optimizers: Vec<Optimizer>,
    /// Each layer's weights, with a row for each output.
    transposed: Vec<Vec<f32>>,
    scratch: [Vec<f32>; 2],
    steps: i32,
}

impl Trainable {
    pub fn new(net: Net) -> Trainable {
        let zero = Net::new(net.shape, |_| 0.0);
        let optimizer = |(at, zeros): (usize, &Vec<f32>)| match at + 1 < net.layers.len() {
            true => Optimizer::Muon { momentum: zeros.clone(), width: net.shape.widths[at + 1] },
            false => Optimizer::Adam { momentum: zeros.clone(), variance: zeros.clone() },
        };
        let mut trainable = Trainable {
            batch: Batch::default(),
            errors: Vec::new(),
            mean: net.clone(),
            gradient: zero.clone(),
            optimizers: zero.layers.iter().enumerate().map(optimizer).collect(),
            transposed: zero.layers,
            scratch: Default::default(),
            steps: 0,
            net,
        };
        trainable.transpose();
        trainable
    }

    /// Adds the gradient of this round's errors to the coming step, and forgets the round.
    pub fn accumulate_gradient(&mut self) {
        let [errors, lower] = &mut self.scratch;
        errors.clear();
        errors.extend(self.errors.drain(..).flatten());
        for (at, gradient) in self.gradient.layers.iter_mut().enumerate().rev() {
            if errors.is_empty() {
                break;
            }
            let inputs = self.net.shape.widths[at];
            let width = self.net.shape.widths[at + 1];
            let below = if at == 0 { &self.batch.inputs } else { &self.batch.layers[at - 1] };
            let (weights, rest) = gradient.split_at_mut(inputs * width);
            let (shared, biases) = rest.split_at_mut(rest.len() - width);
            add_product(weights, Factor::new(below, inputs).transposed(), errors, width);
            // The biases and the shared inputs answer for each group's errors together.
            let mut rows = errors.chunks_exact(width);
            lower.clear();
            lower.resize(self.batch.groups.len() * width, 0.0);
            for (sum, &size) in lower.chunks_exact_mut(width).zip(&self.batch.groups) {
                rows.by_ref().take(size).for_each(|row| add(sum, row));
                add(biases, sum);
            }
            if at == 0 {
                add_product(
                    shared,
                    Factor::new(&self.batch.shared, self.net.shape.shared).transposed(),
                    lower,
                    width,
                );
            } else {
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
        self.batch.clear();
    }

    /// Moves the weights against the gradient. `mean` follows them over about `memory` steps.
    pub fn step(&mut self, rate: f32, memory: f32) {
        self.steps += 1;
        let follow = 1.0 / memory.min(1.0 + self.steps as f32 / 10.0);
        for (at, weights) in self.net.layers.iter_mut().enumerate() {
            self.optimizers[at].step(weights, &self.gradient.layers[at], rate, self.steps);
            self.gradient.layers[at].fill(0.0);
            for (mean, weight) in self.mean.layers[at].iter_mut().zip(weights) {
                *mean += follow * (*weight - *mean);
            }
        }
        self.transpose();
    }

    fn transpose(&mut self) {
        for (at, transposed) in self.transposed.iter_mut().enumerate().skip(1) {
            let inputs = self.net.shape.widths[at];
            let width = self.net.shape.widths[at + 1];
            for (input, row) in self.net.layers[at].chunks_exact(width).take(inputs).enumerate() {
                row.iter()
                    .enumerate()
                    .for_each(|(output, &weight)| transposed[output * inputs + input] = weight);
            }
        }
    }
}

fn add(sum: &mut [f32], row: &[f32]) {
    sum.iter_mut().zip(row).for_each(|(sum, cell)| *sum += cell);
}

#[cfg(test)]
mod tests {
    use liars_bots::parts::Shape;
    use rand::{Rng, SeedableRng, rngs::SmallRng};

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let mut rng = SmallRng::seed_from_u64(1);
        let net = Net::new(Shape { shared: 5, names: Vec::new, widths: &[7, 64, 32, LANES] }, |_| {
            rng.random_range(-0.3..0.3)
        });
        let inputs: Vec<f32> = (0..70).map(|_| rng.random_range(-1.0..1.0)).collect();
        // Two groups, of two rows and of five.
        let run = |net: &Net, batch: &mut Batch| {
            let group = |group: &[f32]| {
                batch.shared.extend(&group[..5]);
                batch.inputs.extend(&group[5..]);
                net.run(batch).to_vec()
            };
            [&inputs[..19], &inputs[19..59]].map(group).concat()
        };
        let loss = |net: &Net| {
            let outputs = run(net, &mut Batch::default());
            outputs.as_flattened().iter().map(|&output| f64::from(output).powi(2) / 2.0).sum::<f64>()
        };
        let mut trainable = Trainable::new(net.clone());
        trainable.errors = run(&net, &mut trainable.batch);
        trainable.accumulate_gradient();
        for (layer, gradient) in trainable.gradient.layers.iter().enumerate() {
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
