use parlour_grid::search::{Book, Weights};

pub(crate) static BOOK: Weights = Weights::new("connect-four-book", include_bytes!("book.bin"));

/// Perfect moves on 7 × 6, for either side, until the [`Engine`](crate::Engine) can solve the rest of the
/// game within a second. It covers any replies to its own moves.
///
/// ```
/// use parlour_connect_four::search::{Booked, Limits, Player};
/// use parlour_connect_four::{ConnectFour, Engine, book};
///
/// let mut player = Booked::new(Engine::new(), book()).with_seed(7);
/// let choice = player.choose(&ConnectFour::default(), &Limits::nodes(100_000))?;
/// assert_eq!(choice.nodes(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn book() -> Book {
    Book::from_bytes(BOOK.bytes()).expect("the book that ships is whole")
}
