use std::fmt;
use std::ops::Not;

/// One of the two players of a [`Game`](crate::Game). `!side` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Side {
    /// The player who moves first from the usual start.
    First,
    /// The other player.
    Second,
}

impl Side {
    /// Both sides, first then second.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// 0 for the first player and 1 for the second.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["first", "second"][self.index()])
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Outcome {
    /// This side won.
    Won(Side),
    /// Neither side won.
    Draw,
}

impl Outcome {
    /// The winner, unless the game was drawn.
    #[inline]
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            Self::Draw => None,
        }
    }

    /// A stable name: `first-won`, `second-won` or `draw`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Won(Side::First) => "first-won",
            Self::Won(Side::Second) => "second-won",
            Self::Draw => "draw",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Won(side) => write!(f, "the {side} player won"),
            Self::Draw => f.write_str("a draw"),
        }
    }
}

/// Whose turn it is, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Status {
    /// This side moves next. It may be the side that moved last.
    Turn(Side),
    /// The game has ended.
    Over(Outcome),
}

impl Status {
    /// The side to move, unless the game is over.
    #[inline]
    pub const fn turn(self) -> Option<Side> {
        match self {
            Self::Turn(side) => Some(side),
            Self::Over(_) => None,
        }
    }

    /// How the game ended, if it has.
    #[inline]
    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Turn(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }

    /// Whether the game has ended.
    #[inline]
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Over(_))
    }

    /// A stable name: `playing`, or the [outcome's](Outcome::id).
    pub const fn id(self) -> &'static str {
        match self {
            Self::Turn(_) => "playing",
            Self::Over(outcome) => outcome.id(),
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn(side) => write!(f, "the {side} player to move"),
            Self::Over(outcome) => outcome.fmt(f),
        }
    }
}
