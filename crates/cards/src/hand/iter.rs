use alloc::boxed::Box;
use core::{fmt, slice};

use super::list::Nodes;
use crate::Card;

/// The cards of a [`Hand`](crate::Hand), in order.
///
/// A backend of your own makes one [from a slice](Self::from), or from any iterator with
/// [`new`](Self::new).
pub struct HandIter<'a>(Source<'a>);

enum Source<'a> {
    Slice(slice::Iter<'a, Card>),
    List(Nodes<'a>),
    Other(Box<dyn ExactSizeIterator<Item = Card> + Send + Sync + 'a>),
}

impl<'a> HandIter<'a> {
    /// Wraps any iterator, at the cost of an allocation.
    pub fn new(cards: impl ExactSizeIterator<Item = Card> + Send + Sync + 'a) -> Self {
        Self(Source::Other(Box::new(cards)))
    }

    pub(super) fn over_list(nodes: Nodes<'a>) -> Self {
        Self(Source::List(nodes))
    }
}

impl<'a> From<&'a [Card]> for HandIter<'a> {
    #[inline]
    fn from(cards: &'a [Card]) -> Self {
        Self(Source::Slice(cards.iter()))
    }
}

impl Iterator for HandIter<'_> {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        self.nth(0)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Card> {
        match &mut self.0 {
            Source::Slice(cards) => cards.nth(skipped).copied(),
            Source::List(nodes) => nodes.nth(skipped),
            Source::Other(cards) => cards.nth(skipped),
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        match &self.0 {
            Source::Slice(cards) => cards.size_hint(),
            Source::List(nodes) => nodes.size_hint(),
            Source::Other(cards) => cards.size_hint(),
        }
    }
}

impl ExactSizeIterator for HandIter<'_> {}

impl fmt::Debug for HandIter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HandIter").field("len", &self.len()).finish_non_exhaustive()
    }
}
