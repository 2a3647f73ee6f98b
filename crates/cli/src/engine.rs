//! `engine`.

use std::io::{stdin, stdout};
use std::time::Duration;

use clap::ValueEnum;
use parlour::{Limits, gomoku, othello};

use crate::args::Common;
use crate::failure::Failure;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Protocol {
    /// Gomoku, within --time and the time and memory that the manager sets
    Gomocup,
    /// Othello, for --time a move (a second by default) or less if the clock says so
    Gtp,
}

pub(crate) fn run(protocol: Protocol, common: &Common) -> Result<(), Failure> {
    let resources = common.resources();
    let (threads, memory, seed) = (resources.threads(), resources.memory(), resources.seed());
    let served = match protocol {
        Protocol::Gomocup => {
            let engine =
                gomoku::Engine::new().with_threads(threads).with_memory(memory).with_seed(seed);
            gomoku::gomocup::serve(stdin(), stdout(), engine, &common.limits())
        }
        Protocol::Gtp => {
            let engine =
                othello::Engine::new().with_threads(threads).with_memory(memory).with_seed(seed);
            let limits = Limits::time(common.time.unwrap_or(Duration::from_secs(1)));
            othello::gtp::serve(stdin(), stdout(), engine, &limits)
        }
    };
    served.map_err(Failure::Output)
}
