//! Narcotic by hand, by pointer, by the automatic player and by the solver.

use parlour_narcotic::solitaire::{Controller, PointerEvent, Size};
use parlour_narcotic::{Automatic, Game, Gather, Limits, Move, Narcotic, Position, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Narcotic::new(), 1)?;
    println!("{game}\n");

    // A refused move says why, and changes nothing.
    if let Err(why) = game.play("13".parse()?) {
        println!("13 is refused: {why}");
    }

    // A front end passes on its pointer events, and draws the view.
    let mut controller = Controller::new(Size::CARD);
    let deck = controller.view(&game).piles()[0].rect().centre();
    controller.handle(&mut game, PointerEvent::Clicked(deck));
    println!("a click on the deck played {}, which is now undone", game.undo()?);

    // History stops at a reset.
    while game.play(Move::Deal).is_ok() {}
    game.play(Move::Reset)?;
    if let Err(why) = game.undo() {
        println!("after a reset, {why}");
    }

    let solution = Solver::new().solve(game.position(), &Limits::none());
    let moves = solution.moves().ok_or("no win was found")?;
    moves.iter().try_for_each(|&mv| game.play(mv))?;
    println!("\nthe solver wins in {} more moves\n\n{game}\n", moves.len());

    let mut wins = 0;
    for deal in 1..=200 {
        let rules = Narcotic::new().with_gather(Gather::RightToLeft);
        let mut player = Automatic::new(Position::new(rules, deal)?);
        player.by_ref().for_each(drop);
        wins += u32::from(player.position().is_won());
    }
    println!("gathering right to left, the automatic player wins {wins} deals of 200");
    Ok(())
}
