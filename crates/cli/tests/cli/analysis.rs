use std::io::Write;

use serde_json::json;

use crate::{Sandbox, run};

#[test]
fn perft_gives_the_published_counts() {
    for (game, count) in [("connect-four", 823_536), ("othello", 55_092), ("checkers", 179_740)] {
        for threads in [1, 2] {
            let ran = run(&format!("perft {game} --depth 7 --threads {threads} --json"), "");
            assert_eq!(ran.objects()[0]["count"], count);
        }
    }
}

#[test]
fn a_bad_line_is_reported_in_its_place_and_the_rest_run() {
    let ran = run("moves connect-four - --json", "\u{feff}1212121\r\n\r\n48\r\n\"111111\";");
    assert_eq!(ran.status, 1);
    assert_eq!(
        ran.objects(),
        [
            json!({ "status": "first-won", "moves": [] }),
            json!({ "line": 3, "error": "move 2 (`8`): that is off the board" }),
            json!({ "status": "playing", "moves": ["2", "3", "4", "5", "6", "7"] }),
        ]
    );
}

#[test]
fn renju_lists_its_forbidden_points() {
    let ran = run("moves gomoku --rule renju --position h8a1i8a3j9a5j10a7 --json", "");
    assert_eq!(ran.objects()[0]["forbidden"], json!(["j8"]));
}

#[test]
fn best_takes_the_win_and_repeats_itself() {
    let ran = run("best tic-tac-toe --position '-XX/OO-/--- X' --depth 4 --json", "");
    let found = &ran.objects()[0];
    assert_eq!(
        (&found["best"], &found["verdict"], &found["pv"]),
        (&json!("a3"), &json!("win in 1"), &json!(["a3"]))
    );
    let search = || {
        let found =
            run("best checkers --nodes 5000 --seed 3 --memory 1 --json", "").objects().remove(0);
        ["best", "score", "pv", "depth", "nodes"].map(|key| found[key].to_string())
    };
    assert_eq!(search(), search());
}

#[test]
fn usage_and_input_faults_have_their_own_statuses() {
    for line in [
        "perft chess --depth 1",
        "perft othello",
        "moves othello --size 6x6",
        "moves gomoku --size 27x27",
        "best othello --time -1",
        "solve checkers",
        "arena othello human random",
    ] {
        assert_eq!(run(line, "").status, 2, "{line}");
    }
    for line in [
        "moves othello missing.txt",
        "moves othello .",
        "best connect-four --position 1212121",
        "check missing.json",
    ] {
        let ran = run(line, "");
        assert_eq!((ran.status, ran.stdout.as_str()), (1, ""), "{line}");
        assert!(ran.stderr.starts_with("error: "));
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("moves othello -").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"f5\nf5\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn perfect_tic_tac_toe_is_never_beaten_in_the_arena() {
    let ran = run(
        "arena tic-tac-toe minimax:depth=9 random --games 20 --memory 1 --threads 2 --json",
        "",
    );
    let standing = &ran.objects()[0];
    assert_eq!(standing["losses"], 0);
    assert_eq!(standing["wins"].as_u64().unwrap() + standing["draws"].as_u64().unwrap(), 20);
}

#[test]
fn a_solver_gives_the_outcome_the_line_or_every_moves_score() {
    let solve =
        |line: &str| run(&format!("solve {line} --json --memory 4"), "").objects().remove(0);
    let quick = solve("connect-four --position 4455 --outcome");
    assert_eq!((&quick["result"], &quick["score"]), (&json!("win"), &json!(null)));
    assert_eq!(solve("connect-four --position 4455 --line")["moves"].as_array().unwrap().len(), 3);
    // Three in a column: only the block does not lose at once.
    let threatened = solve("connect-four --size 4x4 --position 12121 --every-move");
    assert_eq!(threatened["scores"], json!({ "1": 0, "2": -5, "3": -5, "4": -5 }));
    assert_eq!((&threatened["best"], &threatened["result"]), (&json!("1"), &json!("draw")));
    let ending = "-XOOOOO-XXOOOOOXXOOXXOXXOOXOOX-XOOOXXXXXOOXOOXX-OOXXOXX-----O-OX X";
    assert_eq!(solve(&format!("othello --position '{ending}' --every-move"))["score"], 6);
    assert_eq!(solve("connect-four --every-move --nodes 1000")["result"], "unknown");
    for misuse in ["gomoku --every-move", "freecell --line", "othello --line --outcome"] {
        assert_eq!(run(&format!("solve {misuse}"), "").status, 2, "{misuse}");
    }
}
