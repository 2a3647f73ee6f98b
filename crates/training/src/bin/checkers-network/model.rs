//! The network in floating point, with its gradient.

use parlour_checkers::training::{
    self, HIDDEN, HIDDEN_ONE, INPUT_ONE, OUTPUT_ONE, PAIRS, ROWS, STAGES, UNIT_ONE, WIDTH,
};
use parlour_training::{add_scaled, dot};
use rand::{Rng, RngExt};

/// Points of evaluation for an output of one.
const POINTS: f32 = 100.0;

/// A position, and its worth to the mover from -1 to 1.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) groups: [u64; 4],
    pub(crate) worth: f32,
}

/// The worth of an evaluation. The tails are long, so that won positions still differ.
#[inline(always)]
pub(crate) fn worth(points: f32) -> f32 {
    points / (points * points + POINTS * POINTS).sqrt()
}

/// The weights, or one number for each of them.
#[derive(Clone)]
pub(crate) struct Model {
    rows: Vec<[f32; WIDTH]>,
    stages: [Stage; STAGES],
}

#[derive(Clone, Copy)]
struct Stage {
    weights: [[f32; PAIRS]; HIDDEN],
    biases: [f32; HIDDEN],
    outputs: [f32; HIDDEN],
    offset: [f32; 1],
}

/// What one position makes of each layer.
struct Trace {
    clipped: [f32; WIDTH],
    pairs: [f32; PAIRS],
    units: [f32; HIDDEN],
    stage: usize,
    worth: f32,
}

impl Model {
    pub(crate) fn zero() -> Self {
        let stage =
            Stage { weights: [[0.0; _]; _], biases: [0.0; _], outputs: [0.0; _], offset: [0.0] };
        Self { rows: vec![[0.0; WIDTH]; ROWS], stages: [stage; STAGES] }
    }

    /// Small random weights but no outputs, so that the first games count material alone.
    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        let mut model = Self::zero();
        model.rows.as_flattened_mut().fill_with(|| rng.random_range(-0.1..0.1));
        model.rows[ROWS - 1].fill(0.3);
        for stage in &mut model.stages {
            stage.weights.as_flattened_mut().fill_with(|| rng.random_range(-0.15..0.15));
            stage.biases.fill(0.2);
        }
        model
    }

    /// Every run of weights in the file's order, with what the file stores for a weight of one.
    pub(crate) fn parts(&mut self) -> impl Iterator<Item = (&mut [f32], f32)> {
        let output_one = POINTS * OUTPUT_ONE as f32;
        let stages = self.stages.iter_mut().flat_map(move |stage| {
            [
                (stage.weights.as_flattened_mut(), HIDDEN_ONE as f32),
                (&mut stage.biases[..], UNIT_ONE as f32),
                (&mut stage.outputs[..], output_one),
                (&mut stage.offset[..], output_one),
            ]
        });
        [(self.rows.as_flattened_mut(), f32::from(INPUT_ONE))].into_iter().chain(stages)
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (weights, one) in self.clone().parts() {
            bytes.extend(weights.iter().flat_map(|w| ((w * one).round() as i16).to_le_bytes()));
        }
        bytes
    }

    /// The mean squared error over `samples`.
    pub(crate) fn error(&self, samples: &[Sample]) -> f32 {
        let error = |sample: &Sample| (self.forward(sample.groups).worth - sample.worth).powi(2);
        samples.iter().map(error).sum::<f32>() / samples.len() as f32
    }

    #[inline(always)]
    fn forward(&self, groups: [u64; 4]) -> Trace {
        let mut clipped = self.rows[ROWS - 1];
        for (group, set) in groups.into_iter().enumerate() {
            for row in training::rows(group, set) {
                add_scaled(&mut clipped, &self.rows[row], 1.0);
            }
        }
        for sum in &mut clipped {
            *sum = sum.clamp(0.0, 1.0);
        }
        let mut pairs = [0.0; PAIRS];
        for (place, pair) in pairs.iter_mut().enumerate() {
            *pair = clipped[place] * clipped[place + PAIRS];
        }
        let stage = training::stage(groups.iter().map(|set| set.count_ones()).sum());
        let Stage { weights, biases, outputs, offset } = &self.stages[stage];
        let mut units = *biases;
        for (unit, weights) in units.iter_mut().zip(weights) {
            *unit = (*unit + dot(&pairs, weights)).max(0.0);
        }
        let learned = POINTS * (dot(&units, outputs) + offset[0]);
        let worth = worth(training::material(groups) as f32 + learned);
        Trace { clipped, pairs, units, stage, worth }
    }

    /// Adds the slope of the sample's squared error to `gradient`, and returns that error.
    #[inline(always)]
    pub(crate) fn backward(&self, sample: &Sample, gradient: &mut Self) -> f32 {
        let Trace { clipped, pairs, units, stage, worth } = self.forward(sample.groups);
        let (error, room) = (worth - sample.worth, 1.0 - worth * worth);
        // One factor of `room` is left out, so that a confident mistake is still corrected.
        let slope = error * room.max(0.0).sqrt();
        let (stage, into) = (&self.stages[stage], &mut gradient.stages[stage]);
        into.offset[0] += slope;
        add_scaled(&mut into.outputs, &units, slope);
        let mut by_pair = [0.0; PAIRS];
        for unit in (0..HIDDEN).filter(|&unit| units[unit] > 0.0) {
            let by_unit = slope * stage.outputs[unit];
            into.biases[unit] += by_unit;
            add_scaled(&mut into.weights[unit], &pairs, by_unit);
            add_scaled(&mut by_pair, &stage.weights[unit], by_unit);
        }
        let mut by_sum = [0.0; WIDTH];
        for (place, by_pair) in by_pair.into_iter().enumerate() {
            let (left, right) = (clipped[place], clipped[place + PAIRS]);
            let through =
                |own: f32, other: f32| if (own > 0.0) & (own < 1.0) { other } else { 0.0 };
            by_sum[place] = by_pair * through(left, right);
            by_sum[place + PAIRS] = by_pair * through(right, left);
        }
        add_scaled(&mut gradient.rows[ROWS - 1], &by_sum, 1.0);
        for (group, set) in sample.groups.into_iter().enumerate() {
            for row in training::rows(group, set) {
                add_scaled(&mut gradient.rows[row], &by_sum, 1.0);
            }
        }
        error * error
    }
}
