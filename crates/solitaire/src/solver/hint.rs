use super::best_first::find;
use crate::position::after;
use crate::{Budget, Game, Limits, Position, Rules, Solver, Table, Verdict};

/// The nodes spent looking for some progress when no win is known.
const NODES_FOR_PROGRESS: u64 = 5_000;

/// A legal move to suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hint<M> {
    mv: M,
    winnable: Option<bool>,
}

impl<M: Copy> Hint<M> {
    /// The move.
    pub fn best(&self) -> M {
        self.mv
    }

    /// Whether the move leads to a win (`true`), no move does (`false`), or that is not known.
    pub fn winnable(&self) -> Option<bool> {
        self.winnable
    }
}

/// Gives hints. It remembers the last win that it found, so a player who follows its hints is led
/// straight there, with no more searching and never in circles.
#[derive(Clone, Debug)]
pub struct Hinter<R: Rules> {
    solver: Solver,
    plan: Vec<(Position<R>, R::Move)>,
}

impl<R: Rules> Default for Hinter<R> {
    fn default() -> Self {
        Self::new(Solver::new())
    }
}

impl<R: Rules> Hinter<R> {
    /// A hinter that searches with `solver`.
    pub fn new(solver: Solver) -> Self {
        Self { solver, plan: Vec::new() }
    }

    /// A move towards a win. Failing that, a move towards some progress, or at least to a position
    /// that the game has not seen; and `None` when there is not even that.
    pub fn hint(&mut self, game: &Game<R>, limits: &Limits) -> Option<Hint<R::Move>> {
        let position = game.position();
        if position.is_won() {
            return None;
        }
        if let Some(hint) = self.planned(position) {
            return Some(hint);
        }
        let winnable = match self.solver.solve(position, limits).verdict() {
            Verdict::Win(moves) => {
                self.adopt(position.clone(), moves);
                return self.planned(position);
            }
            Verdict::Loss => Some(false),
            Verdict::Unknown(_) => None,
        };
        self.towards_progress(position).or_else(|| unseen(game)).map(|mv| Hint { mv, winnable })
    }

    fn planned(&self, position: &Position<R>) -> Option<Hint<R::Move>> {
        let &(_, mv) = self.plan.iter().rfind(|(planned, _)| planned == position)?;
        Some(Hint { mv, winnable: Some(true) })
    }

    fn adopt(&mut self, mut position: Position<R>, moves: &[R::Move]) {
        let step = |&mv| {
            let before = position.clone();
            position.play(mv).ok().map(|()| (before, mv))
        };
        self.plan = moves.iter().map_while(step).collect();
    }

    fn towards_progress(&self, position: &Position<R>) -> Option<R::Move> {
        let (rules, start) = (position.rules(), position.table());
        let now = rules.progress(start);
        let mut no_report = |_: &_| {};
        let limits = Limits::nodes(NODES_FOR_PROGRESS);
        let mut budget = Budget::new(&limits, self.solver.memory, &mut no_report);
        let is_better = |table: &Table| rules.progress(table) > now;
        find(rules, start, &mut budget, |_| 0, is_better).ok()??.first().copied()
    }
}

/// The legal move with the most progress among those to a position that the game has not seen.
fn unseen<R: Rules>(game: &Game<R>) -> Option<R::Move> {
    let (rules, table) = (game.position().rules(), game.table());
    (game.legal_moves())
        .map(|mv| (mv, after(rules, table, mv)))
        .filter(|(_, next)| !game.has_seen(next))
        .max_by_key(|(_, next)| rules.progress(next))
        .map(|(mv, _)| mv)
}
