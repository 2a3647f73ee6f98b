use std::io::{Read, stdin, stdout};

use parlour_grid::Record;
use parlour_grid::search::Equip;
use parlour_session::board::{Format, Input};
use parlour_session::{Entry, Error, Protocol};

use crate::{Engine, Othello, Solver, file, ggf, gtp, pgn, wtb};

const TRANSLATIONS: [(&str, &str); 5] = [
    ("en", include_str!("../locales/en.ftl")),
    ("de", include_str!("../locales/de.ftl")),
    ("es", include_str!("../locales/es.ftl")),
    ("fr", include_str!("../locales/fr.ftl")),
    ("ru", include_str!("../locales/ru.ftl")),
];

const GTP: Protocol = Protocol {
    name: "gtp",
    help: "Othello, within --time and the controller's clock; with neither, a second a move",
    program_prefix: None,
    serve: |given, limits| {
        gtp::serve(stdin(), stdout(), Engine::new().with_resources(given), limits)
    },
};

/// The game as a catalogue lists it.
pub fn entry() -> Entry {
    let list = |extension| {
        Format::of_many(
            extension,
            |input| Ok(file::read(input.source)),
            record,
            file::Reader::skipped_lines,
        )
        .with_recogniser(file::recognises)
    };
    let pgn = Format::of_many(
        "pgn",
        |input| Ok(pgn::read(input.source)),
        record,
        pgn::Reader::skipped_lines,
    );
    let ggf = Format::of_many(
        "ggf",
        |input| Ok(ggf::read(input.source)),
        record,
        ggf::Reader::skipped_lines,
    );
    Entry::board("othello", Othello::new)
        .with_help("Name a square, such as f5. It must trap a line of the other side's discs.")
        .with_alpha_beta()
        .with_engine(Engine::new)
        .with_book(crate::book)
        .with_weights(&crate::network::WEIGHTS)
        .with_solver(Solver::new)
        .with_scores()
        .with_format(list("txt").with_writer(|text, it| file::write(text, it, file::Format::Moves)))
        .with_format(list("obf").with_writer(|text, it| file::write(text, it, file::Format::Obf)))
        .with_format(
            pgn.with_writer(|text, it| pgn::write(text, it)).with_recogniser(pgn::recognises),
        )
        .with_format(
            ggf.with_writer(|text, it| ggf::write(text, it)).with_recogniser(ggf::recognises),
        )
        .with_format(Format::of_many("wtb", open_wtb, record, |_| 0))
        .with_protocol(GTP, |program, time| Ok(Box::new(gtp::Client::new(program, time)?)))
        .with_translations(&TRANSLATIONS)
        .into()
}

fn record<E: std::error::Error + Send + Sync + 'static>(
    game: Result<Record<Othello>, E>,
) -> Result<Record<Othello>, Error> {
    game.map_err(Error::bad_record)
}

/// The games get their names from the archive's two lists, if those lie beside the file.
fn open_wtb(input: Input<'_>) -> Result<wtb::Reader<Box<dyn Read + Send + Sync>>, Error> {
    let list = |name: &str| {
        let paths = [name, &name.to_lowercase()].map(|name| input.path.with_file_name(name));
        std::fs::read(paths.into_iter().find(|path| path.is_file())?).ok()
    };
    let mut reader = wtb::read(input.source);
    if let Some(players) = list("WTHOR.JOU") {
        reader = reader.with_players(&players).map_err(Error::bad_record)?;
    }
    if let Some(tournaments) = list("WTHOR.TRN") {
        reader = reader.with_tournaments(&tournaments).map_err(Error::bad_record)?;
    }
    Ok(reader)
}
