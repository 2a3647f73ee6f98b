//! What the manager has said in `INFO` lines, and the limits that follow from it.

use std::time::Duration;

use parlour_grid::search::{GameClock, Limits};

use super::wire::{rules_of, split_word};
use crate::Rules;

/// The time for a move until the manager gives one.
const DEFAULT_TURN: Duration = Duration::from_secs(5);
/// Kept back from a move's time, with a twentieth of it, for the answer to arrive.
const MARGIN: Duration = Duration::from_millis(10);
/// The number of moves that what is left of a match's time is spread over.
const MOVES_AHEAD: u32 = 16;
/// What the program needs besides its tables.
const OVERHEAD_MEBIBYTES: usize = 12;
/// Tables are no larger than can be cleared in a small part of a move.
const MILLISECONDS_PER_MEBIBYTE: u128 = 4;

#[derive(Debug, Default)]
pub(super) struct Settings {
    pub(super) rules: Rules,
    turn: Option<Duration>,
    /// Zero means no limit.
    whole_match: Option<Duration>,
    left: Option<Duration>,
    bytes: Option<u64>,
    depth: Option<u64>,
    nodes: Option<u64>,
}

impl Settings {
    /// Takes in what follows `INFO`. What is unknown or unreadable is ignored, as the protocol asks.
    pub(super) fn note(&mut self, info: &str) {
        let (key, value) = split_word(info);
        let Ok(value) = value.parse::<i64>() else { return };
        let amount = value.max(0).unsigned_abs();
        let (time, limit) = (Some(Duration::from_millis(amount)), (amount > 0).then_some(amount));
        match key.as_str() {
            "RULE" => self.rules = rules_of(value),
            "TIMEOUT_TURN" => self.turn = time,
            "TIMEOUT_MATCH" => self.whole_match = time,
            "TIME_LEFT" => self.left = time,
            "MAX_MEMORY" => self.bytes = limit,
            "MAX_DEPTH" => self.depth = limit,
            "MAX_NODE" => self.nodes = limit,
            _ => {}
        }
    }

    /// The time for a move when `left` is on the match's clock, or else all of it.
    fn time_with(&self, left: Option<Duration>) -> Duration {
        let turn = self.turn.unwrap_or(DEFAULT_TURN);
        let turn = turn.saturating_sub(turn / 20 + MARGIN);
        let left = left.or(self.whole_match).filter(|_| self.whole_match != Some(Duration::ZERO));
        left.map_or(turn, |left| turn.min(GameClock::new(left).allowance(MOVES_AHEAD)))
    }

    /// The limits of a move on which `used` has gone already, within the player's `own`.
    pub(super) fn limits(&self, own: &Limits, used: Duration) -> Limits {
        let time = self.time_with(self.left).saturating_sub(used);
        let mut limits = own.clone().with_time(time.min(own.max_time().unwrap_or(time)));
        if let Some(depth) = self.depth.map(|depth| u32::try_from(depth).unwrap_or(u32::MAX)) {
            limits = limits.with_depth(depth.min(own.max_depth().unwrap_or(depth)));
        }
        if let Some(nodes) = self.nodes {
            limits = limits.with_nodes(nodes.min(own.max_nodes().unwrap_or(nodes)));
        }
        limits
    }

    /// The most mebibytes of tables to use.
    pub(super) fn memory(&self) -> usize {
        let fit = |amount: u128| usize::try_from(amount).unwrap_or(usize::MAX);
        let spare = |bytes: u64| fit((bytes >> 20).into()).saturating_sub(OVERHEAD_MEBIBYTES);
        // Not by the time left, or the tables would be made afresh for every move.
        let quick = fit(self.time_with(None).as_millis() / MILLISECONDS_PER_MEBIBYTE).max(1);
        quick.min(self.bytes.map_or(usize::MAX, spare))
    }

    /// Runs the match's clock, for a manager that does not say what is left.
    pub(super) fn charge(&mut self, used: Duration) {
        let whole = self.whole_match.filter(|whole| !whole.is_zero());
        self.left = self.left.or(whole).map(|left| left.saturating_sub(used));
    }

    /// Resets the match's clock, if its length is known.
    pub(super) fn new_game(&mut self) {
        self.left = self.left.filter(|_| self.whole_match.is_none());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(infos: &str) -> Settings {
        let mut settings = Settings::default();
        infos.split(',').for_each(|info| settings.note(info));
        settings
    }

    fn milliseconds(settings: &Settings) -> u128 {
        settings.limits(&Limits::none(), Duration::ZERO).max_time().unwrap().as_millis()
    }

    #[test]
    fn zero_is_at_once_for_a_turn_and_no_limit_for_a_match() {
        let time = |infos| milliseconds(&after(infos));
        assert_eq!(time("timeout_turn 0"), 0);
        assert_eq!(time("timeout_turn 200"), 180);
        assert_eq!(time("timeout_turn 200,timeout_match 0,time_left 0"), 180);
        assert_eq!(time("timeout_turn 200,time_left 2147483647"), 180);
        assert_eq!(time("timeout_turn 9000,timeout_match 1630"), 100);
        assert_eq!(time("timeout_turn 9000,timeout_match 90000,time_left 830"), 50);
        assert_eq!(time("timeout_match 90000,time_left -20"), 0);
        assert!(time("timeout_turn 9223372036854775807") > 1 << 62);
    }

    #[test]
    fn the_match_clock_runs_unprompted_and_starts_again() {
        let mut settings = after("timeout_match 1630");
        settings.charge(Duration::from_millis(800));
        assert_eq!(milliseconds(&settings), 50);
        settings.new_game();
        assert_eq!(milliseconds(&settings), 100);
    }

    #[test]
    fn tables_fit_the_memory_and_the_time() {
        assert_eq!(after("max_memory 0").memory(), 1185);
        assert_eq!(after("max_memory 33554432").memory(), 20);
        assert_eq!(after("max_memory 1").memory(), 0);
        assert_eq!(after("max_memory 99999999999,timeout_turn 200").memory(), 45);
    }
}
