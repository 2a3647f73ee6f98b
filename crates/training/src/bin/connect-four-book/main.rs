//! Solves Connect Four's openings: those that perfect play can meet, with either colour, for as long
//! as they are too hard to solve during a game.

#![forbid(unsafe_code)]

use std::collections::HashSet;
use std::error::Error;
use std::path::PathBuf;

use clap::Parser;
use parlour_connect_four::search::{Book, Evaluate, Game, Limits};
use parlour_connect_four::{Column, ConnectFour, Solver};

/// Solves Connect Four's openings.
#[derive(Parser)]
struct Options {
    /// Where to write the book.
    output: PathBuf,
}

/// With fewer stones than this, every position is hard, and is solved with one large table.
const EARLY: usize = 7;
/// With fewer than this, moves that are as good as the best are kept too, if that is cheap to show.
const VARIED: usize = 5;
/// A position that takes more nodes than this from an empty table may have hard ones after it.
const HARD: u64 = 1_500_000;

struct Author {
    book: Book,
    seen: HashSet<ConnectFour>,
    large: Solver,
    /// It starts afresh for each position, as an engine might have to.
    usual: Solver,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Options { output } = Options::parse();
    let large = Solver::new().with_memory(1024);
    let mut author =
        Author { book: Book::new(), seen: HashSet::new(), large, usual: Solver::new() };
    author.cover(&[])?;
    author.cover_replies(&[])?;
    println!("{} moves", author.book.len());
    Ok(parlour_training::write_whole(&output, &author.book.to_bytes())?)
}

fn after(line: &[Column]) -> ConnectFour {
    let mut game = ConnectFour::new();
    line.iter().for_each(|&column| _ = game.play_unchecked(column));
    game
}

fn mirrored(column: Column) -> Column {
    Column::new(6 - column.index())
}

impl Author {
    /// Adds the best moves after `line`, and what can follow them.
    fn cover(&mut self, line: &[Column]) -> Result<(), Box<dyn Error>> {
        let game = after(line);
        let image = after(&line.iter().copied().map(mirrored).collect::<Vec<_>>());
        if game.status().is_over() || self.seen.contains(&image) || !self.seen.insert(game.clone())
        {
            return Ok(());
        }
        self.usual.reset();
        let solver = if line.len() < EARLY { &mut self.large } else { &mut self.usual };
        let solution = solver.solve(&game, &Limits::none())?;
        if line.len() >= EARLY && solution.nodes() <= HARD {
            return Ok(());
        }
        let limits = Limits::nodes(solution.nodes().max(HARD));
        let mut best = game.legal_moves();
        best.retain(|&column| {
            let mut ties = || {
                let reply = solver.solve(&after(&[line, &[column]].concat()), &limits);
                reply.is_ok_and(|reply| reply.score() == -solution.score())
            };
            solution.best() == Some(column) || ((1..VARIED).contains(&line.len()) && ties())
        });
        for &column in &best {
            self.book.insert(&game, column, game.solved(solution.score()))?;
            self.book.insert(&image, mirrored(column), game.solved(solution.score()))?;
        }
        let text: String = line.iter().map(Column::to_string).collect();
        println!("{text} scores {} in {} nodes: {best:?}", solution.score(), solution.nodes());
        best.iter().try_for_each(|&column| self.cover_replies(&[line, &[column]].concat()))
    }

    fn cover_replies(&mut self, line: &[Column]) -> Result<(), Box<dyn Error>> {
        let replies = after(line).legal_moves();
        replies.iter().try_for_each(|&reply| self.cover(&[line, &[reply]].concat()))
    }
}
