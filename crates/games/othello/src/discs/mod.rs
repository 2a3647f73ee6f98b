//! The rules on bitboards. Bit 0 is a1, bit 7 is h1 and bit 63 is h8.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod portable;

use parlour_grid::search::cpu::Cpu;

pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;
pub(crate) const BESIDE_CORNERS: u64 = 0x42c3_0000_0000_c342;
/// Columns b to g: a run of discs that is kept to these cannot wrap round the board.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
/// How far apart neighbours are along a row, a column and the two diagonals.
const STEPS: [u64; 4] = [1, 8, 7, 9];

/// The discs of the side to move, and of the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Discs {
    pub(crate) own: u64,
    pub(crate) other: u64,
}

impl Discs {
    #[inline(always)]
    pub(crate) fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub(crate) fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    /// The same discs with the other side to move.
    #[inline(always)]
    pub(crate) fn passed(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The squares on which the side to move may place a disc.
    #[inline(always)]
    pub(crate) fn placements(self, cpu: impl Cpu) -> u64 {
        match cpu.avx2() {
            #[cfg(target_arch = "x86_64")]
            Some(proof) => avx2::placements(proof, self),
            _ => portable::placements(self),
        }
    }

    /// The empty squares beside the other side's discs, where the side to move may play one day.
    #[inline(always)]
    pub(crate) fn frontier(self) -> u64 {
        const LEFT: u64 = 0x0101_0101_0101_0101;
        let wide = self.other | self.other << 1 & !LEFT | (self.other & !LEFT) >> 1;
        (wide | wide << 8 | wide >> 8) & self.empty()
    }

    /// The discs that a disc on the empty `square` would turn; none if that is no move.
    #[inline(always)]
    pub(crate) fn flips(self, cpu: impl Cpu, square: u32) -> u64 {
        let rays = &RAYS[square as usize % 64];
        match cpu.avx2() {
            #[cfg(target_arch = "x86_64")]
            Some(proof) => avx2::flips(proof, self, rays),
            _ => portable::flips(self, rays),
        }
    }

    /// The discs after one on `square` has turned `flips`, as the next side sees them.
    #[inline(always)]
    pub(crate) fn flipped(self, square: u32, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own ^ flips ^ 1 << square }
    }

    /// The discs after the legal move `square`, as the next side sees them.
    #[inline(always)]
    pub(crate) fn after(self, cpu: impl Cpu, square: u32) -> Self {
        self.flipped(square, self.flips(cpu, square))
    }

    /// The score if the game ended here: the lead in discs, with empty squares to the winner.
    #[inline(always)]
    pub(crate) fn margin(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    #[inline(always)]
    pub(crate) fn key(self) -> u64 {
        let own = fold(self.own ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15);
        own ^ fold(self.other ^ 0x1319_8a2e_0370_7344, 0xd1b5_4a32_d192_ed03)
    }
}

/// Both halves of a wide product, so that every bit of `value` reaches every bit of the result.
#[inline(always)]
pub(crate) fn fold(value: u64, multiplier: u64) -> u64 {
    let product = u128::from(value) * u128::from(multiplier);
    product as u64 ^ (product >> 64) as u64
}

/// The squares in `set`, from a1 on.
#[inline(always)]
pub(crate) fn squares(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(square)
    })
}

/// The other squares of the two diagonals through `square`.
#[inline(always)]
pub(crate) fn diagonals(square: u32) -> [u64; 2] {
    let Rays { rising, falling } = &RAYS[square as usize % 64];
    [rising[2] | falling[2], rising[3] | falling[3]]
}

/// The squares that lie from one square to the edge, along each of the [`STEPS`].
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rays {
    rising: [u64; 4],
    falling: [u64; 4],
}

static RAYS: [Rays; 64] = {
    let mut all = [Rays { rising: [0; 4], falling: [0; 4] }; 64];
    let mut square = 0;
    while square < 64 {
        all[square as usize] = Rays {
            rising: [ray(square, 1, 0), ray(square, 0, 1), ray(square, -1, 1), ray(square, 1, 1)],
            falling: [
                ray(square, -1, 0),
                ray(square, 0, -1),
                ray(square, 1, -1),
                ray(square, -1, -1),
            ],
        };
        square += 1;
    }
    all
};

const fn ray(square: i32, right: i32, down: i32) -> u64 {
    match (square % 8 + right, square / 8 + down) {
        (column @ 0..8, row @ 0..8) => 1 << (row * 8 + column) | ray(row * 8 + column, right, down),
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use parlour_grid::search::cpu::{Avx2, Portable};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn both_kernels_agree_on_any_discs(taken: [u64; 3], colours: [u64; 2]) {
            for taken in [taken[0], taken[0] | taken[1], taken[0] | taken[1] | taken[2]] {
                let colours = colours[0] & (colours[1] | taken >> 1);
                let discs = Discs { own: taken & colours, other: taken & !colours };
                let placements = discs.placements(Portable);
                prop_assert_eq!(placements & taken, 0);
                for square in squares(discs.empty()) {
                    let flips = discs.flips(Portable, square);
                    prop_assert_eq!(flips != 0, placements >> square & 1 == 1);
                    if let Some(cpu) = Avx2::detect() {
                        prop_assert_eq!(discs.flips(cpu, square), flips);
                        prop_assert_eq!(discs.placements(cpu), placements);
                    }
                }
            }
        }
    }
}
