//! The tuned solver: short attempts under different weights, each longer than the last, until one
//! wins or runs out of positions.

mod queue;
mod scoring;
mod search;
mod state;
mod weights;

use parlour_solitaire::bits;
use parlour_solitaire::{Budget, Stopped, Table};

use crate::Move;
use crate::piles::{CELLS, COLUMNS, FOUNDATIONS, move_of};
use search::{Outcome, Search};
use state::{CELL, GROUND, HOME, State, Step};
use weights::PORTFOLIO;

/// The positions that the first attempt may reach.
const FIRST_ATTEMPT: usize = 200;

pub(crate) fn search(table: &Table, budget: &mut Budget<'_>) -> Result<Option<Vec<Move>>, Stopped> {
    let mut player = Player::new(table);
    let mut search = Search::new();
    let (mut attempt, mut nodes) = (0, FIRST_ATTEMPT);
    while player.state.home.cards != bits::ALL {
        match search.attempt(&player.state, &PORTFOLIO[attempt % PORTFOLIO.len()], nodes, budget)? {
            Outcome::Won(steps) => steps.into_iter().for_each(|step| player.take(step)),
            Outcome::Lost => return Ok(None),
            Outcome::OutOfNodes => (attempt, nodes) = (attempt + 1, nodes.saturating_mul(2)),
        }
    }
    Ok(Some(player.moves))
}

/// Spells steps out as moves, which name their cells, with the safe moves home between them.
struct Player {
    state: State,
    cells: [Option<u8>; 4],
    moves: Vec<Move>,
}

impl Player {
    fn new(table: &Table) -> Self {
        let cell = |cell| table.top(CELLS.start + cell).map(|card| state::index(bits::bit(card)));
        let mut player = Self {
            state: State::new(table),
            cells: std::array::from_fn(cell),
            moves: Vec::with_capacity(128),
        };
        player.settle();
        player
    }

    fn take(&mut self, step: Step) {
        self.play(step);
        self.settle();
    }

    fn settle(&mut self) {
        while let Some(step) = self.state.safe_step() {
            self.play(step);
        }
    }

    fn play(&mut self, step: Step) {
        let mut pile = |place, before: Option<u8>, after| match place {
            HOME => FOUNDATIONS.start,
            CELL => {
                let cell = self.cells.iter().position(|&held| held == before).unwrap_or(0);
                self.cells[cell] = after;
                CELLS.start + cell
            }
            column => COLUMNS.start + usize::from(column),
        };
        let (from, to) =
            (pile(step.from, Some(step.card), None), pile(step.to, None, Some(step.card)));
        let top = self.state.tops.get(usize::from(step.from)).unwrap_or(&step.card);
        let count = usize::from(state::length(step.card, *top));
        self.state.play(step);
        self.moves.push(move_of(from, count, to, self.state.beneath(step.card) == GROUND));
    }
}
