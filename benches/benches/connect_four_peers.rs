//! Connect Four beside the `board-game` and `minimax` crates.
//!
//! `cargo bench --features peers --bench connect_four_peers [-- perft search threads]`

use std::hint::black_box;
use std::time::Instant;

use minimax::{Evaluation, IterativeOptions, IterativeSearch, Strategy, Winner};
use parlour_connect_four::search::{
    AlphaBeta, Evaluate, Game, Limits, Player, PositionKey, Score, perft,
};
use parlour_connect_four::{Column, ConnectFour, Undo};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

const TABLE_MEBIBYTES: usize = 16;
const RUNS: usize = 3;

/// Our game and its evaluation, as the `minimax` crate sees them.
struct Adapter;

#[derive(Clone)]
struct State {
    game: ConnectFour,
    past: Vec<Undo>,
}

impl minimax::Game for Adapter {
    type S = State;
    type M = Column;

    /// From the centre out, since the crate searches moves in the order given.
    fn generate_moves(state: &State, moves: &mut Vec<Column>) -> Option<Winner> {
        let columns = [3, 2, 4, 1, 5, 0, 6].map(Column::new);
        moves.extend(columns.into_iter().filter(|&column| state.game.check(column).is_ok()));
        Self::get_winner(state)
    }

    fn apply(state: &mut State, column: Column) -> Option<State> {
        state.past.push(state.game.play_unchecked(column));
        None
    }

    fn undo(state: &mut State, _: Column) {
        if let Some(undo) = state.past.pop() {
            state.game.undo(undo);
        }
    }

    fn get_winner(state: &State) -> Option<Winner> {
        let winner = state.game.status().outcome()?.winner();
        Some(winner.map_or(Winner::Draw, |_| Winner::PlayerJustMoved))
    }

    /// The crate needs its keys mixed.
    fn zobrist_hash(state: &State) -> u64 {
        let product = u128::from(state.game.key()) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    }

    fn table_index(column: Column) -> u16 {
        column.index().into()
    }

    fn max_table_index() -> u16 {
        6
    }
}

impl minimax::Evaluator for Adapter {
    type G = Self;

    fn evaluate(&self, state: &State) -> Evaluation {
        state.game.evaluate() as Evaluation
    }
}

/// Twenty different positions, two to eight seeded random moves in.
fn openings() -> Vec<ConnectFour> {
    let (mut rng, mut openings) = (Pcg64Mcg::seed_from_u64(0), Vec::new());
    while openings.len() < 20 {
        let mut game = ConnectFour::new();
        for _ in 0..2 + openings.len() % 7 {
            if let Some(&column) = game.legal_moves().choose(&mut rng) {
                game.play_unchecked(column);
            }
        }
        if !game.status().is_over() && !openings.contains(&game) {
            openings.push(game);
        }
    }
    openings
}

fn timed<T>(job: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = job();
    (start.elapsed().as_secs_f64(), result)
}

/// The seconds and the value for one opening. Neither search is charged for making its table.
fn our_search(game: &ConnectFour, depth: u8, threads: usize) -> (f64, Evaluation) {
    let mut search = AlphaBeta::new().with_memory(TABLE_MEBIBYTES).with_threads(threads);
    search.choose(game, &Limits::depth(1)).expect("an unfinished game");
    let (seconds, choice) = timed(|| search.choose(game, &Limits::depth(depth.into())));
    let value = match choice.expect("an unfinished game").score() {
        Score::WinIn(_) => minimax::BEST_EVAL,
        Score::LossIn(_) => minimax::WORST_EVAL,
        Score::Estimate(value) => value as Evaluation,
        _ => 0,
    };
    (seconds, value)
}

fn peer_search(game: &ConnectFour, depth: u8, options: IterativeOptions) -> (f64, Evaluation) {
    let mut search =
        IterativeSearch::new(Adapter, options.with_table_byte_size(TABLE_MEBIBYTES << 20));
    search.set_max_depth(depth);
    let state = State { game: game.clone(), past: Vec::new() };
    let (seconds, _) = timed(|| search.choose_move(&state));
    (seconds, search.root_value())
}

/// The time of each of two jobs, which must agree, over all `cases`: the quickest of a few runs each.
fn race<C, T: PartialEq + std::fmt::Debug>(
    name: &str,
    cases: &[C],
    ours: impl Fn(&C) -> (f64, T),
    other: impl Fn(&C) -> (f64, T),
) {
    let (mut our_total, mut other_total) = (0.0, 0.0);
    for case in cases {
        let (mut our_best, mut other_best) = (f64::MAX, f64::MAX);
        for _ in 0..RUNS {
            let (ours, other) = (ours(case), other(case));
            assert_eq!(ours.1, other.1, "{name}");
            (our_best, other_best) = (our_best.min(ours.0), other_best.min(other.0));
        }
        (our_total, other_total) = (our_total + our_best, other_total + other_best);
    }
    let ratio = other_total / our_total;
    println!("{name}: {our_total:.3} s against {other_total:.3} s, {ratio:.2} times as fast");
}

fn main() {
    let jobs: Vec<_> = std::env::args().skip(1).filter(|job| !job.starts_with('-')).collect();
    let wants = |job: &str| jobs.is_empty() || jobs.iter().any(|wanted| wanted == job);
    if wants("perft") {
        let board = board_game::games::connect4::Connect4::default();
        race(
            "perft 10, against board-game",
            &[10],
            |&depth| timed(|| perft(&ConnectFour::new(), black_box(depth))),
            |&depth| timed(|| board_game::util::game_stats::perft_naive(&board, black_box(depth))),
        );
    }
    let plain = IterativeOptions::new();
    // The second is the quickest of its exact settings on this game.
    let variants = [
        ("defaults", plain),
        ("MTD(f), two plies at a time", plain.with_mtdf().with_double_step_increment()),
    ];
    for depth in [12, 14].into_iter().filter(|_| wants("search")) {
        for (name, options) in variants {
            race(
                &format!("depth {depth}, against minimax with {name}"),
                &openings(),
                |game| our_search(game, depth, 1),
                |game| peer_search(game, depth, options),
            );
        }
    }
    for depth in [12, 14, 18].into_iter().filter(|_| wants("threads")) {
        race(
            &format!("depth {depth}, two threads against one"),
            &openings(),
            |game| our_search(game, depth, 2),
            |game| our_search(game, depth, 1),
        );
    }
}
