use std::fmt;
use std::hash::{Hash, Hasher};

use parlour_connect::stones::stone_key;
use parlour_grid::search::{Game, IllegalMove, MoveList, Outcome, PositionKey, Rule, Side, Status};
use parlour_grid::{Notation, Point, PositionError, Size};

use crate::pattern::Threat;
use crate::point_set::PointSet;
use crate::survey::{Replaced, Survey};
use crate::weights::Tables;
use crate::{Rules, renju};

pub(crate) type Moves = MoveList<Point, { (Size::MAX_SIDE as usize).pow(2) }>;

/// A position of five in a row. Black is [`Side::First`]. The default is freestyle on 15 × 15.
///
/// This example starts a game of renju on the usual board, and plays two stones.
///
/// ```
/// use parlour_gomoku::prelude::*;
/// use parlour_gomoku::{Gomoku, Rules};
///
/// let game = Gomoku::new("15x15".parse()?, Rules::Renju)?.after(["h8", "h9"])?;
/// assert_eq!(game.status().turn(), Some(Side::First));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(into = "crate::saved::Saved", try_from = "crate::saved::Saved")
)]
pub struct Gomoku {
    pub(crate) tables: &'static Tables,
    pub(crate) survey: Survey,
    pub(crate) size: Size,
    pub(crate) whole_board: PointSet,
    rules: Rules,
    /// Whose stone would come next, even once the game is over.
    pub(crate) turn: Side,
    outcome: Option<Outcome>,
    pub(crate) vacancies: usize,
    key: u64,
}

/// What [`Gomoku::undo`] needs to take a move back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undo {
    point: Point,
    replaced: Replaced,
}

impl Gomoku {
    /// An empty board of 5 to 26 points a side.
    pub fn new(size: Size, rules: Rules) -> Result<Self, PositionError> {
        Self::check_size(size)?;
        Ok(Self::empty(size, rules, Tables::of(rules)))
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn check_size(size: Size) -> Result<(), PositionError> {
        if size.width().min(size.height()) < 5 {
            return Err(PositionError::unsupported_size(size, "5 to 26 points a side"));
        }
        Ok(())
    }

    pub(crate) fn empty(size: Size, rules: Rules, tables: &'static Tables) -> Self {
        let survey = Survey::new(size, tables);
        let whole_board = survey.empty;
        let key = u32::from_le_bytes([0, size.width(), size.height(), rules as u8]).into();
        let (turn, vacancies) = (Side::First, size.area());
        Self { tables, survey, size, whole_board, rules, turn, outcome: None, vacancies, key }
    }

    #[inline(always)]
    pub(crate) fn put(&mut self, point: Point, side: Side) -> Replaced {
        self.vacancies -= 1;
        self.key ^= stone_key(point, side);
        self.survey.put(self.tables, point, side)
    }

    /// Gives the move to `turn`, and decides whether the game is over.
    #[inline(always)]
    pub(crate) fn pass_to(&mut self, turn: Side, is_beaten: bool) {
        self.turn = turn;
        self.outcome = if is_beaten {
            Some(Outcome::Won(!turn))
        } else if self.vacancies == 0 {
            Some(Outcome::Draw)
        } else {
            let is_stuck = self.survey.tally(turn).count(Threat::Suspect) == self.vacancies
                && self.allowed(self.survey.empty).iter().next().is_none();
            is_stuck.then_some(Outcome::Won(!turn))
        };
    }

    /// Whether `side`'s stone on the empty `point` would be this threat.
    #[inline(always)]
    pub(crate) fn makes(&self, point: Point, side: Side, threat: Threat) -> bool {
        self.tables.tally(self.survey.pattern(point, side), side).has(threat)
    }

    /// The rule that forbids the empty `point` to the side to move.
    pub(crate) fn foul(&self, point: Point) -> Option<Rule> {
        let is_suspect = self.makes(point, self.turn, Threat::Suspect);
        is_suspect
            .then(|| renju::foul(&mut self.survey.lines.clone(), &self.tables.shapes, point))?
    }

    /// Those of these empty points that are not forbidden to the side to move.
    #[inline(always)]
    pub(crate) fn allowed(&self, points: PointSet) -> PointSet {
        if self.survey.tally(self.turn).has(Threat::Suspect) {
            points - points.iter().filter(|&point| self.foul(point).is_some()).collect()
        } else {
            points
        }
    }

    /// The key that the position would have after `point`.
    #[inline(always)]
    pub(crate) fn key_after(&self, point: Point) -> u64 {
        self.key ^ stone_key(point, self.turn) ^ !self.turn as u64
    }
}

impl Default for Gomoku {
    fn default() -> Self {
        Self::empty(Size::of::<15, 15>(), Rules::Freestyle, Tables::of(Rules::Freestyle))
    }
}

impl Game for Gomoku {
    type Move = Point;
    type Moves = Moves;
    type Undo = Undo;

    #[inline(always)]
    fn status(&self) -> Status {
        self.outcome.map_or(Status::Turn(self.turn), Status::Over)
    }

    #[inline(always)]
    fn list_moves(&self, moves: &mut Moves) {
        if self.outcome.is_none() {
            moves.extend(self.allowed(self.survey.empty).iter());
        }
    }

    #[inline]
    fn count_moves(&self) -> usize {
        match self.outcome {
            Some(_) => 0,
            None if self.survey.tally(self.turn).has(Threat::Suspect) => self.legal_moves().len(),
            None => self.vacancies,
        }
    }

    #[inline(always)]
    fn play_unchecked(&mut self, point: Point) -> Undo {
        let wins = self.makes(point, self.turn, Threat::Five);
        let replaced = self.put(point, self.turn);
        self.pass_to(!self.turn, wins);
        Undo { point, replaced }
    }

    #[inline(always)]
    fn undo(&mut self, undo: Undo) {
        (self.turn, self.outcome) = (!self.turn, None);
        self.vacancies += 1;
        self.key ^= stone_key(undo.point, self.turn);
        self.survey.take(undo.point, self.turn, &undo.replaced);
    }

    fn check(&self, point: Point) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.size.contains(point) {
            Err(IllegalMove::OffBoard)
        } else if self.survey.lines.owner(point).is_some() {
            Err(IllegalMove::Occupied)
        } else {
            self.foul(point).map_or(Ok(()), |rule| Err(rule.into()))
        }
    }
}

impl PositionKey for Gomoku {
    #[inline(always)]
    fn key(&self) -> u64 {
        self.key ^ self.turn as u64
    }
}

impl PartialEq for Gomoku {
    fn eq(&self, other: &Self) -> bool {
        let state = |game: &Self| (game.key(), game.rules, game.status(), game.vacancies);
        state(self) == state(other) && self.survey == other.survey
    }
}

impl Eq for Gomoku {}

impl Hash for Gomoku {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Debug for Gomoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Gomoku").field(&self.rules).field(&self.position_text()).finish()
    }
}
