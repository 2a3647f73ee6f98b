//! Positions as text: a board, moves, or a board and the moves from it.

use std::fmt::{self, Write};
use std::str::FromStr;

use parlour_grid::search::{Game, Side};
use parlour_grid::{MoveError, Notation, PositionError, Record};

use crate::moves::PASS_WORDS;
use crate::{Move, Othello};

impl Notation for Othello {
    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let mv = text.parse()?;
        self.check(mv)?;
        Ok(mv)
    }

    fn move_text(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn parse_record(&self, text: &str) -> Result<Record<Self>, PositionError> {
        Ok(parse_line(text)?.0)
    }

    fn position_text(&self) -> String {
        self.to_string()
    }
}

impl fmt::Display for Othello {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [black, white] = Side::ALL.map(|side| self.discs(side));
        for square in 0..64 {
            let owner = (black >> square & 1) + 2 * (white >> square & 1);
            f.write_char(['-', 'X', 'O'][owner as usize])?;
        }
        write!(f, " {}", ['X', 'O'][self.turn.index()])
    }
}

/// Passes may be left out of a list of moves, and a remark after `;` is ignored.
impl FromStr for Othello {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Ok(parse_line(text)?.0.end().clone())
    }
}

parlour_text::serde_as_text!(Othello);

/// What people and spreadsheets put between and around the parts of a line.
pub(crate) fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '"')
}

/// The owner that `letter` gives a square, if it is one of the letters of a board.
pub(crate) fn owner(letter: char) -> Option<Option<Side>> {
    match letter {
        'X' | 'x' | '*' => Some(Some(Side::First)),
        'O' | 'o' => Some(Some(Side::Second)),
        '-' | '.' => Some(None),
        _ => None,
    }
}

/// The game on one line, and the remark that follows it.
pub(crate) fn parse_line(text: &str) -> Result<(Record<Othello>, &str), PositionError> {
    let text = text.trim_start_matches(is_separator);
    let has_board = text.starts_with(|letter| owner(letter).is_some());
    let (start, rest) = if has_board { parse_board(text)? } else { (Othello::new(), text) };
    let (moves, remark) = match rest.split_once(';') {
        // A spreadsheet puts semicolons between the moves.
        Some((_, more)) if !has_board && words(more).next().is_some_and(is_move) => (rest, ""),
        Some(parts) => parts,
        None => (rest, ""),
    };
    let mut record = Record::new(start);
    for word in words(moves) {
        let pushed = word.parse().and_then(|mv| push_with_pass(&mut record, mv));
        pushed.map_err(|cause| {
            let ply = record.moves().len() + 1;
            PositionError::in_move(ply, word, cause)
        })?;
    }
    Ok((record, remark.trim_matches(is_separator)))
}

fn push_with_pass(record: &mut Record<Othello>, mv: Move) -> Result<(), MoveError> {
    if mv != Move::PASS && record.end().must_pass() {
        record.push(Move::PASS)?;
    }
    Ok(record.push(mv)?)
}

/// The position that `text` starts with, and the text after it.
fn parse_board(text: &str) -> Result<(Othello, &str), PositionError> {
    const SQUARES: &str = "64 squares, each X, O or -";
    let mut discs = [0; 2];
    let mut rest = text;
    for square in 0..64 {
        // Space is allowed only between rows, so that a short board cannot swallow its side.
        if square % 8 == 0 {
            rest = rest.trim_start_matches([' ', '/']);
        }
        match rest.chars().next().and_then(owner) {
            Some(Some(side)) => discs[side.index()] |= 1 << square,
            Some(None) => {}
            None if rest.is_empty() || rest.starts_with(is_separator) => {
                return Err(PositionError::expected(SQUARES, &format!("{square} squares")));
            }
            None => return Err(PositionError::expected(SQUARES, rest)),
        }
        rest = &rest[1..];
    }
    let rest = rest.trim_start_matches(is_separator);
    let (side, rest) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
    match side.parse().ok().and_then(owner).flatten() {
        Some(turn) => Ok((Othello::with_discs(discs, turn), rest)),
        None => Err(PositionError::expected("the side to move, X or O, after 64 squares", side)),
    }
}

fn is_move(word: &str) -> bool {
    word.parse::<Move>().is_ok()
}

/// Splits `1. f5d6 2. c3` into moves. What is not a move comes out whole, for the error to quote.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).flat_map(|group| {
        let digits = group.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let is_numbered = digits.len() < group.len() && digits.starts_with('.');
        let mut rest = if is_numbered { digits.trim_start_matches('.') } else { group };
        std::iter::from_fn(move || {
            let word;
            (word, rest) = rest.split_at(word_length(rest));
            (!word.is_empty()).then_some(word)
        })
    })
}

fn word_length(text: &str) -> usize {
    let starts_with =
        |word: &&str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    match text.as_bytes() {
        [letter, rest @ ..]
            if letter.is_ascii_alphabetic() && rest.first().is_some_and(u8::is_ascii_digit) =>
        {
            1 + rest.iter().take_while(|byte| byte.is_ascii_digit()).count()
        }
        _ => PASS_WORDS.into_iter().find(starts_with).map_or(text.len(), str::len),
    }
}
