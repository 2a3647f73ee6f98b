use parlour_connect_four::{ConnectFour, Engine, Solver, Word};
use parlour_grid::{Board, Grid};

use crate::board::listed::{AnyPlayer, Listed, Proof};
use crate::board::saving::resume;
use crate::board::session::Table;
use crate::entry::Started;
use crate::{Entry, Family, GameOption, Options, Resources, Setup};

pub(crate) static ENTRY: Entry = Entry {
    name: "connect-four",
    title: "Connect Four",
    family: Family::Board,
    options: &[GameOption::such_as("size", &["7x6", "5x4", "6x5", "8x7", "9x7", "10x8"])],
    help: "Name a column by its number, such as 4. Four in a row wins.",
    formats: &[],
    start,
    resume,
};

/// A board that fits 64 bits gets the faster type.
fn start(game: &'static Entry, setup: &Setup) -> Started {
    let asked = setup.options().parse("size")?;
    let wide = ConnectFour::wide(asked).map_err(|cause| setup.options().refuse("size", cause))?;
    let drawn = setup.position().and_then(|text| Grid::from_rows(text).ok());
    match ConnectFour::with_size(drawn.map_or(asked, |(cells, _)| cells.size())) {
        Ok(narrow) => Table::start(game, narrow, setup),
        Err(_) => Table::start(game, wide, setup),
    }
}

impl<W: Word> Listed for ConnectFour<W> {
    fn options(&self) -> Options {
        Options::new().with("size", self.size())
    }

    fn engine(resources: Resources) -> AnyPlayer<Self> {
        Box::new(equipped!(Engine::new(), resources))
    }

    solve_exactly!(Solver, |solution| solution.best().into_iter().collect());
}
