use parlour_search::{Game, IllegalMove, Outcome, Side};

use crate::{MoveError, Notation, PositionError};

/// A game as files keep it: a start, the moves from it, and who played. Its moves are always legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<G: Game> {
    start: G,
    moves: Vec<G::Move>,
    end: G,
    names: [Option<String>; 2],
    result: Option<Outcome>,
    tags: Vec<(String, String)>,
}

impl<G: Game> Record<G> {
    /// A record with no moves yet.
    pub fn new(start: G) -> Self {
        let end = start.clone();
        Self { start, moves: Vec::new(), end, names: [None, None], result: None, tags: Vec::new() }
    }

    /// The position before the first move.
    pub fn start(&self) -> &G {
        &self.start
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// The position after the last move.
    pub fn end(&self) -> &G {
        &self.end
    }

    /// Each move with the position in which it was played.
    pub fn steps(&self) -> impl Iterator<Item = (G, G::Move)> {
        let mut game = self.start.clone();
        self.moves.iter().map(move |&mv| {
            let before = game.clone();
            game.play_unchecked(mv);
            (before, mv)
        })
    }

    /// Adds a move if it is legal, and otherwise changes nothing.
    ///
    /// People play on past a draw by repetition, so a move after one
    /// [waives the draw rules](Game::waive_draw_rules) for the whole record.
    pub fn push(&mut self, mv: G::Move) -> Result<(), IllegalMove> {
        self.push_with(|game| game.check(mv).map(|()| mv))
    }

    /// Reads a move and [pushes](Self::push) it.
    pub fn push_text(&mut self, text: &str) -> Result<(), MoveError>
    where
        G: Notation,
    {
        self.push_with(|game| game.parse_move(text))
    }

    /// This record with these moves read and [pushed](Self::push); an error says which was wrong.
    pub fn with_moves(
        mut self,
        moves: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, PositionError>
    where
        G: Notation,
    {
        for text in moves {
            let (ply, text) = (self.moves.len() + 1, text.as_ref());
            self.push_text(text).map_err(|cause| PositionError::in_move(ply, text, cause))?;
        }
        Ok(self)
    }

    fn push_with<E>(&mut self, legal_move: impl Fn(&G) -> Result<G::Move, E>) -> Result<(), E> {
        let mv = if self.end.status().outcome() == Some(Outcome::Draw) {
            let mut start = self.start.clone();
            start.waive_draw_rules();
            let end = replay(&start, &self.moves);
            let mv = legal_move(&end)?;
            (self.start, self.end) = (start, end);
            mv
        } else {
            legal_move(&self.end)?
        };
        self.end.play_unchecked(mv);
        self.moves.push(mv);
        self.result = None;
        Ok(())
    }

    /// Removes the last move.
    pub fn pop(&mut self) -> Option<G::Move> {
        let mv = self.moves.pop()?;
        self.end = replay(&self.start, &self.moves);
        self.result = None;
        Some(mv)
    }

    pub(crate) fn take_moves(&mut self) -> Vec<G::Move> {
        self.end = self.start.clone();
        self.result = None;
        std::mem::take(&mut self.moves)
    }

    /// Who played `side`, if that is known.
    pub fn name(&self, side: Side) -> Option<&str> {
        self.names[side.index()].as_deref()
    }

    /// Says who played `side`.
    pub fn set_name(&mut self, side: Side, name: impl Into<String>) {
        self.names[side.index()] = Some(name.into());
    }

    /// The result that was declared, or else the one on the board.
    pub fn result(&self) -> Option<Outcome> {
        self.result.or(self.end.status().outcome())
    }

    /// The result that was declared, unless the board shows the same.
    pub fn declared_result(&self) -> Option<Outcome> {
        self.result.filter(|&result| Some(result) != self.end.status().outcome())
    }

    /// Declares the result, as after a resignation. Adding or removing a move withdraws it.
    pub fn set_result(&mut self, result: Outcome) {
        self.result = Some(result);
    }

    /// Other facts about the game, such as `Event` and `Date`, in the order they were set.
    ///
    /// A file's names, result and start are not among them: they have methods of their own.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value last given to the tag `name`, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let mut latest_first = self.tags.iter().rev();
        latest_first
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// Adds a tag. Real files repeat tags, so an earlier one of that name stays.
    pub fn add_tag(&mut self, name: impl Into<String>, value: impl Into<String>) {
        self.tags.push((name.into(), value.into()));
    }
}

pub(crate) fn replay<G: Game>(start: &G, moves: &[G::Move]) -> G {
    let mut game = start.clone();
    for &mv in moves {
        game.play_unchecked(mv);
    }
    game
}
