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

/// `Listed::solve` for an exact solver; theirs have the same methods, but share no trait.
#[cfg(any(feature = "connect-four", feature = "othello"))]
macro_rules! solve_exactly {
    ($solver:ty, |$solution:ident| $moves:expr) => {
        fn solve(
            &self,
            analyst: &mut $crate::board::Analyst,
            limits: &$crate::Limits,
            progress: &mut dyn FnMut(u64),
        ) -> Option<Proof<Self::Move>> {
            let mut nodes = 0;
            let solved = analyst.with_solver(
                |given| <$solver>::new().with_threads(given.threads()).with_memory(given.memory()),
                |solver| {
                    solver.solve_with_progress(self, limits, |so_far| {
                        nodes = so_far.nodes();
                        progress(nodes);
                    })
                },
            );
            Some(solved.map_or(Proof::unknown(nodes), |$solution| Proof {
                verdict: $crate::board::Verdict::Score($solution.score()),
                moves: $moves,
                nodes: $solution.nodes(),
            }))
        }
    };
}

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
