//! A small fully connected network.

mod product;

pub use product::{Factor, LANES, add_product};

/// A network of rectified layers, which maps each row of inputs to [`LANES`] outputs.
#[derive(Clone)]
pub struct Net {
    /// The width of the input, and then of each layer.
    pub widths: &'static [usize],
    /// For each layer, a row of weights for each of its inputs, and then a row of biases.
    pub layers: Vec<Vec<f32>>,
}

/// Rows on their way through a [`Net`]. They are kept, so that a trainer can go back through them.
#[derive(Default)]
pub struct Pass {
    /// The inputs, row after row.
    pub inputs: Vec<f32>,
    /// What each layer made of them.
    pub layers: Vec<Vec<f32>>,
}

impl Net {
    /// A network whose weights are drawn, in order, from `weight`, which is told the width of their input.
    pub fn new(widths: &'static [usize], mut weight: impl FnMut(usize) -> f32) -> Net {
        let layer = |pair: &[usize]| (0..(pair[0] + 1) * pair[1]).map(|_| weight(pair[0])).collect();
        Net { widths, layers: widths.windows(2).map(layer).collect() }
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote; `None` if that was a network of another size.
    pub fn from_bytes(widths: &'static [usize], bytes: &[u8]) -> Option<Net> {
        let mut weights = bytes.as_chunks().0.iter().map(|&weight| f32::from_le_bytes(weight));
        let net = Net::new(widths, |_| weights.next().unwrap_or(0.0));
        (net.layers.iter().map(|layer| size_of_val(&layer[..])).sum::<usize>() == bytes.len()).then_some(net)
    }

    /// The weights as little-endian floats.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.layers.iter().flatten().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// Runs the rows that have been added to `pass` since the last run, and gives their outputs.
    pub fn run<'a>(&self, pass: &'a mut Pass) -> &'a [[f32; LANES]] {
        debug_assert!(pass.inputs.len().is_multiple_of(self.widths[0]));
        pass.layers.resize_with(self.layers.len(), Vec::new);
        let (done, rows) = (pass.layers[0].len() / self.widths[1], pass.inputs.len() / self.widths[0]);
        let mut below = &pass.inputs[done * self.widths[0]..];
        for (at, (layer, cells)) in self.layers.iter().zip(&mut pass.layers).enumerate() {
            let (inputs, width) = (self.widths[at], self.widths[at + 1]);
            let (weights, biases) = layer.split_at(inputs * width);
            (done..rows).for_each(|_| cells.extend_from_slice(biases));
            let cells = &mut cells[done * width..];
            add_product(cells, Factor::new(below, inputs), weights, width);
            if at + 1 < self.layers.len() {
                cells.iter_mut().for_each(|cell| *cell = cell.max(0.0));
            }
            below = cells;
        }
        below.as_chunks().0
    }
}

impl Pass {
    /// Forgets every row.
    pub fn clear(&mut self) {
        self.inputs.clear();
        self.layers.iter_mut().for_each(Vec::clear);
    }
}
