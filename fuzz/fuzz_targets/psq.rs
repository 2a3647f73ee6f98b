//! Gomoku games as Piskvork saves them.
#![no_main]

use libfuzzer_sys::fuzz_target;
use parlour::gomoku::{Rules, psq};
use parlour::search::Side;
use parlour_fuzz::{accepted, check_board, check_file};

fuzz_target!(|data: &[u8]| {
    // A file may name its own rules; these are for one that does not.
    let rules = Rules::ALL[data.len() % Rules::ALL.len()];
    let Some(record) = accepted(psq::read(data, rules)) else { return };
    check_board(record.end());

    let mut text = Vec::new();
    psq::write(&mut text, &record).expect("a game that was read can be written");
    let again = psq::read(&text[..], Rules::Freestyle).expect("our .psq reads");
    let [again, record] = [&again, &record]
        .map(|it| (it.start(), it.moves(), it.result(), Side::ALL.map(|side| it.name(side))));
    assert_eq!(again, record);
    check_file("game.psq", data);
});
