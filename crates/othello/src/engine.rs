use parlour_grid::search::{AlphaBeta, Choice, Limits, Player, SearchError};

use crate::{Move, Othello};

/// The strongest player.
#[derive(Debug)]
pub struct Engine {
    search: AlphaBeta,
}

impl Engine {
    /// An engine on one thread.
    pub fn new() -> Self {
        Self { search: AlphaBeta::selective() }
    }

    /// Sets the memory for its tables, which are allocated when first needed.
    #[must_use]
    pub fn with_memory(self, mebibytes: usize) -> Self {
        Self { search: self.search.with_memory(mebibytes) }
    }

    /// Sets the number of threads, from 1 to 256.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { search: self.search.with_threads(threads) }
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

impl Player<Othello> for Engine {
    fn choose_with_progress(
        &mut self,
        game: &Othello,
        limits: &Limits,
        progress: &mut dyn FnMut(&Choice<Move>),
    ) -> Result<Choice<Move>, SearchError> {
        self.search.choose_with_progress(game, limits, progress)
    }

    fn reset(&mut self) {
        Player::<Othello>::reset(&mut self.search);
    }
}
