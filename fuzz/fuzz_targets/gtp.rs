//! Othello's Go Text Protocol server.
#![no_main]

use libfuzzer_sys::fuzz_target;
use parlour::Limits;
use parlour::othello::gtp;
use parlour::search::Random;
use parlour_fuzz::{assert_printable, commands, converse};

fuzz_target!(|data: &[u8]| {
    let mut lines = commands(data);
    // These bring the position and its history into the answers.
    lines.extend(["showboard", "undo", "showboard"].map(String::from));
    let answers = served(&lines);
    for answer in answers.iter().filter(|answer| !answer.is_empty()) {
        let body = answer.strip_suffix("\n\n").expect("an answer ends with a blank line");
        assert!(body.starts_with(['=', '?']) && !body.contains("\n\n"), "{answer:?}");
        body.split('\n').for_each(assert_printable);
    }

    // A refused command changes nothing, so the others get the same answers without it.
    let (obeyed, answers): (Vec<_>, Vec<_>) =
        lines.into_iter().zip(answers).filter(|(_, answer)| answer.starts_with('=')).unzip();
    assert_eq!(served(&obeyed), answers);
});

fn served(lines: &[String]) -> Vec<String> {
    let mut player = Random::new().with_seed(1);
    converse(lines, |input, output| gtp::serve(input, output, &mut player, &Limits::none()))
}
