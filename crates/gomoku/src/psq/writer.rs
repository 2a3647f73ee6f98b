use std::io::{self, Write};

use parlour_grid::search::Side;
use parlour_grid::{Board, Point, Record};

use super::Error;
use super::names::{NAMELESS, write_name};
use crate::{Gomoku, Rules};

/// Writes `record`, without its tags.
///
/// Rules other than freestyle, and a result that the board does not show, go on lines at the end
/// that Piskvork does not read. A game from a set-up is refused with [`Error::SetUp`] inside the
/// error, and nothing is written.
pub fn write(mut sink: impl Write, record: &Record<Gomoku>) -> io::Result<()> {
    let (start, size) = (record.start(), record.start().size());
    if *start != start.cleared(size) {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, Error::SetUp));
    }
    let mut lines = vec![format!("Piskvorky {size}, 0:0, 0")];
    let move_line = |point: &Point| format!("{},{},0", point.column() + 1, point.row() + 1);
    lines.extend(record.moves().iter().map(move_line));
    let name = |side: Side| record.name(side).map_or(NAMELESS[side.index()].into(), write_name);
    lines.extend([name(Side::First), name(Side::Second), "-1".into()]);
    if start.rules() != Rules::Freestyle {
        lines.push(format!("Rule={}", start.rules()));
    }
    lines.extend(record.declared_result().map(|result| format!("Result={}", result.id())));
    writeln!(sink, "{}", lines.join("\n"))
}
