//! Makes a small opening book from long searches, nearest the start first.

#![forbid(unsafe_code)]

use std::collections::VecDeque;
use std::error::Error;
use std::iter::once;
use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use parlour_checkers::Checkers;
use parlour_othello::Othello;
use parlour_othello::grid::{Board, Notation, Symmetry};
use parlour_othello::search::{Book, Evaluate, Limits, Player, PositionKey};

/// Makes a small opening book from long searches.
#[derive(Parser)]
struct Options {
    game: Name,
    /// Where to write the book.
    output: PathBuf,
    /// The positions to search, not counting mirror images.
    #[arg(long, default_value_t = 24)]
    positions: usize,
}

#[derive(Clone, Copy, ValueEnum)]
enum Name {
    Checkers,
    Othello,
}

/// The most moves to keep in a position.
const LINES: usize = 3;
/// A move is kept if it is behind the best by no more than a decisive lead over this.
const CLOSENESS: i32 = 25;

fn main() -> Result<(), Box<dyn Error>> {
    let Options { game, output, positions } = Options::parse();
    let book = match game {
        Name::Checkers => write::<Checkers>(parlour_checkers::Engine::new(), 25_000_000, positions),
        Name::Othello => write::<Othello>(parlour_othello::Engine::new(), 12_000_000, positions),
    }?;
    Ok(parlour_training::write_whole(&output, &book.to_bytes())?)
}

fn write<G: Default + Board + Notation + Evaluate + PositionKey>(
    mut engine: impl Player<G>,
    nodes: u64,
    mut positions: usize,
) -> Result<Book, Box<dyn Error>> {
    let mut book = Book::new();
    let mut lines = VecDeque::from([Vec::new()]);
    while let Some(line) = lines.pop_front().filter(|_| positions > 0) {
        let mut game = G::default();
        line.iter().for_each(|&mv| _ = game.play_unchecked(mv));
        if !book.choices(&game).is_empty() {
            continue;
        }
        positions -= 1;
        let choices = engine.analyse(&game, &Limits::nodes(nodes), LINES)?;
        let least = choices[0].score().to_number() - G::DECISIVE / CLOSENESS;
        for choice in choices.iter().filter(|choice| choice.score().to_number() >= least) {
            let longer = [&line[..], &[choice.best()]].concat();
            println!("{}: {}", G::default().line_text(&longer).join(" "), choice.score());
            for symmetry in once(None).chain(game.symmetries().into_iter().map(Some)) {
                if let Some((image, mv)) = last_step(&longer, symmetry) {
                    book.insert::<G>(&image, mv, choice.score())?;
                }
            }
            lines.push_back(longer);
        }
    }
    Ok(book)
}

/// The last move of `line` and the position before it, on a board that is turned by `symmetry`.
/// There is none if the start is not the same when it is turned.
fn last_step<G: Default + Board>(
    line: &[G::Move],
    symmetry: Option<Symmetry>,
) -> Option<(G, G::Move)> {
    let (mut game, mut image) = (G::default(), G::default());
    let size = game.size();
    let turned = |point| symmetry.map_or(point, |symmetry| symmetry.point(size, point));
    let mut last = None;
    for &mv in line {
        let path: Vec<_> = game.path(mv).into_iter().map(turned).collect();
        let twin = image.legal_moves().into_iter().find(|&twin| image.path(twin) == path)?;
        last = Some((image.clone(), twin));
        game.play_unchecked(mv);
        image.play_unchecked(twin);
    }
    last
}
