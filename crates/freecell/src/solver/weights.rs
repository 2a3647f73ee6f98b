//! How far a position seems to be from a win. Lower is better.

use parlour_solitaire::bits::{self, each};

use super::state::{CELL, GROUND, HOME, State, Step};

/// What each feature of a position costs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    /// Each move made.
    pub(super) step: i32,
    /// A card that is not home.
    away: i32,
    /// A card that lies on a card that it does not build on.
    loose: i32,
    /// A card that has a lower one somewhere beneath it.
    over_lower: i32,
    /// The same, if it is also loose.
    loose_over_lower: i32,
    /// A card that has a lower one of its suit somewhere beneath it.
    over_own_suit: i32,
    /// A card for each card beneath it that a foundation wants next.
    over_wanted: i32,
    /// A card at the bottom of a column, for each rank that it is short of a king.
    low_base: i32,
    /// A card in a cell, for each rank.
    cell_rank: i32,
    /// A card that goes home before that is safe.
    early: i32,
    /// The number of free cells, by that number.
    cells: [i32; 5],
    /// The number of empty columns, by that number, up to two; more count as the second did.
    spaces: [i32; 2],
}

pub(super) fn attempt(_: usize) -> Weights {
    Weights {
        step: 2,
        away: 21,
        loose: 10,
        over_lower: 7,
        loose_over_lower: 9,
        over_own_suit: 6,
        over_wanted: 10,
        low_base: 1,
        cell_rank: 2,
        early: 3,
        cells: [121, 38, 19, 6, 0],
        spaces: [26, 25],
    }
}

impl Weights {
    /// What a card costs when it lies on `beneath`, in a column that has `below` under it.
    #[inline]
    fn card(&self, card: u8, beneath: u8, below: u64, wanted: u64) -> i32 {
        let rank = i32::from(card / 4);
        match beneath {
            HOME => -self.away,
            CELL => self.cell_rank * rank,
            GROUND => self.low_base * (12 - rank),
            _ => {
                let lower = below & ((1 << (card & !3)) - 1);
                let (is_loose, is_over) =
                    (i32::from(!builds_on(card, beneath)), i32::from(lower != 0));
                let hidden = below & wanted;
                let hidden =
                    i32::from(hidden != 0) + i32::from(hidden & hidden.wrapping_sub(1) != 0);
                is_loose * (self.loose + is_over * self.loose_over_lower)
                    + is_over * self.over_lower
                    + i32::from(lower & bits::suit_of(1 << card) != 0) * self.over_own_suit
                    + hidden * self.over_wanted
            }
        }
    }

    fn room(&self, free_cells: u8, spaces: u8) -> i32 {
        let spaces = i32::from(spaces);
        self.cells[usize::from(free_cells)]
            - spaces.min(1) * self.spaces[0]
            - (spaces - 1).max(0) * self.spaces[1]
    }

    /// The cost of a position, worked out afresh.
    pub(super) fn position(&self, state: &State) -> i32 {
        let wanted = state.home.wanted();
        let mut cost = self.room(state.free_cells, spaces(state))
            - self.away * state.home.cards.count_ones() as i32;
        cost += self.early * (state.home.cards & !state.home.safe()).count_ones() as i32;
        cost += each(state.cells)
            .map(|card| self.card(super::state::index(card), CELL, 0, 0))
            .sum::<i32>();
        for (mut card, mut below) in state.tops.into_iter().zip(state.columns) {
            while card != GROUND {
                below ^= 1 << card;
                cost += self.card(card, state.beneath(card), below, wanted);
                card = state.beneath(card);
            }
        }
        cost
    }

    /// What a step adds to the cost, but for the cards that become wanted if it goes home.
    #[inline]
    pub(super) fn change(
        &self,
        state: &State,
        step: Step,
        run: u64,
        spaces: u8,
        wanted: u64,
    ) -> i32 {
        let Step { card, from, to } = step;
        let column =
            |column: u8| state.columns.get(usize::from(column)).map_or(0, |cards| cards & !run);
        let (old_below, new_below) = (column(from), column(to));
        let (old, new) =
            (state.beneath(card), state.tops.get(usize::from(to)).copied().unwrap_or(to));
        let mut change =
            self.card(card, new, new_below, wanted) - self.card(card, old, old_below, wanted);
        for above in each(run ^ 1 << card).map(super::state::index) {
            let on = state.beneath(above);
            change +=
                self.card(above, on, new_below, wanted) - self.card(above, on, old_below, wanted);
        }
        let free_cells = state.free_cells + u8::from(from == CELL) - u8::from(to == CELL);
        let spaces_after = spaces + u8::from(old == GROUND) - u8::from(new == GROUND);
        change + self.room(free_cells, spaces_after) - self.room(state.free_cells, spaces)
            + if to == HOME { self.early } else { 0 }
    }
}

#[inline]
pub(super) fn builds_on(card: u8, beneath: u8) -> bool {
    card / 2 + 2 == beneath / 2 && beneath < GROUND
}

#[inline]
pub(super) fn spaces(state: &State) -> u8 {
    state.tops.iter().map(|&top| u8::from(top == GROUND)).sum()
}
