//! The count with a row of the square in each vector. Left to itself, the compiler picks out the
//! lanes that matter one by one.

use std::arch::x86_64::{
    __m256i, _mm_add_epi16, _mm_cvtsi128_si32, _mm_shuffle_epi32, _mm256_add_epi16,
    _mm256_and_si256, _mm256_andnot_si256, _mm256_castsi256_si128, _mm256_extracti128_si256,
    _mm256_min_epu16, _mm256_set1_epi16, _mm256_set1_epi32, _mm256_setzero_si256,
};
use std::mem::transmute;

use parlour_connect::stones::DIRECTIONS;
use parlour_grid::search::cpu::Avx2;

use super::{BEFORE, REACH, Square, THREE_OR_BETTER, TWO_OR_BETTER};
use crate::pattern::Pattern;

const ROWS: usize = 2 * REACH + 1;
/// Both sides' patterns for eight points, which fill a vector.
const LANES: usize = 16;

/// For each lane of the square, the four bits of the direction that joins it to the centre.
const JOINS: [[u16; LANES]; ROWS] = {
    let mut joins = [[0; LANES]; ROWS];
    let mut index = 0;
    while index < 4 * ROWS {
        let (direction, offset) = (index / ROWS, (index % ROWS) as i8 - REACH as i8);
        let (right, down) = DIRECTIONS[direction];
        let row = &mut joins[(REACH as i8 + down * offset) as usize];
        let column = (REACH as i8 + right * offset) as usize;
        if offset != 0 {
            (row[2 * column], row[2 * column + 1]) = (15 << (4 * direction), 15 << (4 * direction));
        }
        index += 1;
    }
    joins
};

#[inline(always)]
pub(super) fn totals(_proof: Avx2, square: &Square) -> [u8; 2] {
    // SAFETY: an `Avx2` exists only on a processor that has AVX2.
    unsafe { vector_totals(square) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn vector_totals(square: &Square) -> [u8; 2] {
    let [first, second] = square[BEFORE].map(|pattern| u32::from(pattern.0 & TWO_OR_BETTER));
    let centre = _mm256_set1_epi32((first | second << 16) as i32);
    let (one, threes) = (_mm256_set1_epi16(1), _mm256_set1_epi16(THREE_OR_BETTER as i16));
    let mut counts = _mm256_setzero_si256();
    for (row, &joins) in JOINS.iter().enumerate() {
        let patterns: [[Pattern; 2]; LANES / 2] =
            *square[32 * row..].first_chunk().expect("the square has this row");
        // SAFETY: all three types are plain integers of one size, and any bits are valid in a vector.
        let (joins, patterns) = unsafe {
            (
                transmute::<[u16; LANES], __m256i>(joins),
                transmute::<[[Pattern; 2]; LANES / 2], __m256i>(patterns),
            )
        };
        let improves = _mm256_min_epu16(_mm256_and_si256(centre, joins), one);
        let crosses = _mm256_and_si256(patterns, _mm256_andnot_si256(joins, threes));
        counts = _mm256_add_epi16(counts, _mm256_min_epu16(improves, crosses));
    }
    let four = _mm_add_epi16(_mm256_castsi256_si128(counts), _mm256_extracti128_si256::<1>(counts));
    let two = _mm_add_epi16(four, _mm_shuffle_epi32::<0b1110>(four));
    let both = _mm_cvtsi128_si32(_mm_add_epi16(two, _mm_shuffle_epi32::<1>(two)));
    [both as u8, (both >> 16) as u8]
}
