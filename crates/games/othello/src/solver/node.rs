//! The one question that the solver asks: is the score of this position above `bar`, or below?

use arrayvec::ArrayVec;
use parlour_grid::search::cpu::Cpu;
use parlour_grid::search::toolkit::{NodeCounter, Team};
use parlour_grid::search::{Meter, Stopped};

use super::last::{self, WORST, odd_quadrants};
use super::stability::ceiling_under;
use super::table::{Entry, Table};
use super::{Certainty, order};
use crate::Move;
use crate::children::{Child, Children};
use crate::discs::{Discs, squares};
use crate::lookahead::{Lookahead, UNBOUNDED};
use crate::network::{DISC, Network};

// The fewest empty squares at which each technique repays its cost.
const ORDERING: u32 = 7;
const TABLE: u32 = 9;
const ESTIMATES: u32 = 12;
const PROBING_CHILDREN: u32 = 11;
const PROBABLE_CUTS: u32 = 10;
const SHARING: u32 = 12;

/// Nodes between looks at the clock.
const BATCH: u64 = 4096;
/// The promise of a move that the table already shows to fail.
const REFUTED: i32 = -1 << 20;

/// What every thread of one search has in common.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub(super) network: &'a Network,
    pub(super) table: &'a Table,
    pub(super) meter: &'a Meter,
    pub(super) certainty: Certainty,
    pub(super) team: Option<&'a Team>,
}

/// Why a question was dropped.
#[derive(Clone, Copy)]
pub(super) enum Halt {
    Stopped(Stopped),
    /// Another thread has answered it, or one nearer the root.
    Overtaken,
}

/// A bound on the score, on the same side of the bar, and a move that gets it if that is above.
#[derive(Clone, Copy)]
pub(super) struct Answer {
    pub(super) bound: i32,
    pub(super) best: Move,
}

impl Answer {
    #[inline(always)]
    fn bare(bound: i32) -> Self {
        Self { bound, best: Move::PASS }
    }
}

/// One thread's search.
pub(super) struct Searcher<'a> {
    shared: Shared<'a>,
    lookahead: Lookahead<'a>,
    /// The questions from the root to here that other threads may be working on too.
    open: ArrayVec<(Discs, i32), 64>,
}

impl<'a> Searcher<'a> {
    pub(super) fn new(shared: Shared<'a>) -> Self {
        let lookahead =
            Lookahead { network: shared.network, nodes: NodeCounter::new(shared.meter, BATCH) };
        Self { shared, lookahead, open: ArrayVec::new() }
    }

