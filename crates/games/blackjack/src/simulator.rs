mod batch;
mod script;
mod windows;

use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use parlour_limits::{Limits, Meter};

use self::batch::Batch;
use self::script::Script;
use crate::{Chips, PlayError, Rules, Strategy};

/// Rounds are played in batches, each with its own shoe, so that it does not matter which thread
/// plays which.
const BATCH: u64 = 1 << 16;
/// The rounds of each of two batches between looks at the clock.
const STRETCH: u64 = 1 << 10;
/// The fewest rounds that repay making a script.
const SCRIPTED_ROUNDS: u64 = 100_000;

/// Plays a [`Strategy`] for many rounds of one chip, by the same rules as a [`Round`](crate::Round).
///
/// The result depends on the seed and not on the number of threads. The shoe is dealt to its cut
/// card, which costs the player a little; put the cut card at 0 to estimate what
/// [`Analysis`](crate::Analysis) computes.
///
/// ```
/// use parlour_blackjack::{Analysis, BasicStrategy, Casino, Simulator};
///
/// let rules = Casino::new().with_cut_card(0)?;
/// let result = Simulator::new(rules).with_seed(1).run(&BasicStrategy::new(rules), 200_000)?;
/// assert!(result.interval().contains(&Analysis::new(rules).expectation()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulator {
    rules: Rules,
    seed: u64,
    #[cfg_attr(not(feature = "threads"), expect(dead_code))]
    threads: usize,
    limits: Limits,
}

/// What the threads share.
struct Progress<'a> {
    so_far: Simulation,
    stopped: bool,
    /// The refusal in the earliest batch that had one.
    refusal: Option<(u64, PlayError)>,
    report: &'a mut (dyn FnMut(&Simulation) + Send),
}

impl Simulator {
    /// A simulator with one thread and seed 0.
    pub fn new(rules: impl Into<Rules>) -> Self {
        Self { rules: rules.into(), seed: 0, threads: 1, limits: Limits::none() }
    }

