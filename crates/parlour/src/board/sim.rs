//! Any board game's position as a `.sim` and its `.csv`.

use std::io::Read;
use std::path::Path;

use parlour_grid::Record;
use parlour_grid::search::Side;
use parlour_grid::sim::{Cells, Sim};
use parlour_text::excerpt;

use super::listed::Listed;
use super::saving;
use super::session::Table;
use crate::entry::Started;
use crate::saved::Saved;
use crate::{Algorithm, Error, Family, Options, PlayerSpec, SeatSpec, Session, Setup};

/// The keys that describe the file and not the game, and so are kept as a record's tags.
const TAGS: [&str; 4] = ["Title", "Author", "Description", "StateColors"];

/// The part of a board session that only files use.
pub(crate) trait Arrangeable {
    /// Starts again from the position in `sim`, whose pieces are `cells`.
    fn arrange(&mut self, sim: &Sim, cells: &Cells) -> Result<(), Error>;
    /// Plays a save's moves, and takes its details.
    fn restore(&mut self, saved: Saved) -> Result<(), Error>;
    /// The value of one of the record's tags.
    fn tag(&self, name: &str) -> Option<&str>;
}

impl<G: Listed> Arrangeable for Table<G> {
    fn arrange(&mut self, sim: &Sim, cells: &Cells) -> Result<(), Error> {
        let mut record =
            Record::new(sim.set_up(self.record().start(), cells).map_err(Error::invalid)?);
        for name in TAGS {
            sim.get(name).into_iter().for_each(|value| record.add_tag(name, value));
        }
        self.replace_record(record);
        Ok(())
    }

    fn restore(&mut self, saved: Saved) -> Result<(), Error> {
        saving::restore(self, saved)
    }

    fn tag(&self, name: &str) -> Option<&str> {
        self.record().tag(name)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("its Type is `{0}`, which is not one of our board games")]
struct NotABoardGame(String);

pub(crate) fn read(path: &Path, source: impl Read) -> Started {
    let sim = Sim::read(source).map_err(Error::invalid)?;
    let game = (crate::find(sim.game()).ok().filter(|game| game.family() == Family::Board))
        .ok_or_else(|| Error::invalid(NotABoardGame(excerpt(sim.game()))))?;
    let csv = sim.locate_cells(path).map_err(Error::invalid)?;
    let in_csv = |error: Error| error.in_file(&csv);
    let file = std::fs::File::open(&csv).map_err(|error| in_csv(error.into()))?;
    let cells =
        parlour_grid::sim::read_cells(file).map_err(|error| in_csv(Error::invalid(error)))?;
    let options = game.options().iter().fold(Options::new(), |options, option| {
        match (option.name(), sim.get(option.name())) {
            ("size", _) => options.with("size", cells.grid().size()),
            (name, Some(value)) => options.with(name, value),
            (_, None) => options,
        }
    });
    let seats = Side::ALL.map(|side| {
        let player = if sim.is_computer(side) {
            PlayerSpec::computer(Algorithm::Engine)
        } else {
            PlayerSpec::human()
        };
        SeatSpec::new(sim.name(side).unwrap_or_default(), player)
    });
    let mut session = game.start(&Setup::new().with_options(options).with_seats(seats))?;
    let board = session.as_board_mut().ok_or(game.cannot("is not a board game"))?;
    board.arrange(&sim, &cells).map_err(in_csv)?;
    Ok(session)
}

/// The text of the `.sim`, and that of the `.csv` which it names.
pub(crate) fn write(session: &dyn Session, csv: &Path) -> Result<(String, String), Error> {
    let game = session.entry();
    let board = session.as_board().ok_or(game.cannot("cannot be written in that format"))?;
    let kind: String = game.title().split([' ', '-']).collect();
    let mut sim = Sim::new(&kind, &csv.file_name().unwrap_or_default().to_string_lossy());
    let defaults = [game.title(), "", "", "FFFFFF,000000,FF0000"];
    for (name, default) in TAGS.into_iter().zip(defaults) {
        sim.set(name, board.tag(name).unwrap_or(default));
    }
    for (name, value) in session.options().iter().filter(|&(name, _)| name != "size") {
        sim.set(name, value);
    }
    for side in Side::ALL {
        sim.set_seat(side, board.seat(side).name(), !board.seat(side).player().is_human());
    }
    board.status().turn().into_iter().for_each(|side| sim.set_turn(side));
    Ok((sim.to_string(), parlour_grid::sim::cells_text(board.view().cells())))
}
