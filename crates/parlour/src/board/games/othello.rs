use parlour_othello::{Engine, Othello};

use crate::board::listed::{AnyPlayer, Listed};
use crate::board::session::{Table, resume};
use crate::{Entry, Family, Resources};

pub(crate) static ENTRY: Entry = Entry {
    name: "othello",
    title: "Othello",
    family: Family::Board,
    options: &[],
    help: "Name a square, such as f5. It must trap a line of the other side's discs.",
    formats: &[],
    start: |game, setup| Table::start(game, Othello::new(), setup),
    resume,
};

impl Listed for Othello {
    fn engine(resources: Resources) -> AnyPlayer<Self> {
        Box::new(equipped!(Engine::new(), resources))
    }
}
