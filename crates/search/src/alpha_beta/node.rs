//! The search of one position.

mod moves;
mod selective;
mod sharing;

pub(super) use self::selective::reduction;

use super::growing::{GrowingTable, Lease};
use super::ordering::{History, MoveTag, Queue};
use super::table::{Entry, Table};
use crate::cpu::Cpu;
use crate::mix::mix;
use crate::score::{MAX_PLY, WIN, final_value};
use crate::toolkit::{NodeCounter, Team};
use crate::{
    Evaluator, Game, MAX_ESTIMATE, Meter, PositionKey, Score, Selectivity, Side, Status, Tactics,
};

/// Nodes between looks at the clock.
const BATCH: u64 = 256;
/// Shallower searches are over too soon to be worth sharing between threads.
const SHARING_DEPTH: u32 = 4;

/// What every thread of one search has in common.
pub(super) struct Shared<'a, E> {
    pub(super) evaluator: &'a E,
    pub(super) table: &'a GrowingTable,
    pub(super) team: &'a Team,
    pub(super) meter: &'a Meter,
    /// `None` for an exact search.
    pub(super) selectivity: Option<Selectivity>,
    /// Whether each thread may have a small table besides.
    pub(super) has_own_tables: bool,
}

impl<E> Clone for Shared<'_, E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E> Copy for Shared<'_, E> {}

/// A question about the current position: what is it worth to `side`, between `alpha` and `beta`?
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) side: Side,
    pub(super) ply: u32,
    pub(super) depth: u32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Frame {
    /// Whether the value itself is wanted, and not only which side of a bound it lies on.
    #[inline(always)]
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// One thread's search.
pub(super) struct Searcher<'a, G: Game, E> {
    pub(super) shared: Shared<'a, E>,
    game: G,
    /// It is absent only while it is being renewed.
    lease: Option<Lease<'a>>,
    /// Entries put in the shared table since the lease was last renewed.
    stored: u64,
    /// For an exact search's last few plies, which cost less than a read from another core or from
    /// main memory. It is made once the search is deep enough to need it.
    own_table: Option<Table>,
    history: History,
    queue: Queue,
    /// The best line from each ply of the current one.
    pub(super) lines: Vec<Vec<G::Move>>,
    /// The hash of each position of the current line that another thread may finish first.
    open: Vec<(u64, Frame)>,
    /// One of those that has been, by its place in `open`. The search is stopped back to there.
    answered: Option<(usize, Entry)>,
    round_depth: u32,
    /// No line is extended beyond this ply.
    reach: u32,
    counter: NodeCounter<'a>,
    /// Whether the first round must end whatever the limits, so that there is a move to give.
    owes_a_move: bool,
    /// Once set, values mean nothing, and nothing is stored.
    pub(super) stopped: bool,
    /// Rises whenever a line is cut short, so that a subtree in which it did not is fully known.
    pub(super) horizons: u64,
    /// Rises whenever a value depends on the path to it.
    stale_draws: u64,
}

impl<'a, G: PositionKey + Tactics, E: Evaluator<G>> Searcher<'a, G, E> {
    pub(super) fn new(game: G, shared: Shared<'a, E>) -> Self {
        Self {
            shared,
            game,
            lease: Some(shared.table.lease()),
            stored: 0,
            own_table: None,
            history: History::new(),
            queue: Queue::default(),
            lines: vec![Vec::new(); MAX_PLY as usize + 2],
            open: Vec::new(),
            answered: None,
            round_depth: 0,
            reach: 0,
            counter: NodeCounter::among(shared.meter, BATCH, shared.team.threads()),
            owes_a_move: true,
            stopped: false,
            horizons: 0,
            stale_draws: 0,
        }
    }

    pub(super) fn helper(game: G, shared: Shared<'a, E>) -> Self {
        Self { owes_a_move: false, ..Self::new(game, shared) }
    }

