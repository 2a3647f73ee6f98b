use parlour_search::Side;

/// What stands on one point: a piece, or nothing.
pub type Cell = Option<Piece>;

/// A stone, disc or man, which may have been crowned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Piece {
    side: Side,
    king: bool,
}

impl Piece {
    /// An ordinary piece.
    pub const fn man(side: Side) -> Self {
        Self { side, king: false }
    }

    /// A crowned piece.
    pub const fn king(side: Side) -> Self {
        Self { side, king: true }
    }

    /// Whose it is.
    pub const fn side(self) -> Side {
        self.side
    }

    /// Whether it is crowned.
    pub const fn is_king(self) -> bool {
        self.king
    }
}
