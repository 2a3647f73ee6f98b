use parlour_grid::search::Book;

/// A few good moves for the first plies of the game, from long searches by the [`Engine`](crate::Engine).
///
/// ```
/// use parlour_othello::search::{Booked, Limits, Player};
/// use parlour_othello::{Othello, Engine, book};
///
/// let mut player = Booked::new(Engine::new(), book()).with_seed(7);
/// let choice = player.choose(&Othello::default(), &Limits::nodes(100_000))?;
/// assert_eq!(choice.nodes(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn book() -> Book {
    Book::from_bytes(include_bytes!("book.bin")).expect("the book that ships is whole")
}
