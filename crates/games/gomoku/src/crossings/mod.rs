//! How one threat would lead to the next.
//!
//! A stone that makes a two or better along a line improves the other points of that line. A
//! crossing is one of those, within three steps, on which its side has a three along another line.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;

use parlour_grid::search::cpu::Cpu;

use crate::pattern::{Pattern, THREE_OR_BETTER, TWO_OR_BETTER};
use crate::point_set::STEPS;

/// Counts stop at one less than this.
pub const CROSSINGS: usize = 8;

const REACH: usize = 3;
/// The slots from the top left of the square around a point to the point.
pub(crate) const BEFORE: usize = REACH * 32 + REACH;
/// The slots that hold that square.
const SPAN: usize = 2 * BEFORE + 2;

pub(crate) type Square = [[Pattern; 2]; SPAN];

/// Each side's crossings at the centre of `square`.
#[inline(always)]
pub(crate) fn count(cpu: impl Cpu, square: &Square) -> [u8; 2] {
    let [first, second] = match cpu.avx2() {
        #[cfg(target_arch = "x86_64")]
        Some(proof) => avx2::totals(proof, square),
        _ => totals(square),
    };
    [first.min(CROSSINGS as u8 - 1), second.min(CROSSINGS as u8 - 1)]
}

fn totals(square: &Square) -> [u8; 2] {
    let mut totals = [0; 2];
    for (direction, step) in STEPS.into_iter().enumerate() {
        let joins = 15 << (4 * direction);
        for side in (0..2).filter(|&side| square[BEFORE][side].0 & joins & TWO_OR_BETTER != 0) {
            for offset in [-3, -2, -1, 1, 2, 3] {
                let pattern = square[BEFORE.wrapping_add_signed(offset * step)][side];
                totals[side] += u8::from(pattern.0 & !joins & THREE_OR_BETTER != 0);
            }
        }
    }
    totals
}

#[cfg(test)]
mod tests {
    use parlour_grid::Notation;
    use parlour_grid::search::cpu::Avx2;
    use parlour_grid::search::{Side, with_cpu};

    use crate::Gomoku;
    use crate::lines::along;
    use crate::shape::Shape;

    #[test]
    fn the_count_is_that_of_a_walk_along_each_line() {
        let moves =
            "h8 h9 i8 g8 i10 j9 g10 a1 f9 b2 o15 a2 n14 b1 o13 j7 n13 k9 l15 l11 a4 g6 c3 e7";
        let game = Gomoku::default().parse_position(moves).unwrap();
        let mut counts = std::collections::HashSet::new();
        for (point, side) in
            game.survey.empty.iter().flat_map(|at| Side::ALL.map(|side| (at, side)))
        {
            let mut walked = 0;
            for direction in 0..4 {
                let improves =
                    game.survey.pattern(point, side).shape(direction) >= Shape::ClosedTwo;
                for (offset, _) in game.survey.lines.gaps(point, direction, 3) {
                    let other = game.survey.pattern(along(point, direction, offset), side);
                    walked += u8::from(improves && other.with(direction, Shape::Dead).has_three());
                }
            }
            let survey = &game.survey;
            for avx2 in [None, Avx2::detect()] {
                let counted = with_cpu!(avx2, |cpu| survey.crossings(cpu, point));
                assert_eq!(counted[side.index()], walked.min(7), "{point:?}");
            }
            counts.insert(walked);
        }
        assert!(counts.len() > 4);
    }
}
