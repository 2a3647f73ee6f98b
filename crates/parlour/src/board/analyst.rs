use std::any::Any;

use crate::Resources;

/// Keeps a player or a solver, and so its table, from one position to the next.
#[derive(Debug, Default)]
pub struct Analyst {
    resources: Resources,
    tool: Option<Box<dyn Any + Send + Sync>>,
}

impl Analyst {
    /// An analyst that may use these resources.
    pub fn new(resources: Resources) -> Self {
        Self { resources, tool: None }
    }

    /// Runs `work` with the solver that was used last, or else with a new one.
    pub(crate) fn with_solver<T: Any + Send + Sync, R>(
        &mut self,
        make: impl FnOnce(Resources) -> T,
        work: impl FnOnce(&mut T) -> R,
    ) -> R {
        self.with_tool(|_| true, make, work)
    }

    /// Runs `work` with the tool that was used last if `fits` it, and otherwise with a new one.
    pub(crate) fn with_tool<T: Any + Send + Sync, R>(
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
