use parlour_othello::{Engine, Othello, Solver, file, gtp};

use crate::board::listed::{AnyPlayer, Client, Listed, Proof};
use crate::board::saving::resume;
use crate::board::session::Table;
use crate::files::{Format, Source, Stream};
use crate::{Entry, Error, Family, Protocol, Resources, Session};

pub(crate) static ENTRY: Entry = Entry {
    name: "othello",
    title: "Othello",
    family: Family::Board,
    options: &[],
    help: "Name a square, such as f5. It must trap a line of the other side's discs.",
    formats: &[
        Format {
            extension: "obf",
            holds_many: true,
            recognises: |line| {
                line.parse::<Othello>().is_ok() && line.contains(['X', 'O', 'x', 'o'])
            },
            read,
            write: |session| write(session, file::Format::Obf),
        },
        Format {
            extension: "txt",
            holds_many: true,
            recognises: |line| {
                line.get(..2).is_some_and(|first| first.parse::<parlour_othello::Move>().is_ok())
            },
            read,
            write: |session| write(session, file::Format::Moves),
        },
    ],
    start: |game, setup| Table::start(game, Othello::new(), setup),
    resume,
};

fn read(source: Source) -> Stream {
    Box::new(file::read(source).map(|record| {
        Ok(Box::new(Table::of_record(&ENTRY, record.map_err(Error::invalid)?)) as Box<dyn Session>)
    }))
}

fn write(session: &dyn Session, format: file::Format) -> Result<Vec<u8>, Error> {
    let mut line = Vec::new();
    file::write(&mut line, Table::<Othello>::behind(session)?.record(), format)?;
    Ok(line)
}

impl Listed for Othello {
    const CLIENT: Option<(Protocol, Client<Self>)> =
        Some((Protocol::Gtp, |program, time| Ok(Box::new(gtp::Client::new(program, time)?))));

    fn engine(resources: Resources) -> AnyPlayer<Self> {
        Box::new(equipped!(Engine::new(), resources))
    }

    solve_exactly!(Solver, |solution| solution.pv().to_vec());
}
