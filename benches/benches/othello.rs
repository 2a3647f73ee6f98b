//! Othello's move generator, evaluation, solver and engine.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use parlour_othello::{Engine, Othello, Solver};
use parlour_search::{Evaluate, Game, Limits, Player, Random, perft};

/// Every position of a seeded game: six random moves, then sound ones.
fn game(seed: u64) -> Vec<Othello> {
    let (mut random, mut engine) = (Random::new().with_seed(seed), Engine::new().with_memory(1));
    let mut game = Othello::new();
    let mut positions = Vec::new();
    while !game.status().is_over() {
        let player: &mut dyn Player<Othello> =
            if positions.len() < 6 { &mut random } else { &mut engine };
        positions.push(game.clone());
        game.play_unchecked(player.choose(&game, &Limits::depth(4)).unwrap().best());
    }
    positions
}

fn with_empties(empties: u32) -> Vec<Othello> {
    (0..4)
        .filter_map(|seed| game(seed).into_iter().find(|game| game.empties() == empties))
        .collect()
}

fn rules(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("othello");
    group.sample_size(10).throughput(Throughput::Elements(212_258_216));
    group.bench_function("perft 11", |b| b.iter(|| perft(black_box(&Othello::new()), 11)));
    let positions = game(0);
    group.throughput(Throughput::Elements(positions.len() as u64));
    group.bench_function("evaluate", |b| {
        b.iter(|| black_box(&positions).iter().map(Evaluate::evaluate).sum::<i32>())
    });
}

fn search(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("othello");
    group.sample_size(10);
    for (empties, threads) in [(12, 1), (16, 1), (20, 1), (20, 2)] {
        let positions = with_empties(empties);
        let solve_all = |solver: &mut Solver| -> i32 {
            positions.iter().map(|game| solver.solve(game, &Limits::none()).unwrap().score()).sum()
        };
        group.bench_function(format!("solve/empties={empties},threads={threads}"), |b| {
            b.iter_batched_ref(
                || Solver::new().with_threads(threads),
                solve_all,
                BatchSize::PerIteration,
            )
        });
    }
    let positions = with_empties(40);
    let think = |engine: &mut Engine| -> u64 {
        positions.iter().map(|game| engine.choose(game, &Limits::depth(14)).unwrap().nodes()).sum()
    };
    group.bench_function("engine/depth=14", |b| {
        b.iter_batched_ref(Engine::new, think, BatchSize::PerIteration)
    });
}

criterion_group!(benches, rules, search);
criterion_main!(benches);
