//! A look at everything: `cargo run --release --example tour`.

use std::error::Error;
use std::time::Duration;

use parlour_cards::{ArrayHand, Deck, Hand, InlineHand, ListHand, VectorHand};
use parlour_checkers::Checkers;
use parlour_connect_four::ConnectFour;
use parlour_gomoku::Gomoku;
use parlour_grid::search::{Limits, Outcome, Player};
use parlour_grid::{Board, Match, Notation, Seat};
use parlour_narcotic::{Game, Move, Narcotic};
use parlour_othello::Othello;

fn main() -> Result<(), Box<dyn Error>> {
    println!("== Hands ==");
    edit_and_sort::<ListHand>()?;
    edit_and_sort::<ArrayHand>()?;
    edit_and_sort::<VectorHand>()?;
    edit_and_sort::<InlineHand>()?;
    narcotic()?;
    watch("Connect Four", ConnectFour::new(), |seed| {
        parlour_connect_four::Engine::new().with_seed(seed)
    })?;
    watch("Gomoku", Gomoku::default(), |seed| parlour_gomoku::Engine::new().with_seed(seed))?;
    watch("Othello", Othello::new(), |seed| parlour_othello::Engine::new().with_seed(seed))?;
    watch("Checkers", Checkers::new(), |seed| parlour_checkers::Engine::new().with_seed(seed))
}

fn edit_and_sort<H: Hand + FromIterator<parlour_cards::Card>>() -> Result<(), Box<dyn Error>> {
    let mut hand: H = Deck::numbered(1).iter().take(5).collect();
    print!("{:28}", hand.to_string());
    hand.insert(2, "AS".parse()?)?;
    let removed = hand.remove(0)?;
    hand.sort();
    println!("insert AS, remove {removed}, sort: {hand}");
    Ok(())
}

fn narcotic() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(Narcotic::new(), 1)?;
    println!("\n== Narcotic, deal 1 ==\n{game}");
    for _ in 0..8 {
        // Move a card when one can move, and otherwise deal.
        let moves: Vec<_> = game.position().legal_moves().collect();
        let mv = *moves.iter().find(|&&mv| mv != Move::Deal).unwrap_or(&moves[0]);
        game.play(mv)?;
        print!("{mv} ");
    }
    println!("\n{game}");
    game.undo()?;
    game.undo()?;
    println!("undo undo\n{game}");
    Ok(())
}

/// Plays one game, computer against computer.
fn watch<G, P>(title: &str, start: G, engine: impl Fn(u64) -> P) -> Result<(), Box<dyn Error>>
where
    G: Board + Notation,
    P: Player<G> + Send + 'static,
{
    println!("\n== {title} ==");
    let seat =
        |name, seed| Seat::computer(name, engine(seed), Limits::time(Duration::from_millis(30)));
    let mut game = Match::new(start, seat("X", 1), seat("O", 2));
    let (mut plies, mut nodes, mut seconds) = (0, 0, 0.0);
    loop {
        let before = game.game().clone();
        let Some(choice) = game.play_computer()? else { break };
        plies += 1;
        nodes += choice.nodes();
        seconds += choice.elapsed().as_secs_f64();
        if plies == 5 || plies == 10 || plies % 25 == 0 {
            let text = before.move_text(choice.best());
            println!(
                "ply {plies:3}: {text:8} depth {:2}, score {}",
                choice.depth(),
                choice.score()
            );
        }
    }
    println!("{}", game.view());
    let result = match game.record().result().and_then(Outcome::winner) {
        Some(side) => format!("{} wins", game.seat(side).name()),
        None => "Drawn".to_owned(),
    };
    println!(
        "{result} after {plies} plies, at {:.1} million nodes a second.",
        nodes as f64 / seconds / 1e6
    );
    Ok(())
}
