use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{derived_methods, derived_traits, insertion_sort};
use crate::{Card, Hand, HandIter, IndexError};

/// A [`Hand`] in an immutable linked list. An edit builds a new list that shares the tail after
/// it, and a copy shares everything, so it takes constant time.
#[derive(Clone, Default)]
pub struct ListHand {
    head: Option<Arc<Node>>,
}

struct Node {
    card: Card,
    /// The length of the list that starts here.
    len: usize,
    tail: ListHand,
}

impl ListHand {
    fn with_front(self, cards: &[Card]) -> Self {
        cards.iter().rfold(self, |tail, &card| Self {
            head: Some(Arc::new(Node { card, len: tail.len() + 1, tail })),
        })
    }

    fn splice(&mut self, index: usize, removed: usize, added: &[Card]) {
        let mut nodes = Nodes(self);
        let front: Vec<Card> = nodes.by_ref().take(index).collect();
        nodes.by_ref().take(removed).for_each(drop);
        *self = nodes.0.clone().with_front(added).with_front(&front);
    }

    fn replace(&mut self, index: usize, added: &[Card]) -> Result<Card, IndexError> {
        let old = self.get(index).ok_or(IndexError::new(index, self.len()))?;
        self.splice(index, 1, added);
        Ok(old)
    }
}

impl Hand for ListHand {
    derived_methods!(ListHand);

    #[inline]
    fn len(&self) -> usize {
        self.head.as_ref().map_or(0, |node| node.len)
    }

    #[inline]
    fn iter(&self) -> HandIter<'_> {
        HandIter::over_list(Nodes(self))
    }

    fn add(&mut self, card: Card) {
        self.splice(self.len(), 0, &[card]);
    }

    fn insert(&mut self, index: usize, card: Card) -> Result<(), IndexError> {
        IndexError::unless_gap(index, self.len()).map(|()| self.splice(index, 0, &[card]))
    }

    fn remove(&mut self, index: usize) -> Result<Card, IndexError> {
        self.replace(index, &[])
    }

    fn set(&mut self, index: usize, card: Card) -> Result<Card, IndexError> {
        self.replace(index, &[card])
    }

    fn sort(&mut self) {
        // Inserting into the list itself would rebuild its front for every card.
        let mut cards = Vec::from_iter(self.iter());
        insertion_sort(&mut cards);
        *self = Self::new().with_front(&cards);
    }
}

/// Frees node after node, since the derived drop would recurse once for each card.
impl Drop for ListHand {
    fn drop(&mut self) {
        while let Some(mut node) = self.head.take().and_then(Arc::into_inner) {
            self.head = node.tail.head.take();
        }
    }
}

impl Extend<Card> for ListHand {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        self.splice(self.len(), 0, &Vec::from_iter(cards));
    }
}

impl FromIterator<Card> for ListHand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self::new().with_front(&Vec::from_iter(cards))
    }
}

derived_traits!(ListHand);

/// Walks a list, holding the part not yet seen.
pub(super) struct Nodes<'a>(&'a ListHand);

impl Iterator for Nodes<'_> {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let node = self.0.head.as_ref()?;
        self.0 = &node.tail;
        Some(node.card)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn node_at(hand: &ListHand, index: usize) -> *const Node {
        let mut nodes = Nodes(hand);
        nodes.by_ref().take(index).for_each(drop);
        Arc::as_ptr(nodes.0.head.as_ref().unwrap())
    }

    #[test]
    fn a_copy_shares_every_node_and_an_edit_shares_the_tail() {
        let original = ListHand::from_iter(Card::ALL);
        let mut edited = original.copy();
        assert_eq!(node_at(&edited, 0), node_at(&original, 0));
        edited.set(3, Card::ALL[0]).unwrap();
        assert_ne!(node_at(&edited, 3), node_at(&original, 3));
        assert_eq!(node_at(&edited, 4), node_at(&original, 4));
        edited.remove(10).unwrap();
        assert_eq!(node_at(&edited, 10), node_at(&original, 11));
    }
}
