use alloc::boxed::Box;

use super::{derived_methods, derived_traits, insertion_sort, replace};
use crate::{Card, Hand, HandIter, IndexError};

/// A [`Hand`] in an array of exactly its size. Adding, inserting and removing make a new array;
/// setting and sorting make none.
#[derive(Clone, Default)]
pub struct ArrayHand {
    cards: Box<[Card]>,
}

impl ArrayHand {
    fn splice(&mut self, index: usize, removed: usize, added: &[Card]) {
        self.cards = [&self.cards[..index], added, &self.cards[index + removed..]].concat().into();
    }
}

impl Hand for ArrayHand {
    derived_methods!(ArrayHand);

    #[inline]
    fn len(&self) -> usize {
        self.cards.len()
    }

    #[inline]
    fn iter(&self) -> HandIter<'_> {
        HandIter::from(&*self.cards)
    }

    fn add(&mut self, card: Card) {
        self.splice(self.len(), 0, &[card]);
    }

    fn insert(&mut self, index: usize, card: Card) -> Result<(), IndexError> {
        IndexError::unless_gap(index, self.len()).map(|()| self.splice(index, 0, &[card]))
    }

    fn remove(&mut self, index: usize) -> Result<Card, IndexError> {
        let card = self.get(index).ok_or(IndexError::new(index, self.len()))?;
        self.splice(index, 1, &[]);
        Ok(card)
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

impl Extend<Card> for ArrayHand {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        *self = self.iter().chain(cards).collect();
    }
}

impl FromIterator<Card> for ArrayHand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self { cards: Box::from_iter(cards) }
    }
}

derived_traits!(ArrayHand);
