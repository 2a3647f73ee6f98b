//! The players, their limits and their progress: `cargo run --release --example minimax`.

use std::error::Error;
use std::time::Duration;

use parlour_connect_four::ConnectFour;
use parlour_grid::search::{AlphaBeta, Cancel, Limits, Mcts, Minimax, Player};
use parlour_grid::{BoardView, Notation};

fn main() -> Result<(), Box<dyn Error>> {
    let game: ConnectFour = "4453".parse()?;
    println!("{}\n", BoardView::new(&game));

    // Every algorithm is a `Player`. The first two find the same score; see at what cost.
    ask("plain minimax", Minimax::new(), &game, Limits::depth(8))?;
    ask("alpha-beta", AlphaBeta::new(), &game, Limits::depth(8))?;
    ask(
        "two threads",
        AlphaBeta::new().with_threads(2),
        &game,
        Limits::time(Duration::from_millis(200)),
    )?;
    ask("Monte Carlo", Mcts::new().with_seed(7), &game, Limits::nodes(100_000))?;
    // An evaluation is any function of the position, for the side to move.
    ask(
        "no judgement",
        AlphaBeta::new().with_evaluator(|_: &ConnectFour| 0),
        &game,
        Limits::depth(8),
    )?;

    println!("\nThe three best moves:");
    for choice in AlphaBeta::new().analyse(&game, &Limits::depth(10), 3)? {
        println!("  {:>5}  {}", choice.score(), game.line_text(choice.pv()).join(" "));
    }

    println!("\nWith no limit, cancelled once it has seen 12 plies:");
    let cancel = Cancel::new();
    let limits = Limits::none().with_cancel(cancel.clone());
    let choice = AlphaBeta::new().choose_with_progress(&game, &limits, &mut |so_far| {
        println!("  depth {:2}: {} ({})", so_far.depth(), so_far.best(), so_far.score());
        if so_far.depth() == 12 {
            cancel.cancel();
        }
    })?;
    println!("It plays {}.", choice.best());
    Ok(())
}

fn ask(
    name: &str,
    mut player: impl Player<ConnectFour>,
    game: &ConnectFour,
    limits: Limits,
) -> Result<(), Box<dyn Error>> {
    let choice = player.choose(game, &limits)?;
    let (best, score, depth, nodes) =
        (choice.best(), choice.score(), choice.depth(), choice.nodes());
    println!(
        "{name:14} plays {best}: {score:>5} at depth {depth:2}, {nodes:>9} nodes in {:.1?}",
        choice.elapsed()
    );
    Ok(())
}
