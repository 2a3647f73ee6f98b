//! The evaluation: a small neural network in whole numbers, added to a count of material.
//!
//! Each piece adds its row to the first layer. Those sums are clipped and multiplied in pairs, and
//! feed a hidden layer and an output that are chosen by the number of pieces on the board.

#[allow(unsafe_code)]
mod kernel;

use parlour_grid::search::cpu::Cpu;

use crate::position::Position;
use crate::square::{BITS, squares};

/// Sums in the first layer.
pub const WIDTH: usize = 256;
/// Their products, in pairs.
pub const PAIRS: usize = WIDTH / 2;
/// Units in the hidden layer.
pub const HIDDEN: usize = 16;
/// Stages of the game, each with its own hidden layer and output.
pub const STAGES: usize = 4;
/// Rows of the first layer: one for each bit of each group, and last the bias.
pub const ROWS: usize = 4 * BITS as usize + 1;

/// What a weight of one is stored as in the first layer, which clips its sums there.
pub const INPUT_ONE: i16 = 255;
/// What a weight of one is stored as in the hidden layer. None is over two, so no sum overflows.
pub const HIDDEN_ONE: i32 = 512;
/// What a hidden unit of one, or its bias, is held as.
pub const UNIT_ONE: i32 = (((INPUT_ONE as i32).pow(2) >> PAIR_SHIFT) * HIDDEN_ONE) >> UNIT_SHIFT;
/// What an output weight that is worth one point of evaluation is stored as.
pub const OUTPUT_ONE: i32 = 8;
const PAIR_SHIFT: u32 = 2;
const UNIT_SHIFT: u32 = 13;

const WORDS: usize = ROWS * WIDTH + STAGES * (HIDDEN * (PAIRS + 2) + 1);

pub(crate) static TRAINED: Network = Network::from_bytes(include_bytes!("../../data/network.bin"));

/// The weights.
#[derive(Debug)]
#[repr(C, align(64))]
pub struct Network {
    rows: [[i16; WIDTH]; ROWS],
    stages: [Stage; STAGES],
}

#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
struct Stage {
    weights: [[i16; PAIRS]; HIDDEN],
    biases: [i16; HIDDEN],
    outputs: [i16; HIDDEN],
    offset: i16,
}

/// The stage of the game with this many pieces left.
#[inline(always)]
pub const fn stage(pieces: u32) -> usize {
    (pieces > 6) as usize + (pieces > 10) as usize + (pieces > 16) as usize
}

/// The part of the evaluation that is not learned, which keeps lopsided positions in order.
#[inline(always)]
pub fn material(groups: [u64; 4]) -> i32 {
    let count = |group: usize| groups[group].count_ones() as i32;
    70 * (count(0) - count(2)) + 90 * (count(1) - count(3))
}

/// The row of the first layer for each piece of one group.
#[inline(always)]
pub fn rows(group: usize, set: u64) -> impl Iterator<Item = usize> {
    squares(set).map(move |square| group * BITS as usize + square.index() as usize)
}

/// Takes `N` little-endian numbers from the front of `bytes`.
const fn take<const N: usize>(bytes: &mut &[u8]) -> [i16; N] {
    let (mut words, mut word) = ([0; N], 0);
    while word < N {
        words[word] = i16::from_le_bytes([bytes[2 * word], bytes[2 * word + 1]]);
        word += 1;
    }
    *bytes = bytes.split_at(2 * N).1;
    words
}

const fn take_rows<const N: usize, const ROWS: usize>(bytes: &mut &[u8]) -> [[i16; N]; ROWS] {
    let (mut rows, mut row) = ([[0; N]; ROWS], 0);
    while row < ROWS {
        rows[row] = take(bytes);
        row += 1;
    }
    rows
}

impl Stage {
    const fn take(bytes: &mut &[u8]) -> Self {
        let (weights, biases, outputs) = (take_rows(bytes), take(bytes), take(bytes));
        let [offset] = take(bytes);
        Self { weights, biases, outputs, offset }
    }
}

impl Network {
    /// Reads little-endian `i16`s, in the order of the fields.
    pub const fn from_bytes(mut bytes: &[u8]) -> Self {
        assert!(bytes.len() == 2 * WORDS, "the file is for a network of another shape");
        let bytes = &mut bytes;
        let rows = take_rows(bytes);
        let stages =
            [Stage::take(bytes), Stage::take(bytes), Stage::take(bytes), Stage::take(bytes)];
        Self { rows, stages }
    }

    #[inline(always)]
    pub(crate) fn evaluate(&self, cpu: impl Cpu, position: &Position) -> i32 {
        let groups = position.groups();
        let pairs = self.first_layer(groups);
        let stage = &self.stages[stage((position.own | position.enemy).count_ones())];
        let sums = kernel::sums(cpu, &pairs, &stage.weights);
        let mut total = 0;
        for ((sum, bias), output) in sums.into_iter().zip(stage.biases).zip(stage.outputs) {
            let unit = ((sum >> UNIT_SHIFT) + i32::from(bias)).clamp(0, i16::MAX.into());
            total += unit * i32::from(output);
        }
        let learned = total / UNIT_ONE + i32::from(stage.offset);
        material(groups) + learned / OUTPUT_ONE
    }

    #[inline(always)]
    fn first_layer(&self, groups: [u64; 4]) -> [i16; PAIRS] {
        let mut sums = self.rows[ROWS - 1];
        for (group, set) in groups.into_iter().enumerate() {
            for row in rows(group, set) {
                for (sum, weight) in sums.iter_mut().zip(&self.rows[row]) {
                    *sum = sum.wrapping_add(*weight);
                }
            }
        }
        let mut pairs = [0; PAIRS];
        for (place, pair) in pairs.iter_mut().enumerate() {
            let clipped = |place: usize| sums[place].clamp(0, INPUT_ONE) as u16;
            *pair = (clipped(place).wrapping_mul(clipped(place + PAIRS)) >> PAIR_SHIFT) as i16;
        }
        pairs
    }
}
