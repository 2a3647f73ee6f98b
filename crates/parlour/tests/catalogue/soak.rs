//! Random games of every rule set through the conformance kits.

use std::thread;

use parlour::checkers::Checkers;
use parlour::connect::{self, Connect};
use parlour::connect_four::ConnectFour;
use parlour::freecell::FreeCell;
use parlour::gomoku::{self, Gomoku};
use parlour::grid::conformance::{Kit, inspect_board};
use parlour::grid::{Board, Notation, Size};
use parlour::klondike::{Draw, Klondike};
use parlour::narcotic::{Gather, Narcotic};
use parlour::othello::Othello;
use parlour::search::{Evaluate, PositionKey, Tactics};
use parlour::solitaire;

/// The rules kit for every game, and the slower board and search kits for one in 20 and in 200.
fn board<G: Board + Notation + Evaluate + PositionKey + Tactics + PartialEq>(
    start: G,
    games: u32,
) -> u32 {
    let kit = |games, seed| Kit::new().with_games(games).with_seed(seed);
    let (viewed, searched) = (games / 20, games / 200);
    kit(games - viewed - searched, 1).check(&start).unwrap();
    kit(viewed, 2).check_with(&start, inspect_board).unwrap();
    kit(searched, 3).check_search(&start).unwrap();
    games
}

fn patience(rules: impl solitaire::Rules, deals: u32) -> u32 {
    solitaire::conformance::check(&rules, 1..=deals.into()).unwrap();
    deals
}

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn stones() -> u32 {
    let falling = connect::Rules::in_a_row(4).with_gravity(true).with_stones(1, 2);
    let mut games = board(Connect::tic_tac_toe(), 100_000)
        + board(Connect::new(size("7x5"), falling).unwrap(), 50_000)
        + board(Connect::connect6(), 10_000);
    for &rules in gomoku::Rules::ALL {
        games += board(Gomoku::new(size("9x8"), rules).unwrap(), 40_000);
        games += board(Gomoku::new(size("15x15"), rules).unwrap(), 6_000);
    }
    games
}

fn others() -> u32 {
    let mut games = board(ConnectFour::new(), 200_000)
        + board(ConnectFour::of_size(size("5x4")).unwrap(), 50_000)
        + board(ConnectFour::wide(size("10x8")).unwrap(), 50_000)
        + board(Othello::new(), 150_000)
        + board(Checkers::new(), 150_000)
        + patience(FreeCell::new(), 2_000);
    for draw in [Draw::One, Draw::Three] {
        let rules = Klondike::new().with_draw(draw);
        games += patience(rules, 1_000) + patience(rules.with_redeals(1), 1_000);
    }
    for gather in [Gather::LeftToRight, Gather::RightToLeft] {
        games += patience(Narcotic::new().with_gather(gather), 2_000);
    }
    games
}

#[test]
#[ignore = "takes ten minutes, even with --release"]
fn a_million_random_games_keep_every_promise() {
    let stones = thread::spawn(stones);
    assert_eq!(others() + stones.join().unwrap(), 1_000_000);
}
