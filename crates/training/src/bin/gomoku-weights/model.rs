//! The weights, and their fitting by gradient descent.
//!
//! Most classes of pattern are rare, so a class's weight is a sum of terms: one for each of its
//! shapes, one for each pair of them, and a small one of its own.

use parlour_gomoku::training::{self, CLASSES, PRECISION, SITUATIONS};
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

pub(crate) const POINTS_PER_LOGIT: f32 = 200.0;
const PRIORITY_PER_LOGIT: f32 = 400.0;

/// A class's four weights: its worth to the mover and to the other side, then the same for priority.
const ROLES: usize = 4;
const WEIGHTS: usize = ROLES * CLASSES + SITUATIONS;
const SHAPES: usize = 16;
/// Lesser shapes are everywhere, so that a weight for them would mostly measure the board's size.
const LEAST_SHAPE: usize = 4;
/// The weights' own terms come first, then those for pairs of shapes, then for single shapes.
const TERMS: usize = WEIGHTS + ROLES * SHAPES * (SHAPES + 1);

const BATCH: usize = 512;
const STEPS: usize = 2_000;
const FIRST_RATE: f32 = 0.006;
/// How hard a class's own term is pulled to zero in each role, in samples.
const DOUBT: [f32; ROLES] = [15.0, 15.0, 4.0, 4.0];

pub(crate) fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// One position, as the weights that it uses.
pub(crate) struct Sample {
    /// The weights that add up to its worth, and how often each counts.
    worth: Vec<(u16, u16)>,
    /// The mover's chance of winning.
    pub(crate) chance: f32,
    /// The two weights that add up to each move's priority, the best move first.
    moves: Vec<[u16; 2]>,
}

impl Sample {
    pub(crate) fn new(
        points: impl Iterator<Item = [usize; 2]>,
        situation: usize,
        chance: f32,
        moves: impl Iterator<Item = [usize; 2]>,
    ) -> Self {
        let weights = |classes: [usize; 2], role: usize| {
            [0, 1].map(|side| (ROLES * classes[side] + role + side) as u16)
        };
        let mut used: Vec<_> = points.flat_map(|classes| weights(classes, 0)).collect();
        used.push((ROLES * CLASSES + situation) as u16);
        used.sort_unstable();
        let worth = used.chunk_by(u16::eq).map(|run| (run[0], run.len() as u16)).collect();
        Self { worth, chance, moves: moves.map(|classes| weights(classes, 2)).collect() }
    }

    /// Adds to `slopes` the gradient of both cross-entropies. Returns the squared error of the
    /// chance, and the cross-entropy of the best move.
    fn learn(&self, weights: &[f32], slopes: &mut [f32]) -> [f32; 2] {
        let weight = |index: u16| weights[usize::from(index)];
        let logit = self.worth.iter().map(|&(index, count)| weight(index) * f32::from(count)).sum();
        let miss = logistic(logit) - self.chance;
        for &(index, count) in &self.worth {
            slopes[usize::from(index)] += miss * f32::from(count);
        }
        let odds = |&[own, enemy]: &[u16; 2]| (weight(own) + weight(enemy)).exp();
        let odds: Vec<_> = self.moves.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();
        for (place, (indices, odds)) in self.moves.iter().zip(&odds).enumerate() {
            for &index in indices {
                slopes[usize::from(index)] += odds / total - f32::from(place == 0);
            }
        }
        [miss * miss, -(odds[0] / total).ln()]
    }
}

pub(crate) struct Model {
    terms: Vec<f32>,
    /// Each weight with a term that is part of it.
    links: Vec<(usize, usize)>,
}

impl Model {
    pub(crate) fn new() -> Self {
        let mut links: Vec<_> = (ROLES * CLASSES..WEIGHTS).map(|index| (index, index)).collect();
        for (class, shapes) in training::class_shapes().into_iter().enumerate() {
            let shapes: Vec<_> =
                shapes.into_iter().map(usize::from).filter(|&shape| shape >= LEAST_SHAPE).collect();
            for role in 0..ROLES {
                let weight = ROLES * class + role;
                if role >= 2 || !shapes.is_empty() {
                    links.push((weight, weight));
                }
                for (place, &shape) in shapes.iter().enumerate() {
                    let term = |partner| WEIGHTS + ROLES * (SHAPES * partner + shape) + role;
                    let partners = shapes[..place].iter().chain([&SHAPES]);
                    links.extend(partners.map(|&partner| (weight, term(partner))));
                }
            }
        }
        Self { terms: vec![0.0; TERMS], links }
    }

    fn logits(&self) -> Vec<f32> {
        let mut weights = vec![0.0; WEIGHTS];
        self.links.iter().for_each(|&(weight, term)| weights[weight] += self.terms[term]);
        weights
    }

    /// The weights in the game's own units.
    pub(crate) fn weights(&self) -> Vec<i16> {
        let scaled = |(index, logit): (usize, f32)| {
            let is_priority = index < ROLES * CLASSES && index % ROLES >= 2;
            let unit =
                if is_priority { PRIORITY_PER_LOGIT } else { POINTS_PER_LOGIT * PRECISION as f32 };
            (logit * unit).round() as i16
        };
        self.logits().into_iter().enumerate().map(scaled).collect()
    }

    /// The mean errors of the chance and of the best move.
    pub(crate) fn errors(&self, samples: &[Sample]) -> [f32; 2] {
        let (weights, mut slopes) = (self.logits(), vec![0.0; WEIGHTS]);
        let errors = samples.iter().map(|sample| sample.learn(&weights, &mut slopes));
        let sums = errors.fold([0.0; 2], |sums, errors| [sums[0] + errors[0], sums[1] + errors[1]]);
        sums.map(|sum| sum / samples.len() as f32)
    }

    /// Steps scaled by each term's recent gradients, at a rate that falls to nothing.
    pub(crate) fn fit(&mut self, samples: &[Sample], rng: &mut Pcg64Mcg) {
        let steps = STEPS + 4 * samples.len() / BATCH;
        let batch_share = BATCH as f32 / samples.len() as f32;
        let (mut momenta, mut squares) = (vec![0.0_f32; TERMS], vec![1.0_f32; TERMS]);
        for step in 0..steps {
            let (weights, mut by_weight) = (self.logits(), vec![0.0; WEIGHTS]);
            for sample in samples.sample(rng, BATCH) {
                sample.learn(&weights, &mut by_weight);
            }
            let mut slopes = vec![0.0; TERMS];
            self.links.iter().for_each(|&(weight, term)| slopes[term] += by_weight[weight]);
            let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
            for (index, term) in self.terms.iter_mut().enumerate() {
                let doubt = if index < ROLES * CLASSES { DOUBT[index % ROLES] } else { 1.0 };
                let slope = slopes[index] + doubt * batch_share * *term;
                momenta[index] += 0.1 * (slope - momenta[index]);
                squares[index] += 0.01 * (slope * slope + 0.01 - squares[index]);
                *term -= rate * momenta[index] / squares[index].sqrt();
            }
        }
    }
}
