//! Connect Four written plainly, with no bitboards.

use parlour_connect_four::grid::search::{Outcome, Side, Status};
use parlour_connect_four::grid::{Cell, Grid, Piece, Point};

/// The side that has four in a row.
pub(crate) fn winner(cells: &Grid<Cell>) -> Option<Side> {
    cells.iter().find_map(|(point, &cell)| {
        let holds = |right, down| cells.size().step(point, right, down).map(|next| cells[next]);
        let is_four =
            |(right, down): (i8, i8)| (1..4_i8).all(|n| holds(n * right, n * down) == Some(cell));
        cell.filter(|_| [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(is_four)).map(Piece::side)
    })
}

/// Where a stone would land in each column that has room.
pub(crate) fn landings(cells: &Grid<Cell>) -> Vec<Point> {
    let landing = |column| {
        let points = (0..cells.size().height()).map(|row| Point::new(column, row));
        points.rev().find(|&point| cells[point].is_none())
    };
    (0..cells.size().width()).filter_map(landing).collect()
}

pub(crate) fn status(cells: &Grid<Cell>, turn: Side) -> Status {
    match winner(cells) {
        Some(side) => Status::Over(Outcome::Won(side)),
        None if landings(cells).is_empty() => Status::Over(Outcome::Draw),
        None => Status::Turn(turn),
    }
}
