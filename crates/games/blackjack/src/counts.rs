//! Cards as blackjack sees them: suits do not matter, and tens and pictures are one kind.

use std::ops::{Add, Sub};

use parlour_cards::{Card, Rank};

/// A table of some function of a card's kind, by the card's index and padded to 64 places.
macro_rules! by_card {
    ($type:ty, $padding:expr, |$kind:ident| $value:expr) => {{
        const TABLE: &[$type; 64] = &{
            let mut table = [$padding; 64];
            let mut index = 0;
            while let Some(card) = Card::from_index(index) {
                let $kind = Kind::of_rank(card.rank());
                table[index as usize] = $value;
                index += 1;
            }
            table
        };
        TABLE
    }};
}
pub(crate) use by_card;

/// One of the ten kinds of card, from the ace to the tens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub(crate) struct Kind(u8);

impl Kind {
    pub(crate) const COUNT: usize = 10;
    pub(crate) const ACE: Self = Self(0);
    pub(crate) const TEN: Self = Self(9);
    pub(crate) const ALL: [Self; Self::COUNT] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9)];

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..Self::COUNT as u8).map(Self)
    }

    #[inline]
    pub(crate) fn of(card: impl Into<Rank>) -> Self {
        Self::of_rank(card.into())
    }

    #[inline]
    pub(crate) const fn of_rank(rank: Rank) -> Self {
        let pips = rank.ace_low();
        Self(if pips < 10 { pips - 1 } else { 9 })
    }

    /// As [`of`](Self::of), from a table, for the simulator's inner loop.
    #[inline]
    pub(crate) fn of_card(card: Card) -> Self {
        by_card!(Kind, Kind::ACE, |kind| kind)[usize::from(card.index()) % 64]
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The kind's worth with the ace as 1.
    #[inline]
    pub(crate) const fn pips(self) -> u32 {
        self.0 as u32 + 1
    }

    pub(crate) fn rank(self) -> Rank {
        Rank::from_ace_low(self.0 + 1).expect("a kind has 1 to 10 pips")
    }
}

/// How many of each kind are in a hand, six bits to a kind. The highest kind orders them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Counts(u64);

impl Counts {
    pub(crate) const NONE: Self = Self(0);
    const BITS: usize = 6;

    #[inline]
    pub(crate) const fn of(kind: Kind, copies: u32) -> Self {
        Self((copies as u64) << (Self::BITS * kind.index()))
    }

    #[inline]
    pub(crate) fn get(self, kind: Kind) -> u32 {
        (self.0 >> (Self::BITS * kind.index())) as u32 % (1 << Self::BITS)
    }

    /// How many cards there are. Summing digits in base 64 is casting out 63s.
    pub(crate) fn len(self) -> u32 {
        (self.0 % ((1 << Self::BITS) - 1)) as u32
    }

    #[inline]
    pub(crate) fn highest(self) -> Option<Kind> {
        self.0.checked_ilog2().map(|bit| Kind(bit as u8 / Self::BITS as u8))
    }

    /// The highest kind of which the two hold different numbers.
    #[inline]
    pub(crate) fn highest_difference(self, other: Self) -> Option<Kind> {
        Self(self.0 ^ other.0).highest()
    }
}

impl Add for Counts {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Add<Kind> for Counts {
    type Output = Self;

    #[inline]
    fn add(self, kind: Kind) -> Self {
        Self(self.0 + Self::of(kind, 1).0)
    }
}

impl Sub for Counts {
    type Output = Self;

    fn sub(self, part: Self) -> Self {
        Self(self.0 - part.0)
    }
}
