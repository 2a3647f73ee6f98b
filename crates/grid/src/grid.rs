use std::ops::{Index, IndexMut};

use parlour_search::Side;

use crate::{Cell, Piece, Point, PositionError, Size};

/// One value for each point of a [`Size`]. Indexing with a point that is off the grid panics.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` everywhere.
    pub fn new(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    /// A grid with `value_at(point)` at each point.
    pub fn from_fn(size: Size, value_at: impl FnMut(Point) -> T) -> Self {
        Self { size, values: size.points().map(value_at).collect() }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `point`, if that is on the grid.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.size.contains(point).then(|| &self[point])
    }

    /// Every point with its value, row by row from the top.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.size.points().zip(&self.values)
    }

    #[inline]
    fn offset(&self, point: Point) -> usize {
        assert!(self.size.contains(point), "{point:?} is off a {} grid", self.size);
        usize::from(point.row()) * usize::from(self.size.width()) + usize::from(point.column())
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        &self.values[self.offset(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset(point);
        &mut self.values[offset]
    }
}

impl Grid<Cell> {
    /// Reads rows of `X O -` from the top, joined by `/`, then a space and the side to move.
    ///
    /// ```
    /// use parlour_grid::{Grid, search::Side};
    ///
    /// let (cells, turn) = Grid::from_rows("---/-X-/O-- X")?;
    /// assert_eq!((cells.count(Side::Second), turn), (1, Side::First));
    /// # Ok::<(), parlour_grid::PositionError>(())
    /// ```
    pub fn from_rows(text: &str) -> Result<(Self, Side), PositionError> {
        let stone = |letter: char| match letter.to_ascii_uppercase() {
            'X' => Ok(Some(Piece::man(Side::First))),
            'O' => Ok(Some(Piece::man(Side::Second))),
            '-' | '.' => Ok(None),
            _ => Err(PositionError::expected("X, O or -", letter.encode_utf8(&mut [0; 4]))),
        };
        let (rows, turn) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
        let turn = match turn.trim() {
            "X" | "x" => Side::First,
            "O" | "o" => Side::Second,
            other => {
                return Err(PositionError::expected(
                    "the side to move, X or O, after the rows",
                    other,
                ));
            }
        };
        let width = rows.split('/').next().map_or(0, |row| row.chars().count());
        let size = Size::new(width, rows.split('/').count())?;
        if let Some(row) = rows.split('/').find(|row| row.chars().count() != width) {
            return Err(PositionError::expected("rows of one length", row));
        }
        let values =
            rows.chars().filter(|&letter| letter != '/').map(stone).collect::<Result<_, _>>()?;
        Ok((Self { size, values }, turn))
    }

    /// The text that [`from_rows`](Self::from_rows) reads. It cannot show that a piece is a king.
    pub fn to_rows(&self, turn: Side) -> String {
        let letter = |side: Side| ['X', 'O'][side.index()];
        let row = |cells: &[Cell]| -> String {
            cells.iter().map(|cell| cell.map_or('-', |piece| letter(piece.side()))).collect()
        };
        let rows: Vec<_> = self.values.chunks(self.size.width().into()).map(row).collect();
        format!("{} {}", rows.join("/"), letter(turn))
    }

    /// How many pieces `side` has.
    pub fn count(&self, side: Side) -> usize {
        self.values.iter().flatten().filter(|piece| piece.side() == side).count()
    }
}
