//! Checkers: move generation, the engine's search, and PDN in and out.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use parlour_checkers::grid::Record;
use parlour_checkers::search::{Limits, Player, Random, perft};
use parlour_checkers::{Checkers, Engine, pdn};

fn move_generation(c: &mut Criterion) {
    let start = Checkers::new();
    let mut group = c.benchmark_group("checkers");
    for (depth, leaves) in [(8, 845_931), (12, 388_623_673)] {
        group.sample_size(10).throughput(Throughput::Elements(leaves));
        group.bench_function(format!("perft {depth}"), |b| {
            b.iter(|| assert_eq!(perft(black_box(&start), depth), leaves));
        });
    }
}

fn search(c: &mut Criterion) {
    const NODES: u64 = 200_000;
    let mut engine = Engine::new();
    let mut group = c.benchmark_group("checkers");
    group.throughput(Throughput::Elements(NODES)).bench_function("engine nodes", |b| {
        b.iter(|| {
            engine.reset();
            engine.choose(&Checkers::new(), &Limits::nodes(NODES))
        });
    });
}

/// Random games, played to the end.
fn games() -> Vec<pdn::Game> {
    let mut random = Random::new().with_seed(1);
    let game = |round: u32| {
        let mut record = Record::new(Checkers::new());
        record.add_tag("Round", round.to_string());
        while let Ok(choice) = random.choose(record.end(), &Limits::none()) {
            record.push(choice.best()).unwrap();
        }
        record.into()
    };
    (1..=1_000).map(game).collect()
}

fn files(c: &mut Criterion) {
    let games = games();
    let write = || {
        let mut file = Vec::new();
        games.iter().for_each(|game| pdn::write(&mut file, game).unwrap());
        file
    };
    let file = write();
    let mut group = c.benchmark_group("checkers");
    group.throughput(Throughput::Elements(games.len() as u64));
    group.bench_function("write games", |b| b.iter(write));
    group.bench_function("read games", |b| {
        b.iter(|| assert_eq!(pdn::read(&file[..]).flatten().count(), games.len()));
    });
}

criterion_group!(benches, move_generation, search, files);
criterion_main!(benches);
