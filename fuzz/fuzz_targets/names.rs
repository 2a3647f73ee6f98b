//! Text decoding, players and options. Input: any bytes, or a game's name and then `KEY=VALUE` lines.
#![no_main]

use std::io::{self, Read};

use libfuzzer_sys::fuzz_target;
use parlour::text::{self, excerpt, printable};
use parlour::{Options, PlayerSpec, Setup};
use parlour_fuzz::{accepted, assert_printable, check_session, parsed, summary};

fuzz_target!(|data: &[u8]| {
    let lines = decoded(data);
    assert_eq!(decoded(Trickle(data)), lines);
    let whole: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
    assert_eq!(text::read_to_string(data).unwrap(), whole);

    let Ok(text) = str::from_utf8(data) else { return };
    encodings_agree(text);
    assert!(!printable(text).contains(char::is_control));
    assert_printable(&printable(text));
    assert_printable(&excerpt(text));
    if let Some(player) = parsed::<PlayerSpec>(text) {
        assert!(!player.limits().is_unbounded());
    }
    start(text);
});

fn decoded(source: impl Read) -> Vec<String> {
    let check = |(line, number): (Result<text::Line, _>, _)| {
        let line = line.expect("a short line is never refused");
        assert_eq!(line.number(), number);
        assert!(!line.text().contains(['\r', '\n']));
        line.into_text()
    };
    text::lines(source).zip(1..).map(check).collect()
}

/// Gives one byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

fn encodings_agree(text: &str) {
    // The first line is ours, since a second mark or an empty text would read differently.
    let marked = format!("\u{feff}first\n{text}");
    let expected = decoded(marked.as_bytes());
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = marked.encode_utf16().flat_map(bytes_of).collect();
        assert_eq!(decoded(&bytes[..]), expected);
    }
}

fn start(text: &str) -> Option<()> {
    let mut lines = text.lines();
    let game = accepted(parlour::find(lines.next()?))?;
    let options = (lines.filter_map(|line| line.split_once('=')))
        .fold(Options::new(), |options, (name, value)| options.with(name, value));
    let mut session = accepted(game.start(&Setup::new().with_options(options)))?;
    let again = game.start(&Setup::new().with_options(session.options()));
    assert_eq!(summary(&*again.expect("a game's own options start it")), summary(&*session));
    check_session(&mut *session);
    Some(())
}