    #[inline(always)]
    fn poll(&mut self) -> Result<(), Halt> {
        if self.lookahead.nodes.is_due() { self.report() } else { Ok(()) }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Halt> {
        self.lookahead.nodes.settle().map_err(Halt::Stopped)?;
        let is_overtaken = self.shared.team.is_some_and(Team::is_finished)
            || self.open.iter().any(|&(discs, bar)| self.recall(discs, bar).is_some());
        if is_overtaken { Err(Halt::Overtaken) } else { Ok(()) }
    }

    /// So near the end no cut is a guess, and what is found there serves every later pass.
    #[inline(always)]
    fn certainty(&self, discs: Discs) -> Certainty {
        if discs.empties() < PROBABLE_CUTS { Certainty::EXACT } else { self.shared.certainty }
    }

    #[inline(always)]
    fn recall(&self, discs: Discs, bar: i32) -> Option<Answer> {
        let entry = self.shared.table.probe(discs)?;
        Some(Answer { bound: entry.answer(bar, self.certainty(discs))?, best: entry.best })
    }

    /// A bound for the side that made the move to `child`.
    #[inline(always)]
    fn try_move(&mut self, cpu: impl Cpu, child: &Child, bar: i32) -> Result<i32, Halt> {
        self.lookahead.nodes.add(1);
        let Child { discs, replies, .. } = *child;
        Ok(-if discs.empties() < ORDERING {
            last::test(cpu, discs, replies, -bar, &mut self.lookahead.nodes)
        } else if let Some(bound) = self.short_cut(cpu, discs, replies, -bar) {
            bound
        } else {
            self.test(cpu, discs, replies, -bar)?.bound
        })
    }

    /// A bound that is certain, or likely enough, with no need to try the moves.
    #[inline(always)]
    fn short_cut(&mut self, cpu: impl Cpu, discs: Discs, placements: u64, bar: i32) -> Option<i32> {
        if let Some(ceiling) = ceiling_under(discs, bar) {
            return Some(ceiling);
        }
        let margin = self.certainty(discs).margin()?;
        if let Some(answer) = self.recall(discs, bar) {
            return Some(answer.bound);
        }
        let estimate = self.lookahead.value(cpu, discs, placements, 0, (-UNBOUNDED, UNBOUNDED));
        let side = if estimate > bar * DISC { 1 } else { -1 };
        let lead = side * (estimate - bar * DISC);
        let depth = discs.empties().saturating_sub(PROBABLE_CUTS) / 2;
        let is_cut = lead >= margin * 3 / 2
            || (depth > 0 && lead >= margin / 4 && {
                let target = bar * DISC + side * margin;
                let value = self.lookahead.value(
                    cpu,
                    discs,
                    placements,
                    depth.min(8),
                    (target - 1, target),
                );
                (value >= target) == (side > 0)
            });
        is_cut.then_some(bar + side)
    }

    /// Answers the question for a position in which the side to move has these `placements`.
    pub(super) fn test(
        &mut self,
        cpu: impl Cpu,
        discs: Discs,
        placements: u64,
        bar: i32,
    ) -> Result<Answer, Halt> {
        cpu.run(
            #[inline(always)]
            move || {
                if placements == 0 {
                    let passed = discs.passed();
                    return Ok(Answer::bare(match passed.placements(cpu) {
                        0 => discs.margin(),
                        replies => -self.test(cpu, passed, replies, -bar)?.bound,
                    }));
                }
                self.poll()?;
                if discs.empties() < TABLE {
                    let mut children = Children::new();
                    self.list(cpu, discs, placements, &mut children);
                    return self.first_above(cpu, &mut children, Answer::bare(WORST), bar);
                }
                let certainty = self.certainty(discs);
                let mut hint = Move::PASS;
                if let Some(entry) = self.shared.table.probe(discs) {
                    if let Some(bound) = entry.answer(bar, certainty) {
                        return Ok(Answer { bound, best: entry.best });
                    }
                    hint = entry.best;
                }
                let team = self.shared.team.filter(|_| discs.empties() >= SHARING);
                if team.is_some() {
                    self.open.push((discs, bar));
                }
                let answer = self.expand(cpu, discs, placements, bar, hint, team);
                if team.is_some() {
                    self.open.pop();
                }
                let answer = match answer {
                    Err(Halt::Overtaken) => return self.recall(discs, bar).ok_or(Halt::Overtaken),
                    answer => answer?,
                };
                let bound = answer.bound as i8;
                let (lower, upper, best) = if answer.bound > bar {
                    (bound, 64, answer.best)
                } else {
                    (-64, bound, Move::PASS)
                };
                self.shared.table.store(discs, Entry { lower, upper, best, certainty });
                Ok(answer)
            },
        )
    }

    #[inline(always)]
    fn expand(
        &mut self,
        cpu: impl Cpu,
        discs: Discs,
        mut placements: u64,
        bar: i32,
        hint: Move,
        team: Option<&Team>,
    ) -> Result<Answer, Halt> {
        let mut answer = Answer::bare(WORST);
        // The hinted move often settles it alone, so the rest are ranked only if it does not.
        if let Some(square) = hint.square().filter(|square| placements >> square & 1 == 1) {
            placements ^= 1 << square;
            let bound = self.try_move(cpu, &Child::new(cpu, discs, square), bar)?;
            answer = Answer { bound, best: hint };
            if bound > bar {
                return Ok(answer);
            }
        }
        let mut children = Children::new();
        self.list(cpu, discs, placements, &mut children);
        if discs.empties() >= PROBING_CHILDREN {
            for child in children.as_mut_slice() {
                match self.recall(child.discs, -bar) {
                    Some(Answer { bound, .. }) if -bound > bar => {
                        return Ok(Answer { bound: -bound, best: Move::on(child.square) });
                    }
                    Some(_) => child.promise = REFUTED,
                    None => {}
                }
            }
        }
        if discs.empties() >= ESTIMATES && placements.count_ones() > 1 {
            for child in children.as_mut_slice().iter_mut().filter(|child| child.promise != REFUTED)
            {
                child.promise += order::by_estimate(cpu, &mut self.lookahead, child, bar);
                self.poll()?;
            }
        }
        match team {
            Some(team) => self.share(cpu, team, &mut children, answer, bar),
            None => self.first_above(cpu, &mut children, answer, bar),
        }
    }

    #[inline(always)]
    fn list(&self, cpu: impl Cpu, discs: Discs, placements: u64, children: &mut Children) {
        let odd = odd_quadrants(discs);
        for square in squares(placements) {
            let mut child = Child::new(cpu, discs, square);
            if discs.empties() > TABLE {
                self.shared.table.prefetch(child.discs);
            }
            child.promise = order::by_replies(&child, odd);
            children.push(child);
        }
    }

    /// Improves on `answer` with `children` until it is above the bar.
    #[inline(always)]
    fn first_above(
        &mut self,
        cpu: impl Cpu,
        children: &mut Children,
        mut answer: Answer,
        bar: i32,
    ) -> Result<Answer, Halt> {
        while answer.bound < bar
            && let Some(child) = children.pop_best()
        {
            let bound = self.try_move(cpu, &child, bar)?;
            answer = Answer { bound: bound.max(answer.bound), best: Move::on(child.square) };
        }
        Ok(answer)
    }

    /// The same, but once one move has failed, leaves to the last any that another thread is in.
    fn share(
        &mut self,
        cpu: impl Cpu,
        team: &Team,
        children: &mut Children,
        mut answer: Answer,
        bar: i32,
    ) -> Result<Answer, Halt> {
        cpu.run(
            #[inline(always)]
            move || {
                let mut put_off = Children::new();
                while answer.bound < bar
                    && let Some(child) = children.pop_best()
                {
                    let key = child.discs.key();
                    if !team.claim(key) && answer.bound != WORST {
                        put_off.push(child);
                        continue;
                    }

                    let bound = self.try_move(cpu, &child, bar);
                    team.release(key);
                    answer =
                        Answer { bound: bound?.max(answer.bound), best: Move::on(child.square) };
                }
                self.first_above(cpu, &mut put_off, answer, bar)
            },
        )
    }
}
