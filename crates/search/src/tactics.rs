use crate::{Game, Score};

/// Recognises a position that was reached before, so that a search can reuse its work.
pub trait PositionKey: Game {
    /// A hash of the pieces, the side to move, and any options that change the rules.
    ///
    /// Positions that differ must differ here, but for rare chance. The bits need no mixing.
    fn key(&self) -> u64;

    /// A hash of whatever in the past can still change the result, such as a draw counter or the
    /// positions that may repeat. An exact search reuses a score only where this matches too.
    #[inline]
    fn history_key(&self) -> u64 {
        0
    }

    /// Whether the past draws this position or is about to, because it has occurred before or a
    /// draw counter has run out.
    ///
    /// A selective search calls such a position drawn, and stores no score that depends on one.
    #[inline]
    fn is_stale(&self) -> bool {
        false
    }
}

/// What a game knows that makes [`AlphaBeta`](crate::AlphaBeta) faster or stronger.
///
/// Everything has a default, so `impl Tactics for MyGame {}` is a fine start. The search calls
/// these on unfinished positions only.
pub trait Tactics: Game {
    /// The short cuts that a selective search may take in this game.
    const SELECTIVITY: Selectivity = Selectivity::new().with_extensions();

    /// How early to try `mv`; higher is sooner. `depth` is the number of plies still to search, so
    /// that costly judgement can be kept for where it pays.
    ///
    /// The search adds up to 1,000 either way for how the move has done elsewhere.
    #[inline]
    fn priority(&self, mv: Self::Move, depth: u32) -> i32 {
        let _ = (mv, depth);
        0
    }

    /// Legal moves, at least one, that are **certain** to include a best move of a plain minimax
    /// search `depth` plies deep, whatever its evaluation: only the winning move, say, if there is one.
    #[inline(always)]
    fn sufficient_moves(&self, depth: u32, moves: &mut Self::Moves) {
        let _ = depth;
        self.list_moves(moves);
    }

    /// Legal moves, at least one, that are **likely** to include the best. For selective search.
    #[inline(always)]
    fn plausible_moves(&self, depth: u32, moves: &mut Self::Moves) {
        self.sufficient_moves(depth, moves);
    }

    /// Whether something is under way that the evaluation cannot judge, such as a capture or a
    /// threat to win. A selective search prunes nothing here, and looks past its horizon.
    #[inline]
    fn is_forcing(&self) -> bool {
        false
    }

    /// The percentage by which the margins of the [`Selectivity`] are multiplied in this position.
    /// Give more where a deeper search is likely to change the evaluation more.
    #[inline]
    fn uncertainty(&self) -> u32 {
        100
    }

    /// The score for the side to move, if the game can tell without the search: from an endgame
    /// table, say. For selective search. It may play moves, but must take them back.
    #[inline]
    fn known_score(&mut self, depth: u32) -> Option<Score> {
        let _ = depth;
        None
    }
}

/// The ways in which a selective search departs from plain minimax. Margins are in the units of
/// the evaluation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Selectivity {
    pub(crate) extensions: bool,
    pub(crate) reductions: bool,
    pub(crate) breadth: Option<u32>,
    pub(crate) futility: Option<i32>,
    pub(crate) probable_cuts: Option<i32>,
}

impl Selectivity {
    /// None of them.
    pub const fn new() -> Self {
        Self {
            extensions: false,
            reductions: false,
            breadth: None,
            futility: None,
            probable_cuts: None,
        }
    }

    /// Searches on past the horizon while the position [is forcing](Tactics::is_forcing), and does
    /// not count a forced reply against the depth.
    #[must_use]
    pub const fn with_extensions(self) -> Self {
        Self { extensions: true, ..self }
    }

    /// Searches moves that come late in the order less deeply, unless they turn out well.
    #[must_use]
    pub const fn with_reductions(self) -> Self {
        Self { reductions: true, ..self }
    }

    /// In a quiet position, tries only the first `moves`, and half as many again for each further
    /// ply still to search. It goes on for as long as every move so far loses. At the root it tries
    /// them all, but the later ones less deeply, unless they turn out well.
    #[must_use]
    pub const fn with_breadth(self, moves: u32) -> Self {
        Self { breadth: Some(moves), ..self }
    }

    /// Near the horizon, trusts an evaluation that is outside the window by `margin` for each ply.
    #[must_use]
    pub const fn with_futility(self, margin: i32) -> Self {
        Self { futility: Some(margin), ..self }
    }

    /// Trusts a search of about half the depth whose result is outside the window by `margin`.
    #[must_use]
    pub const fn with_probable_cuts(self, margin: i32) -> Self {
        Self { probable_cuts: Some(margin), ..self }
    }
}