    pub(super) fn begin_round(&mut self, depth: u32) {
        self.round_depth = depth;
        self.reach = 2 * depth + 16;
        self.horizons = 0;
        if self.shared.has_own_tables && depth > SHARING_DEPTH + 1 {
            self.own_table.get_or_insert_with(Table::small);
        }
    }

    /// Reports the nodes visited, and says whether the search may go on.
    #[cold]
    pub(super) fn report(&mut self) -> bool {
        let Shared { meter, team, table, .. } = self.shared;
        let may_go_on = self.counter.settle().is_ok() && !team.is_finished();
        if may_go_on {
            let stored = std::mem::take(&mut self.stored);
            self.lease = self.lease.take().map(|lease| table.renew(lease, stored, meter));
        }
        may_go_on
    }

    /// The value of `mv` in the position of `frame`.
    ///
    /// With `doubted`, it first only asks whether the move beats alpha, `reduction` plies less deeply.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        cpu: impl Cpu,
        mv: G::Move,
        frame: Frame,
        doubted: bool,
        reduction: u32,
    ) -> i32 {
        if self.counter.is_due() {
            self.check_in();
            if self.stopped {
                return 0;
            }
        }
        self.counter.add(1);
        let whole = Frame { ply: frame.ply + 1, depth: frame.depth.saturating_sub(1), ..frame };
        let undo = self.game.play_unchecked(mv);
        if frame.is_principal() {
            self.lines[whole.ply as usize].clear();
        }
        let value = match self.game.status() {
            Status::Over(outcome) => {
                if self.shared.selectivity.is_some() && self.game.is_stale() {
                    self.stale_draws += 1;
                }
                final_value(outcome, frame.side, whole.ply)
            }
            Status::Turn(mover) => match self.value_without_search(whole) {
                Some(value) if mover == frame.side => value,
                Some(value) => -value,
                None => {
                    let mut asked = whole;
                    if doubted {
                        asked.beta = whole.alpha + 1;
                        if reduction > 0 && !self.game.is_forcing() {
                            asked.depth -= reduction;
                        }
                    }
                    loop {
                        let value = self.search_for(cpu, mover, asked);
                        if value <= whole.alpha || self.stopped {
                            break value;
                        } else if asked.depth < whole.depth {
                            asked.depth = whole.depth;
                        } else if asked.beta < whole.beta && value < whole.beta {
                            asked.beta = whole.beta;
                        } else {
                            break value;
                        }
                    }
                }
            },
        };
        self.game.undo(undo);
        value
    }

    /// The value for the side to move, if this position is a leaf.
    #[inline(always)]
    fn value_without_search(&mut self, frame: Frame) -> Option<i32> {
        let mut extends = false;
        if let Some(selectivity) = self.shared.selectivity {
            if self.game.is_stale() {
                self.stale_draws += 1;
                return Some(0);
            }
            if frame.depth > 0 {
                self.table_for(frame.depth).prefetch(mix(self.game.key()));
            }
            if let Some(score) = self.game.known_score(frame.depth) {
                self.horizons += u64::from(matches!(score, Score::Estimate(_)));
                return Some(score.value_at(frame.ply));
            }
            extends = selectivity.extensions && frame.depth == 0 && frame.ply < self.reach;
        }
        let is_leaf = frame.depth == 0 && !(extends && self.game.is_forcing());
        (is_leaf || frame.ply >= MAX_PLY).then(
            #[inline(always)]
            || self.estimate(),
        )
    }

    #[inline(always)]
    fn estimate(&mut self) -> i32 {
        self.horizons += 1;
        self.shared.evaluator.evaluate(&self.game).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Sign and window flip only when the mover changes, since a side may move twice.
    #[inline(always)]
    fn search_for(&mut self, cpu: impl Cpu, mover: Side, frame: Frame) -> i32 {
        if mover == frame.side {
            self.search(cpu, frame)
        } else {
            -self
                .search(cpu, Frame { side: mover, alpha: -frame.beta, beta: -frame.alpha, ..frame })
        }
    }

    /// The value of the current position, in which `frame.side` is to move.
    fn search(&mut self, cpu: impl Cpu, frame: Frame) -> i32 {
        cpu.run(
            #[inline(always)]
            move || self.search_inlined(cpu, frame),
        )
    }

    #[inline(always)]
    fn search_inlined(&mut self, cpu: impl Cpu, frame: Frame) -> i32 {
        if self.stopped {
            return 0;
        }
        let soonest_win = WIN - frame.ply as i32 - 1;
        if frame.alpha >= soonest_win || frame.beta <= -soonest_win {
            self.horizons += 1;
            return if frame.alpha >= soonest_win { soonest_win } else { -soonest_win };
        }
        let selectivity = self.shared.selectivity;
        let is_exact = selectivity.is_none();
        let past = if is_exact { self.game.history_key() } else { 0 };
        let hash = mix(self.game.key() ^ mix(past));
        // Next to the horizon a look in the table costs more than it saves.
        let uses_table = frame.depth > u32::from(is_exact);
        let entry =
            if uses_table { self.table_for(frame.depth).probe(hash, frame.ply) } else { None };
        if let Some(entry) = entry
            && answers(entry, frame, is_exact)
        {
            self.horizons += u64::from(!entry.exhaustive);
            return entry.value;
        }
        let (horizons, stale_draws) = (self.horizons, self.stale_draws);
        let mut moves = G::Moves::default();
        let mut searched = frame;
        let mut late = Selectivity::new();
        if let Some(selectivity) = selectivity {
            let is_forcing = self.game.is_forcing();
            if !is_forcing && let Some(value) = self.short_cut(cpu, frame, selectivity) {
                return value;
            }
            self.game.plausible_moves(frame.depth, &mut moves);
            let is_forced = selectivity.extensions && is_forcing && moves.len() == 1;
            searched.depth += u32::from(is_forced && frame.ply < self.reach);
            if !is_forcing {
                late = selectivity;
            }
        } else {
            self.game.sufficient_moves(frame.depth, &mut moves);
        }
        let hint = entry.or_else(|| self.shallower_entry(hash, frame));
        let hint = hint.map_or(MoveTag::NONE, |entry| entry.best);
        let is_shared = self.is_shared(frame.depth);
        if is_shared {
            self.open.push((hash, frame));
        }
        let (value, best) = self.best_of(cpu, &moves, searched, hint, hash, late);
        if is_shared {
            self.open.pop();
            if let Some((_, entry)) = self.answered.take_if(|(place, _)| *place == self.open.len())
            {
                self.stopped = false;
                self.lines[frame.ply as usize].clear();
                self.horizons += u64::from(!entry.exhaustive);
                return entry.value;
            }
        }
        if uses_table && !self.stopped {
            let is_reusable = stale_draws == self.stale_draws;
            let entry = Entry {
                value,
                at_least: is_reusable && value > frame.alpha,
                at_most: is_reusable && value < frame.beta,
                exhaustive: horizons == self.horizons,
                depth: frame.depth as u8,
                best,
            };
            self.table_for(frame.depth).store(hash, frame.ply, entry);
            self.stored += u64::from(self.own_table.is_none() || frame.depth >= SHARING_DEPTH);
        }
        value
    }
}

/// Whether `entry` settles the question. An exact search may not use one from further ahead.
#[inline(always)]
fn answers(entry: Entry, frame: Frame, is_exact: bool) -> bool {
    let depth = u32::from(entry.depth);
    let deep_enough =
        depth == frame.depth || if depth > frame.depth { !is_exact } else { entry.exhaustive };
    deep_enough
        && ((entry.at_least && entry.value >= frame.beta)
            || (entry.at_most && entry.value <= frame.alpha))
}