    /// Sets the seed that decides the cards.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of threads, from 1 to 256.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, 256), ..self }
    }

    /// Ends a run early, with the rounds played so far, once these limits are reached. A node is a
    /// round. The clock and the cancel handles are looked at after every 1,024 rounds of a batch.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Plays `rounds` rounds. It fails only if the strategy chooses an illegal action.
    ///
    /// Each batch of 65,536 rounds starts with a new clone of the strategy and a full shoe. A
    /// thread plays two batches at a time.
    pub fn run<S: Strategy + Clone + Sync>(
        &self,
        strategy: &S,
        rounds: u64,
    ) -> Result<Simulation, PlayError> {
        self.run_with_progress(strategy, rounds, &mut |_| {})
    }

    /// As [`run`](Self::run), calling `progress` with the result so far after each batch.
    pub fn run_with_progress<S: Strategy + Clone + Sync>(
        &self,
        strategy: &S,
        rounds: u64,
        progress: &mut (dyn FnMut(&Simulation) + Send),
    ) -> Result<Simulation, PlayError> {
        let meter = self.limits.start();
        let rounds = meter.batch(rounds);
        let is_scripted = strategy.is_fixed() && rounds >= SCRIPTED_ROUNDS;
        let script = is_scripted.then(|| Script::new(self.rules, strategy.clone()));
        let so_far = Simulation::default();
        let shared =
            Mutex::new(Progress { so_far, stopped: false, refusal: None, report: progress });
        // Batches are begun in order and each is seen through, so the earliest refusal is found.
        // The lock is poisoned only by a panic in `report`, which is passed on.
        let batches = rounds.div_ceil(BATCH);
        let pairs = (0..batches)
            .step_by(2)
            .take_while(|_| shared.lock().is_ok_and(|progress| !progress.stopped));
        self.for_each(pairs, |first| {
            let pair = self.play_pair(strategy, script.as_ref(), first, rounds, &meter);
            let Ok(mut progress) = shared.lock() else { return };
            let Progress { so_far, stopped, refusal, report } = &mut *progress;
            for (batch, played) in (first..batches).zip(pair) {
                match played {
                    Ok(played) => {
                        so_far.add(played);
                        if !*stopped {
                            report(so_far);
                        }
                        *stopped |= meter.spend(0).is_err();
                    }
                    Err(error) => {
                        *stopped = true;
                        *refusal =
                            refusal.filter(|&(first, _)| first < batch).or(Some((batch, error)));
                    }
                }
            }
        });
        let progress = shared.into_inner().unwrap_or_else(PoisonError::into_inner);
        progress.refusal.map_or(Ok(progress.so_far), |(_, refusal)| Err(refusal))
    }

    fn for_each(
        &self,
        batches: impl Iterator<Item = u64> + Send,
        play: impl Fn(u64) + Send + Sync,
    ) {
        #[cfg(feature = "threads")]
        if self.threads > 1
            && let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build()
        {
            use rayon::iter::{ParallelBridge, ParallelIterator};
            return pool.install(|| batches.par_bridge().for_each(play));
        }
        batches.for_each(play);
    }

    /// Plays the batch numbered `first` and the next, of a run of `rounds`. Each round waits for the
    /// last to say how many cards it used, so taking turns lets the processor overlap two.
    fn play_pair<S: Strategy + Clone>(
        &self,
        strategy: &S,
        script: Option<&Script>,
        first: u64,
        rounds: u64,
        meter: &Meter,
    ) -> [Result<Simulation, PlayError>; 2] {
        let batch = |number| Batch::new(self.rules, strategy.clone(), script, self.seed, number);
        let length = |number: u64| BATCH.min(rounds.saturating_sub(number.saturating_mul(BATCH)));
        let (mut earlier, mut later) = (batch(first), batch(first + 1));
        let (mut paired, mut refusal) = (length(first + 1), None);
        for round in 0..length(first) {
            if round % STRETCH == 0 && round > 0 && meter.spend(0).is_err() {
                break;
            }
            if let Err(error) = earlier.play_round() {
                return [Err(error), Ok(later.played)];
            }
            if round < paired
                && let Err(error) = later.play_round()
            {
                (paired, refusal) = (0, Some(error));
            }
        }
        [Ok(earlier.played), refusal.map_or(Ok(later.played), Err)]
    }
}

/// The result of a [`Simulator`]'s run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Simulation {
    rounds: u64,
    net: Chips,
    /// The sum of each round's squared winnings, in tenths.
    squares: u64,
}

impl Simulation {
    /// How many rounds were played.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The winnings in all, at one chip a round.
    pub fn net(&self) -> Chips {
        self.net
    }

    /// The mean winnings of a round for each chip of the opening bet, or 0 with no rounds.
    pub fn expectation(&self) -> f64 {
        self.net.tenths() as f64 / 10.0 / self.rounds.max(1) as f64
    }

    /// The standard deviation of a round's winnings. It is infinite with fewer than two rounds.
    pub fn standard_deviation(&self) -> f64 {
        if self.rounds < 2 {
            return f64::INFINITY;
        }
        let rounds = self.rounds as f64;
        let spread = self.squares as f64 / 100.0 - rounds * self.expectation().powi(2);
        (spread.max(0.0) / (rounds - 1.0)).sqrt()
    }

    /// The 95% confidence interval of the [`expectation`](Self::expectation).
    pub fn interval(&self) -> RangeInclusive<f64> {
        let margin = 1.96 * self.standard_deviation() / (self.rounds as f64).sqrt();
        self.expectation() - margin..=self.expectation() + margin
    }

    #[inline(always)]
    fn record(&mut self, tenths: i8) {
        let (net, squares) = (Chips::from_tenths(tenths.into()), i64::from(tenths).pow(2) as u64);
        self.add(Self { rounds: 1, net, squares });
    }

    #[inline(always)]
    fn add(&mut self, other: Self) {
        self.rounds += other.rounds;
        self.net = self.net + other.net;
        self.squares += other.squares;
    }
}
