use alloc::vec::Vec;

use super::{derived_methods, derived_traits, replace};
use crate::{Card, CardSet, Hand, HandIter, IndexError};

/// As many cards as fit in 32 bytes beside the length.
const CAPACITY: usize = 31;

/// The tuned [`Hand`]: up to 31 cards lie in the value itself, with no allocation, and a longer
/// hand moves to the heap. It sorts without comparing cards.
///
/// ```
/// use parlour_cards::{Hand, InlineHand};
///
/// let mut hand: InlineHand = "AS 2D QC".parse()?;
/// hand.sort();
/// assert_eq!(hand.to_string(), "InlineHand[2D,QC,AS]");
/// # Ok::<(), parlour_cards::ParseCardError>(())
/// ```
pub struct InlineHand(Store);

enum Store {
    Inline(Inline),
    Heap(Vec<Card>),
}

/// Aligned, so that a copy is whole words: a ragged one takes several times as long to read back.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Inline {
    len: u8,
    cards: [Card; CAPACITY],
}

impl InlineHand {
    /// The cards in order.
    #[inline]
    pub fn as_slice(&self) -> &[Card] {
        match &self.0 {
            Store::Inline(Inline { len, cards }) => &cards[..usize::from(*len)],
            Store::Heap(cards) => cards,
        }
    }

    /// The cards in order, for any change that keeps their number, such as a sort by suit.
    #[inline]
    pub fn as_mut_slice(&mut self) -> &mut [Card] {
        match &mut self.0 {
            Store::Inline(Inline { len, cards }) => &mut cards[..usize::from(*len)],
            Store::Heap(cards) => cards,
        }
    }

    #[cold]
    fn move_to_heap(&mut self, added: Card) {
        self.0 = Store::Heap([self.as_slice(), &[added]].concat());
    }
}

impl Clone for InlineHand {
    #[inline]
    fn clone(&self) -> Self {
        Self(match &self.0 {
            Store::Inline(inline) => Store::Inline(*inline),
            Store::Heap(cards) => Store::Heap(cards.clone()),
        })
    }
}

impl Default for InlineHand {
    #[inline]
    fn default() -> Self {
        Self(Store::Inline(Inline { len: 0, cards: [Card::ALL[0]; CAPACITY] }))
    }
}

impl Hand for InlineHand {
    derived_methods!(InlineHand);

    #[inline]
    fn len(&self) -> usize {
        self.as_slice().len()
    }

    #[inline]
    fn iter(&self) -> HandIter<'_> {
        self.as_slice().into()
    }

    #[inline]
    fn add(&mut self, card: Card) {
        match &mut self.0 {
            Store::Inline(Inline { len, cards }) if usize::from(*len) < CAPACITY => {
                cards[usize::from(*len)] = card;
                *len += 1;
            }
            Store::Inline(_) => self.move_to_heap(card),
            Store::Heap(cards) => cards.push(card),
        }
    }

    #[inline]
    fn insert(&mut self, index: usize, card: Card) -> Result<(), IndexError> {
        let len = self.len();
        IndexError::unless_gap(index, len)?;
        self.add(card);
        let cards = self.as_mut_slice();
        cards.copy_within(index..len, index + 1);
        cards[index] = card;
        Ok(())
    }

    #[inline]
    fn remove(&mut self, index: usize) -> Result<Card, IndexError> {
        IndexError::unless_card(index, self.len())?;
        Ok(match &mut self.0 {
            Store::Inline(Inline { len, cards }) => {
                let card = cards[index];
                cards.copy_within(index + 1..usize::from(*len), index);
                *len -= 1;
                card
            }
            Store::Heap(cards) => cards.remove(index),
        })
    }

    #[inline]
    fn set(&mut self, index: usize, card: Card) -> Result<Card, IndexError> {
        replace(self.as_mut_slice(), index, card)
    }

    #[inline]
    fn sort(&mut self) {
        let cards = self.as_mut_slice();
        let mut set = CardSet::new();
        if cards.iter().all(|&card| set.insert(card)) {
            cards.iter_mut().zip(set).for_each(|(place, card)| *place = card);
        } else {
            sort_with_duplicates(cards);
        }
    }
}

fn sort_with_duplicates(cards: &mut [Card]) {
    let mut copies = [0; Card::ALL.len()];
    let mut held = CardSet::new();
    for &card in &*cards {
        copies[usize::from(card.index())] += 1;
        held.insert(card);
    }
    let mut start = 0;
    for card in held {
        let end = start + copies[usize::from(card.index())];
        cards[start..end].fill(card);
        start = end;
    }
}

impl Extend<Card> for InlineHand {
    #[inline]
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        cards.into_iter().for_each(|card| self.add(card));
    }
}

impl FromIterator<Card> for InlineHand {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut hand = Self::new();
        hand.extend(cards);
        hand
    }
}

derived_traits!(InlineHand);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thirty_one_cards_stay_off_the_heap() {
        let mut hand = InlineHand::from_iter(Card::ALL.into_iter().take(31));
        assert!(matches!(hand.0, Store::Inline(_)));
        hand.add(Card::ALL[31]);
        assert!(matches!(hand.0, Store::Heap(_)));
        assert_eq!(hand.as_slice(), &Card::ALL[..32]);
    }
}
