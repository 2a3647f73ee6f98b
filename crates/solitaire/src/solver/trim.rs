//! Cuts pointless moves from a win, knowing nothing of the game but its rules.

use crate::position::{after, check_lift};
use crate::{Gesture, Limits, Position, Rules, Table};

/// How many moves after a move are replayed to see whether it was needed.
const WINDOW: usize = 48;

/// Drops each move that the rest can do without, and joins two moves of the same cards into one.
pub(super) fn trim<R: Rules>(
    start: &Position<R>,
    moves: Vec<R::Move>,
    limits: &Limits,
) -> Vec<R::Move> {
    let rules = start.rules();
    let mut line = Line { rules, tables: vec![start.table().clone()], moves };
    for index in 0..line.moves.len() {
        line.tables.push(after(rules, &line.tables[index], line.moves[index]));
    }
    // Backward, so that a move is judged after those that alone depended on it have gone.
    let mut index = line.moves.len();
    while index > 0 && !limits.is_cancelled() {
        index -= 1;
        while index < line.moves.len() && line.try_without(index) {}
    }
    line.moves
}

/// Winning moves, with the table before each and after the last.
struct Line<'a, R: Rules> {
    rules: &'a R,
    tables: Vec<Table>,
    moves: Vec<R::Move>,
}

impl<R: Rules> Line<'_, R> {
    /// Skips a move and replays those after it, in the hope of rejoining the line.
    fn try_without(&mut self, skipped: usize) -> bool {
        let mut table = self.tables[skipped].clone();
        for next in skipped + 1..self.tables.len().min(skipped + WINDOW) {
            if table == self.tables[next] {
                return self.splice(skipped, next, None, next);
            }
            let Some(&mv) = self.moves.get(next) else { break };
            if self.rules.is_won(&table) {
                break;
            }
            let goal = &self.tables[next + 1];
            if table == *goal {
                return self.splice(skipped, next, None, next + 1);
            }
            if let Some(bridge) = self.bridge(&table, goal) {
                return self.splice(skipped, next, Some(bridge), next + 1);
            }
            if self.rules.check(&table, mv).is_err() {
                break;
            }
            self.rules.apply(&mut table, mv);
        }
        false
    }

    /// The drop that turns one table into the other, if there is one.
    fn bridge(&self, table: &Table, goal: &Table) -> Option<R::Move> {
        let mut changed = (0..table.pile_count()).filter(|&pile| table.len(pile) != goal.len(pile));
        let (a, b, None) = (changed.next()?, changed.next()?, changed.next()) else { return None };
        let (from, to) = if table.len(a) > goal.len(a) { (a, b) } else { (b, a) };
        let count = table.len(from) - goal.len(from);
        if table.cards(from)[goal.len(from)..] != goal.cards(to)[table.len(to)..] {
            return None;
        }
        check_lift(self.rules, table, from, count).ok()?;
        let mv = self.rules.gesture(table, Gesture::Drop { from, count, to }).ok()?;
        self.rules.check(table, mv).ok()?;
        (after(self.rules, table, mv) == *goal).then_some(mv)
    }

    /// Replaces the moves `skipped..rejoin` by those between `skipped` and `next`, then `bridge`.
    fn splice(
        &mut self,
        skipped: usize,
        next: usize,
        bridge: Option<R::Move>,
        rejoin: usize,
    ) -> bool {
        let moves: Vec<_> = self.moves[skipped + 1..next].iter().copied().chain(bridge).collect();
        let mut table = self.tables[skipped].clone();
        let tables = moves.iter().map(|&mv| {
            self.rules.apply(&mut table, mv);
            table.clone()
        });
        self.tables.splice(skipped + 1..=rejoin, tables);
        self.moves.splice(skipped..rejoin, moves);
        true
    }
}
