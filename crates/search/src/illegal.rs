/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The move names a place that this board does not have.
    #[error("that is off the board")]
    OffBoard,
    /// A piece is already there.
    #[error("that place is taken")]
    Occupied,
    /// The move breaks a rule of this particular game.
    #[error(transparent)]
    Breaks(#[from] Rule),
    /// The move is not among the legal ones, and the game says no more.
    #[error("that move is not legal here")]
    NotLegal,
}

impl IllegalMove {
    /// A stable kebab-case name for the cause, for looking up a translation.
    pub const fn id(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::OffBoard => "off-board",
            Self::Occupied => "occupied",
            Self::Breaks(rule) => rule.id,
            Self::NotLegal => "not-legal",
        }
    }
}

/// A named rule that something broke. A game declares its rules as constants, which callers match.
///
/// ```
/// use parlour_search::{IllegalMove, Rule};
///
/// const MUST_CAPTURE: Rule = Rule::new("must-capture", "a capture is compulsory");
///
/// let refusal = IllegalMove::from(MUST_CAPTURE);
/// assert!(matches!(refusal, IllegalMove::Breaks(MUST_CAPTURE)));
/// assert_eq!(refusal.to_string(), "a capture is compulsory");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{message}")]
pub struct Rule {
    id: &'static str,
    message: &'static str,
}

impl Rule {
    /// A rule with a stable kebab-case `id`, and the `message` to show when it is broken.
    pub const fn new(id: &'static str, message: &'static str) -> Self {
        Self { id, message }
    }

    /// The rule's stable name.
    pub const fn id(self) -> &'static str {
        self.id
    }
}
