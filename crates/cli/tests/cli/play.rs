use crate::{Sandbox, run};

#[test]
fn two_people_play_through_a_pipe_and_are_told_their_mistakes() {
    let ran = run(
        "play connect-four --second human --first-name Zoë",
        "4\nfour\n9\nredo\n5\n4\n5\n4\n5\n1\nundo\n4\n",
    );
    assert_eq!(ran.status, 0);
    for said in ["`four` is not a move", "off the board", "nothing to redo", "Zoë (Red, X) wins."]
    {
        assert!(ran.stdout.contains(said), "{said}");
    }
    assert!(!ran.stdout.contains('\u{1b}') && !ran.stdout.contains("--load"));
}

#[test]
fn the_end_of_input_keeps_the_game_for_resuming() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("play othello --second random --seed 1", "f5\n");
    let (_, resume) = ran.stdout.trim_end().rsplit_once("To go on: parlour ").unwrap();
    let ran = sandbox.run(resume, "save copy\nload missing\nquit\n");
    assert!(ran.stdout.contains("Not loaded: missing.json"));
    assert_eq!(sandbox.run("check copy.json --json", "").objects()[0]["plies"], 2);
}

#[test]
fn computers_play_each_other_to_the_end() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("play tic-tac-toe --first minimax --second engine --save game.json", "");
    assert!(ran.stdout.contains("The game is drawn."));
    assert_eq!(sandbox.run("convert game.json game.sim", "").status, 0);
    assert!(sandbox.run("show game.sim", "").stdout.contains("The game is drawn."));
}

#[test]
fn every_game_answers_every_command() {
    for game in parlour::games() {
        let line = format!("play {} --second human --time 0.01 --memory 1 --seed 1", game.name());
        let ran = run(
            &line,
            "help\nmoves\nhint\nauto\nhistory\nundo\nredo\nrestart\nsave game\nload game\n",
        );
        assert_eq!((ran.status, ran.stderr.as_str()), (0, ""), "{line}");
        assert!(
            ran.stdout.contains("Saved as game.json") && !ran.stdout.contains("Not loaded"),
            "{line}"
        );
    }
}
