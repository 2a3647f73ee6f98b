use parlour_search::{IllegalMove, Rule};
use parlour_text::excerpt;

use crate::{Point, Size, SizeError};

/// Why text is not a legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It is not written as a move of this game.
    #[error("`{text}` is not a move; one looks like {example}")]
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
    UnsupportedSize {
        /// The size asked for.
        size: Size,
        /// The sizes that the game takes, in words.
        allowed: &'static str,
    },
    /// One of the moves that lead to the position is wrong.
    #[error("move {ply} (`{text}`): {cause}")]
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

    pub(crate) fn in_move(ply: usize, text: &str, cause: MoveError) -> Self {
        Self::Move { ply, text: excerpt(text), cause }
    }
}
