//! The rules that a refused move or position names.
//!
//! ```
//! use parlour_checkers::grid::Notation;
//! use parlour_checkers::{Checkers, rules};
//!
//! let refusal = Checkers::new().parse_move("21-17").unwrap_err();
//! assert_eq!(refusal, rules::NOT_YOUR_PIECE.into());
//! ```

use parlour_grid::search::{IllegalMove, Rule};

use crate::Square;
use crate::position::Position;
use crate::square::{BOARD, CROWNING_ROWS, Direction};

/// A move starts on an empty square.
pub const NO_PIECE: Rule = Rule::new("no-piece", "there is no piece on that square");
/// A move starts on the other side's piece.
pub const NOT_YOUR_PIECE: Rule = Rule::new("not-your-piece", "that piece is the other side's");
/// A piece was picked that has no move.
pub const BLOCKED: Rule = Rule::new("blocked", "that piece has no move");
/// A piece leaves the diagonals, or goes too far.
pub const NOT_DIAGONAL: Rule =
    Rule::new("not-diagonal", "a piece steps one square diagonally, or jumps two");
/// A man steps or jumps backward.
pub const MAN_BACKWARD: Rule = Rule::new("man-backward", "only a king may go backward");
/// A jump passes over no enemy piece.
pub const NOTHING_TO_JUMP: Rule =
    Rule::new("nothing-to-jump", "a jump must pass over one of the other side's pieces");
/// A step is made while a capture is open.
pub const MUST_CAPTURE: Rule = Rule::new("must-capture", "a capture is compulsory");
/// A capture stops while the piece can still jump.
pub const KEEP_JUMPING: Rule = Rule::new("keep-jumping", "a capture must go on while it can");
/// A man goes on after it is crowned.
pub const CROWNING_ENDS_MOVE: Rule =
    Rule::new("crowning-ends-move", "reaching the far row crowns a man and ends the move");

/// A piece stands on, or goes to, a light square.
pub const LIGHT_SQUARE: Rule = Rule::new("light-square", "only the dark squares are used");
/// A position has a man on the row that would have crowned it.
pub const UNCROWNED_MAN: Rule = Rule::new("uncrowned-man", "a man stands on its crowning row");
/// A position has two pieces on one square.
pub const SQUARE_TWICE: Rule = Rule::new("square-twice", "two pieces stand on one square");
/// A position gives a side more pieces than it starts with.
pub const TOO_MANY_PIECES: Rule = Rule::new("too-many-pieces", "a side has more than 12 pieces");
/// A position has no pieces.
pub const EMPTY_BOARD: Rule = Rule::new("empty-board", "there are no pieces on the board");

impl Position {
    /// The first thing wrong with `path`, which is not that of a legal move.
    pub(crate) fn refusal(&self, path: &[Square]) -> IllegalMove {
        let Some((&from, landings)) = path.split_first() else { return IllegalMove::NotLegal };
        match self.cell(from) {
            None => return NO_PIECE.into(),
            Some(piece) if piece.side() != self.turn => return NOT_YOUR_PIECE.into(),
            Some(_) => {}
        }
        if landings.is_empty() {
            return if self.must_capture() { MUST_CAPTURE } else { BLOCKED }.into();
        }
        let mut victims = self.enemy;
        for (hop, pair) in path.windows(2).enumerate() {
            match self.jumped(from, pair[0], pair[1], victims) {
                Err(refusal) => return refusal,
                Ok(Some(victim)) => victims ^= victim,
                Ok(None) if hop == 0 && self.must_capture() => return MUST_CAPTURE.into(),
                Ok(None) => return NOTHING_TO_JUMP.into(),
            }
        }
        KEEP_JUMPING.into()
    }

    /// What the piece that started on `from` takes between `at` and `to`; nothing if that is a step.
    fn jumped(
        &self,
        from: Square,
        at: Square,
        to: Square,
        victims: u64,
    ) -> Result<Option<u64>, IllegalMove> {
        let is_man = !self.is_king(from);
        if is_man && at.bit() & CROWNING_ROWS[self.turn.index()] != 0 {
            return Err(CROWNING_ENDS_MOVE.into());
        }
        let ways = Direction::all_for(self.turn).into_iter().enumerate();
        let mut reaches = ways.map(|(order, way)| {
            let next = way.advance(at.bit()) & BOARD;
            (order >= 2, next, way.advance(next))
        });
        let (is_backward, next, _) = reaches
            .find(|(_, next, beyond)| (next | beyond) & to.bit() != 0)
            .ok_or(NOT_DIAGONAL)?;
        if is_man && is_backward {
            Err(MAN_BACKWARD.into())
        } else if (self.empty() | from.bit()) & to.bit() == 0 {
            Err(IllegalMove::Occupied)
        } else if next == to.bit() {
            Ok(None)
        } else if next & victims == 0 {
            Err(NOTHING_TO_JUMP.into())
        } else {
            Ok(Some(next))
        }
    }
}
