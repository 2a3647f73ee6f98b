use parlour_search::{Game, IllegalMove, SearchError};

use crate::{Computer, MoveError, Record};

/// Why a contestant lost without the game being played out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Forfeit {
    /// Its program could not be started.
    #[error("could not be started: {0}")]
    CannotStart(std::io::Error),
    /// Its program ended, or closed its output.
    #[error("stopped running")]
    Crashed,
    /// It gave no answer in time.
    #[error("did not answer in time")]
    TimedOut,
    /// It gave up.
    #[error("resigned")]
    Resigned,
    /// It said this, safe to print, which is no answer to what it was asked.
    #[error("answered `{0}`")]
    Protocol(String),
    /// Its protocol cannot express this game or position.
    #[error("cannot be given {0}")]
    Unsupported(&'static str),
    /// Its move was unreadable or illegal.
    #[error("played a bad move: {0}")]
    BadMove(#[from] MoveError),
}

impl From<IllegalMove> for Forfeit {
    fn from(illegal: IllegalMove) -> Self {
        Self::BadMove(illegal.into())
    }
}

/// One side of one arena game: a [`Computer`], or the client of an outside [`Program`](super::Program).
pub trait Contestant<G: Game> {
    /// The move to play at the end of `record`, which has only grown since the last call.
    fn reply(&mut self, record: &Record<G>) -> Result<G::Move, Forfeit>;
}

impl<G: Game> Contestant<G> for Computer<G> {
    fn reply(&mut self, record: &Record<G>) -> Result<G::Move, Forfeit> {
        let choice = self.choose(record.end()).map_err(|_: SearchError| Forfeit::Resigned)?;
        Ok(choice.best())
    }
}

impl<G: Game, C: Contestant<G> + ?Sized> Contestant<G> for Box<C> {
    fn reply(&mut self, record: &Record<G>) -> Result<G::Move, Forfeit> {
        (**self).reply(record)
    }
}
