use parlour_gomoku::{Engine, Gomoku};
use parlour_grid::Board;

use crate::board::listed::{AnyPlayer, Listed};
use crate::board::session::{Table, resume};
use crate::entry::Started;
use crate::{Entry, Family, GameOption, Options, Resources, Setup};

pub(crate) static ENTRY: Entry = Entry {
    name: "gomoku",
    title: "Gomoku",
    family: Family::Board,
    options: &[
        GameOption::such_as("size", &["15x15", "9x9", "13x13", "19x19", "20x20"]),
        GameOption::one_of("rule", &["freestyle", "standard", "renju", "caro"]),
    ],
    help: "Name a point, such as h8. Five in a row wins.",
    formats: &[],
    start,
    resume,
};

fn start(game: &'static Entry, setup: &Setup) -> Started {
    let options = setup.options();
    let usual = Gomoku::new(options.parse("size")?, options.parse("rule")?);
    Table::start(game, usual.map_err(|cause| options.refuse("size", cause))?, setup)
}

impl Listed for Gomoku {
    fn options(&self) -> Options {
        Options::new().with("size", self.size()).with("rule", self.rules())
    }

    fn engine(resources: Resources) -> AnyPlayer<Self> {
        Box::new(equipped!(Engine::new(), resources))
    }
}
