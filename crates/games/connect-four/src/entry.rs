use parlour_grid::{Board, PositionError, Size};
use parlour_session::board::TwoSided;
use parlour_session::{Entry, EntryBuilder, GameOption, Options};

use crate::{ConnectFour, Engine, Solver, Word, without_score};

const TRANSLATIONS: [(&str, &str); 5] = [
    ("en", include_str!("../locales/en.ftl")),
    ("de", include_str!("../locales/de.ftl")),
    ("es", include_str!("../locales/es.ftl")),
    ("fr", include_str!("../locales/fr.ftl")),
    ("ru", include_str!("../locales/ru.ftl")),
];

const SIZE: GameOption = GameOption::such_as("size", &["7x6", "5x4", "6x5", "8x7", "9x7", "10x8"])
    .with_help("Board size");

/// The game as a catalogue lists it.
pub fn entry() -> Entry {
    // A board that fits 64 bits gets the faster type.
    on(ConnectFour::of_size)
        .with_fallback(on(ConnectFour::wide))
        .with_title("Connect Four")
        .with_help("Name a column by its number, such as 4. Four in a row wins.")
        .with_weights(&crate::book::BOOK)
        .with_position_on(without_score)
        .with_translations(&TRANSLATIONS)
        .into()
}

fn on<W: Word>(
    empty: fn(Size) -> Result<ConnectFour<W>, PositionError>,
) -> EntryBuilder<TwoSided<ConnectFour<W>>> {
    let start = move |options: &Options| {
        empty(options.parse("size")?).map_err(|why| options.refuse("size", why))
    };
    Entry::board("connect-four", || ConnectFour::empty(crate::shape::Shape::usual()))
        .with_options([SIZE], start)
        .with_options_of(|game| Options::new().with("size", game.size()))
        .with_alpha_beta()
        .with_engine(Engine::new)
        .with_book(crate::book)
        .with_solver(Solver::new)
        .with_scores()
}
