use parlour_grid::Point;
use parlour_grid::search::{
    AlphaBeta, Choice, Equip, Limits, MAX_ESTIMATE, Meter, Player, Resources, Score, SearchError,
};

use crate::{Gomoku, Solver};

/// The part of a move's time and nodes that goes to looking for a forced win.
const SOLVER_SHARE: f64 = 0.1;
/// The nodes for that when neither is limited.
const SOLVER_NODES: u64 = 300_000;

/// The strongest Gomoku player: the [`Solver`] first, then a selective search.
///
/// It scores a position as won only when the solver has proved it.
///
/// This example gives the engine 4 MiB, lets it look at 10,000 positions, and plays its move.
///
/// ```
/// use parlour_gomoku::prelude::*;
/// use parlour_gomoku::{Engine, Gomoku};
///
/// let mut game = Gomoku::default();
/// let choice = Engine::new().with_memory(4).choose(&game, &Limits::nodes(10_000))?;
/// game.play(choice.best())?;
/// assert_eq!(game.status().turn(), Some(Side::Second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Engine {
    search: AlphaBeta,
    solver: Solver,
    /// What it was given, and what a manager has left it of that.
    mebibytes: usize,
    in_use: usize,
}

impl Engine {
    /// An engine on one thread, with up to 16 MiB of tables.
    pub fn new() -> Self {
        Self { search: AlphaBeta::selective(), solver: Solver::new(), mebibytes: 0, in_use: 0 }
            .with_memory(16)
    }

    /// Sets the number of threads, from 1 to 256.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        let (search, solver) =
            (self.search.with_threads(threads), self.solver.with_threads(threads));
        Self { search, solver, ..self }
    }

    /// Sets the most that its tables may take. They grow as searches fill them.
    #[must_use]
    pub fn with_memory(self, mebibytes: usize) -> Self {
        Self { mebibytes, ..self.using(mebibytes) }
    }

    fn using(self, mebibytes: usize) -> Self {
        let solving = mebibytes / 4;
        let search = self.search.with_memory(mebibytes - solving);
        Self { search, solver: self.solver.with_memory(solving), in_use: mebibytes, ..self }
    }

    /// Varies the choice among moves that are about as good, from this seed.
    #[cfg(feature = "random")]
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { search: self.search.with_seed(seed), ..self }
    }

    /// A win that the solver proves in its share of the limits. The cost goes on `meter`.
    fn forced_win(&mut self, game: &Gomoku, meter: &Meter) -> Option<Choice<Point>> {
        let solution = self.solver.solve_by_threats(game, &solver_limits(meter.limits()));
        // If that was the last of the limits, the search still finds a move.
        let _ = meter.spend(solution.nodes());
        let (plies, (&best, rest)) = (solution.plies()?, solution.pv().split_first()?);
        let win = Choice::new(best, Score::WinIn(plies)).with_continuation(rest.iter().copied());
        Some(win.with_depth(plies.into()).with_cost(meter.nodes(), meter.elapsed()))
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

fn solver_limits(whole: &Limits) -> Limits {
    let mut limits = whole.share(SOLVER_SHARE);
    if limits.max_nodes().is_none() && limits.max_time().is_none() {
        limits = limits.with_nodes(SOLVER_NODES);
    }
    // As in the search, a depth of zero still sees a win in one.
    if limits.max_depth() == Some(0) { limits.with_depth(1) } else { limits }
}

/// The selective search skips defences, so a win that it sees is only very likely.
fn unproved(choice: Choice<Point>) -> Choice<Point> {
    match choice.score() {
        Score::WinIn(2..) => Choice::new(choice.best(), Score::Estimate(MAX_ESTIMATE))
            .with_continuation(choice.pv()[1..].iter().copied())
            .with_depth(choice.depth()),
        _ => choice,
    }
}

impl Player<Gomoku> for Engine {
    fn choose_with_progress(
        &mut self,
        game: &Gomoku,
        limits: &Limits,
        progress: &mut dyn FnMut(&Choice<Point>),
    ) -> Result<Choice<Point>, SearchError> {
        let meter = limits.start();
        if let Some(win) = self.forced_win(game, &meter) {
            progress(&win);
            return Ok(win);
        }
        let solved = meter.nodes();
        let whole = |choice: Choice<Point>| {
            let nodes = solved + choice.nodes();
            unproved(choice).with_cost(nodes, meter.elapsed())
        };
        let report = &mut |choice: &Choice<Point>| progress(&whole(choice.clone()));
        self.search.choose_with_progress(game, &meter.remaining(), report).map(whole)
    }

    fn analyse(
        &mut self,
        game: &Gomoku,
        limits: &Limits,
        lines: usize,
    ) -> Result<Vec<Choice<Point>>, SearchError> {
        let meter = limits.start();
        let win = self.forced_win(game, &meter);
        let others = self.search.analyse(game, &meter.remaining(), lines)?;
        let nodes = meter.nodes() + others[0].nodes();
        let won_by = win.as_ref().map(Choice::best);
        let others = others.into_iter().filter(|other| Some(other.best()) != won_by).map(unproved);
        let choices = win.into_iter().chain(others).take(lines.max(1));
        Ok(choices.map(|choice| choice.with_cost(nodes, meter.elapsed())).collect())
    }

    fn reset(&mut self) {
        self.search.reset();
        self.solver.reset();
    }

    fn limit_memory(&mut self, mebibytes: Option<usize>) {
        let allowed = mebibytes.map_or(self.mebibytes, |most| most.min(self.mebibytes));
        if allowed != self.in_use {
            *self = std::mem::take(self).using(allowed);
        }
    }
}

impl Equip for Engine {
    fn with_resources(self, resources: Resources) -> Self {
        let equipped = self.with_memory(resources.memory());
        #[cfg(feature = "random")]
        let equipped = equipped.with_seed(resources.seed());
        #[cfg(feature = "threads")]
        let equipped = equipped.with_threads(resources.threads());
        equipped
    }
}
