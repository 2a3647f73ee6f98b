use parlour_checkers::{Checkers, Engine};

use crate::board::listed::{AnyPlayer, Listed};
use crate::board::session::{Table, resume};
use crate::{Entry, Family, Resources};

pub(crate) static ENTRY: Entry = Entry {
    name: "checkers",
    title: "Checkers",
    family: Family::Board,
    options: &[],
    help: "Name the squares, such as 11-15, or 9x18x27 for jumps. Capture is compulsory.",
    formats: &[],
    start: |game, setup| Table::start(game, Checkers::new(), setup),
    resume,
};

impl Listed for Checkers {
    fn engine(resources: Resources) -> AnyPlayer<Self> {
        Box::new(equipped!(Engine::new(), resources))
    }
}
