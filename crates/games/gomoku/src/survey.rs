//! Every empty point's patterns, kept up to date as stones come and go.

use parlour_grid::search::cpu::Cpu;
use parlour_grid::search::{Side, with_cpu};
use parlour_grid::{Point, Size};

use crate::crossings;
use crate::lines::Lines;
use crate::pattern::Pattern;
use crate::point_set::{PointSet, SLOTS, STEPS, slot};
use crate::tally::Tally;
use crate::weights::Tables;
use crate::window::REACH;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Survey {
    pub(crate) lines: Lines,
    pub(crate) empty: PointSet,
    /// Blank where a stone stands.
    patterns: [[Pattern; 2]; SLOTS + 2 * MARGIN],
    totals: Totals,
}

/// The blank slots on each side of the board's, so that no step along a line leaves the array.
const MARGIN: usize = 33 * REACH as usize;

/// The places around a point that a stone on it can change.
const STAR: [usize; 8 * REACH as usize + 1] = {
    let (mut star, mut index) = ([MARGIN; _], 0);
    while index < 8 * REACH as usize {
        let (step, distance) = (STEPS[index / 2 % 4].unsigned_abs(), index / 8 + 1);
        star[index] =
            if index % 2 == 0 { MARGIN + step * distance } else { MARGIN - step * distance };
        index += 1;
    }
    star
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    tallies: [Tally; 2],
    /// Where each side would make a four or a five.
    fours: [PointSet; 2],
    threes: PointSet,
}

/// What a stone changed. Putting this back is quicker than working it out again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Replaced {
    totals: Totals,
    star: [[Pattern; 2]; STAR.len()],
}

impl Survey {
    pub(crate) fn new(size: Size, tables: &Tables) -> Self {
        let (lines, empty) = (Lines::new(size), size.points().collect());
        let mut survey =
            Self { lines, empty, patterns: [Default::default(); _], totals: Totals::default() };
        let mut tallies = Default::default();
        for point in size.points() {
            let patterns = Side::ALL.map(|side| survey.lines.pattern(&tables.shapes, point, side));
            survey.set(tables, &mut tallies, slot(point), patterns);
        }
        survey.totals.tallies = tallies;
        survey
    }

    #[inline(always)]
    pub(crate) fn pattern(&self, point: Point, side: Side) -> Pattern {
        self.patterns[MARGIN + slot(point)][side.index()]
    }

    #[inline(always)]
    pub(crate) fn tally(&self, side: Side) -> Tally {
        self.totals.tallies[side.index()]
    }

    /// The points on which `side` would make a four or a five, whether or not it may.
    #[inline(always)]
    pub(crate) fn fours(&self, side: Side) -> &PointSet {
        &self.totals.fours[side.index()]
    }

    /// The points on which either side would make a three of any kind, or better.
    #[inline(always)]
    pub(crate) fn threes(&self) -> &PointSet {
        &self.totals.threes
    }

    /// Each side's [`crossings`] at the empty `point`.
    #[inline(always)]
    pub(crate) fn crossings(&self, cpu: impl Cpu, point: Point) -> [u8; 2] {
        let around = &self.patterns[MARGIN + slot(point) - crossings::BEFORE..];
        crossings::count(cpu, around.first_chunk().expect("there is a margin"))
    }

    /// The tallies are passed apart so that they can stay in registers.
    #[inline(always)]
    fn set(&mut self, tables: &Tables, tallies: &mut [Tally; 2], slot: usize, new: [Pattern; 2]) {
        let old = std::mem::replace(&mut self.patterns[MARGIN + slot], new);
        self.totals.threes.set_slot(slot, new[0].has_three() | new[1].has_three());
        for side in Side::ALL {
            let (old, new) = (old[side.index()], new[side.index()]);
            tallies[side.index()].exchange(tables.tally(old, side), tables.tally(new, side));
            if old.has_four() != new.has_four() {
                self.totals.fours[side.index()].set_slot(slot, new.has_four());
            }
        }
    }

    pub(crate) fn put(&mut self, tables: &Tables, point: Point, side: Side) -> Replaced {
        let mut replaced = Replaced { totals: self.totals, star: [Default::default(); _] };
        let around = self.around(point);
        for (saved, place) in replaced.star.iter_mut().zip(STAR) {
            *saved = around[place];
        }
        with_cpu!(tables.avx2, |_cpu| self.add_stone(tables, point, side));
        replaced
    }

    #[inline(always)]
    fn add_stone(&mut self, tables: &Tables, point: Point, side: Side) {
        let mut tallies = self.totals.tallies;
        self.lines.toggle(point, side);
        self.empty.set(point, false);
        self.set(tables, &mut tallies, slot(point), Default::default());
        for (direction, step) in STEPS.into_iter().enumerate() {
            for (offset, window) in self.lines.gaps(point, direction, tables.shapes.reach()) {
                let gap = slot(point).wrapping_add_signed(step * offset as isize).min(SLOTS - 1);
                let old = self.patterns[MARGIN + gap];
                let new =
                    |side: Side| old[side.index()].with(direction, tables.shapes.of(window, side));
                self.set(tables, &mut tallies, gap, [new(Side::First), new(Side::Second)]);
            }
        }
        self.totals.tallies = tallies;
    }

    #[inline]
    pub(crate) fn take(&mut self, point: Point, side: Side, replaced: &Replaced) {
        let around = self.around(point);
        for (&saved, place) in replaced.star.iter().zip(STAR) {
            around[place] = saved;
        }
        self.lines.toggle(point, side);
        self.empty.set(point, true);
        self.totals = replaced.totals;
    }

    /// The patterns with `point`'s in the middle.
    #[inline(always)]
    fn around(&mut self, point: Point) -> &mut [[Pattern; 2]; 2 * MARGIN + 1] {
        self.patterns[slot(point)..].first_chunk_mut().expect("there is a margin")
    }
}
