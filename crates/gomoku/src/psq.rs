//! Games as Piskvork saves them.
//!
//! A header gives the board's size, then each line is a move as `column,row,milliseconds`, counted
//! from 1 at the top left. The players' names and a closing number may follow. Thinking times are
//! not kept.
//!
//! ```
//! use parlour_gomoku::grid::Notation;
//! use parlour_gomoku::{Rules, psq};
//!
//! let file = "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\nAnn\nBo\n-1\n";
//! let record = psq::read(file.as_bytes(), Rules::Freestyle)?;
//! assert_eq!(record.start().line_text(record.moves()), ["h8", "i9"]);
//! assert_eq!(psq::to_string(&record)?, file);
//! # Ok::<(), psq::PsqError>(())
//! ```

use std::fmt::Write;
use std::io::Read;

use parlour_grid::search::{Game, IllegalMove, Outcome, Side};
use parlour_grid::{Board, Point, PositionError, Record, Size};
use parlour_text::{TextError, excerpt, printable};

use crate::{Gomoku, Rules};

const SEPARATORS: [char; 3] = [',', ';', '\t'];
const MOVE: &str = "a move such as 8,8,0";
/// Piskvork's names for people.
const NAMELESS: [&str; 2] = ["homo-1", "homo-2"];
const OUTCOMES: [Outcome; 3] =
    [Outcome::Won(Side::First), Outcome::Won(Side::Second), Outcome::Draw];

/// Why a game could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PsqError {
    /// The file could not be read as text.
    #[error(transparent)]
    Text(#[from] TextError),
    /// No line is a header.
    #[error("there is no header such as `Piskvorky 15x15, 0:0, 0`")]
    NoHeader,
    /// A line is not what should stand there.
    #[error("line {line}: {cause}")]
    Line {
        /// Its number, from 1.
        line: usize,
        /// What is wrong with it.
        cause: PositionError,
    },
    /// The game does not begin with Black on an empty board, as the format needs.
    #[error("a .psq file cannot hold a game that starts from a set-up position")]
    SetUp,
}

/// A line that is not blank, cut into cells.
struct Row<'a> {
    line: usize,
    text: &'a str,
    cells: Vec<&'a str>,
}

impl<'a> Row<'a> {
    fn new((text, line): (&'a str, usize)) -> Option<Self> {
        let is_padding = |letter: char| letter.is_whitespace() || letter == '"';
        let is_spare = |letter: char| is_padding(letter) || SEPARATORS.contains(&letter);
        let text = text.trim_start_matches(is_padding).trim_end_matches(is_spare);
        // No line has more that matter, and the last takes any others.
        let cells = text.splitn(3, SEPARATORS).map(|cell| cell.trim_matches(is_padding));
        (!text.is_empty()).then(|| Self { line, text, cells: cells.collect() })
    }

    fn number(&self, cell: usize) -> Option<i64> {
        self.cells.get(cell)?.parse().ok()
    }

    fn is_move(&self) -> bool {
        self.number(0).and(self.number(1)).is_some()
    }

    fn is_closing_number(&self) -> bool {
        self.cells.len() == 1 && self.number(0).is_some()
    }

    /// What follows `Piskvorky`, if this is a header.
    fn size_text(&self) -> Option<&str> {
        let (word, size) = self.cells[0].split_once(' ')?;
        ["piskvorky", "piskvork"].iter().any(|name| word.eq_ignore_ascii_case(name)).then_some(size)
    }

    fn error(&self, cause: impl Into<PositionError>) -> PsqError {
        PsqError::Line { line: self.line, cause: cause.into() }
    }

    fn expected(&self, expected: &'static str) -> PsqError {
        self.error(PositionError::expected(expected, self.text))
    }

    fn play(&self, record: &mut Record<Gomoku>) -> Result<(), PsqError> {
        if self.cells.len() > 2 && self.number(2).is_none() {
            return Err(self.expected(MOVE));
        }
        let coordinate = |cell| u8::try_from(self.number(cell)?).ok()?.checked_sub(1);
        let played = match (coordinate(0), coordinate(1)) {
            (Some(column), Some(row)) => record.push(Point::new(column, row)),
            _ => Err(IllegalMove::OffBoard),
        };
        played.map_err(|cause| {
            let (ply, text) = (record.moves().len() + 1, excerpt(self.text));
            self.error(PositionError::Move { ply, text, cause: cause.into() })
        })
    }
}

/// What follows the moves.
#[derive(Default)]
struct Ending {
    names: [Option<String>; 2],
    rules: Option<Rules>,
    result: Option<Outcome>,
}

impl Ending {
    fn read<'a>(rows: impl Iterator<Item = Row<'a>>) -> Result<Self, PsqError> {
        let mut rows = rows.peekable();
        let mut ending = Self::default();
        if let Some(first) = rows.next_if(|row| !row.is_closing_number()) {
            let is_name = |row: &Row| (0..row.cells.len()).all(|cell| row.number(cell).is_none());
            let second = rows.next().filter(|second| is_name(&first) && is_name(second));
            let is_last = rows.peek().is_none_or(Row::is_closing_number);
            let second = second.filter(|_| is_last).ok_or_else(|| first.expected(MOVE))?;
            ending.names = [first.text, second.text].map(read_name);
        }
        for row in rows {
            let text = row.text.to_ascii_lowercase();
            match text.split_once('=').map(|(key, value)| (key.trim(), value.trim())) {
                _ if row.is_move() || row.size_text().is_some() => {
                    return Err(row.expected("no more moves after the end of the game"));
                }
                Some(("rule", name)) => {
                    ending.rules = Some(name.parse().map_err(|_| row.expected("a rule set"))?);
                }
                Some(("result", name)) => {
                    let result = OUTCOMES.into_iter().find(|outcome| outcome.to_string() == name);
                    ending.result = Some(result.ok_or_else(|| row.expected("a result"))?);
                }
                _ => ending.rules = row.cells.get(1).and_then(|name| league(name)).or(ending.rules),
            }
        }
        Ok(ending)
    }
}

