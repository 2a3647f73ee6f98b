use std::collections::HashSet;

use parlour_connect_four::search::{Booked, Game, Limits, Player, Score};
use parlour_connect_four::{Column, ConnectFour, Engine, Solver, book};

use crate::{after, narrow, position};

#[test]
fn the_first_moves_have_their_published_results() {
    let book = book();
    let [first] = &book.choices(&ConnectFour::new())[..] else { panic!("only the centre wins") };
    assert_eq!((first.best(), first.score()), (Column::new(3), Score::WinIn(41)));
    let (win, draw) = (Score::WinIn, Score::Solved(0));
    let scores = [win(39), win(41), draw, Score::LossIn(40), draw, win(41), win(39)];
    for (column, score) in (1..=7).zip(scores) {
        let replies = book.choices(&position(&column.to_string()));
        assert!(
            !replies.is_empty() && replies.iter().all(|reply| reply.score() == score),
            "{column}"
        );
    }
    assert!(book.choices(&narrow("6x5")).is_empty());
}

/// Each position in which one side, playing from the book, has left it or is still in it.
fn reachable() -> Vec<ConnectFour> {
    let (book, start) = (book(), ConnectFour::new());
    let replies = |game: &ConnectFour| -> Vec<_> {
        game.legal_moves().iter().map(|&column| after(game, column)).collect()
    };
    let (mut games, mut seen) = (Vec::new(), HashSet::new());
    let mut waiting = [replies(&start), vec![start]].concat();
    while let Some(game) = waiting.pop() {
        if !game.status().is_over() && seen.insert(game.clone()) {
            waiting.extend(
                book.choices(&game).iter().flat_map(|it| replies(&after(&game, it.best()))),
            );
            games.push(game);
        }
    }
    games
}

#[test]
fn no_reply_to_a_move_of_the_book_does_better_than_its_score() {
    let (book, mut compared) = (book(), 0);
    for game in reachable() {
        for choice in book.choices(&game) {
            let next = after(&game, choice.best());
            for &reply in &next.legal_moves() {
                for later in book.choices(&after(&next, reply)) {
                    let score = later.score().a_ply_earlier(false).a_ply_earlier(false);
                    assert!(score.to_number() >= choice.score().to_number(), "{game}");
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 1_000);
}

#[test]
fn seeds_choose_among_equal_moves() {
    let (game, limits) = (position("3"), Limits::nodes(1));
    let choose = |seed| Booked::new(Engine::new(), book()).with_seed(seed).choose(&game, &limits);
    let moves: HashSet<_> = (0..40).map(|seed| choose(seed).unwrap().best()).collect();
    assert_eq!(moves, [2, 3, 4, 5].map(Column::new).into());
}

#[test]
#[ignore = "it takes minutes, even with --release"]
fn the_solver_takes_over_where_the_book_ends() {
    let (book, mut solver) = (book(), Solver::new());
    for game in reachable().into_iter().filter(|game| book.choices(game).is_empty()) {
        solver.reset();
        assert!(solver.solve(&game, &Limits::nodes(5_000_000)).is_ok(), "{game}");
    }
}
