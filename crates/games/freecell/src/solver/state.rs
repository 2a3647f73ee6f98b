//! A packed position, in which the order of the columns and of the cells does not count.

use parlour_solitaire::Table;
use parlour_solitaire::bits::{self, Home, each};

use crate::piles::{CELLS, COLUMNS, FOUNDATIONS};

/// What a card lies on when that is no card; a card is the index of its bit.
pub(super) const GROUND: u8 = 52;
/// A target that is not a column, and what a card lies on there.
pub(super) const CELL: u8 = 53;
/// The same for the foundations.
pub(super) const HOME: u8 = 54;

/// A card, with any on top of it, going to a column (from 0), a [`CELL`] or [`HOME`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) card: u8,
    /// Its column, or [`CELL`].
    pub(super) from: u8,
    pub(super) to: u8,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    /// What each card lies on, which alone tells positions apart.
    beneath: [u8; 64],
    /// The top card of each column, or [`GROUND`].
    pub(super) tops: [u8; 8],
    /// The cards of the run at the top of each column.
    pub(super) runs: [u64; 8],
    pub(super) heights: [u8; 8],
    pub(super) cells: u64,
    pub(super) free_cells: u8,
    pub(super) home: Home,
    /// The cards that lie on one that they build on.
    pub(super) linked: u64,
    /// The cards that this search has not moved.
    pub(super) unmoved: u64,
    /// Stands for `beneath`, among the states that come from one start.
    pub(super) fingerprint: u64,
}

/// A random number for each card and each thing to lie on.
static MARKS: [[u64; 64]; 64] = {
    let (mut marks, mut place) = ([[0; 64]; 64], 0);
    while place < 64 * 64 {
        let mut mark = (place as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mark = (mark ^ mark >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mark = (mark ^ mark >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        marks[place / 64][place % 64] = mark ^ mark >> 31;
        place += 1;
    }
    marks
};

pub(super) fn index(bit: u64) -> u8 {
    bit.trailing_zeros() as u8
}

/// The number of cards in the run from `base` to `top`.
#[inline]
pub(super) fn length(base: u8, top: u8) -> u8 {
    base / 4 - top / 4 + 1
}

#[inline]
pub(super) fn builds_on(card: u8, beneath: u8) -> bool {
    (card / 2 + 2 == beneath / 2) & (beneath < GROUND)
}

impl State {
    pub(super) fn new(table: &Table) -> Self {
        let mut state = Self {
            beneath: [HOME; 64],
            tops: [GROUND; 8],
            runs: [0; 8],
            heights: [0; 8],
            cells: 0,
            free_cells: CELLS.len() as u8,
            home: Home::new(table, FOUNDATIONS.start),
            linked: 0,
            unmoved: bits::ALL,
            fingerprint: 0,
        };
        for pile in COLUMNS.chain(CELLS) {
            for card in table.cards(pile).iter().map(|&card| index(bits::bit(card))) {
                let to = target_of(pile);
                if to != CELL && !builds_on(card, state.place(to)) {
                    state.runs[usize::from(to)] = 0;
                }
                state.put(card, card, 1 << card, to);
            }
        }
        state
    }

    #[inline]
    pub(super) fn beneath(&self, card: u8) -> u8 {
        self.beneath[usize::from(card % 64)]
    }

    /// The fingerprint that a step will leave.
    #[inline]
    pub(super) fn fingerprint_after(&self, Step { card, to, .. }: Step) -> u64 {
        let mark = |place: u8| MARKS[usize::from(card % 64)][usize::from(place % 64)];
        self.fingerprint ^ mark(self.beneath(card)) ^ mark(self.place(to))
    }

    #[inline(always)]
    pub(super) fn play(&mut self, step @ Step { card, from, to }: Step) {
        self.fingerprint = self.fingerprint_after(step);
        let (mut top, mut run) = (card, 1 << card);
        if from == CELL {
            self.cells ^= run;
            self.free_cells += 1;
        } else {
            let (from, beneath) = (usize::from(from % 8), self.beneath(card));
            top = std::mem::replace(&mut self.tops[from], beneath);
            // The cards on top of it in a run are lower, and so are their bits.
            run = self.runs[from] & ((2 << card) - 1);
            self.heights[from] -= length(card, top);
            self.runs[from] = self.runs[from] ^ run | 1 << beneath & bits::ALL;
            let mut lowest = (self.runs[from] | 1).ilog2() as u8;
            while (self.linked & self.runs[from]) >> lowest & 1 != 0 {
                lowest = self.beneath(lowest);
                self.runs[from] |= 1 << lowest;
            }
        }
        self.unmoved &= !run;
        self.put(card, top, run, to);
    }

    #[inline(always)]
    fn put(&mut self, base: u8, top: u8, run: u64, to: u8) {
        let beneath = match to {
            HOME => {
                self.home = self.home.toggle(run);
                HOME
            }
            CELL => {
                self.cells |= run;
                self.free_cells -= 1;
                CELL
            }
            column => {
                let column = usize::from(column % 8);
                self.runs[column] |= run;
                self.heights[column] += length(base, top);
                std::mem::replace(&mut self.tops[column], top)
            }
        };
        self.beneath[usize::from(base % 64)] = beneath;
        self.linked = self.linked & !(1 << base) | u64::from(builds_on(base, beneath)) << base;
    }

    /// What a card that goes to `to` will lie on.
    #[inline]
    pub(super) fn place(&self, to: u8) -> u8 {
        if to < GROUND { self.tops[usize::from(to % 8)] } else { to }
    }

    /// The top cards of the columns.
    #[inline]
    pub(super) fn exposed(&self) -> u64 {
        self.tops.iter().fold(0, |cards, top| cards | 1 << top) & bits::ALL
    }

    /// The column that a card is the top of, or else [`CELL`].
    #[inline]
    pub(super) fn holder(&self, card: u8) -> u8 {
        // Finds the byte that equals the card, all eight at once.
        const ONES: u64 = u64::from_le_bytes([1; 8]);
        let differences = u64::from_le_bytes(self.tops) ^ (ONES * u64::from(card));
        let equal = differences.wrapping_sub(ONES) & !differences & ONES << 7;
        if equal == 0 { CELL } else { index(equal) / 8 }
    }

    /// The column whose top run holds this card, given as its bit.
    #[inline]
    pub(super) fn run_holder(&self, card: u64) -> usize {
        (0..)
            .zip(self.runs)
            .map(|(column, run)| column * usize::from(run & card != 0))
            .sum::<usize>()
            % 8
    }

    /// The next safe move home, if there is one.
    #[inline(always)]
    pub(super) fn safe_step(&self) -> Option<Step> {
        let ready = (self.exposed() | self.cells) & self.home.wanted();
        let card = index(each(ready & self.home.safe()).next()?);
        Some(Step { card, from: self.holder(card), to: HOME })
    }
}

fn target_of(pile: usize) -> u8 {
    if COLUMNS.contains(&pile) { (pile - COLUMNS.start) as u8 } else { CELL }
}
