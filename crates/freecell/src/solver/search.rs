//! Best-first search. A move is only scored when it is found, and made when its turn comes.

use std::collections::BinaryHeap;

use indexmap::IndexMap;
use indexmap::map::Entry;
use parlour_solitaire::bits::{self, each, with_twins};
use parlour_solitaire::{Budget, Stopped};
use rustc_hash::FxBuildHasher;

use super::state::{CELL, GROUND, HOME, State, Step, index};
use super::weights::{Weights, builds_on, spaces};

/// How an attempt ended.
pub(super) enum Outcome {
    /// These steps win, with the safe moves home after each.
    Won(Vec<Step>),
    Lost,
    OutOfNodes,
}

/// A step from a position that has been reached, packed so that the most promising is greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate(u64);

impl Candidate {
    /// The number of positions that a candidate can start from.
    const PARENTS: usize = 1 << 28;

    fn new(cost: i32, parent: usize, Step { card, from, to }: Step) -> Self {
        let promise = ((1 << 17) - cost).clamp(0, (1 << 18) - 1) as u64;
        Self(
            promise << 46
                | (parent as u64) << 18
                | u64::from(card) << 12
                | u64::from(from) << 6
                | u64::from(to),
        )
    }

    fn cost(self) -> i32 {
        (1 << 17) - (self.0 >> 46) as i32
    }

    fn parent(self) -> usize {
        (self.0 >> 18) as usize % Self::PARENTS
    }

    fn step(self) -> Step {
        let field = |shift: u32| (self.0 >> shift & 63) as u8;
        Step { card: field(12), from: field(6), to: field(0) }
    }
}

/// How a position was first reached; the start has no candidate.
#[derive(Clone, Copy)]
struct Arrival {
    by: Candidate,
    depth: i32,
}

pub(super) struct Search {
    reached: IndexMap<State, Arrival, FxBuildHasher>,
    queue: BinaryHeap<Candidate>,
}

impl Search {
    pub(super) fn new() -> Self {
        Self {
            reached: IndexMap::with_capacity_and_hasher(400, FxBuildHasher),
            queue: BinaryHeap::with_capacity(2_000),
        }
    }

    /// Searches from a state that has no safe move, through at most `nodes` positions.
    pub(super) fn attempt(
        &mut self,
        start: &State,
        weights: &Weights,
        nodes: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Outcome, Stopped> {
        self.reached.clear();
        self.queue.clear();
        self.reached.insert(start.clone(), Arrival { by: Candidate(0), depth: 0 });
        self.expand(0, weights.position(start), weights);
        while let Some(candidate) = self.queue.pop() {
            let Some((parent, arrival)) = self.reached.get_index(candidate.parent()) else {
                continue;
            };
            let (mut state, home, depth) = (parent.clone(), parent.home, arrival.depth + 1);
            state.play(candidate.step());
            while let Some(step) = state.safe_step() {
                state.play(step);
            }
            if state.home.cards == bits::ALL {
                return Ok(Outcome::Won(self.steps_to(candidate)));
            }
            self.check_room(budget)?;
            let Entry::Vacant(entry) = self.reached.entry(state) else { continue };
            let cost = if entry.key().home == home {
                candidate.cost()
            } else {
                weights.position(entry.key()) + weights.step * depth
            };
            let node = entry.index();
            entry.insert(Arrival { by: candidate, depth });
            budget.visit()?;
            if node > nodes {
                return Ok(Outcome::OutOfNodes);
            }
            self.expand(node, cost, weights);
        }
        Ok(Outcome::Lost)
    }

    /// Queues every move of one card, which is what makes a loss a proof, and the moves of runs.
    fn expand(&mut self, node: usize, cost: i32, weights: &Weights) {
        let Some((state, _)) = self.reached.get_index(node) else { return };
        let (exposed, wanted, spaces) = (state.exposed(), state.home.wanted(), spaces(state));
        let (fits, space) = (with_twins(exposed) >> 4, state.holder(GROUND));
        let longest = u32::from(state.free_cells + 1) << spaces;
        let mut offer = |card, from, to, run| {
            let step = Step { card, from, to };
            let change = weights.change(state, step, run, spaces, wanted);
            self.queue.push(Candidate::new(cost + weights.step + change, node, step));
        };
        let parents =
            |card: u8| each(with_twins(16 << card) & exposed).map(|top| state.holder(index(top)));

        for card in each((exposed | state.cells) & wanted).map(index) {
            offer(card, state.holder(card), HOME, 1 << card);
        }
        for card in each(state.cells).map(index) {
            parents(card)
                .chain((spaces > 0).then_some(space))
                .for_each(|to| offer(card, CELL, to, 1 << card));
        }
        for (from, top) in (0..).zip(state.tops).filter(|&(_, top)| top != GROUND) {
            if state.free_cells > 0 {
                offer(top, from, CELL, 1 << top);
            }
            let (mut card, mut run) = (top, 0);
            for length in 1..=longest {
                run |= 1 << card;
                if fits & 1 << card != 0 {
                    parents(card).for_each(|to| offer(card, from, to, run));
                }
                let beneath = state.beneath(card);
                let is_whole = !builds_on(card, beneath);
                if spaces > 0
                    && beneath != GROUND
                    && (length == 1 || is_whole && length <= longest / 2)
                {
                    offer(card, from, space, run);
                }
                if is_whole {
                    break;
                }
                card = beneath;
            }
        }
    }

    /// Checks that the tables may double, if they are about to.
    #[inline]
    fn check_room(&self, budget: &Budget<'_>) -> Result<(), Stopped> {
        // No position has so many moves.
        const MOVES: usize = 64;
        let next =
            |len: usize, capacity: usize| if len < capacity { capacity } else { 2 * capacity };
        let positions = next(self.reached.len(), self.reached.capacity());
        let candidates = next(self.queue.len() + MOVES, self.queue.capacity());
        if positions >= Candidate::PARENTS {
            return Err(Stopped::Memory);
        }
        // Beside each position are its hash and its places in the index.
        budget.hold(
            positions * (size_of::<(State, Arrival)>() + 24) + candidates * size_of::<Candidate>(),
        )
    }

    fn steps_to(&self, last: Candidate) -> Vec<Step> {
        let earlier = |candidate: &Candidate| {
            (candidate.parent() > 0).then(|| self.reached[candidate.parent()].by)
        };
        let mut steps: Vec<Step> =
            std::iter::successors(Some(last), earlier).map(Candidate::step).collect();
        steps.reverse();
        steps
    }
}
