//! The trained weights, and the tables that are made from them and a rule set.

use std::sync::OnceLock;

use parlour_grid::search::Side;
use parlour_grid::search::cpu::Avx2;

use crate::Rules;
use crate::crossings::CROSSINGS;
use crate::network::Network;
use crate::pattern::{Pattern, Threat};
use crate::shapes::Shapes;
use crate::tally::Tally;

/// The number of patterns, when the order of the four shapes is ignored.
pub const CLASSES: usize = 3_876;
/// The number of ways in which the two sides can have or lack each kind of threat.
pub(crate) const SITUATIONS: usize = 1 << 7;
/// Weights are this many times finer than the evaluation.
pub const PRECISION: i32 = 8;

/// The number of shapes.
pub const SHAPES: usize = 16;

// The weights are little-endian `i16`s. First come four for each class: its worth to the side to
// move and to the other, and its priority as the mover's own and as the enemy's.
/// Where the worth of each situation begins.
pub const BY_SITUATION: usize = 4 * CLASSES;
/// Where the priorities by side, best shape and crossings begin.
pub const BY_CROSSINGS: usize = BY_SITUATION + SITUATIONS;
/// Where the priorities by danger and both sides' best shapes begin.
const BY_SHAPES: usize = BY_CROSSINGS + 2 * SHAPES * CROSSINGS;
/// The number of weights.
pub const WEIGHTS: usize = BY_SHAPES + 2 * SHAPES * SHAPES;
const TRAINED: &[u8; 2 * WEIGHTS] = include_bytes!("weights.bin");

/// What the weights see of an empty point: each of these for the side to move, then for the other.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    /// The class of the pattern that a stone there would make.
    pub classes: [u16; 2],
    /// The threes and fours in line with the point that it would add to, under [`CROSSINGS`].
    pub crossings: [u8; 2],
}

impl Site {
    /// The three weights, besides those of its classes, that add to its priority.
    #[inline(always)]
    pub fn priority_weights(self, best_shapes: [u8; 2], is_in_danger: bool) -> [usize; 3] {
        let [own, enemy] = best_shapes.map(|shape| usize::from(shape) % SHAPES);
        let crossings = |side: usize| usize::from(self.crossings[side]) % CROSSINGS;
        [
            BY_CROSSINGS + own * CROSSINGS + crossings(0),
            BY_CROSSINGS + (SHAPES + enemy) * CROSSINGS + crossings(1),
            BY_SHAPES + (usize::from(is_in_danger) * SHAPES + own) * SHAPES + enemy,
        ]
    }
}

/// Reads little-endian `i16`s.
pub(crate) fn numbers(bytes: &[u8]) -> Vec<i16> {
    bytes.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes)).collect()
}

/// A pattern's number among the [`CLASSES`].
pub(crate) fn class(pattern: Pattern) -> usize {
    let mut shapes = pattern.shapes().map(|shape| shape as usize);
    shapes.sort_unstable();
    let [a, b, c, d] = shapes;
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

/// A power of two, so that a lookup needs no check.
pub(crate) const SLOTS: usize = CLASSES.next_power_of_two();

/// All that is looked up during play.
pub(crate) struct Tables {
    pub(crate) shapes: Shapes,
    /// The largest are made on the heap, since WebAssembly has a small stack.
    classes: Box<[u16; 1 << 16]>,
    rules: Rules,
    pub(crate) avx2: Option<Avx2>,
    /// For a side that is free, then for one that renju restricts.
    tallies: [[Tally; SLOTS]; 2],
    priorities: [[i16; 2]; SLOTS],
    best_shapes: [u8; SLOTS],
    weights: Box<[i16; WEIGHTS]>,
    /// A network in place of the one that ships.
    pub(crate) network: Option<&'static Network>,
}

impl Tables {
    /// The tables for the trained weights, made on first use.
    pub(crate) fn of(rules: Rules) -> &'static Self {
        static TABLES: [OnceLock<Box<Tables>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
        TABLES[rules as usize].get_or_init(|| Self::new(rules, &numbers(TRAINED)))
    }

    pub(crate) fn new(rules: Rules, weights: &[i16]) -> Box<Self> {
        let mut tables = Box::new(Self {
            shapes: Shapes::new(rules),
            classes: vec![0; 1 << 16].try_into().expect("the lengths match"),
            rules,
            avx2: Avx2::detect(),
            tallies: [[Tally::default(); _]; _],
            priorities: [[0; _]; _],
            best_shapes: [0; _],
            weights: weights.to_vec().try_into().expect("the lengths match"),
            network: None,
        });
        for pattern in (0..=u16::MAX).map(Pattern) {
            let class = class(pattern);
            tables.classes[usize::from(pattern.0)] = class as u16;
            if !pattern.shapes().is_sorted() {
                continue;
            }
            let [moving, waiting, own, enemy] = weights.as_chunks().0[class];
            tables.priorities[class] = [own, enemy];
            tables.best_shapes[class] = pattern.shape(3) as u8;
            for restricted in [false, true] {
                let threat = pattern.threat(restricted);
                let tally = &mut tables.tallies[usize::from(restricted)][class].0;
                if threat != Some(Threat::Suspect) {
                    *tally = [moving.into(), waiting.into(), 0, 0];
                }
                if let Some((lane, shift)) = threat.map(Tally::place) {
                    tally[lane] = 1 << shift;
                }
            }
        }
        tables
    }

    #[inline(always)]
    pub(crate) fn class(&self, pattern: Pattern) -> usize {
        usize::from(self.classes[usize::from(pattern.0)]) % SLOTS
    }

    /// What one point with this pattern adds to `side`'s tally.
    #[inline(always)]
    pub(crate) fn tally(&self, pattern: Pattern, side: Side) -> Tally {
        self.tallies[usize::from(self.rules.restricts(side))][self.class(pattern)]
    }

    /// How promising a move is, from what it makes and what it takes from the enemy.
    #[inline(always)]
    pub(crate) fn priority(&self, site: Site, is_in_danger: bool) -> i32 {
        let [own, enemy] = site.classes.map(|class| usize::from(class) % SLOTS);
        let [a, b, c] =
            site.priority_weights([self.best_shapes[own], self.best_shapes[enemy]], is_in_danger);
        [
            self.priorities[own][0],
            self.priorities[enemy][1],
            self.weights[a],
            self.weights[b],
            self.weights[c],
        ]
        .into_iter()
        .map(i32::from)
        .sum()
    }

    #[inline(always)]
    pub(crate) fn situation(&self, situation: usize) -> i32 {
        self.weights[BY_SITUATION + situation % SITUATIONS].into()
    }

    #[inline(always)]
    pub(crate) fn network(&self) -> &Network {
        self.network.unwrap_or_else(Network::trained)
    }
}
