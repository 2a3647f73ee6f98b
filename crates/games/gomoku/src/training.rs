//! The evaluation's inputs and weights, laid open for the program that fits them.

use parlour_grid::Point;
use parlour_grid::search::with_cpu;

use crate::Gomoku;
pub use crate::crossings::CROSSINGS;
use crate::network::Network;
pub use crate::network::{
    CROSSING_ROWS, HIDDEN, HIDDEN_ONE, HIDDEN_ROWS, INPUT_ONE, OUTPUT_ONE, OUTPUT_ROW, ROWS,
    SITUATION_ROWS, WIDTH,
};
use crate::pattern::{Pattern, Threat};
use crate::weights::{self, Tables};
pub use crate::weights::{BY_CROSSINGS, BY_SITUATION, CLASSES, PRECISION, SHAPES, Site, WEIGHTS};

/// The four shapes of each class, as numbers under [`SHAPES`], in rising order.
pub fn class_shapes() -> Vec<[u8; 4]> {
    let mut shapes = vec![[0; 4]; CLASSES];
    for pattern in (0..=u16::MAX).map(Pattern).filter(|pattern| pattern.shapes().is_sorted()) {
        shapes[weights::class(pattern)] = pattern.shapes().map(|shape| shape as u8);
    }
    shapes
}

/// What the weights see of the empty `point`.
pub fn site(game: &Gomoku, point: Point) -> Site {
    with_cpu!(game.tables.avx2, |cpu| game.site(cpu, point))
}

/// The position's situation.
pub fn situation(game: &Gomoku) -> usize {
    game.situation()
}

/// Whether the side to move must stop an open three, or the like.
pub fn is_in_danger(game: &Gomoku) -> bool {
    game.has(!game.turn, Threat::Unstoppable)
}

/// An empty board like `game`'s that evaluates with these weights. Its tables are never freed.
pub fn with_weights(game: &Gomoku, weights: &[i16], network: &[i16]) -> Gomoku {
    let mut tables = Tables::new(game.rules(), weights);
    tables.network = Some(Box::leak(Box::new(Network::new(network))));
    Gomoku::empty(game.size, game.rules(), Box::leak(tables))
}
