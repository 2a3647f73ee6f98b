use std::io::Read;

use parlour_grid::search::{IllegalMove, Outcome, Side};
use parlour_grid::{Point, PositionError, Record, Size};

use super::Error;
use super::names::read_name;
use crate::{Gomoku, Rules};

const SEPARATORS: [char; 3] = [',', ';', '\t'];
const MOVE: &str = "a move such as 8,8,0";

const OUTCOMES: [Outcome; 3] =
    [Outcome::Won(Side::First), Outcome::Won(Side::Second), Outcome::Draw];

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

    fn error(&self, cause: impl Into<PositionError>) -> Error {
        Error::Line { line: self.line, cause: cause.into() }
    }

    fn expected(&self, expected: &'static str) -> Error {
        self.error(PositionError::expected(expected, self.text))
    }

    fn play(&self, record: &mut Record<Gomoku>) -> Result<(), Error> {
        if self.cells.len() > 2 && self.number(2).is_none() {
            return Err(self.expected(MOVE));
        }
        let coordinate = |cell| u8::try_from(self.number(cell)?).ok()?.checked_sub(1);
        let played = match (coordinate(0), coordinate(1)) {
            (Some(column), Some(row)) => record.push(Point::new(column, row)),
            _ => Err(IllegalMove::OffBoard),
        };
        played.map_err(|cause| {
            self.error(PositionError::in_move(record.moves().len() + 1, self.text, cause))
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
    fn read<'a>(rows: impl Iterator<Item = Row<'a>>) -> Result<Self, Error> {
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
                    let result = OUTCOMES.into_iter().find(|outcome| outcome.id() == name);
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
pub fn read(source: impl Read, rules: Rules) -> Result<Record<Gomoku>, Error> {
    let text = parlour_text::read_to_string(source)?;
    let mut rows = text.lines().zip(1..).filter_map(Row::new);
    let header = rows.find(|row| row.size_text().is_some() || row.is_move());
    let header = header.ok_or(Error::NoHeader)?;
    let size = header.size_text().ok_or(Error::NoHeader)?;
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
