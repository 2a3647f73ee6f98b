//! `check`, `show` and `convert`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;
use parlour::text::printable;
use parlour::{Error, Session, Sessions};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::output::{Output, drawing};

#[derive(Debug, Args)]
pub(crate) struct ShowArgs {
    /// The file; - is standard input
    file: PathBuf,
    /// Which game of the file
    #[arg(long, value_name = "N", default_value = "1")]
    game: NonZeroUsize,
}

#[derive(Debug, Args)]
pub(crate) struct ConvertArgs {
    /// The file to read; - is standard input
    #[arg(value_name = "IN")]
    from: PathBuf,
    /// The file to write, in the format that its extension names
    #[arg(value_name = "OUT")]
    to: PathBuf,
    /// Only this game of the file
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

fn read(path: &Path) -> Result<Sessions, Error> {
    if path == Path::new("-") { parlour::read_from(std::io::stdin()) } else { parlour::read(path) }
}

fn summary(number: usize, session: &dyn Session) -> Value {
    json!({ "game": number, "plies": session.plies(), "position": session.position() })
}

pub(crate) fn check(path: &Path, output: &mut Output) -> Result<(), Failure> {
    // A file that cannot be opened at all is its own first bad game.
    let sessions = match read(path) {
        Ok(sessions) => sessions,
        Err(error) => return output.bad_input("game", 1, error),
    };
    let mut games = 0;
    for session in sessions {
        games += 1;
        match session {
            Ok(session) => output.result(summary(games, &*session), || {
                format!("game {games}: {} plies, to {}", session.plies(), session.position())
            })?,
            Err(error) => output.bad_input("game", games, error)?,
        }
    }
    if games == 0 { output.bad_input("game", 1, no_such_game(path, 1)) } else { Ok(()) }
}

fn no_such_game(path: &Path, number: usize) -> Failure {
    let which = if number == 1 { String::new() } else { format!(" {number}") };
    Failure::Input(format!("{}: there is no game{which} in it", path.display()))
}

fn nth(path: &Path, number: NonZeroUsize) -> Result<Box<dyn Session>, Failure> {
    Ok(read(path)?.nth(number.get() - 1).ok_or_else(|| no_such_game(path, number.get()))??)
}

pub(crate) fn show(args: &ShowArgs, output: &mut Output) -> Result<(), Failure> {
    let session = nth(&args.file, args.game)?;
    output.result(summary(args.game.get(), &*session), || {
        format!(
            "{}, after {} plies\n{}",
            session.entry().title(),
            session.plies(),
            drawing(&*session)
        )
    })
}

pub(crate) fn convert(args: &ConvertArgs, output: &mut Output) -> Result<(), Failure> {
    let games = match args.game {
        Some(number) => nth(&args.from, number)?.save(&args.to).map(|()| 1)?,
        None => read(&args.from)?.save(&args.to, |error| output.complain(error))?,
    };
    output.result(json!({ "games": games }), || {
        let plural = if games == 1 { "" } else { "s" };
        format!("wrote {games} game{plural} to {}", printable(&args.to.to_string_lossy()))
    })
}
