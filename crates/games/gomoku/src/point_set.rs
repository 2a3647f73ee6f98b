use std::ops::{BitAnd, BitOr, Sub};

use parlour_grid::{Point, Size};

const WORDS: usize = Size::MAX_SIDE as usize / 2;
/// One more than the highest [`slot`].
pub(crate) const SLOTS: usize = WORDS * 64;

/// A point's place in a flat array with 32 places to a row.
#[inline(always)]
pub(crate) fn slot(point: Point) -> usize {
    usize::from(point.row()) * 32 + usize::from(point.column())
}

/// How far apart the slots of neighbours are, in each direction.
pub(crate) const STEPS: [isize; 4] = [1, 32, 33, -31];

/// A set of points, two rows to a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PointSet([u64; WORDS]);

impl PointSet {
    #[inline(always)]
    pub(crate) fn set(&mut self, point: Point, is_in: bool) {
        self.set_slot(slot(point), is_in);
    }

    #[inline(always)]
    pub(crate) fn set_slot(&mut self, slot: usize, is_in: bool) {
        let (word, bit) = (&mut self.0[slot / 64], slot % 64);
        *word = *word & !(1 << bit) | u64::from(is_in) << bit;
    }

    #[inline(always)]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Point> {
        let filled = |filled, (index, &word)| filled | u32::from(word != 0) << index;
        let mut words: u32 = (0..WORDS).zip(&self.0).fold(0, filled);
        let (mut base, mut bits) = (0, 0_u64);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                if bits == 0 {
                    base = words.trailing_zeros() as usize;
                    bits = *self.0.get(base)?;
                    words &= words - 1;
                }
                let slot = base * 64 + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                Some(Point::new((slot % 32) as u8, (slot / 32) as u8))
            },
        )
    }

    /// The points within two of one of these, or three away along a line. Some are off the board.
    #[inline(always)]
    pub(crate) fn surroundings(&self) -> Self {
        // Three rows of margin; the six spare columns of each row take what spills sideways.
        let mut rows = [0_u32; 2 * WORDS + 6];
        for (pair, word) in rows[3..].chunks_exact_mut(2).zip(self.0) {
            pair.copy_from_slice(&[word as u32, (word >> 32) as u32]);
        }
        let mut spread = [0_u32; 2 * WORDS];
        for (row, spread) in spread.iter_mut().enumerate() {
            let near =
                rows[row + 1] | rows[row + 2] | rows[row + 3] | rows[row + 4] | rows[row + 5];
            let three_off = rows[row] | rows[row + 6];
            let far = three_off | rows[row + 3];
            *spread = near | near << 1 | near >> 1 | near << 2 | near >> 2;
            *spread |= three_off | far << 3 | far >> 3;
        }
        Self(std::array::from_fn(|word| {
            u64::from(spread[2 * word]) | u64::from(spread[2 * word + 1]) << 32
        }))
    }

    #[inline(always)]
    fn combine(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl FromIterator<Point> for PointSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        points.into_iter().for_each(|point| set.set(point, true));
        set
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, u64::bitand)
    }
}

impl BitOr for PointSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, u64::bitor)
    }
}

impl Sub for PointSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |kept, removed| kept & !removed)
    }
}
