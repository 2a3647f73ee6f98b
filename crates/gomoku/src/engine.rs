use parlour_grid::Point;
use parlour_grid::search::{AlphaBeta, Choice, Limits, Player, SearchError};

use crate::Gomoku;

/// The strongest Gomoku player.
#[derive(Debug)]
pub struct Engine {
    search: AlphaBeta,
}

impl Engine {
    /// An engine on one thread, with 16 MiB of tables.
    pub fn new() -> Self {
        Self { search: AlphaBeta::selective() }
    }

    /// Sets the number of threads, from 1 to 256.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { search: self.search.with_threads(threads) }
    }

    /// Sets the size of the tables, which are allocated by the first search.
    #[must_use]
    pub fn with_memory(self, mebibytes: usize) -> Self {
        Self { search: self.search.with_memory(mebibytes) }
    }

    /// Chooses at random, from this seed, among moves that score the same.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { search: self.search.with_seed(seed) }
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Player<Gomoku> for Engine {
    fn choose_with_progress(
        &mut self,
        game: &Gomoku,
        limits: &Limits,
        progress: &mut dyn FnMut(&Choice<Point>),
    ) -> Result<Choice<Point>, SearchError> {
        self.search.choose_with_progress(game, limits, progress)
    }

    fn reset(&mut self) {
        Player::<Gomoku>::reset(&mut self.search);
    }
}
