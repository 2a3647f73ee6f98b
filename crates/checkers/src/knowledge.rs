//! What the game tells a search.

use parlour_grid::search::{Evaluate, Selectivity, Tactics};

use crate::{Checkers, Move};

impl Evaluate for Checkers {
    /// A man is worth about 100.
    #[inline(always)]
    fn evaluate(&self) -> i32 {
        let [men, kings, enemy_men, enemy_kings] = self.position.groups();
        let count = |set: u64| set.count_ones() as i32;
        let lead =
            100 * (count(men) - count(enemy_men)) + 130 * (count(kings) - count(enemy_kings));
        let guards = count(men & 0xf) - count(enemy_men >> 31);
        lead + lead * (24 - count(self.position.own | self.position.enemy)) / 32 + 6 * guards
    }
}

impl Tactics for Checkers {
    const SELECTIVITY: Selectivity =
        Selectivity::new().with_extensions().with_reductions().with_probable_cuts(40);

    #[inline(always)]
    fn priority(&self, mv: Move, _: u32) -> i32 {
        1_000 * mv.captured().count_ones() as i32
    }

    #[inline(always)]
    fn is_forcing(&self) -> bool {
        self.position.must_capture()
    }
}
