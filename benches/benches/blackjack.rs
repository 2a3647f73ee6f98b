//! Blackjack's exact analysis and its simulator.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use parlour_blackjack::{Analysis, BasicStrategy, Casino, Simulator};
use parlour_cards::Rank::{Eight, Six, Ten};

const ROUNDS: u64 = 1 << 19;

fn analysis(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("analysis");
    group.sample_size(10);
    for (decks, hands) in [(1, 2), (1, 4), (6, 2), (6, 4)] {
        let rules = Casino::new().with_decks(decks).unwrap().with_max_hands(hands).unwrap();
        let name = format!("game/decks={decks},hands={hands}");
        group.bench_function(name, |b| b.iter(|| Analysis::new(rules).expectation()));
    }
    let analysis = Analysis::new(Casino::new());
    group.bench_function("T6 against T", |b| b.iter(|| analysis.actions([Ten, Six], Ten)));
    group.bench_function("88 against 6", |b| b.iter(|| analysis.actions([Eight, Eight], Six)));
    group.bench_function("basic strategy", |b| b.iter(|| BasicStrategy::new(Casino::new())));
}

fn simulation(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("simulation");
    group.sample_size(10).throughput(Throughput::Elements(ROUNDS));
    let rules = Casino::new();
    let strategy = BasicStrategy::new(rules);
    for (name, simulator) in [
        ("cut card", Simulator::new(rules)),
        ("fresh shoe", Simulator::new(rules.with_cut_card(0).unwrap())),
        ("two threads", Simulator::new(rules).with_threads(2)),
    ] {
        group.bench_function(name, |b| b.iter(|| simulator.run(&strategy, ROUNDS)));
    }
}

criterion_group!(benches, analysis, simulation);
criterion_main!(benches);
