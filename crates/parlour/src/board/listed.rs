use std::fmt::Debug;
use std::time::Duration;

use parlour_grid::arena::{Contestant, Forfeit, Program};
use parlour_grid::search::{AlphaBeta, Evaluate, Player, PositionKey, Tactics};
use parlour_grid::{Board, Notation, PositionError, Record};
use parlour_limits::Limits;

use super::games::equipped;
use super::solving::Proof;
use super::{Analyst, Question};
use crate::{Options, Protocol, Resources};

pub(crate) type AnyPlayer<G> = Box<dyn Player<G> + Send + Sync>;

/// Makes a contestant of a running program, given its time for each move.
pub(crate) type Client<G> = fn(Program, Duration) -> Result<Box<dyn Contestant<G>>, Forfeit>;

/// What the catalogue needs of a board game beyond its rules.
pub(crate) trait Listed:
    Board + Notation + Evaluate + PositionKey + Tactics + Debug + Sync + 'static
{
    /// The protocol that other programs play it by.
    const CLIENT: Option<(Protocol, Client<Self>)> = None;

    /// Whether its solver gives scores. The turn must then pass with every move, even the last.
    const HAS_SCORES: bool = false;

    /// The options under which the game starts as this one did.
    fn options(&self) -> Options {
        Options::new()
    }

    /// Reads a line of a file of openings, which may be in a notation that tournaments use.
    fn parse_opening(&self, text: &str) -> Result<Record<Self>, PositionError> {
        self.parse_record(text)
    }

    /// Its strongest player.
    fn engine(resources: Resources) -> AnyPlayer<Self> {
        Box::new(equipped!(AlphaBeta::selective(), resources))
    }

    /// Runs its exact solver, if it has one.
    fn solve(
        &self,
        _analyst: &mut Analyst,
        _question: Question,
        _limits: &Limits,
        _progress: &mut dyn FnMut(u64),
    ) -> Option<Proof<Self::Move>> {
        None
    }
}
