//! How far a position seems to be from a win. Lower is better.

use parlour_solitaire::bits::{ALL, each, with_twins};

use super::state::{CELL, GROUND, State, Step, builds_on, index, length};
use super::weights::Weights;

/// What each card costs in each place, tabled so that scoring a step does not branch.
pub(super) struct Costs {
    pub(super) weights: Weights,
    /// By card: once it has been moved onto a card, the ground, a cell or home; and before that.
    cards: [[i32; 5]; 64],
    /// The column that each card starts in, and the height of that column up to the card.
    origins: [(u8, u8); 64],
    /// By a column's height.
    columns: [i32; 32],
}

const UNMOVED: usize = 4;

/// The column of [`Costs::cards`] for a card that has been moved onto `place`.
#[inline]
fn lying_on(place: u8) -> usize {
    usize::from(place.saturating_sub(GROUND - 1) % 4)
}

impl Costs {
    pub(super) fn new(weights: &Weights, start: &State) -> Self {
        let mut cards = [[0; 5]; 64];
        for (card, costs) in (0..GROUND).zip(&mut cards) {
            let (rank, beneath) = (i32::from(card / 4), start.beneath(card));
            *costs =
                [0, weights.low_base * (12 - rank), weights.cell_rank * rank, -weights.home, 0];
            costs[UNMOVED] = costs[lying_on(beneath)];
            if beneath < GROUND && !builds_on(card, beneath) {
                let below = std::iter::successors(Some(beneath), |&card| Some(start.beneath(card)));
                let is_over_lower =
                    below.take_while(|&below| below < GROUND).any(|below| below / 4 < card / 4);
                costs[UNMOVED] = weights.loose
                    + weights.loose_rank * rank
                    + weights.over_lower * i32::from(is_over_lower);
            }
        }
        let mut origins = [(0, 0); 64];
        for (column, (mut card, height)) in (0..).zip(start.tops.into_iter().zip(start.heights)) {
            for height in (1..=height).rev() {
                origins[usize::from(card)] = (column, height);
                card = start.beneath(card);
            }
        }
        let mut columns = [0; 32];
        columns[1..=weights.short_columns.len()].copy_from_slice(&weights.short_columns);
        Self { weights: *weights, cards, origins, columns }
    }

    #[inline]
    fn column(&self, height: u8) -> i32 {
        self.columns[usize::from(height % 32)]
    }

    /// What a step adds to the costs of the cards where they lie.
    #[inline]
    pub(super) fn change(&self, state: &State, Step { card, to, .. }: Step) -> i32 {
        let costs = &self.cards[usize::from(card % 64)];
        let is_unmoved = state.unmoved >> card & 1 != 0;
        let before =
            std::hint::select_unpredictable(is_unmoved, UNMOVED, lying_on(state.beneath(card)));
        costs[lying_on(state.place(to))] - costs[before]
    }
}

/// Estimates the cost after each step from one position.
pub(super) struct Scorer<'a> {
    costs: &'a Costs,
    state: &'a State,
    /// The cost of the position, but for its free room.
    cost: i32,
    pub(super) spaces: u8,
    pub(super) exposed: u64,
    pub(super) wanted: u64,
    /// The cards that some column's top card would take.
    pub(super) fits: u64,
    /// The cards in the cells, and in the runs at the tops of the columns.
    pub(super) movable: u64,
    /// The cards on which one from a cell, or a whole run, could go.
    parents: u64,
    /// How many wanted cards each column holds, in four bits a column.
    buried: u64,
}

impl<'a> Scorer<'a> {
    /// For a position whose moves and cards have come to `cost`.
    #[inline]
    pub(super) fn new(costs: &'a Costs, state: &'a State, mut cost: i32) -> Self {
        let weights = &costs.weights;
        let (exposed, wanted) = (state.exposed(), state.home.wanted());
        let (mut buried, mut covers) = (0, 0);
        let mut cover = |column: usize, above: u8, counts: bool| {
            buried += u64::from(counts) << (4 * column);
            covers += i32::from(counts) * i32::from(above);
        };
        let mut unmoved = wanted & state.unmoved & !state.cells;
        // There are four at most, and a loop of a fixed length has no branch to mispredict.
        for _ in 0..4 {
            let (column, height) = costs.origins[usize::from(index(unmoved) % 64)];
            let column = usize::from(column % 8);
            cover(column, state.heights[column].wrapping_sub(height), unmoved != 0);
            unmoved &= unmoved.wrapping_sub(1);
        }
        for card in each(wanted & !state.unmoved & !state.cells) {
            let column = state.run_holder(card);
            cover(column, length(index(card), state.tops[column]) - 1, true);
        }
        cost += covers * weights.over_wanted;
        let spaces = state.tops.iter().map(|&top| u8::from(top == GROUND)).sum();
        cost += state.heights.iter().map(|&height| costs.column(height)).sum::<i32>();
        let movable = state.runs.into_iter().fold(state.cells, |cards, run| cards | run);
        let fits = with_twins(exposed) >> 4;
        let parents = with_twins(movable & !state.linked) << 4 & ALL;
        Self { costs, state, cost, spaces, exposed, wanted, fits, movable, parents, buried }
    }

    /// The cost after a step that moves `length` cards.
    #[inline(always)]
    pub(super) fn after(&self, step: Step, length: u8) -> i32 {
        let (costs, weights, state) = (self.costs, &self.costs.weights, self.state);
        let Step { card, from, to } = step;
        let (old, new) = (state.beneath(card), state.place(to));
        let free_cells = state.free_cells + u8::from(from == CELL) - u8::from(to == CELL);
        let spaces = self.spaces + u8::from(old == GROUND) - u8::from(new == GROUND);
        let buried = |column: u8| (self.buried >> (4 * column.min(8)) & 0xf) as i32;
        let resize = |column: u8, by: u8| {
            let height = state.heights[usize::from(column % 8)];
            let change = costs.column(height.wrapping_add(by)) - costs.column(height);
            i32::from(column < CELL) * change
        };
        let has = |cards: u64, card: u8| (cards >> card & 1) as i32;
        let useful = self.wanted | self.fits | self.parents;
        let has_room = i32::from(free_cells + spaces > 0);
        self.cost
            + costs.change(state, step)
            + weights.room[usize::from(spaces.min(2))][usize::from(free_cells)]
            + resize(from, length.wrapping_neg())
            + resize(to, length)
            + i32::from(length) * (buried(to) - buried(from)) * weights.over_wanted
            + has(state.linked, card) * weights.split
            - has(self.wanted, old) * weights.frees_wanted
            - has(self.fits, old) * weights.frees_mover
            - has(self.parents, old) * weights.frees_parent
            - (has(useful, state.beneath(old)) & has_room) * weights.nearly_frees
    }
}
