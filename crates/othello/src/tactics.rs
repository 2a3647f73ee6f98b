//! What the generic search needs to know about Othello.

use parlour_grid::search::{Evaluate, PositionKey, Selectivity, Tactics};

use crate::discs::CORNERS;
use crate::game::with_cpu;
use crate::{Move, Othello};

/// The estimate is of the final margin, in hundredths of a disc.
impl Evaluate for Othello {
    #[inline(always)]
    fn evaluate(&self) -> i32 {
        const DIAGONAL_TO_CORNERS: u64 = 0x0042_0000_0000_4200;
        let discs = self.discs;
        let replies = with_cpu!(self.avx2, |cpu| discs.passed().placements(cpu));
        let lead = |own: u64, other: u64| own.count_ones() as i32 - other.count_ones() as i32;
        let open = discs.empty() & CORNERS;
        let risky = (open << 9 | open << 7 | open >> 7 | open >> 9) & DIAGONAL_TO_CORNERS;
        100 * lead(self.placements, replies)
            + 900 * lead(discs.own & CORNERS, discs.other & CORNERS)
            - 500 * lead(discs.own & risky, discs.other & risky)
    }
}

impl PositionKey for Othello {
    #[inline(always)]
    fn key(&self) -> u64 {
        self.discs.key() ^ self.turn.index() as u64
    }
}

impl Tactics for Othello {
    const SELECTIVITY: Selectivity = Selectivity::new();

    #[inline(always)]
    fn priority(&self, mv: Move, _depth: u32) -> i32 {
        mv.square().map_or(0, |square| 1000 * (CORNERS >> square & 1) as i32)
    }
}
