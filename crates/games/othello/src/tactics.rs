//! What the generic search needs to know about Othello.

use parlour_grid::search::{Evaluate, PositionKey, Selectivity, Tactics, Unit};

use crate::children::Child;
use crate::discs::{BESIDE_CORNERS, CORNERS};
use crate::network::{DISC, TRAINED};
use crate::{Move, Othello};
use parlour_grid::search::with_cpu;

/// Nearer the horizon than this, the search of a move costs little more than its evaluation.
const WORTH_AN_ESTIMATE: u32 = 3;

/// The trained estimate of the final margin, in hundredths of a disc.
impl Evaluate for Othello {
    const UNIT: Unit = Unit::Pieces { one: "disc", many: "discs", worth: DISC };
    const DECISIVE: i32 = 16 * DISC;

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        let Self { discs, placements, .. } = *self;
        with_cpu!(self.avx2, |cpu| TRAINED.estimate(cpu, discs, placements))
    }
}

impl PositionKey for Othello {
    #[inline(always)]
    fn key(&self) -> u64 {
        self.discs.key() ^ self.turn.index() as u64
    }
}

impl Tactics for Othello {
    const SELECTIVITY: Selectivity =
        Selectivity::new().with_reductions().with_futility(130).with_probable_cuts(340);

    /// An estimate errs about three times as much with ten squares left as with fifty.
    #[inline(always)]
    fn uncertainty(&self) -> u32 {
        (4 + 3 * (64 - self.empties())).max(30)
    }

    #[inline(always)]
    fn priority(&self, mv: Move, depth: u32) -> i32 {
        let Some(square) = mv.square() else { return 0 };
        if depth < WORTH_AN_ESTIMATE {
            return 600 * (CORNERS >> square & 1) as i32
                - 300 * (BESIDE_CORNERS >> square & 1) as i32;
        }
        let discs = self.discs;
        with_cpu!(self.avx2, |cpu| {
            let Child { discs, replies, .. } = Child::new(cpu, discs, square);
            -4 * TRAINED.estimate(cpu, discs, replies) - DISC * replies.count_ones() as i32
        })
    }
}
