use parlour_blackjack::{
    Action, Analysis, BasicStrategy, Limits, PlayError, Rules, Simulator, Strategy, View,
};

use crate::{ELEVENS, SIMPLE, decks, generous};

fn assert_agrees_with_the_analysis(rounds: u64) {
    let fresh = [decks(1), generous().with_hit_soft_17(true)].map(|c| c.with_cut_card(0).unwrap());
    for rules in fresh.map(Rules::from).into_iter().chain([SIMPLE, ELEVENS]) {
        let result = Simulator::new(rules).run(&BasicStrategy::new(rules), rounds).unwrap();
        let exact = Analysis::new(rules).expectation().unwrap();
        // Twice the 95% interval, which chance alone would leave once in ten thousand runs.
        let width = result.interval().end() - result.interval().start();
        assert!((result.expectation() - exact).abs() < width, "{rules}: {result:?}, {exact}");
        assert!((0.9..1.2).contains(&result.standard_deviation()));
    }
}

#[test]
fn a_fresh_shoe_each_round_agrees_with_the_analysis() {
    assert_agrees_with_the_analysis(500_000);
}

#[test]
#[ignore = "takes a minute"]
fn a_long_run_agrees_with_the_analysis() {
    assert_agrees_with_the_analysis(100_000_000);
}

#[test]
fn a_fixed_strategy_gives_the_result_of_asking_it_each_time() {
    let casinos =
        [decks(6), generous().with_hit_soft_17(true), decks(1).with_cut_card(51).unwrap()];
    for rules in casinos.map(Rules::from).into_iter().chain([SIMPLE, ELEVENS]) {
        let (simulator, fixed) = (Simulator::new(rules), BasicStrategy::new(rules));
        let mut asked = fixed.clone();
        let asked = move |view: View<'_>| asked.choose(view);
        assert_eq!(simulator.run(&fixed, 150_001), simulator.run(&asked, 150_001), "{rules}");
    }
}

fn stand(_: View<'_>) -> Action {
    Action::Stand
}

#[cfg(feature = "threads")]
#[test]
fn the_result_depends_on_the_seed_and_not_on_the_threads() {
    let run = |seed, threads| {
        Simulator::new(SIMPLE).with_seed(seed).with_threads(threads).run(&stand, 200_001).unwrap()
    };
    assert_eq!(run(1, 1).rounds(), 200_001);
    assert!([0, 2, 3, usize::MAX].into_iter().all(|threads| run(1, threads) == run(1, 1)));
    assert_ne!(run(2, 1), run(1, 1));
}

#[test]
fn a_shoe_dealt_to_the_last_card_runs_out_safely() {
    let rules = decks(1).with_cut_card(51).unwrap();
    let result = Simulator::new(rules).run(&BasicStrategy::new(rules), 100_000).unwrap();
    assert!(result.expectation().abs() < 0.02);
}

#[test]
fn an_illegal_choice_is_an_error() {
    assert_eq!(Simulator::new(generous()).run(&stand, 1000), Err(PlayError::InsurancePending));
}

#[test]
fn a_run_can_be_stopped_or_empty() {
    let simulator = Simulator::new(SIMPLE);
    for rounds in [0, 1, 70_000] {
        let stopped = simulator.clone().with_limits(Limits::nodes(rounds)).run(&stand, u64::MAX);
        assert_eq!(stopped, simulator.run(&stand, rounds));
    }
    let cancel = parlour_limits::Cancel::new();
    cancel.cancel();
    let cancelled = simulator.clone().with_limits(Limits::none().with_cancel(cancel));
    assert_eq!(cancelled.run(&stand, 60_000), simulator.run(&stand, 1_024));
    assert_eq!(cancelled.run(&stand, u64::MAX).unwrap().rounds(), 2_048);
    let empty = simulator.run(&stand, 0).unwrap();
    assert_eq!((empty.expectation(), empty.interval()), (0.0, f64::NEG_INFINITY..=f64::INFINITY));
}
