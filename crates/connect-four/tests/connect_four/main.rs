//! Connect Four through its public API.

mod notation;
mod players;
mod reference;
mod rules;

use parlour_connect_four::grid::Size;
use parlour_connect_four::grid::search::Game;
use parlour_connect_four::{ConnectFour, Word};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn narrow(size_text: &str) -> ConnectFour {
    ConnectFour::with_size(size(size_text)).unwrap()
}

fn wide(size_text: &str) -> ConnectFour<u128> {
    ConnectFour::wide(size(size_text)).unwrap()
}

fn position(text: &str) -> ConnectFour {
    text.parse().unwrap()
}

/// Every position of one random game, the last included.
fn random_game<W: Word>(start: &ConnectFour<W>, seed: u64) -> Vec<ConnectFour<W>> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let next = |game: &ConnectFour<W>| {
        let mut game = game.clone();
        game.play(*game.moves().choose(&mut rng)?).unwrap();
        Some(game)
    };
    std::iter::successors(Some(start.clone()), next).collect()
}
