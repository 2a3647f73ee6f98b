use std::io::{stdin, stdout};

use parlour_grid::search::Equip;
use parlour_grid::{Board, Notation, PositionError, Record};
use parlour_session::board::{Format, Input};
use parlour_session::{Entry, Error, GameOption, Options, Protocol};

use crate::{Engine, Gomoku, Rules, Solver, UnknownRules, gomocup, psq, sgf};

const TRANSLATIONS: [(&str, &str); 5] = [
    ("en", include_str!("../locales/en.ftl")),
    ("de", include_str!("../locales/de.ftl")),
    ("es", include_str!("../locales/es.ftl")),
    ("fr", include_str!("../locales/fr.ftl")),
    ("ru", include_str!("../locales/ru.ftl")),
];

const OPTIONS: [GameOption; 2] = [
    GameOption::such_as("size", &["15x15", "9x9", "13x13", "19x19", "20x20"])
        .with_help("Board size"),
    GameOption::one_of("rule", &["freestyle", "standard", "renju", "caro", "standard-caro"])
        .with_help("Rule set"),
];

const GOMOCUP: Protocol = Protocol {
    name: "gomocup",
    help: "Gomoku, within --time and the time and memory that the manager sets",
    program_prefix: Some("pbrain-"),
    serve: |given, limits| {
        gomocup::serve(stdin(), stdout(), Engine::new().with_resources(given), limits)
    },
};

/// The game as a catalogue lists it.
pub fn entry() -> Entry {
    let start = |options: &Options| {
        let game = Gomoku::new(options.parse("size")?, options.parse("rule")?);
        game.map_err(|cause| options.refuse("size", cause))
    };
    Entry::board("gomoku", Gomoku::default)
        .with_help("Name a point, such as h8. Five in a row wins.")
        .with_options(OPTIONS, start)
        .with_options_of(|game| Options::new().with("size", game.size()).with("rule", game.rules()))
        .with_forbidden_points(|game| game.rules() == Rules::Renju)
        .with_alpha_beta()
        .with_engine(Engine::new)
        .with_solver(Solver::new)
        .with_weights(&crate::network::WEIGHTS)
        .with_format(psq_format())
        .with_format(sgf_format())
        .with_openings(opening)
        .with_protocol(GOMOCUP, |program, time| Ok(Box::new(gomocup::Client::new(program, time)?)))
        .with_translations(&TRANSLATIONS)
        .into()
}

fn opening(start: &Gomoku, text: &str) -> Result<Record<Gomoku>, PositionError> {
    let has_offsets = !text.contains(char::is_alphabetic) && text.contains(',');
    if has_offsets { gomocup::parse_opening(start, text) } else { start.parse_record(text) }
}

fn psq_format() -> Format<Gomoku> {
    let read = |input: Input<'_>| {
        psq::read(input.source, given_rules(input.options)).map_err(|error| match error {
            psq::Error::UnknownRules(doubt) => unsettled(doubt),
            other => Error::bad_record(other),
        })
    };
    Format::of_one("psq", read)
        .with_writer(|text, record| psq::write(text, record))
        .with_recogniser(psq::recognises)
}

fn sgf_format() -> Format<Gomoku> {
    let open = |input: Input<'_>| Ok(sgf::read(input.source, given_rules(input.options)));
    let record = |game: Result<_, _>| {
        game.map_err(|error| match error {
            sgf::Error::UnknownRules(doubt) => unsettled(doubt),
            other => Error::bad_record(other),
        })
    };
    Format::of_many("sgf", open, record, sgf::Reader::skipped_lines)
        .with_writer(|text, record| sgf::write(text, record))
        .with_recogniser(sgf::recognises)
}

/// A value that is not a rule set is refused later, when the game is checked against the options.
fn given_rules(options: &Options) -> Option<Rules> {
    options.get("rule")?.parse().ok()
}

fn unsettled(doubt: UnknownRules) -> Error {
    let likely = [Rules::Freestyle, Rules::Standard, Rules::Renju];
    Error::unsettled(doubt, likely.map(|rules| Options::new().with("rule", rules)))
}
