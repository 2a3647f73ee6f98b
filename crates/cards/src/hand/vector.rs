use alloc::vec::Vec;

use super::{derived_methods, derived_traits, insertion_sort, replace};
use crate::{Card, Hand, HandIter, IndexError};

/// A [`Hand`] in a growable vector, edited in place. Only a copy makes a new vector.
#[derive(Clone, Default)]
pub struct VectorHand {
    cards: Vec<Card>,
}

impl Hand for VectorHand {
    derived_methods!(VectorHand);

    #[inline]
    fn len(&self) -> usize {
        self.cards.len()
    }

    #[inline]
    fn iter(&self) -> HandIter<'_> {
        self.cards.as_slice().into()
    }

    #[inline]
    fn add(&mut self, card: Card) {
        self.cards.push(card);
    }

    #[inline]
    fn insert(&mut self, index: usize, card: Card) -> Result<(), IndexError> {
        IndexError::unless_gap(index, self.len()).map(|()| self.cards.insert(index, card))
    }

    #[inline]
    fn remove(&mut self, index: usize) -> Result<Card, IndexError> {
        IndexError::unless_card(index, self.len()).map(|()| self.cards.remove(index))
    }

    #[inline]
    fn set(&mut self, index: usize, card: Card) -> Result<Card, IndexError> {
        replace(&mut self.cards, index, card)
    }

    #[inline]
    fn sort(&mut self) {
        insertion_sort(&mut self.cards);
    }
}

impl Extend<Card> for VectorHand {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        self.cards.extend(cards);
    }
}

impl FromIterator<Card> for VectorHand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self { cards: Vec::from_iter(cards) }
    }
}

derived_traits!(VectorHand);
