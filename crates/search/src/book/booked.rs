use std::sync::{Arc, LazyLock};

use super::Book;
use crate::mix::mix;
use crate::{Choice, Equip, Limits, Player, PositionKey, Resources, SearchError, Unit};

/// A player that takes its move from a [`Book`] when it can, and otherwise asks another player.
///
/// A move from the book comes at once, with no nodes and a depth of one. The book is not used
/// under a depth limit, nor by [`analyse`](Player::analyse).
///
/// ```
#[doc = include_str!("../doc/sticks.txt")]
/// use parlour_search::{AlphaBeta, Book, Booked, Limits, Player, Score};
///
/// let game = Sticks { left: 10, turn: Side::First };
/// let mut book = Book::new();
/// book.insert(&game, 2, Score::WinIn(5))?;
///
/// let choice = Booked::new(AlphaBeta::new(), book).choose(&game, &Limits::nodes(1_000))?;
/// assert_eq!((choice.best(), choice.nodes()), (2, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Booked<P> {
    player: P,
    book: Arc<LazyLock<Book, Box<dyn FnOnce() -> Book + Send>>>,
    seed: u64,
}

impl<P> Booked<P> {
    /// `player`, with `book` to open from.
    pub fn new(player: P, book: Book) -> Self {
        Self::lazily(player, || book)
    }

    /// The same, but the book is not made until a search needs it, so it may come from
    /// [`Weights`](crate::Weights).
    pub fn lazily(player: P, book: impl FnOnce() -> Book + Send + 'static) -> Self {
        Self { player, book: Arc::new(LazyLock::new(Box::new(book))), seed: 0 }
    }

    /// Sets the seed that chooses among the book's moves. One seed always makes the same choice.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}

impl<G: PositionKey, P: Player<G>> Player<G> for Booked<P> {
    fn choose_with_progress(
        &mut self,
        game: &G,
        limits: &Limits,
        progress: &mut dyn FnMut(&Choice<G::Move>),
    ) -> Result<Choice<G::Move>, SearchError> {
        let is_open = limits.max_depth().is_none();
        let mut choices = if is_open { self.book.choices(game) } else { Vec::new() };
        if choices.is_empty() {
            return self.player.choose_with_progress(game, limits, progress);
        }
        let lot = mix(mix(self.seed) ^ game.key()) >> 32;
        let choice = choices.swap_remove(lot as usize % choices.len()).with_depth(1);
        progress(&choice);
        Ok(choice)
    }

    fn analyse(
        &mut self,
        game: &G,
        limits: &Limits,
        lines: usize,
    ) -> Result<Vec<Choice<G::Move>>, SearchError> {
        self.player.analyse(game, limits, lines)
    }

    fn observe(&mut self, moves: &[G::Move]) {
        self.player.observe(moves);
    }

    fn unit(&self) -> Option<Unit> {
        self.player.unit()
    }

    fn reset(&mut self) {
        self.player.reset();
    }

    fn limit_memory(&mut self, mebibytes: Option<usize>) {
        self.player.limit_memory(mebibytes);
    }
}

impl<P: Equip> Equip for Booked<P> {
    fn with_resources(self, resources: Resources) -> Self {
        Self { player: self.player.with_resources(resources), seed: resources.seed(), ..self }
    }
}
