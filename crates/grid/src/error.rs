use parlour_search::{IllegalMove, Rule};
use parlour_text::excerpt;

use crate::{Point, Size, SizeError};

/// Why text is not a legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It is not written as a move of this game.
    #[error("`{text}` is not a move; one looks like {example}")]
    #[non_exhaustive]
    Unreadable {
        /// The start of the text, safe to print.
        text: String,
        /// A well-written move.
        example: &'static str,
    },
    /// It could mean any of these moves.
    #[error("that could mean {}", .0.join(" or "))]
    Ambiguous(Vec<String>),
    /// It is a move, but not a legal one.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl MoveError {
    /// An [`Unreadable`](Self::Unreadable) that quotes `text` safely.
    pub fn unreadable(text: &str, example: &'static str) -> Self {
        Self::Unreadable { text: excerpt(text), example }
    }

    /// A stable kebab-case name for the cause, for looking up a translation.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Unreadable { .. } => "unreadable-move",
            Self::Ambiguous(_) => "ambiguous-move",
            Self::Illegal(illegal) => illegal.id(),
        }
    }
}

impl From<Rule> for MoveError {
    fn from(rule: Rule) -> Self {
        Self::Illegal(rule.into())
    }
}

/// Why text, or a set of pieces, is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text is not written as a position of this game.
    #[error("expected {expected}, found {}", if found.is_empty() { "nothing".into() } else { format!("`{found}`") })]
    #[non_exhaustive]
    Syntax {
        /// What should have come.
        expected: &'static str,
        /// The start of what came, safe to print.
        found: String,
    },
    /// No board has that size.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// This game is not played on that size.
    #[error("this game needs {allowed}, not {size}")]
    #[non_exhaustive]
    UnsupportedSize {
        /// The size asked for.
        size: Size,
        /// The sizes that the game takes, in words.
        allowed: &'static str,
    },
    /// One of the moves that lead to the position is wrong.
    #[error("move {ply} (`{text}`): {cause}")]
    #[non_exhaustive]
    Move {
        /// Which, counted from 1.
        ply: usize,
        /// The start of its text, safe to print.
        text: String,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// One piece cannot stand where it does.
    #[error("{place}: {rule}")]
    #[non_exhaustive]
    Misplaced {
        /// Where it stands.
        point: Point,
        /// The same, in the game's own notation.
        place: String,
        /// The rule that it breaks.
        rule: Rule,
    },
    /// The position as a whole breaks a rule.
    #[error(transparent)]
    Impossible(#[from] Rule),
}

impl PositionError {
    /// A [`Syntax`](Self::Syntax) error that quotes `found` safely.
    pub fn expected(expected: &'static str, found: &str) -> Self {
        Self::Syntax { expected, found: excerpt(found) }
    }

    /// An [`UnsupportedSize`](Self::UnsupportedSize) error; `allowed` is such as `8x8`.
    pub fn unsupported_size(size: Size, allowed: &'static str) -> Self {
        Self::UnsupportedSize { size, allowed }
    }

    /// A [`Move`](Self::Move) error that quotes `text` safely; `ply` counts from 1.
    pub fn in_move(ply: usize, text: &str, cause: impl Into<MoveError>) -> Self {
        Self::Move { ply, text: excerpt(text), cause: cause.into() }
    }

    /// A [`Misplaced`](Self::Misplaced) error; `place` is the game's own name for `point`.
    pub fn misplaced(point: Point, place: impl Into<String>, rule: Rule) -> Self {
        Self::Misplaced { point, place: place.into(), rule }
    }

    /// A stable kebab-case name for the cause, for looking up a translation.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Syntax { .. } => "unreadable-position",
            Self::Size(_) | Self::UnsupportedSize { .. } => "unsupported-size",
            Self::Move { cause, .. } => cause.id(),
            Self::Misplaced { rule, .. } | Self::Impossible(rule) => rule.id(),
        }
    }
}
