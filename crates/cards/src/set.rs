use core::fmt;
use core::iter::FusedIterator;
use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use crate::text::{reads_as_list, write_list};
use crate::{Card, Rank, Suit};

/// An unordered set of cards in 64 bits. It iterates from low to high.
///
/// `|`, `&`, `-`, `^` and `!` give union, intersection, difference, symmetric difference and
/// complement.
///
/// ```
/// use parlour_cards::{CardSet, Suit};
///
/// let held: CardSet = "AS 2H KH".parse()?;
/// assert_eq!((held & CardSet::of_suit(Suit::Hearts)).to_string(), "2H,KH");
/// assert_eq!((!held).len(), 49);
/// # Ok::<(), parlour_cards::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// All 52 cards.
    pub const ALL: Self = Self((1 << 52) - 1);

    /// An empty set.
    pub const fn new() -> Self {
        Self::EMPTY
    }

    /// The four cards of a rank.
    #[inline]
    pub const fn of_rank(rank: Rank) -> Self {
        Self(0xF << (rank as u8 * 4))
    }

    /// The thirteen cards of a suit.
    #[inline]
    pub const fn of_suit(suit: Suit) -> Self {
        Self((Self::ALL.0 / 0xF) << suit as u8)
    }

    /// The set with these [`bits`](Self::bits), if none is above bit 51.
    #[inline]
    pub const fn from_bits(bits: u64) -> Option<Self> {
        if bits <= Self::ALL.0 { Some(Self(bits)) } else { None }
    }

    /// One bit for each card held, at the card's [`index`](Card::index).
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many cards the set holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no cards.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds `card`.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 == 1
    }

    /// Adds `card` and says whether it was new.
    #[inline]
    pub const fn insert(&mut self, card: Card) -> bool {
        let new = !self.contains(card);
        self.0 |= 1 << card.index();
        new
    }

    /// Takes `card` out and says whether it was there.
    #[inline]
    pub const fn remove(&mut self, card: Card) -> bool {
        let held = self.contains(card);
        self.0 &= !(1 << card.index());
        held
    }

    /// The cards, from low to high.
    #[inline]
    pub const fn iter(self) -> CardSetIter {
        CardSetIter(self)
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident, $assign:ident::$assigning:ident, |$left:ident, $right:ident| $bits:expr) => {
        impl $trait for CardSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($left, $right) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for CardSet {
            #[inline]
            fn $assigning(&mut self, other: Self) {
                *self = $trait::$method(*self, other);
            }
        }
    };
}
operator!(BitOr::bitor, BitOrAssign::bitor_assign, |left, right| left | right);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |left, right| left & right);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |left, right| left ^ right);
operator!(Sub::sub, SubAssign::sub_assign, |left, right| left & !right);

impl Not for CardSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl From<Card> for CardSet {
    #[inline]
    fn from(card: Card) -> Self {
        Self(1 << card.index())
    }
}

impl Extend<Card> for CardSet {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        *self |= Self::from_iter(cards);
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, |set, card| set | card.into())
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = CardSetIter;

    #[inline]
    fn into_iter(self) -> CardSetIter {
        self.iter()
    }
}

impl IntoIterator for &CardSet {
    type Item = Card;
    type IntoIter = CardSetIter;

    #[inline]
    fn into_iter(self) -> CardSetIter {
        self.iter()
    }
}

/// The cards from low to high, with commas between them.
impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, *self)
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

reads_as_list!(CardSet);

/// The cards of a [`CardSet`], from low to high.
#[derive(Clone, Debug)]
pub struct CardSetIter(CardSet);

impl Iterator for CardSetIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = Card::from_index(self.0.0.trailing_zeros() as u8)?;
        self.0.0 &= self.0.0 - 1;
        Some(card)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for CardSetIter {
    #[inline]
    fn next_back(&mut self) -> Option<Card> {
        let card = Card::from_index(self.0.0.checked_ilog2()? as u8)?;
        self.0.remove(card);
        Some(card)
    }
}

impl ExactSizeIterator for CardSetIter {}
impl FusedIterator for CardSetIter {}
