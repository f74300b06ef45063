//! The matrix product that all of a network's arithmetic comes down to.

use multiversion::{multiversion, target::target_cfg_f};

/// Every matrix's width is a multiple of this.
pub const LANES: usize = 16;

/// A matrix to multiply by, read in place either way round.
#[derive(Clone, Copy)]
pub struct Factor<'a> {
    cells: &'a [f32],
    row_step: usize,
    column_step: usize,
}

impl Factor<'_> {
    /// The matrix whose rows are `width` long.
    pub fn new(cells: &[f32], width: usize) -> Factor<'_> {
        Factor { cells, row_step: width, column_step: 1 }
    }

    /// The same matrix with its rows as columns.
    pub fn transposed(self) -> Self {
        Factor { row_step: self.column_step, column_step: self.row_step, ..self }
    }
}

/// Adds `left × right` to `sum`. The rows of `sum` and `right` are `width` long.
#[multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
pub fn add_product(sum: &mut [f32], left: Factor, right: &[f32], width: usize) {
    const FUSED: bool = target_cfg_f!(any(target_feature = "fma", target_arch = "aarch64"));
    // A tile is as large as the registers can hold.
    if target_cfg_f!(target_feature = "avx512f") && width.is_multiple_of(4 * LANES) {
        tiles::<4, FUSED>(sum, left, right, width);
    } else {
        tiles::<1, FUSED>(sum, left, right, width);
    }
}

#[inline(always)]
fn tiles<const WIDE: usize, const FUSED: bool>(sum: &mut [f32], left: Factor, right: &[f32], width: usize) {
    let rows = sum.len() / width;
    for column in (0..width).step_by(WIDE * LANES) {
        let mut row = 0;
        while row < rows {
            row += match rows - row {
                1 => tile::<1, WIDE, FUSED>(sum, left, right, width, row, column),
                2 | 3 => tile::<2, WIDE, FUSED>(sum, left, right, width, row, column),
                _ => tile::<4, WIDE, FUSED>(sum, left, right, width, row, column),
            };
        }
    }
}

/// Adds `HIGH` rows of `WIDE` blocks of the product, and gives the number of rows.
#[inline(always)]
fn tile<const HIGH: usize, const WIDE: usize, const FUSED: bool>(
    sum: &mut [f32],
    left: Factor,
    right: &[f32],
    width: usize,
    row: usize,
    column: usize,
) -> usize {
    let mut tile = [[[0.0f32; LANES]; WIDE]; HIGH];
    for (depth, line) in right.chunks_exact(width).enumerate() {
        let (blocks, _) = line[column..][..WIDE * LANES].as_chunks::<LANES>();
        let blocks: [[f32; LANES]; WIDE] = std::array::from_fn(|across| blocks[across]);
        let scales: [f32; HIGH] =
            std::array::from_fn(|down| left.cells[(row + down) * left.row_step + depth * left.column_step]);
        for (sums, scale) in tile.iter_mut().zip(scales) {
            for (across, sums) in sums.iter_mut().enumerate() {
                let (old, block) = (*sums, blocks[across]);
                *sums = std::array::from_fn(|lane| match FUSED {
                    true => scale.mul_add(block[lane], old[lane]),
                    false => scale * block[lane] + old[lane],
                });
            }
        }
    }
    for (down, sums) in tile.into_iter().enumerate() {
        let cells = &mut sum[(row + down) * width + column..][..WIDE * LANES];
        cells.iter_mut().zip(sums.as_flattened()).for_each(|(cell, added)| *cell += added);
    }
    HIGH
}
