use std::array;

use parlour_cards::Card;

use crate::counts::{Counts, Kind};
use crate::{Aces, AnalysisError, Rules};

/// How many cards of each kind a shoe holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stock([u32; Kind::COUNT]);

impl Stock {
    pub(crate) fn full(rules: Rules) -> Self {
        let mut stock = [0; Kind::COUNT];
        for card in Card::ALL {
            stock[Kind::of(card).index()] += rules.decks() as u32;
        }
        Self(stock)
    }

    pub(crate) fn take(mut self, kind: Kind) -> Result<Self, AnalysisError> {
        let held = &mut self.0[kind.index()];
        *held = held.checked_sub(1).ok_or(AnalysisError::NotInShoe(kind.rank()))?;
        Ok(self)
    }

    pub(super) fn difference(self, part: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] - part.0[index]))
    }

    pub(super) fn points(self, aces: Aces) -> u32 {
        Kind::all().map(|kind| self.0[kind.index()] * aces.lowest_points(kind)).sum()
    }

    pub(super) fn holds(&self, kind: Kind) -> u32 {
        self.0[kind.index()]
    }

    pub(super) fn left(&self, kind: Kind, out: Counts) -> u32 {
        self.0[kind.index()] - out.get(kind)
    }

    pub(super) fn size(&self, out: Counts) -> u32 {
        self.0.iter().sum::<u32>() - out.len()
    }

    /// The chance that the next card is of `kind`, once `out` has been dealt.
    pub(super) fn chance(&self, kind: Kind, out: Counts) -> f64 {
        f64::from(self.left(kind, out)) / f64::from(self.size(out).max(1))
    }

    /// Each kind that can come next once `out` has been dealt, with its chance.
    pub(crate) fn draws(self, out: Counts) -> impl Iterator<Item = (Kind, f64)> {
        let each = 1.0 / f64::from(self.size(out));
        let held = Kind::all().map(move |kind| (kind, self.left(kind, out)));
        held.filter(|&(_, left)| left > 0).map(move |(kind, left)| (kind, f64::from(left) * each))
    }
}
