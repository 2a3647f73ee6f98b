use std::any::Any;
use std::time::Duration;

use crate::Resources;

/// Keeps a player or a solver, and so its table, from one position to the next.
#[derive(Debug, Default)]
pub struct Analyst {
    resources: Resources,
    tool: Option<Box<dyn Any + Send>>,
}

impl Analyst {
    /// An analyst that may use these resources.
    pub fn new(resources: Resources) -> Self {
        Self { resources, tool: None }
    }

    /// Runs `work` with the solver that was used last, or else with a new one.
    pub(crate) fn with_solver<T: Any + Send, R>(
        &mut self,
        make: impl FnOnce(Resources) -> T,
        work: impl FnOnce(&mut T) -> R,
    ) -> R {
        self.with_tool(|_| true, make, work)
    }

    /// Runs `work` with the tool that was used last if `fits` it, and otherwise with a new one.
    pub(crate) fn with_tool<T: Any + Send, R>(
        &mut self,
        fits: impl FnOnce(&T) -> bool,
        make: impl FnOnce(Resources) -> T,
        work: impl FnOnce(&mut T) -> R,
    ) -> R {
        let kept =
            self.tool.take().and_then(|tool| tool.downcast::<T>().ok()).filter(|tool| fits(tool));
        let mut tool = kept.unwrap_or_else(|| Box::new(make(self.resources)));
        let result = work(&mut tool);
        self.tool = Some(tool);
        result
    }
}

/// What a solver proved, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The exact score, in the game's own terms.
    Score(i32),
    /// A forced win.
    Win,
    /// Nothing, within the limits.
    Unknown,
}

/// A solver's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) verdict: Verdict,
    pub(crate) moves: Vec<String>,
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
}

impl Solution {
    /// What was proved.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The best move, and as much of what follows as the solver worked out.
    pub fn pv(&self) -> &[String] {
        &self.moves
    }

    /// The positions visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time taken.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}
