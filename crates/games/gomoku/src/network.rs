//! The part of the evaluation that weighs the threats together: a small network in whole numbers.
//!
//! Each point on which either side has a three or better adds four rows of weights, and keeps the
//! sums that are positive. Their totals over the board, and the situation, feed one hidden layer.

use std::sync::LazyLock;

use parlour_grid::search::cpu::Cpu;
use parlour_grid::search::{Side, Weights, with_cpu};

use crate::Gomoku;
use crate::crossings::CROSSINGS;
use crate::pattern::Threat;
use crate::weights::{CLASSES, SITUATIONS, Site, numbers};

/// The weights in a row.
pub const WIDTH: usize = 32;
/// Units in the hidden layer.
pub const HIDDEN: usize = 16;
/// What a weight of one is stored as in the rows that points and situations select.
pub const INPUT_ONE: i32 = 128;
/// What it is stored as in the hidden layer. None is over two, so no sum overflows.
pub const HIDDEN_ONE: i32 = 512;
/// What an output weight that is worth one point of evaluation is stored as.
pub const OUTPUT_ONE: i32 = 16;

// The file is rows of little-endian `i16`s. First come two for each class: as the mover's, and as
// the enemy's.
/// The first of the rows for each side and count of crossings.
pub const CROSSING_ROWS: usize = 2 * CLASSES;
/// The first of the rows for each situation.
pub const SITUATION_ROWS: usize = CROSSING_ROWS + 2 * CROSSINGS;
/// The first of the rows for each hidden unit.
pub const HIDDEN_ROWS: usize = SITUATION_ROWS + SITUATIONS;
/// The last row: each hidden unit's bias, then each one's output weight.
pub const OUTPUT_ROW: usize = HIDDEN_ROWS + HIDDEN;
/// The number of rows.
pub const ROWS: usize = OUTPUT_ROW + 1;

pub(crate) static WEIGHTS: Weights = Weights::new("gomoku-network", include_bytes!("network.bin"));

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

pub(crate) struct Network {
    /// A power of two of them, so that a lookup needs no check.
    rows: Box<[Row; ROWS.next_power_of_two()]>,
}

impl Site {
    /// The rows of the network that it selects.
    #[inline(always)]
    pub fn rows(self) -> [usize; 4] {
        let class = |side: usize| 2 * usize::from(self.classes[side]) + side;
        let crossings =
            |side: usize| CROSSING_ROWS + side * CROSSINGS + usize::from(self.crossings[side]);
        [class(0), class(1), crossings(0), crossings(1)]
    }
}

impl Network {
    #[inline(always)]
    pub(crate) fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> =
            LazyLock::new(|| Network::new(&numbers(WEIGHTS.bytes())));
        &TRAINED
    }

    pub(crate) fn new(weights: &[i16]) -> Self {
        assert_eq!(weights.len(), ROWS * WIDTH, "the file is for a network of another shape");
        let mut rows: Vec<_> = weights.as_chunks().0.iter().copied().map(Row).collect();
        rows.resize(ROWS.next_power_of_two(), Row([0; _]));
        Self { rows: rows.try_into().unwrap_or_else(|_| unreachable!()) }
    }

    /// What it adds to the worth of `game` for the side to move.
    #[inline(never)]
    pub(crate) fn estimate(&self, game: &Gomoku) -> i32 {
        with_cpu!(game.tables.avx2, |cpu| self.output(&self.totals(cpu, game)))
    }

    #[inline(always)]
    fn row(&self, row: usize) -> &[i16; WIDTH] {
        &self.rows[row % self.rows.len()].0
    }

    #[inline(always)]
    fn totals(&self, cpu: impl Cpu, game: &Gomoku) -> [i16; WIDTH] {
        let mut totals = *self.row(SITUATION_ROWS + game.situation());
        let has_suspects = game.has(Side::First, Threat::Suspect);
        for point in game.survey.threes().iter() {
            let mut site = game.site(cpu, point);
            // The weights are from freestyle, where Black's forbidden points would be its best.
            if has_suspects && game.makes(point, Side::First, Threat::Suspect) {
                site.classes[game.turn.index()] = 0;
            }
            let [a, b, c, d] = site.rows();
            let [a, b, c, d] = [self.row(a), self.row(b), self.row(c), self.row(d)];
            for unit in 0..WIDTH {
                let sum = a[unit].wrapping_add(b[unit]).wrapping_add(c[unit]).wrapping_add(d[unit]);
                totals[unit] = totals[unit].saturating_add(sum.max(0));
            }
        }
        totals
    }

    #[inline(always)]
    fn output(&self, totals: &[i16; WIDTH]) -> i32 {
        let (biases, outputs) = self.row(OUTPUT_ROW).split_at(HIDDEN);
        let mut output = 0;
        for unit in 0..HIDDEN {
            let weights = self.row(HIDDEN_ROWS + unit).iter().zip(totals);
            let sum: i32 =
                weights.map(|(&weight, &total)| i32::from(weight) * i32::from(total)).sum();
            let value = (sum / HIDDEN_ONE + i32::from(biases[unit])).clamp(0, i16::MAX.into());
            output += value * i32::from(outputs[unit]) / INPUT_ONE;
        }
        output / OUTPUT_ONE
    }
}
