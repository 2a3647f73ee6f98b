use parlour_grid::arena::{Arena, Contestant, Forfeit};
use parlour_grid::search::{Limits, Minimax, Random, Side};
use parlour_grid::{Computer, Point, Record};

use crate::row::Row;

fn random(seed: u64) -> Result<Computer<Row>, Forfeit> {
    Ok(Computer::new(Random::new().with_seed(seed), Limits::none()))
}

#[test]
fn pairs_share_an_opening_and_threads_change_nothing() {
    let run = |threads| {
        let mut games = Vec::new();
        let arena =
            Arena::new(Row::new(12)).with_games(21).with_random_plies(2).with_threads(threads);
        let standing = arena.run(random, random, |played| {
            games.push((played.number(), played.challenger(), played.record().moves().to_vec()));
        });
        games.sort();
        (standing, games)
    };
    let (standing, games) = run(1);
    assert_eq!(standing.games(), 21);
    for pair in games.chunks_exact(2) {
        assert_eq!((pair[0].1, pair[1].1), (Side::First, Side::Second));
        assert_eq!(pair[0].2[..2], pair[1].2[..2]);
    }
    assert_eq!(run(3), (standing, games));
}

#[test]
fn the_stronger_player_comes_out_ahead() {
    let minimax = |_| Ok(Computer::new(Minimax::blind(), Limits::depth(3)));
    let standing = Arena::new(Row::new(12)).with_random_plies(1).run(minimax, random, |_| {});
    assert!(*standing.elo_interval().start() > 100.0, "{standing}");
}

#[test]
fn an_illegal_move_forfeits() {
    struct OffTheBoard;
    impl Contestant<Row> for OffTheBoard {
        fn reply(&mut self, _: &Record<Row>) -> Result<Point, Forfeit> {
            Ok(Point::new(99, 0))
        }
    }
    let arena = Arena::new(Row::new(9)).with_games(4).with_random_plies(0);
    let standing = arena.run(
        |_| Ok(OffTheBoard),
        random,
        |played| {
            assert!(matches!(played.forfeit(), Some(Forfeit::BadMove(_))));
        },
    );
    assert_eq!(standing.losses(), 4);
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_hangs_or_ends_is_noticed_and_leaves_nothing_running() {
    use std::process::Command;
    use std::time::{Duration, Instant};

    use parlour_grid::arena::Program;

    let shell = |script| Program::start(Command::new("sh").args(["-c", script])).unwrap();
    let ample = Duration::from_secs(600);
    assert!(matches!(shell("exit 3").receive(Instant::now(), ample), Err(Forfeit::Crashed)));

    let mut hung = shell("sleep 600 & echo $!; wait");
    let grandchild = hung.receive(Instant::now(), ample).unwrap();
    hung.send(&"never read ".repeat(100_000));
    assert!(matches!(
        hung.receive(Instant::now(), Duration::from_millis(10)),
        Err(Forfeit::TimedOut)
    ));
    drop(hung);
    // A process that has ended has no command line, even before it is reaped.
    let is_gone =
        || std::fs::read(format!("/proc/{grandchild}/cmdline")).unwrap_or_default().is_empty();
    assert!((0..6_000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        is_gone()
    }));
}
