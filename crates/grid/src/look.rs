use parlour_search::Side;

use crate::{Point, Size};

/// How a board is drawn and labelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    surface: Surface,
    pieces: Pieces,
    coordinates: Coordinates,
}

impl Look {
    /// A look made of these three.
    pub const fn new(surface: Surface, pieces: Pieces, coordinates: Coordinates) -> Self {
        Self { surface, pieces, coordinates }
    }

    /// What the pieces stand on.
    pub const fn surface(self) -> Surface {
        self.surface
    }

    /// What the pieces look like.
    pub const fn pieces(self) -> Pieces {
        self.pieces
    }

    /// How points are named.
    pub const fn coordinates(self) -> Coordinates {
        self.coordinates
    }
}

/// What pieces stand on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Surface {
    /// Plain squares, as in Othello.
    Squares,
    /// Light and dark squares, light at the top left, as in checkers.
    Chequered,
    /// The crossings of lines, as in Gomoku.
    Lines,
    /// An upright frame down whose columns pieces fall, as in Connect Four.
    Frame,
}

/// What the two sides' pieces look like, the first player's named first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pieces {
    /// Black and white discs.
    BlackWhite,
    /// Red and yellow discs.
    RedYellow,
    /// Crosses and noughts.
    CrossesNoughts,
}

impl Pieces {
    /// What `side` is called, in English.
    pub const fn side_name(self, side: Side) -> &'static str {
        (match self {
            Self::BlackWhite => ["Black", "White"],
            Self::RedYellow => ["Red", "Yellow"],
            Self::CrossesNoughts => ["Crosses", "Noughts"],
        })[side.index()]
    }
}

/// How points are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Coordinates {
    /// A letter and a number, with `a1` at the bottom left.
    FromBottom,
    /// A letter and a number, with `a1` at the top left.
    FromTop,
    /// Only the column's number, from 1.
    Columns,
    /// The dark squares are numbered from 1, row by row from the top.
    DarkSquares,
}

impl Coordinates {
    /// What stands over a column; empty if nothing does.
    pub fn column_label(self, column: u8) -> String {
        match self {
            Self::FromBottom | Self::FromTop => {
                ('a'..='z').nth(column.into()).unwrap_or('?').into()
            }
            Self::Columns => (u32::from(column) + 1).to_string(),
            Self::DarkSquares => String::new(),
        }
    }

    /// What stands beside a row; empty if nothing does.
    pub fn row_label(self, size: Size, row: u8) -> String {
        match self {
            Self::FromBottom => size.height().saturating_sub(row).to_string(),
            Self::FromTop => (u32::from(row) + 1).to_string(),
            Self::Columns | Self::DarkSquares => String::new(),
        }
    }

    /// The name of a point; empty for a light square among [`DarkSquares`](Self::DarkSquares).
    pub fn label(self, size: Size, point: Point) -> String {
        let (column, row) = (usize::from(point.column()), usize::from(point.row()));
        match self {
            Self::DarkSquares if (column + row) % 2 == 1 => {
                ((row * usize::from(size.width()) + column) / 2 + 1).to_string()
            }
            _ => self.column_label(point.column()) + &self.row_label(size, point.row()),
        }
    }
}