/// The rules of a Gomocup league, whose name ends the tournament's files.
fn league(name: &str) -> Option<Rules> {
    let kind = name.split(|letter: char| !letter.is_ascii_alphabetic()).next()?;
    kind.parse().ok().map(|rules| if rules == Rules::Caro { Rules::StandardCaro } else { rules })
}

/// Reads one game. It is played under `rules` unless the file names its own.
pub fn read(source: impl Read, rules: Rules) -> Result<Record<Gomoku>, PsqError> {
    let text = parlour_text::read_to_string(source)?;
    let mut rows = text.lines().zip(1..).filter_map(Row::new);
    let header = rows.find(|row| row.size_text().is_some() || row.is_move());
    let header = header.ok_or(PsqError::NoHeader)?;
    let size = header.size_text().ok_or(PsqError::NoHeader)?;
    let size: Size = size.parse().map_err(|cause| header.error(cause))?;

    let ending = Ending::read(rows.clone().skip_while(Row::is_move))?;
    let start = Gomoku::new(size, ending.rules.unwrap_or(rules));
    let mut record = Record::new(start.map_err(|cause| header.error(cause))?);
    rows.take_while(Row::is_move).try_for_each(|row| row.play(&mut record))?;

    // The header ends by saying which of the two players began.
    let opener = if header.number(2) == Some(1) { Side::Second } else { Side::First };
    for (name, side) in ending.names.into_iter().zip([opener, !opener]) {
        name.into_iter().for_each(|name| record.set_name(side, name));
    }
    ending.result.into_iter().for_each(|result| record.set_result(result));
    Ok(record)
}

/// The text of a file that holds `record`, without its tags.
///
/// Rules other than freestyle, and a result that the board does not show, go on lines at the end
/// that Piskvork does not read.
pub fn to_string(record: &Record<Gomoku>) -> Result<String, PsqError> {
    let (start, size) = (record.start(), record.start().size());
    if *start != start.cleared(size) {
        return Err(PsqError::SetUp);
    }
    let mut lines = vec![format!("Piskvorky {size}, 0:0, 0")];
    let move_line = |point: &Point| format!("{},{},0", point.column() + 1, point.row() + 1);
    lines.extend(record.moves().iter().map(move_line));
    let name = |side: Side| record.name(side).map_or(NAMELESS[side.index()].into(), write_name);
    lines.extend([name(Side::First), name(Side::Second), "-1".into()]);
    if start.rules() != Rules::Freestyle {
        lines.push(format!("Rule={}", start.rules()));
    }
    let declared = record.result().filter(|_| record.result() != record.end().status().outcome());
    lines.extend(declared.map(|result| format!("Result={result}")));
    Ok(lines.join("\n") + "\n")
}

/// Writes as `%XX` whatever could be lost, or taken for something else. No name at all is `%`.
fn write_name(name: &str) -> String {
    let is_mistakable = name.trim().parse::<i64>().is_ok() || is_nameless(name);
    let mut text = String::new();
    for (at, letter) in name.char_indices() {
        let bytes = &name[at..at + letter.len_utf8()];
        let is_outermost = at == 0 || at + bytes.len() == name.len();
        if "%,;\"\u{feff}".contains(letter)
            || printable(bytes) != bytes
            || (is_outermost && (letter.is_whitespace() || is_mistakable))
        {
            bytes.bytes().for_each(|byte| _ = write!(text, "%{byte:02X}"));
        } else {
            text.push(letter);
        }
    }
    if text.is_empty() { "%".into() } else { text }
}

fn is_nameless(text: &str) -> bool {
    NAMELESS.iter().any(|name| text.eq_ignore_ascii_case(name))
}

fn read_name(text: &str) -> Option<String> {
    let unescaped = || {
        let mut parts = text.split('%');
        let mut bytes = parts.next()?.as_bytes().to_vec();
        for part in parts {
            let (digits, rest) = part.split_at_checked(2)?;
            bytes.push(u8::from_str_radix(digits, 16).ok()?);
            bytes.extend(rest.bytes());
        }
        String::from_utf8(bytes).ok()
    };
    match text {
        "%" => Some(String::new()),
        _ if is_nameless(text) => None,
        _ => Some(unescaped().unwrap_or_else(|| text.into())),
    }
}
