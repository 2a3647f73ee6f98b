use std::fmt;
use std::str::FromStr;

use parlour_text::excerpt;

/// What the player can do in a round.
///
/// Its text is its name in lower case. Reading ignores case, and also takes the short forms below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Action {
    /// Take a card: `h`.
    Hit,
    /// Take no more cards: `s` or `hold`.
    Stand,
    /// Double the bet and take exactly one card: `d`.
    Double,
    /// Make two hands of a pair, with a bet on each: `p`.
    Split,
    /// Give up the hand for half the bet: `r`.
    Surrender,
    /// Stake half the bet, at 2:1, on the dealer having a natural: `i`, `y` or `yes`.
    Insure,
    /// Turn insurance down: `n` or `no`.
    Decline,
}

impl Action {
    /// Every action.
    pub const ALL: &[Self] = &[
        Self::Hit,
        Self::Stand,
        Self::Double,
        Self::Split,
        Self::Surrender,
        Self::Insure,
        Self::Decline,
    ];

    pub(crate) fn letter(self) -> &'static str {
        self.names()[1]
    }

    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Hit => &["hit", "h"],
            Self::Stand => &["stand", "s", "hold"],
            Self::Double => &["double", "d"],
            Self::Split => &["split", "p"],
            Self::Surrender => &["surrender", "r"],
            Self::Insure => &["insure", "i", "y", "yes"],
            Self::Decline => &["decline", "n", "no"],
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names()[0])
    }
}

impl FromStr for Action {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let text = text.trim();
        let named = |action: &Self| action.names().iter().any(|n| n.eq_ignore_ascii_case(text));
        let action = Self::ALL.iter().copied().find(named);
        action.ok_or_else(|| ParseMoveError::Action(excerpt(text)))
    }
}

/// One step at a [`Table`](crate::Table).
///
/// ```
/// use parlour_blackjack::{Action, Move};
///
/// assert_eq!("bet 25".parse(), Ok(Move::Bet(25)));
/// assert_eq!("25".parse(), Ok(Move::Bet(25)));
/// assert_eq!("Hit".parse(), Ok(Move::Act(Action::Hit)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Bet this many chips on a new round.
    Bet(u32),
    /// Act in the round being played.
    Act(Action),
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bet(chips) => f.pad(&format!("bet {chips}")),
            Self::Act(action) => action.fmt(f),
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let text = text.trim();
        let amount = match text.split_at_checked(3) {
            Some((word, amount)) if word.eq_ignore_ascii_case("bet") => amount.trim_start(),
            _ if text.starts_with(|c: char| c.is_ascii_digit() || c == '-') => text,
            _ => return text.parse().map(Self::Act),
        };
        amount.parse().map(Self::Bet).map_err(|_| ParseMoveError::Bet(excerpt(amount)))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Move {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// Why text is not an [`Action`] or a [`Move`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// No action has this name.
    #[error(
        "\"{0}\" is not a bet or an action: hit, stand, double, split, surrender, insure or decline"
    )]
    Action(String),
    /// This is not an amount that can be bet.
    #[error("a bet is a whole number of chips from 1 to {max}, not \"{0}\"", max = u32::MAX)]
    Bet(String),
}

impl ParseMoveError {
    /// A name for the kind of error that will never change: `not-an-action` or `not-a-bet`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Action(_) => "not-an-action",
            Self::Bet(_) => "not-a-bet",
        }
    }
}
