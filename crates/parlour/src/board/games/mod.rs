//! One entry for each board game.

/// Gives a searcher its threads, memory and seed; every game's has these three methods.
macro_rules! equipped {
    ($searcher:expr, $resources:expr) => {
        $searcher
            .with_threads($resources.threads())
            .with_memory($resources.memory())
            .with_seed($resources.seed())
    };
}
pub(super) use equipped;

#[cfg(feature = "checkers")]
pub(crate) mod checkers;
#[cfg(feature = "connect")]
pub(crate) mod connect;
#[cfg(feature = "connect-four")]
pub(crate) mod connect_four;
#[cfg(feature = "gomoku")]
pub(crate) mod gomoku;
#[cfg(feature = "othello")]
pub(crate) mod othello;
