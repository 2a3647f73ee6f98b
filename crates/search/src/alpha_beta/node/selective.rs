//! The short cuts that a selective search takes.

use super::{Frame, Searcher};
use crate::cpu::Cpu;
use crate::score::is_decided;
use crate::{Evaluator, MAX_ESTIMATE, PositionKey, Selectivity, Tactics};

impl<G: PositionKey + Tactics, E: Evaluator<G>> Searcher<'_, G, E> {
    /// A bound that is likely enough to stand in for the search of a quiet position.
    #[inline(always)]
    pub(super) fn short_cut(
        &mut self,
        cpu: impl Cpu,
        frame: Frame,
        selectivity: Selectivity,
    ) -> Option<i32> {
        let futility = selectivity.futility.filter(|_| frame.depth <= 3);
        let probable = selectivity.probable_cuts.filter(|_| frame.depth >= 3);
        if frame.is_principal() || is_decided(frame.beta) || futility.or(probable).is_none() {
            return None;
        }
        let estimate = self.estimate();
        let percent = self.game.uncertainty().min(10_000) as i32;
        let scaled = |margin: i32| margin.clamp(0, MAX_ESTIMATE) * percent / 100;
        if let Some(margin) = futility {
            let margin = scaled(margin) * frame.depth as i32;
            if estimate - margin >= frame.beta {
                return Some(estimate - margin);
            } else if estimate + 2 * margin <= frame.alpha {
                return Some(estimate + 2 * margin);
            }
        }
        let margin = scaled(probable?);
        // The same parity, since many evaluations favour whoever moved last.
        let depth = frame.depth / 4 * 2 + frame.depth % 2;
        let is_high = estimate >= frame.beta;
        let beta = if is_high { frame.beta + margin } else { frame.beta - margin };
        if is_decided(beta) {
            return None;
        }
        let value = self.search(cpu, Frame { depth, alpha: beta - 1, beta, ..frame });
        (is_high == (value >= beta)).then_some(if is_high { frame.beta } else { frame.alpha })
    }
}

/// How many plies to take from the search of a move that has `tried` others before it.
#[inline(always)]
pub(in crate::alpha_beta) fn reduction(depth: u32, tried: usize, is_principal: bool) -> u32 {
    if tried < 2 {
        return 0;
    }
    let plies = 1 + depth.ilog2() * tried.ilog2() / 4;
    (plies - u32::from(is_principal)).min(depth - 2)
}
