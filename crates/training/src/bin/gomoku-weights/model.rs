//! The weights in floating point, and the gradient of one sample's errors.

use parlour_gomoku::training::{
    self, BY_SITUATION, HIDDEN, HIDDEN_ONE, HIDDEN_ROWS, INPUT_ONE, OUTPUT_ONE, OUTPUT_ROW,
    PRECISION, ROWS, SITUATION_ROWS, Site, WEIGHTS, WIDTH,
};
use parlour_training::{add_scaled, dot};

pub(crate) const POINTS_PER_LOGIT: f32 = 200.0;
const PRIORITY_PER_LOGIT: f32 = 400.0;
/// A class's four weights: its worth to the mover and to the other side, then the same for priority.
pub(crate) const ROLES: usize = 4;

pub(crate) fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// One position, as the weights see it.
pub(crate) struct Sample {
    /// The weights that add up to its plain worth, and how often each counts.
    pub(crate) worth: Box<[(u16, u16)]>,
    /// The points that the network reads.
    pub(crate) threes: Box<[Site]>,
    pub(crate) situation: usize,
    /// The mover's chance of winning.
    pub(crate) chance: f32,
    /// The moves to rank, the best first.
    pub(crate) moves: Box<[Site]>,
    pub(crate) is_in_danger: bool,
}

pub(crate) type Row = [f32; WIDTH];

/// The weights, or one number for each of them.
#[derive(Clone)]
pub(crate) struct Model {
    pub(crate) weights: Vec<f32>,
    pub(crate) rows: Vec<Row>,
}

/// Each class's best shape.
pub(crate) fn best_shapes() -> Vec<u8> {
    training::class_shapes().into_iter().map(|shapes| shapes[3]).collect()
}

impl Model {
    pub(crate) fn zero() -> Self {
        Self { weights: vec![0.0; WEIGHTS], rows: vec![[0.0; WIDTH]; ROWS] }
    }

    /// The plain weights and the network, in the game's own units.
    pub(crate) fn quantised(&self) -> [Vec<i16>; 2] {
        let weight = |(index, logit): (usize, &f32)| {
            let is_worth = match index {
                ..BY_SITUATION => index % ROLES < 2,
                _ => index < training::BY_CROSSINGS,
            };
            let unit =
                if is_worth { POINTS_PER_LOGIT * PRECISION as f32 } else { PRIORITY_PER_LOGIT };
            (logit * unit).round() as i16
        };
        let network = |(index, weight): (usize, &f32)| {
            let one = match index / WIDTH {
                HIDDEN_ROWS..OUTPUT_ROW => HIDDEN_ONE as f32,
                OUTPUT_ROW if index % WIDTH >= HIDDEN => POINTS_PER_LOGIT * OUTPUT_ONE as f32,
                _ => INPUT_ONE as f32,
            };
            (weight * one).round() as i16
        };
        [
            self.weights.iter().enumerate().map(weight).collect(),
            self.rows.as_flattened().iter().enumerate().map(network).collect(),
        ]
    }

    /// Adds to `slopes` the gradient of the chance's cross-entropy, and returns its squared error.
    #[inline(always)]
    pub(crate) fn learn_chance(&self, sample: &Sample, slopes: &mut Self) -> f32 {
        let mut totals = self.rows[SITUATION_ROWS + sample.situation];
        for site in &sample.threes {
            for (total, sum) in totals.iter_mut().zip(self.sums(site)) {
                *total += sum.max(0.0);
            }
        }
        let (biases, outputs) = self.rows[OUTPUT_ROW].split_at(HIDDEN);
        let mut logit = 0.0;
        let mut units = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            units[unit] = (biases[unit] + dot(&self.rows[HIDDEN_ROWS + unit], &totals)).max(0.0);
            logit += units[unit] * outputs[unit];
        }
        for &(index, count) in &sample.worth {
            logit += self.weights[usize::from(index)] * f32::from(count);
        }

        let miss = logistic(logit) - sample.chance;
        for &(index, count) in &sample.worth {
            slopes.weights[usize::from(index)] += miss * f32::from(count);
        }
        let mut by_total = [0.0; WIDTH];
        for unit in (0..HIDDEN).filter(|&unit| units[unit] > 0.0) {
            let by_unit = miss * outputs[unit];
            slopes.rows[OUTPUT_ROW][unit] += by_unit;
            slopes.rows[OUTPUT_ROW][HIDDEN + unit] += miss * units[unit];
            add_scaled(&mut slopes.rows[HIDDEN_ROWS + unit], &totals, by_unit);
            add_scaled(&mut by_total, &self.rows[HIDDEN_ROWS + unit], by_unit);
        }
        add_scaled(&mut slopes.rows[SITUATION_ROWS + sample.situation], &by_total, 1.0);
        for site in &sample.threes {
            let mut by_sum = self.sums(site);
            for (by_sum, by_total) in by_sum.iter_mut().zip(by_total) {
                *by_sum = if *by_sum > 0.0 { by_total } else { 0.0 };
            }
            for row in site.rows() {
                add_scaled(&mut slopes.rows[row], &by_sum, 1.0);
            }
        }
        miss * miss
    }

    /// Adds to `slopes` the gradient of the best move's cross-entropy, and returns that.
    #[inline(always)]
    pub(crate) fn learn_order(
        &self,
        sample: &Sample,
        best_shapes: &[u8],
        slopes: &mut Self,
    ) -> f32 {
        let indices = |site: &Site| {
            let [own, enemy] = site.classes.map(usize::from);
            let shapes = [best_shapes[own], best_shapes[enemy]];
            let [a, b, c] = site.priority_weights(shapes, sample.is_in_danger);
            [ROLES * own + 2, ROLES * enemy + 3, a, b, c]
        };
        let odds = |site| indices(site).iter().map(|&index| self.weights[index]).sum::<f32>().exp();
        let odds: Vec<_> = sample.moves.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();
        for (place, (site, odds)) in sample.moves.iter().zip(&odds).enumerate() {
            for index in indices(site) {
                slopes.weights[index] += odds / total - f32::from(place == 0);
            }
        }
        -(odds[0] / total).ln()
    }

    #[inline(always)]
    fn sums(&self, site: &Site) -> Row {
        let mut sums = [0.0; WIDTH];
        for row in site.rows() {
            add_scaled(&mut sums, &self.rows[row], 1.0);
        }
        sums
    }
}
