use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use parlour_grid::search::{Game, IllegalMove};
use parlour_grid::{MoveError, Notation, PositionError, Record};

use crate::movegen::Moves;
use crate::position::Position;
use crate::{Checkers, Move, Square, fen};

/// The start and the nine landings of the longest capture.
const LONGEST_PATH: usize = 10;

/// What may stand between the squares of a move.
pub(crate) const SEPARATORS: [char; 6] = ['-', 'x', 'X', ':', '×', '–'];

/// A move as it is written, before any position gives it a meaning: two squares or more.
#[derive(Clone, Debug)]
pub(crate) struct Written {
    path: ArrayVec<Square, LONGEST_PATH>,
    /// Real records write steps with `x` and jumps with `-`, so this serves only to quote it.
    has_hyphen: bool,
}

impl Written {
    pub(crate) fn parse(text: &str) -> Result<Self, MoveError> {
        let unreadable = || MoveError::unreadable(text, "11-15 or 9x18x27");
        let mut path = ArrayVec::new();
        for number in text.split(SEPARATORS).map(str::trim) {
            if number.is_empty() || !number.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(unreadable());
            }
            let square = number.parse().ok().and_then(Square::new).ok_or(IllegalMove::OffBoard)?;
            path.try_push(square).map_err(|_| unreadable())?;
        }
        if path.len() < 2 {
            Err(unreadable())
        } else {
            Ok(Self { path, has_hyphen: text.contains('-') })
        }
    }

    /// The legal moves that this could mean: the one it spells in full, or all that it shortens.
    pub(crate) fn meanings(&self, position: &Position) -> Moves {
        let ends = (self.path[0], self.path[self.path.len() - 1]);
        let mut moves = position.moves();
        moves.retain(|mv| (mv.from(), mv.to()) == ends);
        if moves.len() > 1 || self.path.len() > 2 {
            let is_spelled = |mv: &Move| mv.path().eq(self.path.iter().copied());
            if moves.iter().any(is_spelled) {
                moves.retain(is_spelled);
            } else {
                moves.retain(|mv| {
                    let mut path = mv.path();
                    self.path.iter().all(|&square| path.any(|passed| passed == square))
                });
            }
        }
        moves
    }

    /// The one legal move that this means.
    pub(crate) fn resolve(&self, position: &Position) -> Result<Move, MoveError> {
        match self.meanings(position)[..] {
            [mv] => Ok(mv),
            [] if !position.has_move() => Err(IllegalMove::GameOver.into()),
            [] => Err(position.refusal(&self.path).into()),
            ref several => Err(ambiguity(several)),
        }
    }
}

impl From<Move> for Written {
    fn from(mv: Move) -> Self {
        Self { path: mv.path().collect(), has_hyphen: !mv.is_capture() }
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<_> = self.path.iter().map(Square::to_string).collect();
        f.pad(&numbers.join(if self.has_hyphen { "-" } else { "x" }))
    }
}

pub(crate) fn ambiguity(moves: &[Move]) -> MoveError {
    let mut candidates: Vec<_> = moves.iter().map(Move::to_string).collect();
    candidates.sort();
    MoveError::Ambiguous(candidates)
}

impl Notation for Checkers {
    /// Reads `11-15` or `9x18x27`, and `9x27` too where only one route fits.
    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let written = Written::parse(text.trim())?;
        if self.status().is_over() {
            return Err(IllegalMove::GameOver.into());
        }
        written.resolve(&self.position)
    }

    fn move_text(&self, mv: Move) -> String {
        mv.to_string()
    }

    /// Reads a FEN such as `B:W21,22,K30:B1-12`, or the moves played, with or without their numbers.
    fn parse_record(&self, text: &str) -> Result<Record<Self>, PositionError> {
        if text.trim_start().starts_with(|c: char| !c.is_ascii_digit()) {
            return Ok(Record::new(self.restarted_at(fen::parse(text)?)));
        }
        let words = text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
        let moves = words.map(without_move_number).filter(|word| !word.is_empty());
        Record::new(self.restarted_at(Position::START)).with_moves(moves)
    }

    fn position_text(&self) -> String {
        self.to_string()
    }
}

fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with('.') { rest.trim_start_matches('.') } else { word }
}

impl FromStr for Checkers {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::new().parse_position(text)
    }
}

impl fmt::Display for Checkers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.fmt(f)
    }
}
