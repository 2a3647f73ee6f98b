//! Best-first search. A move is only scored when it is found, and made when its turn comes.

use std::hint::select_unpredictable;

use parlour_solitaire::bits::{self, each, with_twins};
use parlour_solitaire::{Budget, Seen, Stopped};

use super::queue::{Candidate, MOST_STEPS, Queue};
use super::scoring::{Costs, Scorer};
use super::state::{CELL, GROUND, HOME, State, Step, index, length};
use super::weights::Weights;

const STALENESS_BITS: u32 = 11;

/// How an attempt ended.
pub(super) enum Outcome {
    /// These steps win, with the safe moves home after each.
    Won(Vec<Step>),
    Lost,
    OutOfNodes,
}

/// A position, and how it was first reached; the start has no candidate.
#[derive(Clone, Copy)]
struct Node {
    state: State,
    by: Option<Candidate>,
    /// What the moves so far, and the cards where they lie, have cost.
    cost: i32,
}

/// Scores the steps from one position. They are queued afterward, which lets their scoring overlap.
struct Offers<'a> {
    scored: &'a mut [(i32, Step); MOST_STEPS],
    len: usize,
    scorer: &'a Scorer<'a>,
}

impl Offers<'_> {
    #[inline(always)]
    fn add(&mut self, card: u8, from: u8, to: u8, length: u8) {
        let step = Step { card, from, to };
        self.scored[self.len] = (self.scorer.after(step, length), step);
        self.len += 1;
    }
}

pub(super) struct Search {
    reached: Vec<Node>,
    queue: Queue,
    scored: [(i32, Step); MOST_STEPS],
    /// How many positions have had each set of unmoved cards, by a hash of the set.
    staleness: [u8; 1 << STALENESS_BITS],
}

impl Search {
    pub(super) fn new() -> Self {
        Self {
            reached: Vec::with_capacity(256),
            queue: Queue::new(),
            scored: [(0, Step { card: 0, from: 0, to: 0 }); _],
            staleness: [0; _],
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
        let costs = &Costs::new(weights, start);
        self.reached.clear();
        self.queue.clear();
        self.staleness.fill(0);
        let mut seen = Seen::new();
        seen.is_new(start.fingerprint, budget, 0)?;
        self.reached.push(Node { state: *start, by: None, cost: 0 });
        self.expand(0, costs);
        while let Some(candidate @ Candidate { parent, step }) = self.queue.pop() {
            let (parent, bytes) = (parent as usize, self.next_bytes());
            let fingerprint = self.reached[parent].state.fingerprint_after(step);
            if !seen.is_new(fingerprint, budget, bytes)? {
                continue;
            }
            let node = self.reached.len();
            self.reached.extend_from_within(parent..=parent);
            let Node { state, by, cost } = &mut self.reached[node];
            (*by, *cost) = (Some(candidate), *cost + weights.step);
            let mut next = Some(step);
            while let Some(step) = next {
                *cost += costs.change(state, step);
                state.play(step);
                next = state.safe_step();
            }
            if state.home.cards == bits::ALL {
                return Ok(Outcome::Won(self.steps_to(candidate)));
            }
            // Safe moves may have led on to a position that is not new.
            if state.fingerprint != fingerprint && !seen.is_new(state.fingerprint, budget, bytes)? {
                self.reached.pop();
                continue;
            }
            budget.visit()?;
            if node > nodes {
                return Ok(Outcome::OutOfNodes);
            }
            self.expand(node, costs);
        }
        Ok(Outcome::Lost)
    }

    /// Queues every move of one card, which is what makes a loss a proof, and the moves of runs.
    fn expand(&mut self, node: usize, costs: &Costs) {
        let Node { state, cost, .. } = &self.reached[node];
        let hash = state.unmoved.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - STALENESS_BITS);
        let staleness = &mut self.staleness[hash as usize];
        *staleness = staleness.saturating_add(1);
        let scorer = Scorer::new(costs, state, cost + costs.weights.stale * i32::from(*staleness));
        let Scorer { exposed, wanted, fits, movable, spaces, .. } = scorer;
        let longest = u32::from(state.free_cells + 1) << spaces;
        let mut offers = Offers { scored: &mut self.scored, len: 0, scorer: &scorer };

        for card in each((exposed | state.cells) & wanted).map(index) {
            offers.add(card, state.holder(card), HOME, 1);
        }
        if state.free_cells > 0 {
            for (from, top) in (0..).zip(state.tops).filter(|&(_, top)| top != GROUND) {
                offers.add(top, from, CELL, 1);
            }
        }
        if spaces > 0 {
            let space = state.holder(GROUND);
            for card in each(state.cells).map(index) {
                offers.add(card, CELL, space, 1);
            }
            for (from, (top, run)) in (0..).zip(state.tops.into_iter().zip(state.runs)) {
                let Some(base) = run.checked_ilog2().map(|base| base as u8) else { continue };
                if state.beneath(top) != GROUND {
                    offers.add(top, from, space, 1);
                }
                let length = length(base, top);
                if base != top && state.beneath(base) != GROUND && u32::from(length) <= longest / 2
                {
                    offers.add(base, from, space, length);
                }
            }
        }
        for bit in each(movable & fits) {
            let (card, column) = (index(bit), state.run_holder(bit));
            let is_in_cell = state.cells & bit != 0;
            let (from, top) =
                select_unpredictable(is_in_cell, (CELL, card), (column as u8, state.tops[column]));
            let length = length(card, top);
            if u32::from(length) <= longest {
                for parent in each(with_twins(bit << 4) & exposed) {
                    offers.add(card, from, state.holder(index(parent)), length);
                }
            }
        }
        self.queue.extend(node as u32, &offers.scored[..offers.len]);
    }

    /// The most memory that it may hold after one more position.
    #[inline]
    fn next_bytes(&self) -> usize {
        let capacity = self.reached.capacity();
        let positions = if self.reached.len() < capacity { capacity } else { 2 * capacity };
        (positions * size_of::<Node>()).saturating_add(self.queue.next_bytes())
    }

    fn steps_to(&self, last: Candidate) -> Vec<Step> {
        let earlier = |candidate: &Candidate| self.reached[candidate.parent as usize].by;
        let backward = std::iter::successors(Some(last), earlier);
        let mut steps: Vec<Step> = backward.map(|candidate| candidate.step).collect();
        steps.reverse();
        steps
    }
}
