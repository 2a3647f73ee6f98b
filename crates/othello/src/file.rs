//! Move lists and `.obf` problem files, each with one game to a line.
//!
//! A line is a list of moves, a board with the side to move, or a board and the moves from it, so one
//! reader takes both kinds of file.
//!
//! ```
//! use parlour_othello::file::{self, Format};
//!
//! let mut written = Vec::new();
//! for record in file::read("F5 D6 C3\r\nf5f6\r\n".as_bytes()) {
//!     file::write(&mut written, &record?, Format::Moves)?;
//! }
//! assert_eq!(written, b"f5d6c3\nf5f6\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::io::{self, Read, Write};
use std::iter::FusedIterator;

use parlour_grid::{PositionError, Record};
use parlour_text::{Lines, TextError, printable};

use crate::notation::{is_separator, owner, parse_line, words};
use crate::{Move, Othello};

/// The tag that keeps what follows `;` on a line, such as the scores of a problem's moves.
pub const REMARK: &str = "Remark";

/// How to write a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `f5d6c3`, with passes left out unless the record ends on one.
    Moves,
    /// The same, with every pass written as `pass`.
    MovesWithPasses,
    /// Only the final position.
    Obf,
}

/// Why one game could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The line is too long, or the source failed.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The line is not a legal game.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Line {
        /// Its number, from 1.
        line: usize,
        /// What is wrong, and at which move.
        cause: PositionError,
    },
}

/// Streams the games in `source`. A bad line gives an error, and the games after it follow.
///
/// Blank lines, lines that start with `#` or `%`, and a title on the first line are skipped.
pub fn read<R: Read>(source: R) -> Reader<R> {
    Reader { lines: parlour_text::lines(source), has_begun: false }
}

/// The iterator that [`read`] returns.
#[derive(Debug)]
pub struct Reader<R> {
    lines: Lines<R>,
    has_begun: bool,
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record<Othello>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        let line =
            self.lines.find(|line| line.as_ref().map_or(true, |line| !is_blank(line.text())))?;
        let line = match line {
            Ok(line) => line,
            Err(error) => return Some(Err(error.into())),
        };
        match parse_line(line.text()) {
            Ok((mut record, remark)) => {
                if !remark.is_empty() {
                    record.add_tag(REMARK, remark);
                }
                Some(Ok(record))
            }
            Err(cause) => {
                // With no game under it, a title is more likely a file of another kind.
                let below = (is_first && is_title(line.text())).then(|| self.next()).flatten();
                below.or(Some(Err(Error::Line { line: line.number(), cause })))
            }
        }
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

fn is_blank(line: &str) -> bool {
    line.chars()
        .find(|&letter| !is_separator(letter))
        .is_none_or(|first| matches!(first, '#' | '%'))
}

/// Whether `line` holds nothing that could be a spoiled game.
fn is_title(line: &str) -> bool {
    let names_a_square =
        words(line).any(|word| word.parse().is_ok_and(|mv: Move| mv != Move::PASS));
    let has_a_row = line.split(|letter| owner(letter).is_none()).any(|run| run.len() >= 8);
    !names_a_square && !has_a_row
}

/// Writes `record` as one line. Moves from any start but the usual one follow that position.
pub fn write(mut sink: impl Write, record: &Record<Othello>, format: Format) -> io::Result<()> {
    let moves = record.moves();
    if format == Format::Obf {
        return match record.tag(REMARK).filter(|_| moves.is_empty()) {
            Some(remark) => writeln!(sink, "{}; {};", record.end(), printable(remark)),
            None => writeln!(sink, "{};", record.end()),
        };
    }
    let mut line = String::new();
    if moves.is_empty() || *record.start() != Othello::new() {
        line = format!("{} ", record.start());
    }
    for (mv, ply) in moves.iter().zip(1..) {
        if *mv != Move::PASS || format == Format::MovesWithPasses || ply == moves.len() {
            line += &mv.to_string();
        }
    }
    writeln!(sink, "{}", line.trim_end())
}
