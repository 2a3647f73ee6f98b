use std::collections::BTreeMap;
use std::fmt;

/// An estimate with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    low: f64,
    estimate: f64,
    high: f64,
}

impl Interval {
    /// The lower end.
    pub fn low(self) -> f64 {
        self.low
    }

    /// The best guess.
    pub fn estimate(self) -> f64 {
        self.estimate
    }

    /// The upper end.
    pub fn high(self) -> f64 {
        self.high
    }
}

/// The challenger's results in an [`Arena`](super::Arena).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    wins: u32,
    draws: u32,
    losses: u32,
    /// How many whole pairs scored 0 to 4 half points.
    pairs: [u32; 5],
    /// The half points of each pair that has had one game.
    waiting: BTreeMap<u32, usize>,
}

impl Standing {
    /// Counts a game of the pair numbered `pair`; `won` is `None` for a draw.
    pub(super) fn add(&mut self, pair: u32, won: Option<bool>) {
        let (count, halves) = match won {
            Some(true) => (&mut self.wins, 2),
            None => (&mut self.draws, 1),
            Some(false) => (&mut self.losses, 0),
        };
        *count += 1;
        match self.waiting.remove(&pair) {
            Some(earlier) => self.pairs[earlier + halves] += 1,
            None => drop(self.waiting.insert(pair, halves)),
        }
    }

    /// Games won.
    pub fn wins(&self) -> u32 {
        self.wins
    }

    /// Games drawn.
    pub fn draws(&self) -> u32 {
        self.draws
    }

    /// Games lost.
    pub fn losses(&self) -> u32 {
        self.losses
    }

    /// Games played.
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, from 0 to 1.
    ///
    /// The two games of a pair share an opening, so the spread is measured between pairs. The
    /// interval is Wilson's, which stays honest for a clean sweep.
    pub fn score(&self) -> Interval {
        const Z_SQUARED: f64 = 1.96 * 1.96;
        let games = f64::from(self.games());
        if games == 0.0 {
            return Interval { low: 0.0, estimate: 0.5, high: 1.0 };
        }
        let estimate = (f64::from(self.wins) + f64::from(self.draws) / 2.0) / games;
        let trials = self.independent_games(estimate);
        let centre = (estimate + Z_SQUARED / (2.0 * trials)) / (1.0 + Z_SQUARED / trials);
        let spread =
            Z_SQUARED * (estimate * (1.0 - estimate) + Z_SQUARED / (4.0 * trials)) / trials;
        let reach = spread.sqrt() / (1.0 + Z_SQUARED / trials);
        let low = if estimate == 0.0 { 0.0 } else { centre - reach };
        let high = if estimate == 1.0 { 1.0 } else { centre + reach };
        Interval { low, estimate, high }
    }

    /// The number of separate won-or-lost games that would pin the score down as well as these do.
    fn independent_games(&self, score: f64) -> f64 {
        let pairs = f64::from(self.pairs.iter().sum::<u32>());
        let squares: f64 = (self.pairs.iter().zip(0..))
            .map(|(&count, halves)| f64::from(count) * (f64::from(halves) / 4.0 - score).powi(2))
            .sum();
        // One pair of the widest spread is added, so that a few alike do not pass for certainty.
        let widest = score * (1.0 - score);
        let variance = (squares + widest) / (pairs + 1.0);
        if variance > 0.0 { pairs * widest / variance } else { pairs }.max(1.0)
    }

    /// The challenger's lead in Elo points; infinite after a clean sweep.
    pub fn elo(&self) -> Interval {
        let elo = |score: f64| 400.0 * (score / (1.0 - score)).log10();
        let Interval { low, estimate, high } = self.score();
        Interval { low: elo(low), estimate: elo(estimate), high: elo(high) }
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (score, elo) = (self.score(), self.elo());
        write!(f, "+{} ={} -{}: ", self.wins, self.draws, self.losses)?;
        let [low, estimate, high] =
            [score.low, score.estimate, score.high].map(|share| share * 100.0);
        write!(f, "{estimate:.1}% ({low:.1} to {high:.1}), ")?;
        write!(f, "Elo {:+.0} ({:+.0} to {:+.0})", elo.estimate, elo.low, elo.high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standing(pairs: &[(u32, [Option<bool>; 2])]) -> Standing {
        let mut standing = Standing::default();
        let all = pairs.iter().flat_map(|&(count, games)| (0..count).map(move |_| games));
        for (games, pair) in all.zip(0..) {
            games.into_iter().for_each(|won| standing.add(pair, won));
        }
        standing
    }

    const WIN: Option<bool> = Some(true);
    const LOSS: Option<bool> = Some(false);

    #[test]
    fn three_points_in_four_is_191_elo() {
        let elo = standing(&[(25, [WIN, WIN]), (25, [WIN, LOSS])]).elo();
        assert_eq!(elo.estimate().round(), 191.0);
        assert!(elo.low() > 100.0 && elo.high() < 280.0);
    }

    #[test]
    fn pairs_that_always_agree_count_as_one_game_each() {
        // Wilson's interval for 81 of 263 is 0.2553 to 0.3662.
        let score = standing(&[(81, [WIN, WIN]), (182, [LOSS, LOSS])]).score();
        assert_eq!([score.low(), score.high()].map(|end| (end * 1e4).round()), [2553.0, 3662.0]);
    }

    #[test]
    fn a_sweep_and_a_dead_heat_keep_some_doubt() {
        let sweep = standing(&[(5, [WIN, WIN])]).elo();
        assert!(sweep.low().is_finite() && sweep.estimate().is_infinite());
        assert!(standing(&[(5, [None, None])]).score().high() > 0.6);
    }
}
