//! Adam, over random batches.
//!
//! Most classes of pattern are rare, so a class's weight is a sum of terms: one for each of its
//! shapes, one for each pair of them, and a small one of its own.

use parlour_gomoku::search::cpu::Avx2;
use parlour_gomoku::search::with_cpu;
use parlour_gomoku::training::{
    self, BY_SITUATION, CROSSING_ROWS, HIDDEN, HIDDEN_ROWS, OUTPUT_ROW, ROWS, SHAPES, WEIGHTS,
    WIDTH,
};
use parlour_training::{Adam, add_scaled};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::model::{Model, ROLES, Sample, best_shapes};

const BATCH: usize = 1024;
/// Lesser shapes are everywhere, so that a weight for them would mostly measure the board's size.
pub(crate) const LEAST_SHAPE: u8 = 4;
/// The terms that classes share, which follow the model's own.
const SHARED: usize = SHAPES * (SHAPES + 1);
/// How hard a class's own terms are pulled to zero, in samples: for worth, priority and the network.
const DOUBT: [f32; 3] = [30.0, 4.0, 10.0];
/// The whole-number network has no room for larger weights.
const LARGEST_WEIGHT: f32 = 1.99;

pub(crate) struct Optimiser {
    terms: Model,
    adam: [Adam; 2],
    /// Each class with a shared term that is part of it.
    links: Vec<(usize, usize)>,
    best_shapes: Vec<u8>,
}

impl Optimiser {
    /// Small random weights but no outputs, so that the first games see only wins and losses.
    pub(crate) fn new(rng: &mut impl Rng) -> Self {
        let mut links = Vec::new();
        for (class, shapes) in training::class_shapes().into_iter().enumerate() {
            let shapes: Vec<_> =
                shapes.into_iter().filter(|&shape| shape >= LEAST_SHAPE).map(usize::from).collect();
            for (place, &shape) in shapes.iter().enumerate() {
                let partners = shapes[..place].iter().chain([&SHAPES]);
                links.extend(partners.map(|&partner| (class, SHAPES * partner + shape)));
            }
        }
        let mut terms = Model::zero();
        terms.weights.resize(WEIGHTS + ROLES * SHARED, 0.0);
        terms.rows.resize(ROWS + 2 * SHARED, [0.0; _]);
        terms.rows[CROSSING_ROWS..].as_flattened_mut().fill_with(|| rng.random_range(-0.1..0.1));
        terms.rows[OUTPUT_ROW][HIDDEN..].fill(0.0);
        let adam = [terms.weights.len(), terms.rows.len() * WIDTH].map(Adam::new);
        Self { terms, adam, links, best_shapes: best_shapes() }
    }

    #[inline(always)]
    pub(crate) fn model(&self) -> Model {
        let (weights, shared_weights) = self.terms.weights.split_at(WEIGHTS);
        let (rows, shared_rows) = self.terms.rows.split_at(ROWS);
        let mut model = Model { weights: weights.to_vec(), rows: rows.to_vec() };
        for &(class, term) in &self.links {
            let into = &mut model.weights.as_chunks_mut::<ROLES>().0[class];
            add_scaled(into, &shared_weights.as_chunks().0[term], 1.0);
            for side in 0..2 {
                add_scaled(&mut model.rows[2 * class + side], &shared_rows[2 * term + side], 1.0);
            }
        }
        model
    }

    /// The mean errors of the chance and of the best move.
    pub(crate) fn errors(&self, samples: &[Sample]) -> [f32; 2] {
        let sums = self.gradient(&self.model(), samples.iter(), &mut Model::zero());
        sums.map(|sum| sum / samples.len() as f32)
    }

    /// Fits about `count` random picks from `samples`, at a rate that falls from `rate` to nothing.
    pub(crate) fn fit(&mut self, samples: &[Sample], count: usize, rate: f32, rng: &mut impl Rng) {
        let steps = count.div_ceil(BATCH);
        for left in (1..=steps).rev() {
            let batch: Vec<_> = (0..BATCH).filter_map(|_| samples.choose(rng)).collect();
            let (rate, share) =
                (rate * left as f32 / steps as f32, BATCH as f32 / samples.len() as f32);
            let this = &mut *self;
            with_cpu!(Avx2::detect(), |_cpu| this.step(&batch, share, rate));
        }
    }

    #[inline(always)]
    fn gradient<'a>(
        &self,
        model: &Model,
        samples: impl Iterator<Item = &'a Sample>,
        slopes: &mut Model,
    ) -> [f32; 2] {
        let mut errors = [0.0; 2];
        for sample in samples {
            errors[0] += model.learn_chance(sample, slopes);
            errors[1] += model.learn_order(sample, &self.best_shapes, slopes);
        }
        errors
    }

    /// `share` is the part of all the samples that a batch holds.
    #[inline(always)]
    fn step(&mut self, batch: &[&Sample], share: f32, rate: f32) {
        let mut slopes = Model {
            weights: vec![0.0; self.terms.weights.len()],
            rows: vec![[0.0; _]; self.terms.rows.len()],
        };
        self.gradient(&self.model(), batch.iter().copied(), &mut slopes);
        let (weights, shared_weights) = slopes.weights.split_at_mut(WEIGHTS);
        let (rows, shared_rows) = slopes.rows.split_at_mut(ROWS);
        for &(class, term) in &self.links {
            let into = &mut shared_weights.as_chunks_mut::<ROLES>().0[term];
            add_scaled(into, &weights.as_chunks().0[class], 1.0);
            for side in 0..2 {
                add_scaled(&mut shared_rows[2 * term + side], &rows[2 * class + side], 1.0);
            }
        }
        for (index, slope) in weights[..BY_SITUATION].iter_mut().enumerate() {
            *slope += DOUBT[index % ROLES / 2] * share * self.terms.weights[index];
        }
        for (slopes, terms) in rows[..CROSSING_ROWS].iter_mut().zip(&self.terms.rows) {
            add_scaled(slopes, terms, DOUBT[2] * share);
        }
        self.adam[0].step(&mut self.terms.weights, &slopes.weights, rate);
        self.adam[1].step(self.terms.rows.as_flattened_mut(), slopes.rows.as_flattened(), rate);
        for weight in self.terms.rows[HIDDEN_ROWS..OUTPUT_ROW].as_flattened_mut() {
            *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}
