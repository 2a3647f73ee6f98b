//! How long a fixed amount of work takes, on one thread.

use parlour::board::Question;
use parlour::solitaire::Solver;
use parlour::{Limits, PlayerSpec, Setup};
use web_time::Instant;

use crate::Outcome;
use crate::host::say;

const RUNS: usize = 5;

pub(crate) fn print() -> Outcome {
    for (name, depth) in [("othello", 10), ("checkers", 10), ("connect-four", 9)] {
        let session = parlour::find(name)?.start(&Setup::new())?;
        let board = session.as_board().ok_or("not a board game")?;
        time(&format!("{name}: perft {depth}"), || {
            Ok(board.perft(depth, 1, &Limits::none()).map(drop)?)
        })?;
    }
    for (name, moves) in [("othello", "f5"), ("checkers", "11-15"), ("gomoku", "h8")] {
        let mut session = parlour::find(name)?.start(&Setup::new())?;
        session.play(moves)?;
        let board = session.as_board().ok_or("not a board game")?;
        let engine =
            PlayerSpec::computer("engine").with_book(false).or_limits(&Limits::nodes(500_000));
        time(&format!("{name}: engine, 500,000 nodes"), || {
            Ok(board.best(&engine, &mut |_| {}).map(drop)?)
        })?;
    }
    time("connect-four: solver, 2,000,000 nodes", || {
        let session =
            parlour::find("connect-four")?.start(&Setup::new().with_position("44445312"))?;
        let board = session.as_board().ok_or("not a board game")?;
        board.solve(Question::Score, &Limits::nodes(2_000_000), &mut |_| {});
        Ok(())
    })?;
    time("freecell: solver, deals 1 to 200", || {
        for deal in 1..=200 {
            let session =
                parlour::find("freecell")?.start(&Setup::new().with_position(deal.to_string()))?;
            session.as_solitaire().ok_or("not a solitaire")?.solve(&Solver::new(), &Limits::none());
        }
        Ok(())
    })
}

/// Prints the best of a few runs.
fn time(what: &str, work: impl Fn() -> Outcome) -> Outcome {
    let mut best = f64::INFINITY;
    for _ in 0..RUNS {
        let began = Instant::now();
        work()?;
        best = best.min(began.elapsed().as_secs_f64());
    }
    say(&format!("{what}\t{:.1} ms", best * 1e3));
    Ok(())
}
