//! Paired games between two contestants, to tell which is stronger and by how much.

mod contestant;
mod program;
mod standing;

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;

use parlour_search::{Cancel, Game, Limits, Outcome, Player, Random, Side};

pub use self::contestant::{Contestant, Forfeit};
pub use self::program::Program;
pub use self::standing::Standing;
use crate::Record;

/// A game that is still going after this many plies is drawn.
const MAX_PLIES: usize = 10_000;

/// A series of games in which each opening is played twice, with the sides swapped.
#[derive(Clone, Debug)]
pub struct Arena<G: Game> {
    start: G,
    openings: Vec<Record<G>>,
    random_plies: u32,
    games: u32,
    threads: usize,
    seed: u64,
    cancel: Cancel,
}

/// One finished game of an [`Arena`].
#[derive(Debug)]
pub struct Played<G: Game> {
    number: u32,
    record: Record<G>,
    forfeit: Option<Forfeit>,
}

impl<G: Game> Played<G> {
    /// Its place in the series, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The side that the contestant named first had.
    pub fn challenger(&self) -> Side {
        challenger_in(self.number)
    }

    /// The moves, opening included, and the result.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// Why the loser forfeited, if it did.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }
}

fn challenger_in(number: u32) -> Side {
    if number % 2 == 1 { Side::First } else { Side::Second }
}

impl<G: Game + Sync> Arena<G> {
    /// 100 games on one thread, each pair opened by four random plies from `start`.
    pub fn new(start: G) -> Self {
        let cancel = Cancel::new();
        Self {
            start,
            openings: Vec::new(),
            random_plies: 4,
            games: 100,
            threads: 1,
            seed: 0,
            cancel,
        }
    }

    /// Sets the number of games. With an odd number, the last opening is played once.
    #[must_use]
    pub fn with_games(self, games: u32) -> Self {
        Self { games, ..self }
    }

    /// Uses these openings, in order and then round again, in place of random ones.
    #[must_use]
    pub fn with_openings(self, openings: impl IntoIterator<Item = Record<G>>) -> Self {
        Self { openings: openings.into_iter().collect(), ..self }
    }

    /// Sets the length of a random opening.
    #[must_use]
    pub fn with_random_plies(self, random_plies: u32) -> Self {
        Self { random_plies, ..self }
    }

    /// Plays this many games at once, from 1 to 256.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: parlour_search::internal::thread_count(threads), ..self }
    }

    /// Sets the seed behind the random openings and the seeds that contestants are given.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Ends the series early when `cancel` is cancelled. Games under way are not counted.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Plays the series and returns the challenger's standing.
    ///
    /// Each game gets new contestants, made from a seed, and goes to `finished` as it ends.
    pub fn run<A: Contestant<G>, B: Contestant<G>>(
        &self,
        challenger: impl Fn(u64) -> Result<A, Forfeit> + Sync,
        opponent: impl Fn(u64) -> Result<B, Forfeit> + Sync,
        mut finished: impl FnMut(&Played<G>),
    ) -> Standing {
        let next = AtomicU32::new(0);
        let take = |started| (started < self.games).then(|| started + 1);
        let mut standing = Standing::default();
        std::thread::scope(|scope| {
            let (sender, receiver) = mpsc::sync_channel(self.threads);
            for _ in 0..self.threads.min(self.games as usize) {
                let (sender, next, challenger, opponent) =
                    (sender.clone(), &next, &challenger, &opponent);
                scope.spawn(move || {
                    while let Ok(index) =
                        next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take)
                    {
                        let played = self.play(index + 1, challenger, opponent);
                        if self.cancel.is_cancelled() || sender.send(played).is_err() {
                            break;
                        }
                    }
                });
            }
            drop(sender);
            for played in receiver {
                let winner = played.record.result().and_then(Outcome::winner);
                standing
                    .add((played.number - 1) / 2, winner.map(|side| side == played.challenger()));
                finished(&played);
            }
        });
        standing
    }

    fn seed_for(&self, number: u32, purpose: u64) -> u64 {
        self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(u64::from(number) * 3 + purpose)
    }

    fn opening(&self, pair: u32) -> Record<G> {
        if !self.openings.is_empty() {
            return self.openings[pair as usize % self.openings.len()].clone();
        }
        let mut random = Random::new().with_seed(self.seed_for(pair, 0));
        let mut record = Record::new(self.start.clone());
        for _ in 0..self.random_plies {
            let Ok(choice) = random.choose(record.end(), &Limits::none()) else { break };
            if record.push(choice.best()).is_ok() && record.end().status().is_over() {
                record.pop();
            }
        }
        record
    }

    fn play<A: Contestant<G>, B: Contestant<G>>(
        &self,
        number: u32,
        challenger: impl Fn(u64) -> Result<A, Forfeit>,
        opponent: impl Fn(u64) -> Result<B, Forfeit>,
    ) -> Played<G> {
        let mut record = self.opening((number - 1) / 2);
        let side = challenger_in(number);
        let mut contest = || -> Result<(), (Side, Forfeit)> {
            let mut challenger = challenger(self.seed_for(number, 1)).map_err(|why| (side, why))?;
            let mut opponent = opponent(self.seed_for(number, 2)).map_err(|why| (!side, why))?;
            while let Some(mover) = record.end().status().turn() {
                if self.cancel.is_cancelled() || record.moves().len() >= MAX_PLIES {
                    record.set_result(Outcome::Draw);
                    break;
                }
                let reply =
                    if mover == side { challenger.reply(&record) } else { opponent.reply(&record) };
                reply.and_then(|mv| Ok(record.push(mv)?)).map_err(|why| (mover, why))?;
            }
            Ok(())
        };
        let forfeit = contest().err().map(|(loser, why)| {
            record.set_result(Outcome::Won(!loser));
            why
        });
        Played { number, record, forfeit }
    }
}
