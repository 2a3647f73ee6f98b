//! The strongest player.

use parlour_grid::search::{AlphaBeta, Choice, Limits, Player, SearchError};

use crate::{Column, ConnectFour, Word};

/// The game's strongest player.
#[derive(Debug)]
pub struct Engine {
    search: AlphaBeta,
}

impl Engine {
    /// An engine on one thread.
    pub fn new() -> Self {
        Self { search: AlphaBeta::selective() }
    }

    /// Sets the number of threads, from 1 to 256.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { search: self.search.with_threads(threads) }
    }

    /// Sets the most memory that its tables may take.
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

impl<W: Word> Player<ConnectFour<W>> for Engine {
    fn choose_with_progress(
        &mut self,
        game: &ConnectFour<W>,
        limits: &Limits,
        progress: &mut dyn FnMut(&Choice<Column>),
    ) -> Result<Choice<Column>, SearchError> {
        self.search.choose_with_progress(game, limits, progress)
    }

    fn reset(&mut self) {
        Player::<ConnectFour<W>>::reset(&mut self.search);
    }
}
