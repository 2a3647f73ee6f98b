//! The sets of cards on which the dealer can stand.

use rustc_hash::FxHashMap;

use crate::Rules;
use crate::analysis::{ByUpcard, Stock};
use crate::counts::Kind;
use crate::tally::Tally;

/// More than the dealer can ever hold.
pub(super) const MAX_CARDS: usize = 16;

/// What the sets of one term have in common. From the top down, in four bits each: their total
/// less 17, how many cards they hold, and how many of each kind from the ace up. So in order, terms
/// that differ only in their highest kind are neighbours.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Term(u64);

impl Term {
    const CARDS: usize = 4 * Kind::COUNT;
    const TOTAL: usize = Self::CARDS + 4;

    fn shift(kind: Kind) -> usize {
        Self::CARDS - 4 - 4 * kind.index()
    }

    fn plus(self, kind: Kind) -> Self {
        Self(self.0 + (1 << Self::CARDS) + (1 << Self::shift(kind)))
    }

    fn standing_on(self, total: u32) -> Self {
        Self(self.0 | u64::from(total - 17) << Self::TOTAL)
    }

    /// The same but for `kind`, whose cards it still counts among all.
    pub(super) fn forgetting(self, kind: Kind) -> Self {
        Self(self.0 & !(0xF << Self::shift(kind)))
    }

    pub(super) fn copies(self, kind: Kind) -> usize {
        (self.0 >> Self::shift(kind) & 0xF) as usize
    }

    pub(super) fn cards(self) -> usize {
        (self.0 >> Self::CARDS & 0xF) as usize
    }

    /// Its total less 17.
    pub(super) fn total(self) -> usize {
        (self.0 >> Self::TOTAL) as usize
    }
}

/// Each set of cards on which the dealer stands, in order, and how many orders of it there are.
pub(super) fn list<const N: usize>(
    rules: Rules,
    stock: Stock,
    upcards: [Kind; N],
) -> Vec<(Term, ByUpcard<N>)> {
    let (hits, mut endings) = (rules.dealer_hits(), Vec::new());
    let shown = |upcard: Kind| {
        let orders = ByUpcard(upcards.map(|other| f64::from(other == upcard)));
        (Term(0).plus(upcard), (Tally::default().plus(upcard, rules.aces()), orders))
    };
    let mut drawing = upcards.map(shown).to_vec();
    let mut next = FxHashMap::<Term, (Tally, ByUpcard<N>)>::default();
    while !drawing.is_empty() {
        for (held, (tally, orders)) in drawing.drain(..) {
            for kind in Kind::all().filter(|&kind| stock.holds(kind) > held.copies(kind) as u32) {
                let tally = tally.plus(kind, rules.aces());
                if !tally.is_bust() {
                    next.entry(held.plus(kind)).or_insert((tally, ByUpcard::ZERO)).1 += orders;
                }
            }
        }
        for (held, (tally, orders)) in next.drain() {
            if hits(tally) {
                drawing.push((held, (tally, orders)));
            } else if rules.casino().is_none() || !tally.is_two_card_21() {
                endings.push((held.standing_on(tally.total()), orders));
            }
        }
    }
    endings.sort_by_cached_key(|&(term, _)| term);
    endings
}
