use parlour_grid::{Notation, PositionError, Record};
use parlour_session::board::Format;
use parlour_session::{Entry, Error};

use crate::{Checkers, Engine, pdn};

const TRANSLATIONS: [(&str, &str); 5] = [
    ("en", include_str!("../locales/en.ftl")),
    ("de", include_str!("../locales/de.ftl")),
    ("es", include_str!("../locales/es.ftl")),
    ("fr", include_str!("../locales/fr.ftl")),
    ("ru", include_str!("../locales/ru.ftl")),
];

/// The game as a catalogue lists it.
pub fn entry() -> Entry {
    let pdn = Format::of_many(
        "pdn",
        |input| Ok(pdn::read(input.source)),
        |game| game.map(Into::into).map_err(Error::bad_record),
        pdn::Reader::skipped_lines,
    );
    let pdn = pdn.with_writer(|text, record| pdn::write(text, &record.clone().into()));
    Entry::board("checkers", Checkers::new)
        .with_help("Name the squares, such as 11-15, or 9x18x27 for jumps. Capture is compulsory.")
        .with_alpha_beta()
        .with_engine(Engine::new)
        .with_book(crate::book)
        .with_weights(&crate::endgame::TABLES)
        .with_format(pdn.with_recogniser(pdn::recognises))
        .with_openings(opening)
        .with_translations(&TRANSLATIONS)
        .into()
}

/// Also reads a ballot: its number, its three moves, its class and the position after them.
fn opening(start: &Checkers, text: &str) -> Result<Record<Checkers>, PositionError> {
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        [number, first, second, third, ..] if number.parse::<u32>().is_ok() => {
            Record::new(start.clone()).with_moves([first, second, third])
        }
        _ => start.parse_record(text),
    }
}
