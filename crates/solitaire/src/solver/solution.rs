use std::fmt;
use std::time::Duration;

use crate::{Progress, Stopped};

/// Whether a position can be won.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict<M> {
    /// These moves win; they have been replayed through the rules.
    Win(Vec<M>),
    /// It is proved that no moves win.
    Loss,
    /// A limit was reached first.
    Unknown(Stopped),
}

impl<M> Verdict<M> {
    /// `win`, `loss` or `unknown`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Win(_) => "win",
            Self::Loss => "loss",
            Self::Unknown(_) => "unknown",
        }
    }
}

impl<M> fmt::Display for Verdict<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(moves) => write!(f, "win in {} moves", moves.len()),
            Self::Loss => f.write_str("loss"),
            Self::Unknown(stopped) => write!(f, "unknown: {stopped}"),
        }
    }
}

/// A solver's verdict, and what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    verdict: Verdict<M>,
    cost: Progress,
}

impl<M> Solution<M> {
    pub(super) fn new(verdict: Verdict<M>, cost: Progress) -> Self {
        Self { verdict, cost }
    }

    /// Whether the position can be won.
    pub fn verdict(&self) -> &Verdict<M> {
        &self.verdict
    }

    /// The winning moves, if it found some.
    pub fn moves(&self) -> Option<&[M]> {
        match &self.verdict {
            Verdict::Win(moves) => Some(moves),
            Verdict::Loss | Verdict::Unknown(_) => None,
        }
    }

    /// The positions visited.
    pub fn nodes(&self) -> u64 {
        self.cost.nodes()
    }

    /// The time taken; zero without the `clock` feature.
    pub fn elapsed(&self) -> Duration {
        self.cost.elapsed()
    }

    /// The same solution with each move converted, as to text.
    pub fn map<N>(self, convert: impl FnMut(M) -> N) -> Solution<N> {
        let verdict = match self.verdict {
            Verdict::Win(moves) => Verdict::Win(moves.into_iter().map(convert).collect()),
            Verdict::Loss => Verdict::Loss,
            Verdict::Unknown(stopped) => Verdict::Unknown(stopped),
        };
        Solution { verdict, cost: self.cost }
    }
}
