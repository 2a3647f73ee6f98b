use crate::Refusal;

/// Text that is not a move in a game's notation.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("\"{text}\" is not a move; moves look like {examples}")]
pub struct ParseMoveError {
    text: String,
    examples: &'static str,
}

impl ParseMoveError {
    /// An error that quotes `text` and shows what moves look like.
    pub fn new(text: &str, examples: &'static str) -> Self {
        Self { text: parlour_text::excerpt(text), examples }
    }
}

/// Why text is not a legal move.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It is not written as a move of this game.
    #[error(transparent)]
    Unreadable(#[from] ParseMoveError),
    /// It is a move, but not a legal one.
    #[error(transparent)]
    Illegal(#[from] Refusal),
}

impl MoveError {
    /// A stable kebab-case key for translations.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Unreadable(_) => "unreadable-move",
            Self::Illegal(refusal) => refusal.id(),
        }
    }
}
