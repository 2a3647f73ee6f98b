//! The expectation of a split, from the expectations of single hands.
//!
//! Each hand is played without regard to the others, so their draws leave its expectation alone.
//! All that matters is which of their second cards made a pair, since that decides how many hands
//! there are. "Not a pair card" is "any card" less "a pair card", which brings every case back to
//! one hand played from a shoe short of some pair cards.

use super::ByUpcard;

/// One hand's expectation when some other second cards all make pairs, times the chance of that.
#[derive(Clone, Copy)]
pub(super) struct Term<const N: usize> {
    /// Over every second card for this hand.
    pub(super) any: ByUpcard<N>,
    /// Over the second cards that do not make another pair.
    pub(super) unpaired: ByUpcard<N>,
}

impl<const N: usize> Term<N> {
    pub(super) const ZERO: Self = Self { any: ByUpcard::ZERO, unpaired: ByUpcard::ZERO };
}

/// How many terms a split into at most so many hands needs.
pub(super) fn terms_for(max_hands: usize) -> usize {
    2 * (max_hands - 2) + 1
}

/// The sum over all hands when splitting whenever possible. `terms` are by the number of other
/// second cards that make pairs.
pub(super) fn share<const N: usize>(terms: &[Term<N>]) -> ByUpcard<N> {
    Cases { terms, resplits: terms.len() / 2 }.after(0, 0)
}

struct Cases<'a, const N: usize> {
    terms: &'a [Term<N>],
    resplits: usize,
}

impl<const N: usize> Cases<'_, N> {
    /// The sum over every way to go on after so many second cards made pairs and so many did not.
    fn after(&self, paired: usize, unpaired: usize) -> ByUpcard<N> {
        let waiting = 2 + paired - unpaired;
        if waiting > 0 && paired < self.resplits {
            return self.after(paired + 1, unpaired) + self.after(paired, unpaired + 1);
        }
        let mut sum = ByUpcard::ZERO;
        if waiting > 0 {
            sum += self.term(paired, unpaired).any * waiting as f64;
        }
        if unpaired > 0 {
            sum += self.term(paired, unpaired - 1).unpaired * unpaired as f64;
        }
        sum
    }

    fn term(&self, paired: usize, unpaired: usize) -> Term<N> {
        if unpaired == 0 {
            return self.terms[paired];
        }
        let (either, pair) = (self.term(paired, unpaired - 1), self.term(paired + 1, unpaired - 1));
        Term { any: either.any - pair.any, unpaired: either.unpaired - pair.unpaired }
    }
}
