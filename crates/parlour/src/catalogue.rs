use parlour_text::excerpt;

use crate::{Entry, Error};

/// A new game is one line here.
static GAMES: &[&Entry] = &[
    #[cfg(feature = "connect-four")]
    &crate::board::games::connect_four::ENTRY,
    #[cfg(feature = "gomoku")]
    &crate::board::games::gomoku::ENTRY,
    #[cfg(feature = "connect")]
    &crate::board::games::connect::CONNECT6,
    #[cfg(feature = "connect")]
    &crate::board::games::connect::TIC_TAC_TOE,
    #[cfg(feature = "othello")]
    &crate::board::games::othello::ENTRY,
    #[cfg(feature = "checkers")]
    &crate::board::games::checkers::ENTRY,
    #[cfg(feature = "narcotic")]
    &crate::solitaires::games::narcotic::ENTRY,
    #[cfg(feature = "klondike")]
    &crate::solitaires::games::klondike::ENTRY,
    #[cfg(feature = "freecell")]
    &crate::solitaires::games::freecell::ENTRY,
    #[cfg(feature = "blackjack")]
    &crate::blackjack_table::ENTRY,
];

/// Every game that was compiled in.
pub fn games() -> impl ExactSizeIterator<Item = &'static Entry> + Clone {
    GAMES.iter().copied()
}

/// The game called `name`. Case and separators do not matter: `ConnectFour` is `connect-four`.
pub fn find(name: &str) -> Result<&'static Entry, Error> {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !matches!(c, '-' | '_' | ' ')).map(|c| c.to_ascii_lowercase())
    }
    games()
        .find(|game| letters(game.name()).eq(letters(name)))
        .ok_or_else(|| Error::UnknownGame(excerpt(name)))
}
