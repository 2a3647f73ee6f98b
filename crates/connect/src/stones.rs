//! What all games of stones in a row have in common, for writing one with rules of its own.

use std::iter::successors;

use parlour_grid::search::{IllegalMove, Rule, Side};
use parlour_grid::{
    Board, Cell, Coordinates, Grid, MoveError, Notation, Point, PositionError, Record,
};

/// A set-up has a crowned piece.
pub const NO_KINGS: Rule = Rule::new("no-kings", "this game has no kings");
/// A set-up has a winning row for each side.
pub const TWO_WINNERS: Rule = Rule::new("two-winners", "both sides have a winning row");

/// The four ways that a row can lie, as steps right and down.
pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// An unbroken row of one side's stones, as long as it goes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    side: Side,
    points: Vec<Point>,
    is_closed: bool,
}

impl Run {
    /// Whose stones they are.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The stones, in order.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// Whether an enemy stone stands at both ends.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }
}

/// Every run on the board; a lone stone is four.
pub fn runs(cells: &Grid<Cell>) -> impl Iterator<Item = Run> {
    let size = cells.size();
    let owner = move |point: Option<Point>| Some(cells[point?]?.side());
    let run_from = move |first: Point, (right, down): (i8, i8)| {
        let side = owner(Some(first))?;
        let before = owner(size.step(first, -right, -down));
        if before == Some(side) {
            return None;
        }
        let next = |point: &Point| size.step(*point, right, down);
        let points: Vec<_> = successors(Some(first), next)
            .take_while(|&point| owner(Some(point)) == Some(side))
            .collect();
        let after = owner(points.last().and_then(next));
        Some(Run { side, points, is_closed: before.is_some() && after.is_some() })
    };
    size.points().flat_map(move |first| DIRECTIONS.map(|step| run_from(first, step))).flatten()
}

/// Checks a set-up for kings and for two winners, and returns a run that `wins`, if there is one.
pub fn winning_run(
    cells: &Grid<Cell>,
    wins: impl Fn(&Run) -> bool,
) -> Result<Option<Run>, PositionError> {
    if let Some((point, _)) = cells.iter().find(|(_, cell)| cell.is_some_and(|p| p.is_king())) {
        let place = Coordinates::FromBottom.label(cells.size(), point);
        return Err(PositionError::Misplaced { point, place, rule: NO_KINGS });
    }
    let mut winning = runs(cells).filter(wins);
    match winning.next() {
        Some(run) if winning.any(|other| other.side != run.side) => Err(TWO_WINNERS.into()),
        found => Ok(found),
    }
}

/// Reads a point such as `h8`, with `a1` at the bottom left, as a legal move in `game`.
pub fn parse_move<G: Board<Move = Point>>(game: &G, text: &str) -> Result<Point, MoveError> {
    let text = text.trim();
    let (column, rank) = match text.as_bytes() {
        [letter, digits @ ..]
            if letter.is_ascii_alphabetic()
                && matches!(digits, [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9']) =>
        {
            let rank = digits.iter().fold(0, |rank, digit| rank * 10 + (digit - b'0'));
            (letter.to_ascii_lowercase() - b'a', rank)
        }
        _ => return Err(MoveError::unreadable(text, "b2")),
    };
    let row = game.size().height().checked_sub(rank).ok_or(IllegalMove::OffBoard)?;
    let point = Point::new(column, row);
    game.check(point)?;
    Ok(point)
}

/// Reads rows such as `---/-X-/O-- X`, or points played from `start`, with or without spaces.
pub fn parse_record<G: Board + Notation>(start: G, text: &str) -> Result<Record<G>, PositionError> {
    let is_cell = |letter| matches!(letter, 'X' | 'x' | 'O' | 'o' | '-' | '.');
    let first_word = text.split_whitespace().next();
    if text.contains('/') || first_word.is_some_and(|word| word.chars().all(is_cell)) {
        let (cells, turn) = Grid::from_rows(text)?;
        return start.set_up(&cells, turn).map(Record::new);
    }
    let words = text.split(|letter: char| letter.is_whitespace() || letter == ',');
    Record::new(start).with_moves(words.flat_map(split_points))
}

/// Cuts `word` wherever a digit is followed by something else.
fn split_points(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let rest = word.trim_start_matches(|letter: char| !letter.is_ascii_digit());
        let rest = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let point = &word[..word.len() - rest.len()];
        word = rest;
        (!point.is_empty()).then_some(point)
    })
}

/// A number to xor into a position's key for this stone.
#[inline]
pub const fn stone_key(point: Point, side: Side) -> u64 {
    let stone = (point.row() as u64) << 9 | (point.column() as u64) << 1 | side as u64;
    let key = (stone + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}
