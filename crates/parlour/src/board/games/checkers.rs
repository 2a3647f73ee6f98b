use parlour_checkers::{Checkers, Engine, pdn};
use parlour_grid::{Notation, PositionError, Record};

use crate::board::listed::{AnyPlayer, Listed};
use crate::board::saving::resume;
use crate::board::session::Table;
use crate::files::{Format, Source, Stream};
use crate::{Entry, Error, Family, Resources, Session};

pub(crate) static ENTRY: Entry = Entry {
    name: "checkers",
    title: "Checkers",
    family: Family::Board,
    options: &[],
    help: "Name the squares, such as 11-15, or 9x18x27 for jumps. Capture is compulsory.",
    formats: &[Format {
        extension: "pdn",
        holds_many: true,
        recognises: |line| {
            let is_tag =
                line.strip_prefix('[').is_some_and(|tag| tag.starts_with(char::is_alphabetic));
            let first_move =
                line.trim_start_matches("1.").split_whitespace().next().unwrap_or_default();
            is_tag || Checkers::new().parse_move(first_move).is_ok()
        },
        read,
        write,
    }],
    start: |game, setup| Table::start(game, Checkers::new(), setup),
    resume,
};

fn read(source: Source) -> Stream {
    Box::new(pdn::read(source).map(|game| {
        let game = game.map_err(Error::invalid)?;
        let table = Table::of_record(&ENTRY, game.record().clone()).with_annotations(game);
        Ok(Box::new(table) as Box<dyn Session>)
    }))
}

/// Comments and variations are written back for as long as the game still follows its file.
fn write(session: &dyn Session) -> Result<Vec<u8>, Error> {
    let table = Table::<Checkers>::behind(session)?;
    let (moves, mut game) = (table.record().moves(), pdn::Game::from(table.record().clone()));
    if let Some(original) = table.annotations::<pdn::Game>() {
        let agreed =
            original.record().moves().iter().zip(moves).take_while(|(old, new)| old == new).count();
        let mut seen = 0;
        let kept = original.items().iter().take_while(|item| {
            seen += usize::from(matches!(item, pdn::Item::Move(_)));
            seen <= agreed
        });
        let items: Vec<_> =
            kept.cloned().chain(moves[agreed..].iter().map(|&mv| pdn::Item::Move(mv))).collect();
        game.set_items(&items).map_err(Error::invalid)?;
    }
    let mut text = Vec::new();
    pdn::write(&mut text, &game).map_err(Error::of_writer::<pdn::Fault>)?;
    Ok(text)
}

impl Listed for Checkers {
    fn engine(resources: Resources) -> AnyPlayer<Self> {
        Box::new(equipped!(Engine::new(), resources))
    }

    /// Also reads a ballot: its number, its three moves, its class and the position after them.
    fn parse_opening(&self, text: &str) -> Result<Record<Self>, PositionError> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            [number, first, second, third, ..] if number.parse::<u32>().is_ok() => {
                Record::new(self.clone()).with_moves([first, second, third])
            }
            _ => self.parse_record(text),
        }
    }
}
