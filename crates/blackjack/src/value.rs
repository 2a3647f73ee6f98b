use std::fmt;
use std::hint::select_unpredictable;

use parlour_cards::{Card, Rank};

use crate::Aces;
use crate::counts::{Counts, Kind, by_card};

/// What a hand is worth: its largest total up to 21, or else its smallest.
///
/// ```
/// use parlour_blackjack::Value;
/// use parlour_cards::ListHand;
///
/// let hand: ListHand = "AS 6D".parse()?;
/// let value = Value::of(&hand);
/// assert_eq!((value.total(), value.is_soft()), (17, true));
/// # Ok::<(), parlour_cards::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    total: u32,
    soft: bool,
    natural: bool,
}

impl Value {
    /// The value of any hand, or any other cards or ranks.
    pub fn of(cards: impl IntoIterator<Item: Into<Rank>>) -> Self {
        Self::counting(Aces::OneOrEleven, cards)
    }

    /// The value when aces count as `aces` says.
    pub fn counting(aces: Aces, cards: impl IntoIterator<Item: Into<Rank>>) -> Self {
        let (mut tally, mut beyond) = (Tally::default(), 0_u32);
        for kind in cards.into_iter().map(Kind::of) {
            if tally.is_bust() {
                beyond = beyond.saturating_add(aces.lowest_points(kind));
            } else {
                tally = tally.plus(kind, aces);
            }
        }
        Self { total: tally.total().saturating_add(beyond), ..tally.value(true) }
    }

    /// The total.
    #[inline]
    pub fn total(self) -> u32 {
        self.total
    }

    /// Whether an ace counts 11 that could count 1.
    #[inline]
    pub fn is_soft(self) -> bool {
        self.soft
    }

    /// Whether this is 21 in the first two cards. 21 after a split is not.
    #[inline]
    pub fn is_natural(self) -> bool {
        self.natural
    }

    /// Whether the total is over 21.
    #[inline]
    pub fn is_bust(self) -> bool {
        self.total > 21
    }
}

/// As a dealer calls it: `16`, `soft 17`, `blackjack` or `23, bust`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.total {
            _ if self.natural => "blackjack".to_owned(),
            total @ 22.. => format!("{total}, bust"),
            total @ ..=20 if self.soft => format!("soft {total}"),
            total => total.to_string(),
        })
    }
}

/// The running count of a hand that takes no card once it is bust.
///
/// From the lowest byte up: the total with aces as low as the rules allow, the number of cards, and
/// the number of aces that count 1. So a card is one addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tally(u32);

impl Tally {
    #[inline]
    pub(crate) const fn plus(self, kind: Kind, aces: Aces) -> Self {
        let points = aces.lowest_points(kind) as u8;
        Self(self.0 + u32::from_le_bytes([points, 1, (points == 1) as u8, 0]))
    }

    #[inline]
    pub(crate) fn hard(self) -> u32 {
        self.0 & 0xFF
    }

    #[inline]
    pub(crate) fn cards(self) -> usize {
        self.0 as usize >> 8 & 0xFF
    }

    #[inline]
    pub(crate) fn is_soft(self) -> bool {
        self.has_low_ace() & (self.hard() <= 11)
    }

    #[inline]
    pub(crate) fn has_low_ace(self) -> bool {
        self.0 >> 16 != 0
    }

    #[inline]
    pub(crate) fn total(self) -> u32 {
        select_unpredictable(self.is_soft(), self.hard() + 10, self.hard())
    }

    #[inline]
    pub(crate) fn is_bust(self) -> bool {
        self.hard() > 21
    }

    #[inline]
    pub(crate) fn is_two_card_21(self) -> bool {
        (self.cards() == 2) & (self.total() == 21)
    }

    #[inline]
    pub(crate) fn value(self, unsplit: bool) -> Value {
        Value {
            total: self.total(),
            soft: self.is_soft(),
            natural: unsplit & self.is_two_card_21(),
        }
    }
}

/// [`Tally::plus`] as a table, for the simulator's inner loop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Points(&'static [Tally; 64]);

impl Points {
    pub(crate) fn new(aces: Aces) -> Self {
        Self(match aces {
            Aces::OneOrEleven => {
                by_card!(Tally, Tally(0), |kind| Tally(0).plus(kind, Aces::OneOrEleven))
            }
            Aces::AlwaysEleven => {
                by_card!(Tally, Tally(0), |kind| Tally(0).plus(kind, Aces::AlwaysEleven))
            }
        })
    }

    #[inline]
    pub(crate) fn add(self, tally: Tally, card: Card) -> Tally {
        Tally(tally.0 + self.0[usize::from(card.index()) % 64].0)
    }
}

impl fmt::Debug for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Points").finish_non_exhaustive()
    }
}

/// A hand reduced to what decides its odds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Holding {
    pub(crate) counts: Counts,
    pub(crate) tally: Tally,
}

impl Holding {
    pub(crate) fn of(kinds: impl IntoIterator<Item = Kind>, aces: Aces) -> Self {
        kinds.into_iter().fold(Self::default(), |held, kind| held.plus(kind, aces))
    }

    #[inline]
    pub(crate) fn plus(self, kind: Kind, aces: Aces) -> Self {
        Self { counts: self.counts + kind, tally: self.tally.plus(kind, aces) }
    }

    /// The kind that this is a pair of, if it is one.
    #[inline]
    pub(crate) fn pair(self) -> Option<Kind> {
        self.counts.highest().filter(|&kind| self.counts == Counts::of(kind, 2))
    }
}
