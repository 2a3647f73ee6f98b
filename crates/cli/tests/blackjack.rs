//! `parlour blackjack`, as a script would run it.

use std::process::{Command, Output};

use serde_json::Value;

fn run(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.arg("blackjack").args(arguments.split(' ')).output().unwrap()
}

fn json(arguments: &str) -> Value {
    serde_json::from_slice(&run(&format!("{arguments} --json")).stdout).unwrap()
}

#[test]
fn every_flag_reaches_the_analysis() {
    for (arguments, expected) in [
        ("edge", -0.402870),
        ("edge --hit-soft-17 --surrender --resplit-aces", -0.459001),
        ("edge --decks 1 --hit-soft-17 --no-das --pays 6:5", -1.546912),
        ("chart --decks 1 --no-das --hands 2", 0.024274),
    ] {
        assert!((json(arguments)["expectation"].as_f64().unwrap() - expected).abs() < 1e-6);
    }
}

#[test]
fn cards_seen_change_the_best_action() {
    assert_eq!(json("edge --hand K,6d --upcard 10")["best"], "hit");
    assert_eq!(json("edge --hand K,6d --upcard 10 --seen 4,4,5,5")["best"], "stand");
}

#[test]
fn the_chart_is_plain_text_through_a_pipe() {
    let chart = String::from_utf8(run("chart --decks 8 --hands 2").stdout).unwrap();
    assert!(chart.contains("  12  H   H   S   S   S   H   H   H   H   H"), "{chart}");
}

#[test]
fn a_simulation_depends_on_the_seed_and_not_on_the_threads() {
    let simulate = |more| json(&format!("simulate --decks 1 --hands 2 --rounds 140000 {more}"));
    let one = simulate("--seed 1");
    assert_eq!(one["rounds"], 140_000);
    assert_eq!(one["interval"], simulate("--seed 1 --threads 3")["interval"]);
    assert_ne!(one["expectation"], simulate("--seed 2")["expectation"]);
}

#[test]
fn impossible_requests_are_refused_with_the_cause() {
    for (arguments, status, cause) in [
        ("edge --decks 0", 2, "1 to 8 decks"),
        ("edge --hands 5", 2, "2, 3 or 4 hands"),
        ("edge --pays 2:1", 2, "3:2 or 6:5"),
        ("simulate --cut-card 312", 2, "outside a shoe"),
        ("simulate --rounds 0", 2, "--rounds"),
        ("edge --rounds 5", 2, "goes with `simulate`"),
        ("edge --time 0", 1, "the time ran out"),
        ("edge --hand T,6 --upcard T --time 0", 1, "the time ran out"),
        ("chart --time 0", 1, "the time ran out"),
        ("chart --seen 5", 2, "go with `edge`"),
        ("edge --decks 1 --hand A,A,A,A --upcard A", 1, "does not hold"),
    ] {
        let output = run(arguments);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(status) && error.contains(cause), "{error}");
    }
}

const ENDLESS: &str = "simulate --decks 1 --hands 2 --rounds 1000000000000";

#[test]
fn a_simulation_that_runs_out_of_time_gives_the_figures_so_far() {
    assert_eq!(json(&format!("{ENDLESS} --time 0"))["rounds"], 2_048);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_gives_the_figures_so_far() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(["blackjack", "--json"]).args(ENDLESS.split(' '));
    let child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    // Its second thread is the one that waits for the signal.
    while std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count() < 2 {
        std::thread::yield_now();
    }
    let signal = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    let figures: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert!((1_024..1_000_000_000_000).contains(&figures["rounds"].as_u64().unwrap()));
}
