//! What the trainers share.

use std::path::Path;
use std::{fs, io};

/// Writes a file through a rename, so that it is whole even if the run is stopped.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_added_extension("partial");
    fs::write(&partial, bytes)?;
    fs::rename(partial, path)
}

/// Adds `terms`, times `scale`, to `sums`.
#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * scale;
    }
}

/// Sums in eight lanes, since the compiler may not reorder a floating-point sum itself.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum()
}

/// Gradient descent in steps that are scaled by each weight's recent slopes.
#[derive(Debug)]
pub struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    /// For this many weights.
    pub fn new(weights: usize) -> Self {
        Self { means: vec![0.0; weights], squares: vec![1.0; weights] }
    }

    /// Moves each weight down its slope.
    #[inline(always)]
    pub fn step(&mut self, weights: &mut [f32], slopes: &[f32], rate: f32) {
        // These keep the averages of an unused weight from sinking into slow subnormals.
        const LEAST_SLOPE: f32 = 1e-12;
        const LEAST_SQUARE: f32 = 0.01;
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(averages) {
            *mean += 0.1 * (slope + LEAST_SLOPE - *mean);
            *square += 0.01 * (slope * slope + LEAST_SQUARE - *square);
            *weight -= rate * *mean / square.sqrt();
        }
    }
}
