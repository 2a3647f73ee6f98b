use std::time::Duration;

/// One side's time for a whole game, shared out move by move.
///
/// ```
/// use std::time::Duration;
/// use parlour_search::GameClock;
///
/// let mut clock = GameClock::new(Duration::from_secs(60));
/// let allowance = clock.allowance(30);
/// assert!(allowance < Duration::from_secs(3));
/// clock.charge(allowance);
/// assert_eq!(clock.remaining() + allowance, Duration::from_secs(60));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameClock {
    remaining: Duration,
    increment: Duration,
}

impl GameClock {
    /// Kept back for the delay between a search stopping and its move arriving.
    const RESERVE: Duration = Duration::from_millis(30);

    /// A clock with this much time on it.
    pub fn new(remaining: Duration) -> Self {
        Self { remaining, increment: Duration::ZERO }
    }

    /// Adds `increment` after every move.
    #[must_use]
    pub fn with_increment(self, increment: Duration) -> Self {
        Self { increment, ..self }
    }

    /// The time left.
    pub fn remaining(&self) -> Duration {
        self.remaining
    }

    /// How long to think now, if this side expects to make about `moves_left` more moves.
    ///
    /// It is never more than half of what is left, so a wrong guess does not lose on time.
    pub fn allowance(&self, moves_left: u32) -> Duration {
        let usable = self.remaining.saturating_sub(Self::RESERVE);
        (usable / moves_left.max(1)).saturating_add(self.increment).min(usable / 2)
    }

    /// Takes the time that a move used, and adds the increment.
    pub fn charge(&mut self, used: Duration) {
        self.remaining = self.remaining.saturating_sub(used).saturating_add(self.increment);
    }
}
