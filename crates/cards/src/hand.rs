//! The [`Hand`] contract, and what its backends share.

mod array;
mod inline;
mod iter;
mod list;
mod vector;

use alloc::boxed::Box;
use core::{fmt, mem};

pub use array::ArrayHand;
pub use inline::InlineHand;
pub use iter::HandIter;
pub use list::ListHand;
pub use vector::VectorHand;

use crate::Card;

/// An ordered collection of cards, indexed from zero, in which duplicates are allowed.
///
/// It serves as a generic bound and as a trait object. [`InlineHand`] is the backend to reach for;
/// [`ListHand`], [`ArrayHand`] and [`VectorHand`] are the three classic ways to store a sequence.
/// A hand prints as its backend's name and its cards; for the cards alone, collect them into a
/// [`Deck`](crate::Deck). An index out of range changes nothing.
///
/// ```
/// use parlour_cards::{ArrayHand, Hand, ListHand};
///
/// let hands: [Box<dyn Hand>; 2] = [Box::new(ArrayHand::new()), Box::new(ListHand::new())];
/// for mut hand in hands {
///     hand.add("QC".parse()?);
///     hand.insert(0, "2D".parse()?)?;
///     assert!(hand.remove(2).is_err());
///     assert_eq!(hand.to_string(), format!("{}[2D,QC]", hand.name()));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Hand: fmt::Debug + fmt::Display + Send + Sync {
    /// An empty hand.
    fn new() -> Self
    where
        Self: Sized;

    /// The backend's name, such as `ArrayHand`.
    fn name(&self) -> &'static str;

    /// How many cards the hand holds.
    fn len(&self) -> usize;

    /// Whether the hand holds no cards.
    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The cards in order.
    fn iter(&self) -> HandIter<'_>;

    /// The card at `index`.
    fn get(&self, index: usize) -> Option<Card> {
        self.iter().nth(index)
    }

    /// The index of the first `card`.
    fn position(&self, card: Card) -> Option<usize> {
        self.iter().position(|held| held == card)
    }

    /// Whether the hand holds `card`.
    fn contains(&self, card: Card) -> bool {
        self.position(card).is_some()
    }

    /// Adds `card` at the end.
    fn add(&mut self, card: Card);

    /// Puts `card` at `index`, which may equal the length, and moves later cards up.
    fn insert(&mut self, index: usize, card: Card) -> Result<(), IndexError>;

    /// Takes out the card at `index` and moves later cards down.
    fn remove(&mut self, index: usize) -> Result<Card, IndexError>;

    /// Takes out the first `card`, and says whether there was one.
    fn remove_card(&mut self, card: Card) -> bool {
        self.position(card).is_some_and(|index| self.remove(index).is_ok())
    }

    /// Puts `card` at `index` and returns the card that was there.
    fn set(&mut self, index: usize, card: Card) -> Result<Card, IndexError>;

    /// Orders the cards from low to high.
    fn sort(&mut self);

    /// An independent copy. For a trait object, see [`boxed_copy`](Self::boxed_copy).
    fn copy(&self) -> Self
    where
        Self: Sized;

    /// An independent copy with the same backend, as a trait object.
    fn boxed_copy(&self) -> Box<dyn Hand>;
}

impl Clone for Box<dyn Hand> {
    fn clone(&self) -> Self {
        self.boxed_copy()
    }
}

impl<'a> IntoIterator for &'a (dyn Hand + '_) {
    type Item = Card;
    type IntoIter = HandIter<'a>;

    fn into_iter(self) -> HandIter<'a> {
        self.iter()
    }
}

/// An index was out of a hand's range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("index {index} is out of range for a hand of size {size}")]
pub struct IndexError {
    index: usize,
    size: usize,
}

impl IndexError {
    /// The error for `index` in a hand of `size` cards.
    pub const fn new(index: usize, size: usize) -> Self {
        Self { index, size }
    }

    /// The index that was asked for.
    pub const fn index(self) -> usize {
        self.index
    }

    /// How many cards the hand held.
    pub const fn size(self) -> usize {
        self.size
    }

    #[inline]
    fn unless_card(index: usize, size: usize) -> Result<(), Self> {
        if index < size { Ok(()) } else { Err(Self { index, size }) }
    }

    #[inline]
    fn unless_gap(index: usize, size: usize) -> Result<(), Self> {
        if index <= size { Ok(()) } else { Err(Self { index, size }) }
    }
}

#[inline]
fn replace(cards: &mut [Card], index: usize, card: Card) -> Result<Card, IndexError> {
    IndexError::unless_card(index, cards.len())?;
    Ok(mem::replace(&mut cards[index], card))
}

#[inline]
fn insertion_sort(cards: &mut [Card]) {
    for next in 1..cards.len() {
        let card = cards[next];
        let mut gap = next;
        while gap > 0 && cards[gap - 1] > card {
            cards[gap] = cards[gap - 1];
            gap -= 1;
        }
        cards[gap] = card;
    }
}

/// The methods of [`Hand`] that follow from a backend's name, `Default` and `Clone`.
macro_rules! derived_methods {
    ($backend:ident) => {
        #[inline]
        fn new() -> Self {
            Self::default()
        }

        fn name(&self) -> &'static str {
            stringify!($backend)
        }

        #[inline]
        fn copy(&self) -> Self {
            self.clone()
        }

        fn boxed_copy(&self) -> alloc::boxed::Box<dyn Hand> {
            alloc::boxed::Box::new(self.clone())
        }
    };
}
use derived_methods;

/// The standard traits that follow from [`Hand`] and `FromIterator`.
macro_rules! derived_traits {
    ($backend:ident) => {
        impl core::fmt::Display for $backend {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{}[", self.name())?;
                $crate::text::write_list(f, self)?;
                f.write_str("]")
            }
        }

        impl core::fmt::Debug for $backend {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{self}")
            }
        }

        impl PartialEq for $backend {
            fn eq(&self, other: &Self) -> bool {
                self.iter().eq(other)
            }
        }

        impl Eq for $backend {}

        impl core::hash::Hash for $backend {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                self.len().hash(state);
                self.iter().for_each(|card| card.hash(state));
            }
        }

        impl<'a> IntoIterator for &'a $backend {
            type Item = Card;
            type IntoIter = HandIter<'a>;

            #[inline]
            fn into_iter(self) -> HandIter<'a> {
                self.iter()
            }
        }

        impl IntoIterator for $backend {
            type Item = Card;
            type IntoIter = alloc::vec::IntoIter<Card>;

            fn into_iter(self) -> Self::IntoIter {
                alloc::vec::Vec::from_iter(&self).into_iter()
            }
        }

        $crate::text::reads_as_list!($backend);
    };
}
use derived_traits;
