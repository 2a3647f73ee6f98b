use parlour_search::{Game, IllegalMove};

use crate::{MoveError, PositionError, Record};

/// Moves and positions as text.
pub trait Notation: Game {
    /// Reads a move that is **legal in this position**, in any letter case, ignoring outer space.
    ///
    /// By default it looks for the legal move with that [text](Self::move_text). Override it to be
    /// quicker, or to say why a move is refused.
    fn parse_move(&self, text: &str) -> Result<Self::Move, MoveError> {
        let is_meant = |&mv: &Self::Move| self.move_text(mv).eq_ignore_ascii_case(text.trim());
        match self.legal_moves().into_iter().find(is_meant) {
            Some(mv) => Ok(mv),
            None if self.status().is_over() => Err(IllegalMove::GameOver.into()),
            None => Err(IllegalMove::NotLegal.into()),
        }
    }

    /// Writes a move of this position, in full and with no space in it.
    fn move_text(&self, mv: Self::Move) -> String;

    /// Reads a position under the same options as this one, such as its rule set, keeping the moves
    /// that lead to it if the text lists them.
    ///
    /// A list of moves is played from the usual start on a board of this size. Text that spells out
    /// the board brings its own size.
    fn parse_record(&self, text: &str) -> Result<Record<Self>, PositionError>;

    /// Writes the pieces and the side to move, on one line. The past is not kept.
    fn position_text(&self) -> String;

    /// The position at the end of [`parse_record`](Self::parse_record).
    fn parse_position(&self, text: &str) -> Result<Self, PositionError> {
        Ok(self.parse_record(text)?.end().clone())
    }

    /// Reads a move and plays it, or changes nothing.
    fn play_text(&mut self, text: &str) -> Result<Self::Undo, MoveError> {
        let mv = self.parse_move(text)?;
        Ok(self.play_unchecked(mv))
    }

    /// The position after these moves; an error says which was wrong.
    fn after(&self, moves: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, PositionError> {
        let mut game = self.clone();
        for (text, ply) in moves.into_iter().zip(1..) {
            let text = text.as_ref();
            game.play_text(text).map_err(|cause| PositionError::in_move(ply, text, cause))?;
        }
        Ok(game)
    }

    /// Writes moves that follow one another from this position, up to the first illegal one.
    fn line_text(&self, moves: &[Self::Move]) -> Vec<String> {
        let mut game = self.clone();
        let write = |&mv: &Self::Move| {
            game.check(mv).ok()?;
            let text = game.move_text(mv);
            game.play_unchecked(mv);
            Some(text)
        };
        moves.iter().map_while(write).collect()
    }
}
