//! Other programs' files and protocols.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::{Sandbox, run};

const PDN: &str = "[Black \"Zoë\"]\n1. 11-15 {Old Faithful} 24-20 (23-19) *\n\n[Event \"Bad\"]\n1. 11-15 24-21 *\n\n[Event \"Short\"]\n1. 9-13 *\n";

#[test]
fn one_bad_game_is_named_and_the_others_load() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.0.path().join("games.PDN"), PDN).unwrap();
    let ran = sandbox.run("check games.PDN --json", "");
    let games = ran.objects();
    assert_eq!((ran.status, &games[0]["plies"], &games[2]["plies"]), (1, &json!(2), &json!(1)));
    assert!(games[1]["error"].as_str().unwrap().contains("ply 2"));

    assert_eq!(sandbox.run("convert games.PDN games.PDN", "").status, 1);
    assert_eq!(fs::read_to_string(sandbox.0.path().join("games.PDN")).unwrap(), PDN);
    assert_eq!(sandbox.run("convert games.PDN good.pdn", "").status, 1);
    let written = fs::read_to_string(sandbox.0.path().join("good.pdn")).unwrap();
    assert!(["Zoë", "{Old Faithful}", "23-19", "9-13"].iter().all(|kept| written.contains(kept)));
    assert!(sandbox.run("convert good.pdn one.json", "").stderr.contains("holds one game"));
}

#[test]
fn each_format_goes_round_through_our_own() {
    let sandbox = Sandbox::new();
    for (game, moves, extension) in [
        ("checkers", "11-15 22-18 15x22", "pdn"),
        ("othello", "f5d6c3", "txt"),
        ("othello", "f5d6c3", "obf"),
        ("gomoku", "h8i9j8", "psq"),
    ] {
        sandbox.run(
            &format!("play {game} --second human --position '{moves}' --save a.{extension}"),
            "",
        );
        assert_eq!(sandbox.run(&format!("convert a.{extension} a.json"), "").status, 0);
        let checked = sandbox.run("check a.json --json", "").objects();
        assert_eq!(checked[0]["plies"], if extension == "obf" { 0 } else { 3 });
        let unnamed = fs::read(sandbox.0.path().join(format!("a.{extension}"))).unwrap();
        assert_eq!(sandbox.run("check - --json", unnamed).objects(), checked);
    }
}

#[test]
fn the_solvers_answer_or_say_unknown() {
    let solve =
        |line: &str| run(&format!("solve {line} --json --memory 4"), "").objects().remove(0);
    assert_eq!(solve("connect-four --position 4471247777")["score"], 15);
    assert_eq!(solve("connect-four --size 4x4")["score"], 0);
    let ending = "-XOOOOO-XXOOOOOXXOOXXOXXOOXOOX-XOOOXXXXXOOXOOXX-OOXXOXX-----O-OX X";
    assert_eq!(solve(&format!("othello --position '{ending}'"))["score"], 6);
    assert_eq!(solve("gomoku --position h6j10g6e11h9e5e10j7g5f6i8k10")["result"], "win");
    for game in ["connect-four", "othello", "gomoku"] {
        assert_eq!(solve(&format!("{game} --nodes 1000"))["result"], "unknown");
    }
}

#[cfg(unix)]
#[test]
fn our_engines_play_whole_games_over_their_protocols() {
    let ours = shell_words::quote(env!("CARGO_BIN_EXE_parlour"));
    for (game, protocol) in [("gomoku --size 9x9", "gomocup"), ("othello", "gtp")] {
        let player = format!("{protocol}:{ours} engine {protocol} --memory 1 --time 0.002");
        let line = format!(
            "arena {game} {} random --games 2 --time 0.002 --json",
            shell_words::quote(&player)
        );
        assert_eq!(run(&line, "").objects()[0]["forfeits"], json!([]));
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_ends_forfeits_and_a_missing_one_is_an_error() {
    assert_eq!(run("arena othello gtp:true random --games 2 --json", "").objects()[0]["losses"], 2);
    assert_eq!(
        run("arena gomoku random gomocup:true --games 2 --json", "").objects()[0]["wins"],
        2
    );
    assert_eq!(run("arena othello gtp:./missing random", "").status, 1);
    assert_eq!(run("arena checkers gtp:true random", "").status, 2);
}

#[test]
#[ignore = "needs PARLOUR_CORPUS"]
fn corpus_openings_serve_the_arena() {
    let corpus = std::env::var("PARLOUR_CORPUS").unwrap();
    for (game, file) in
        [("checkers", "three-move-ballots.txt"), ("gomoku", "gomocup-openings-freestyle15.txt")]
    {
        let path = Path::new(&corpus).join(game).join(file);
        let line = format!(
            "arena {game} random random --games 348 --openings {}",
            shell_words::quote(path.to_str().unwrap())
        );
        assert_eq!(run(&line, "").stderr, "");
    }
}
