//! How promising a move is, in hundredths of a disc: how likely to pass the bar, and how soon proved.

use parlour_grid::search::cpu::Cpu;

use crate::children::Child;
use crate::discs::CORNERS;
use crate::lookahead::Lookahead;
use crate::network::DISC;

const PER_REPLY: i32 = -232;
const PER_FRONTIER_SQUARE: i32 = -40;
const IN_ODD_QUADRANT: i32 = 96;
const IN_CORNER: i32 = 144;

/// From this many empty squares on, an estimate looks one move further for every two more.
const LOOKING_AHEAD: u32 = 14;
const DEEPEST: u32 = 6;
/// Once a move looks this far above the bar, being better matters less than being quick.
const COMFORTABLE: i32 = 4 * DISC;
/// How far below and above the bar an estimate is worth making precise.
const HOPELESS: i32 = 8 * DISC;
const CERTAIN: i32 = 16 * DISC;

/// Mostly, how few replies the move leaves, now and later. A reply in a corner counts twice.
#[inline(always)]
pub(super) fn by_replies(child: &Child, odd_quadrants: u64) -> i32 {
    let replies = child.replies.count_ones() + (child.replies & CORNERS).count_ones();
    let is_in = |set: u64| (set >> child.square & 1) as i32;
    PER_REPLY * replies as i32
        + PER_FRONTIER_SQUARE * child.discs.frontier().count_ones() as i32
        + IN_ODD_QUADRANT * is_in(odd_quadrants)
        + IN_CORNER * is_in(CORNERS)
}

/// What the evaluation makes of the move.
#[inline(always)]
pub(super) fn by_estimate(
    cpu: impl Cpu,
    lookahead: &mut Lookahead,
    child: &Child,
    bar: i32,
) -> i32 {
    let depth = ((child.discs.empties() + 1).saturating_sub(LOOKING_AHEAD) / 2).min(DEEPEST);
    let window = (-bar * DISC - CERTAIN, -bar * DISC + HOPELESS);
    let value = -lookahead.value(cpu, child.discs, child.replies, depth, window);
    value - (value - bar * DISC - COMFORTABLE).max(0) / 2
        + PER_FRONTIER_SQUARE * child.discs.frontier().count_ones() as i32
}
