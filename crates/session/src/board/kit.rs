//! What a session needs to know of a two-player game beyond its rules.

use std::fmt::{self, Debug, Display};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parlour_grid::arena::{Contestant, Forfeit, Program};
use parlour_grid::learning::{Encoding, Example};
use parlour_grid::search::{Game, IllegalMove, Player, Score, Unit};
use parlour_grid::sim::{Cells, Sim};
use parlour_grid::{BoardView, MoveError, Notation, Point, PositionError, Record, Symmetry};
use parlour_limits::{Resources, Solve};

use super::scale::Scale;
use super::{Format, Lesson, training};
use crate::entry::Start;
use crate::{Error, Options};

/// A game that sessions on any thread can hold. Every such [`Game`] is one.
pub trait Shareable: Game + Debug + Sync + 'static {}

impl<G: Game + Debug + Sync + 'static> Shareable for G {}

pub(super) type AnyPlayer<G> = Box<dyn Player<G> + Send + Sync>;
pub(super) type AnySolver<G> = Box<dyn Solve<G, Move = <G as Game>::Move> + Send>;
pub(super) type Maker<T> = Arc<dyn Fn(Resources) -> T + Send + Sync>;
/// Gives a player an opening book, and the seed that chooses from it.
pub(super) type AddBook<G> = Arc<dyn Fn(AnyPlayer<G>, u64) -> AnyPlayer<G> + Send + Sync>;
pub(super) type ReadRecord<G> = fn(&G, &str) -> Result<Record<G>, PositionError>;
pub(super) type MakeGame<G> = Arc<dyn Fn(&Options) -> Result<G, Error> + Send + Sync>;

/// Makes a contestant of a running program, given its time for each move.
pub type Client<G> = fn(Program, Duration) -> Result<Box<dyn Contestant<G>>, Forfeit>;

/// The kind of an entry from [`Entry::board`](crate::Entry::board) or
/// [`Entry::text`](crate::Entry::text).
#[derive(Clone)]
pub struct TwoSided<G: Game> {
    pub(super) start: MakeGame<G>,
    pub(super) fallback: Option<Start>,
    pub(super) options_of: Option<fn(&G) -> Options>,
    pub(super) words: Words<G>,
    pub(super) look: Look<G>,
    pub(super) parse_opening: ReadRecord<G>,
    pub(super) forbids_points: fn(&G) -> bool,
    pub(super) players: Vec<Contender<G>>,
    pub(super) add_book: Option<AddBook<G>>,
    /// Lists the moves that a careless player might make.
    pub(super) slips: fn(&G, &mut G::Moves),
    pub(super) client: Option<Client<G>>,
    pub(super) solver: Maker<AnySolver<G>>,
    /// How long the solver may take when it is given no limit.
    pub(super) patience: Option<Duration>,
    pub(super) has_scores: bool,
    pub(super) scale: Scale,
    pub(super) solved: fn(&G, i32) -> Score,
    pub(super) formats: Vec<Format<G>>,
}

/// One of a game's computer players.
#[derive(Clone)]
pub(super) struct Contender<G> {
    pub(super) name: &'static str,
    pub(super) make: Maker<AnyPlayer<G>>,
    /// What its estimates measure, unless that is the game's own unit. It is asked once.
    pub(super) unit: OnceLock<Option<Unit>>,
}

impl<G: Game> TwoSided<G> {
    pub(super) fn player(&self, name: &str) -> Option<&Contender<G>> {
        self.players.iter().find(|player| player.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn grid(&self) -> Option<&Grid<G>> {
        if let Look::Grid(grid) = &self.look { Some(grid) } else { None }
    }
}

impl<G: Game> Debug for TwoSided<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TwoSided").finish_non_exhaustive()
    }
}

