use std::time::Duration;

use crate::Score;

/// A player's move, with what it expects and what finding it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice<M> {
    pv: Vec<M>,
    score: Score,
    depth: u32,
    nodes: u64,
    elapsed: Duration,
}

impl<M> Choice<M> {
    /// A choice of `best`, found with no search.
    pub fn new(best: M, score: Score) -> Self {
        Self { pv: vec![best], score, depth: 0, nodes: 0, elapsed: Duration::ZERO }
    }

    /// Sets the moves expected to follow the best one.
    #[must_use]
    pub fn with_continuation(mut self, moves: impl IntoIterator<Item = M>) -> Self {
        self.pv.truncate(1);
        self.pv.extend(moves);
        self
    }

    /// Sets the depth that was searched.
    #[must_use]
    pub fn with_depth(self, depth: u32) -> Self {
        Self { depth, ..self }
    }

    /// Sets the nodes and the time that were spent.
    #[must_use]
    pub fn with_cost(self, nodes: u64, elapsed: Duration) -> Self {
        Self { nodes, elapsed, ..self }
    }

    /// The move to play.
    pub fn best(&self) -> M
    where
        M: Clone,
    {
        self.pv[0].clone()
    }

    /// The principal variation: the best move, then the replies expected.
    pub fn pv(&self) -> &[M] {
        &self.pv
    }

    /// The position's worth for the side that makes this move.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The depth searched, in plies.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The positions visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time taken.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The same choice with each move converted, in the order of the principal variation.
    pub fn map<T>(self, convert: impl FnMut(M) -> T) -> Choice<T> {
        let Self { pv, score, depth, nodes, elapsed } = self;
        Choice { pv: pv.into_iter().map(convert).collect(), score, depth, nodes, elapsed }
    }
}
