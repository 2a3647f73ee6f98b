//! Othello's `.obf` positions and move lists.
#![no_main]

use libfuzzer_sys::fuzz_target;
use parlour::grid::Record;
use parlour::othello::Othello;
use parlour::othello::file::{self, Format};
use parlour_fuzz::{accepted, check_board, check_file};

fuzz_target!(|data: &[u8]| {
    let records: Vec<_> = file::read(data).filter_map(accepted).collect();
    for record in &records {
        for format in [Format::Moves, Format::MovesWithPasses] {
            let again = rewritten(record, format);
            assert_eq!((again.start(), again.moves()), (record.start(), record.moves()));
        }
        assert_eq!(rewritten(record, Format::Obf).end(), record.end());
        check_board(record.end());
    }
    if !records.is_empty() {
        check_file("game.obf", data);
    }
});

fn rewritten(record: &Record<Othello>, format: Format) -> Record<Othello> {
    let mut text = Vec::new();
    file::write(&mut text, record, format).unwrap();
    let mut records: Vec<_> = file::read(&text[..]).collect();
    assert_eq!(records.len(), 1);
    records.remove(0).expect("our line reads")
}
