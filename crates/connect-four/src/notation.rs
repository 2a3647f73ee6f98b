//! Moves and positions as text.

use std::fmt;
use std::str::FromStr;

use parlour_grid::search::Game;
use parlour_grid::{Board, Grid, MoveError, Notation, PositionError, Record};

use crate::shape::Shape;
use crate::{Column, ConnectFour, Word};

impl<W: Word> Notation for ConnectFour<W> {
    fn parse_move(&self, text: &str) -> Result<Column, MoveError> {
        let column = text.parse()?;
        self.check(column)?;
        Ok(column)
    }

    fn move_text(&self, column: Column) -> String {
        column.to_string()
    }

    /// Reads the columns played (`4453`, or `4,4,5,3`, as boards wider than 9 need), ignoring a score
    /// after a space; or rows from the top and the side to move (`----/----/-O--/-XX- O`).
    fn parse_record(&self, text: &str) -> Result<Record<Self>, PositionError> {
        let text = text.trim();
        if text.contains('/') || text.starts_with(['X', 'x', 'O', 'o', '-', '.']) {
            let (cells, turn) = Grid::from_rows(text)?;
            return self.set_up(&cells, turn).map(Record::new);
        }
        let (start, moves) = (Record::new(Self::empty(self.shape)), without_score(text));
        if moves.contains(',') || self.size().width() > 9 {
            start.with_moves(moves.split_terminator(','))
        } else if let Some((_, rest)) = moves.split_once(char::is_whitespace) {
            Err(PositionError::expected("only a score after the columns", rest))
        } else {
            start.with_moves(moves.split_inclusive(|_| true))
        }
    }

    fn position_text(&self) -> String {
        self.cells().to_rows(self.turn)
    }
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn without_score(text: &str) -> &str {
    let Some((moves, last)) = text.rsplit_once(char::is_whitespace) else { return text };
    let moves = moves.trim_end();
    let is_score = is_number(last.strip_prefix(['+', '-']).unwrap_or(last));
    if is_score && !moves.ends_with(',') { moves } else { text }
}

/// Reads either notation of [`Notation::parse_position`]; columns are played on 7 × 6.
impl<W: Word> FromStr for ConnectFour<W> {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::empty(Shape::usual()).parse_position(text)
    }
}

/// Writes the rows and the side to move.
impl<W: Word> fmt::Display for ConnectFour<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.position_text())
    }
}

parlour_text::serde_as_text!(ConnectFour<W>, W: Word);
