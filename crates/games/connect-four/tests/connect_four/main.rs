//! Connect Four through its public API.

mod book;
mod limits;
mod notation;
mod players;
mod questions;
mod reference;
mod rules;
mod solver;

use parlour_connect_four::grid::Size;
use parlour_connect_four::search::Game;
use parlour_connect_four::{Column, ConnectFour, Word};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn narrow(size_text: &str) -> ConnectFour {
    ConnectFour::of_size(size(size_text)).unwrap()
}

fn wide(size_text: &str) -> ConnectFour<u128> {
    ConnectFour::wide(size(size_text)).unwrap()
}

fn position(text: &str) -> ConnectFour {
    text.parse().unwrap()
}

fn after<W: Word>(game: &ConnectFour<W>, column: Column) -> ConnectFour<W> {
    let mut game = game.clone();
    game.play(column).unwrap();
    game
}

/// The position and the score on each line.
fn scored(text: &str) -> impl Iterator<Item = (ConnectFour, i32)> {
    text.lines().map(|line| {
        (
            position(parlour_connect_four::without_score(line)),
            line.split_whitespace().nth(1).unwrap().parse().unwrap(),
        )
    })
}

fn known_scores() -> impl Iterator<Item = (ConnectFour, i32)> {
    scored(include_str!("../data/connect-four-scores.tsv"))
}

/// Every position of one random game, the last included.
fn random_game<W: Word>(start: &ConnectFour<W>, seed: u64) -> Vec<ConnectFour<W>> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let next = |game: &ConnectFour<W>| Some(after(game, *game.legal_moves().choose(&mut rng)?));
    std::iter::successors(Some(start.clone()), next).collect()
}