/// Moves and positions as text.
#[derive(Clone)]
pub(super) struct Words<G: Game> {
    pub(super) move_text: fn(&G, G::Move) -> String,
    pub(super) parse_move: fn(&G, &str) -> Result<G::Move, MoveError>,
    pub(super) parse_record: ReadRecord<G>,
    pub(super) position_text: fn(&G) -> String,
}

impl<G: Game> Words<G> {
    pub(super) fn of_notation() -> Self
    where
        G: Notation,
    {
        Self {
            move_text: G::move_text,
            parse_move: G::parse_move,
            parse_record: G::parse_record,
            position_text: G::position_text,
        }
    }

    /// A position is then known only by the moves that lead to it.
    pub(super) fn of_display() -> Self
    where
        G: Display + Game<Move: Display>,
    {
        Self {
            move_text: |_, mv| mv.to_string(),
            parse_move: |game, text| {
                let is_meant = |mv: &G::Move| mv.to_string().eq_ignore_ascii_case(text.trim());
                let refusal = if game.status().is_over() {
                    IllegalMove::GameOver
                } else {
                    IllegalMove::NotLegal
                };
                Ok(game.legal_moves().into_iter().find(is_meant).ok_or(refusal)?)
            },
            parse_record: |start, text| {
                // Commas set the moves apart in a game whose moves have spaces in them.
                let play =
                    |moves: Vec<&str>| Self::of_display().extend(Record::new(start.clone()), moves);
                let listed = text.split(',').filter(|text| !text.trim().is_empty());
                play(listed.collect()).or_else(|error| match text.contains(',') {
                    true => play(text.split_whitespace().collect()).map_err(|_| error),
                    false => play(text.split_whitespace().collect()),
                })
            },
            position_text: |game| game.to_string().trim_end().replace('\n', " / "),
        }
    }

    /// `record` with these moves added. It may go on past a draw.
    pub(super) fn extend(
        &self,
        mut record: Record<G>,
        moves: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Record<G>, PositionError> {
        let mut game = record.end().clone();
        game.waive_draw_rules();
        for text in moves {
            let (ply, text) = (record.moves().len() + 1, text.as_ref());
            let mv = (self.parse_move)(&game, text)
                .map_err(|why| PositionError::in_move(ply, text, why))?;
            record.push(mv).map_err(|why| PositionError::in_move(ply, text, why))?;
            game.play_unchecked(mv);
        }
        Ok(record)
    }

    /// The text of each of `moves`, played from `game`, as far as they are legal.
    pub(super) fn line(&self, game: &G, moves: &[G::Move]) -> Vec<String> {
        let mut game = game.clone();
        let write = |&mv: &G::Move| {
            game.check(mv).ok()?;
            let text = (self.move_text)(&game, mv);
            game.play_unchecked(mv);
            Some(text)
        };
        moves.iter().map_while(write).collect()
    }
}

#[derive(Clone)]
pub(super) enum Look<G: Game> {
    Grid(Grid<G>),
    Text(fn(&G) -> String),
}

/// A game as pieces on a grid.
#[derive(Clone)]
pub(super) struct Grid<G: Game> {
    pub(super) view: fn(&G) -> BoardView,
    pub(super) path: fn(&G, G::Move) -> Vec<Point>,
    pub(super) refusal: fn(&G, &[Point]) -> IllegalMove,
    pub(super) set_up: fn(&Sim, &G, &Cells) -> Result<G, Error>,
    pub(super) encoding: fn(&G) -> Encoding,
    pub(super) encode: fn(&Encoding, &Example<G>, Symmetry, &mut Lesson),
}

impl<G: Notation> Grid<G> {
    pub(super) fn new() -> Self {
        let set_up =
            |sim: &Sim, like: &G, cells: &Cells| sim.set_up(like, cells).map_err(Error::bad_record);
        Self {
            view: BoardView::new,
            path: G::path,
            refusal: G::refusal,
            set_up,
            encoding: Encoding::new,
            encode: training::encode,
        }
    }
}
