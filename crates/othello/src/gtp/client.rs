use std::time::{Duration, Instant};

use parlour_grid::arena::{Contestant, Forfeit, Program};
use parlour_grid::search::Side;
use parlour_grid::{Notation, Record};
use parlour_text::excerpt;

use super::MOVE_TIME;
use crate::{Move, Othello};

/// How long a program has to start up, or to answer a command that needs no thought.
const PROMPTLY: Duration = Duration::from_secs(10);
/// How far past its time a program may think. Many know only whole seconds, or only depths.
const GRACE: Duration = Duration::from_secs(5);

/// Another program as a [`Contestant`] in one game from the usual start.
///
/// ```no_run
/// use std::{process::Command, time::Duration};
/// use parlour_othello::{grid::arena::Program, gtp::Client};
///
/// let program = Program::start(&mut Command::new("gtp-rhino"))?;
/// let rhino = Client::new(program, Duration::from_secs(1))?;
/// # Ok::<(), parlour_othello::grid::arena::Forfeit>(())
/// ```
#[derive(Debug)]
pub struct Client {
    program: Program,
    move_time: Duration,
    /// How many of the game's moves the program knows.
    known: usize,
}

impl Client {
    /// Starts a game in `program`, which has `move_time` for each move and five seconds of grace.
    pub fn new(program: Program, move_time: Duration) -> Result<Self, Forfeit> {
        let mut client = Self { program, move_time, known: 0 };
        client.offer("set_game Othello")?;
        client.require("boardsize 8", PROMPTLY)?;
        client.require("clear_board", PROMPTLY)?;
        let seconds = move_time.as_secs_f64();
        client.offer(&format!("time_settings 0 {} 1", seconds.ceil().max(1.0) as i32))?;
        client.offer(&format!("{MOVE_TIME} {seconds}"))?;
        Ok(client)
    }

    /// Sends a command that the program may refuse.
    fn offer(&mut self, command: &str) -> Result<(), Forfeit> {
        self.exchange(command, PROMPTLY).map(drop)
    }

    fn require(&mut self, command: &str, patience: Duration) -> Result<String, Forfeit> {
        let response = self.exchange(command, patience)?;
        let answer =
            response.strip_prefix('=').ok_or_else(|| Forfeit::Protocol(excerpt(&response)));
        Ok(answer?.trim().to_owned())
    }

    /// The first line of the response. Banners, blank lines and the rest of earlier ones are skipped.
    fn exchange(&mut self, command: &str, patience: Duration) -> Result<String, Forfeit> {
        self.program.send(command);
        let asked = Instant::now();
        loop {
            let line = self.program.receive(asked, patience)?;
            if line.starts_with(['=', '?']) {
                return Ok(line);
            }
        }
    }
}

impl Contestant<Othello> for Client {
    fn reply(&mut self, record: &Record<Othello>) -> Result<Move, Forfeit> {
        if *record.start() != Othello::new() {
            return Err(Forfeit::Unsupported("a position that is not reached by moves"));
        }
        let game = record.end();
        if game.must_pass() {
            return Ok(Move::PASS);
        }
        let colour = |side: Side| ["black", "white"][side.index()];
        for (before, mv) in record.steps().skip(self.known) {
            let command = format!("play {} {mv}", colour(before.turn));
            // Some programs must be told of a pass, and others refuse it, having made it already.
            match mv {
                Move::PASS => self.offer(&command)?,
                _ => _ = self.require(&command, PROMPTLY)?,
            }
        }
        self.known = record.moves().len() + 1;
        let patience = self.move_time.saturating_add(GRACE);
        let answer = self.require(&format!("genmove {}", colour(game.turn)), patience)?;
        if answer.eq_ignore_ascii_case("resign") {
            return Err(Forfeit::Resigned);
        }
        Ok(game.parse_move(&answer)?)
    }
}
