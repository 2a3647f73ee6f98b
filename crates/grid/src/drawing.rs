//! A board as lines of text.

use std::fmt;

use parlour_search::Side;

use crate::{BoardView, Coordinates, Point, Surface};

/// What a piece of a text drawing shows, so that a terminal can colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// Coordinates and empty points.
    Faint,
    /// One side's piece.
    Piece(Side),
    /// The brackets round the last move and the winning line, and forbidden points.
    Mark,
}

impl BoardView {
    /// Draws the board, passing each piece of text through `paint`.
    ///
    /// The first player is `X` and the second `O`; a king is doubled. `[X]` is the last move, `*X*`
    /// the winning line and `!` a forbidden point.
    pub fn draw(&self, paint: impl Fn(Ink, &str) -> String) -> String {
        let (size, coordinates) = (self.size(), self.look().coordinates());
        let is_numbered = coordinates == Coordinates::DarkSquares;
        let width = if is_numbered { 2 } else { 1 };
        let margin = coordinates
            .row_label(size, 0)
            .len()
            .max(coordinates.row_label(size, size.height() - 1).len());
        let mut lines = Vec::new();
        for row in 0..size.height() {
            let points = || (0..size.width()).map(move |column| Point::new(column, row));
            let mut line =
                paint(Ink::Faint, &format!("{:>margin$}", coordinates.row_label(size, row)));
            line.extend(points().map(|point| self.draw_point(point, width, &paint)));
            if is_numbered {
                let key: String =
                    points().map(|point| format!("{:>3}", self.label(point))).collect();
                line += &paint(Ink::Faint, &format!("   |{}", key.trim_end()));
            }
            lines.push(line.trim_end().to_owned());
        }
        if !is_numbered {
            let labels =
                (0..size.width()).map(|column| format!("{:>2} ", coordinates.column_label(column)));
            let header = format!("{:margin$}{}", "", labels.collect::<String>().trim_end());
            let place = if coordinates == Coordinates::FromTop { 0 } else { lines.len() };
            lines.insert(place, paint(Ink::Faint, &header));
        }
        lines.join("\n")
    }

    fn draw_point(
        &self,
        point: Point,
        width: usize,
        paint: impl Fn(Ink, &str) -> String,
    ) -> String {
        let is_light = (point.column() + point.row()).is_multiple_of(2);
        let (ink, text) = match self.cells()[point] {
            Some(piece) => {
                let letters = [["X", "XX"], ["O", "OO"]][piece.side().index()];
                (Ink::Piece(piece.side()), letters[usize::from(piece.is_king())])
            }
            None if self.forbidden().contains(&point) => (Ink::Mark, "!"),
            None if is_light && self.look().surface() == Surface::Chequered => (Ink::Faint, ""),
            None => (Ink::Faint, "."),
        };
        let padding = " ".repeat(width.saturating_sub(text.len()));
        let text = paint(ink, text);
        let bracket =
            |open, close| paint(Ink::Mark, open) + &text + &paint(Ink::Mark, close) + &padding;
        if self.last_move().contains(&point) {
            bracket("[", "]")
        } else if self.winning_line().contains(&point) {
            bracket("*", "*")
        } else {
            format!(" {text} {padding}")
        }
    }
}

impl fmt::Display for BoardView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw(|_, text| text.to_owned()))
    }
}
