//! The entry of a two-player game.

use std::fmt::Display;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parlour_grid::search::{
    self, AlphaBeta, Book, Booked, Evaluate, Game, Mcts, Minimax, Player, PositionKey, Random,
    Score, Tactics, Unit,
};
use parlour_grid::{Notation, PositionError, Record};
use parlour_limits::{Equip, Solve};

use super::kit::{Client, Contender, Grid, Look, Shareable, TwoSided, Words};
use super::scale::Scale;
use super::table::Table;
use super::{Format, sim};
use crate::player::ENGINE;
use crate::{Entry, EntryBuilder, Error, Family, GameOption, Options, Protocol, Setup};

/// Most games are far too large for the generic solver, so it gives up after this.
const GENERIC_PATIENCE: Duration = Duration::from_secs(10);

impl Entry {
    /// A two-player game on a grid, which begins at the position that `start` gives.
    ///
    /// It gets four computer players, a solver, saves, the arena and the window. Its engine is Monte
    /// Carlo tree search until the builder is given a better one.
    pub fn board<G: Shareable + Notation>(
        name: &'static str,
        start: impl Fn() -> G + Send + Sync + 'static,
    ) -> EntryBuilder<TwoSided<G>> {
        let mut builder = two_sided(name, start, Words::of_notation(), Look::Grid(Grid::new()));
        builder.about.files.push(sim::kind());
        builder
    }

    /// A two-player game with no grid. It gets all that a [`board`](Self::board) does, and is shown
    /// as its `Display` text with a list of moves.
    pub fn text<G: Shareable + Display + Game<Move: Display>>(
        name: &'static str,
        start: impl Fn() -> G + Send + Sync + 'static,
    ) -> EntryBuilder<TwoSided<G>> {
        two_sided(name, start, Words::of_display(), Look::Text(G::to_string))
    }
}

fn two_sided<G: Shareable>(
    name: &'static str,
    start: impl Fn() -> G + Send + Sync + 'static,
    words: Words<G>,
    look: Look<G>,
) -> EntryBuilder<TwoSided<G>> {
    let kind = TwoSided {
        start: Arc::new(move |_| Ok(start())),
        fallback: None,
        options_of: None,
        parse_opening: words.parse_record,
        words,
        look,
        forbids_points: |_| false,
        players: Vec::new(),
        slips: G::list_moves,
        add_book: None,
        client: None,
        solver: Arc::new(|given| Box::new(search::Solver::new().with_resources(given))),
        patience: Some(GENERIC_PATIENCE),
        has_scores: false,
        scale: Scale { unit: Unit::Points, decisive: 500 },
        solved: |_, score| Score::Solved(score),
        formats: Vec::new(),
    };
    EntryBuilder::new(name, Family::Board, kind)
        .with_player("random", Random::new)
        .with_player("minimax", Minimax::blind)
        .with_player("mcts", Mcts::new)
        .with_engine(Mcts::new)
}

impl<G: Shareable> EntryBuilder<TwoSided<G>> {
    /// Declares the game's options, and how to make its usual start from a value for each.
    pub fn with_options(
        mut self,
        options: impl IntoIterator<Item = GameOption>,
        start: impl Fn(&Options) -> Result<G, Error> + Send + Sync + 'static,
    ) -> Self {
        (self.about.options, self.kind.start) = (options.into_iter().collect(), Arc::new(start));
        self
    }

    /// Says how to read the options off a position. A game needs this if a position or a file can
    /// bring options of its own, such as its size.
    pub fn with_options_of(mut self, options_of: fn(&G) -> Options) -> Self {
        self.kind.options_of = Some(options_of);
        self
    }

    /// Adds a computer player, or replaces the one with this name.
    pub fn with_player<P: Player<G> + Equip + Send + Sync + 'static>(
        mut self,
        name: &'static str,
        new: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        let player = Contender {
            name,
            make: Arc::new(move |given| Box::new(new().with_resources(given))),
            unit: OnceLock::new(),
        };
        match self.kind.players.iter_mut().find(|old| old.name == name) {
            Some(old) => *old = player,
            None => self.kind.players.push(player),
        }
        self
    }

    /// Sets the strongest player, which is also the one that gives hints.
    pub fn with_engine<P: Player<G> + Equip + Send + Sync + 'static>(
        self,
        new: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        self.with_player(ENGINE, new)
    }

    /// Gives the engine an opening book at its strongest level. A series plays without it, unless a
    /// player asks for it.
    pub fn with_book(mut self, book: impl Fn() -> Book + Send + Sync + 'static) -> Self
    where
        G: PositionKey,
    {
        let book = Arc::new(book);
        self.kind.add_book = Some(Arc::new(move |player, seed| {
            // On a web page a player is also seated outside the worker, where nothing can be fetched.
            let book = Arc::clone(&book);
            Box::new(Booked::lazily(player, move || book()).with_seed(seed))
        }));
        self
    }

    /// Uses the game's own evaluation: `minimax` becomes exact alpha-beta search, and the engine
    /// its selective form.
    pub fn with_alpha_beta(mut self) -> Self
    where
        G: Evaluate + PositionKey + Tactics,
    {
        self.kind.scale = Scale { unit: G::UNIT, decisive: G::DECISIVE };
        self.kind.solved = G::solved;
        self.kind.slips = |game, moves| game.plausible_moves(1, moves);
        self.with_player("minimax", AlphaBeta::new).with_engine(AlphaBeta::selective)
    }

    /// Sets the exact solver, in place of the generic one.
    pub fn with_solver<S: Solve<G, Move = G::Move> + Equip + Send + 'static>(
        mut self,
        new: impl Fn() -> S + Send + Sync + 'static,
    ) -> Self {
        self.kind.solver = Arc::new(move |given| Box::new(new().with_resources(given)));
        self.kind.patience = None;
        self
    }

    /// Says that the solver gives scores, so that it can score every move. The turn must then pass
    /// with every move, even the last.
    pub fn with_scores(mut self) -> Self {
        self.kind.has_scores = true;
        self
    }

    /// Adds a kind of file.
    pub fn with_format(mut self, format: Format<G>) -> Self {
        self.kind.formats.push(format);
        self
    }

    /// Reads the lines of `arena --openings` with `parse`, which may know a notation that
    /// tournaments use. It is given the usual start.
    pub fn with_openings(
        mut self,
        parse: fn(&G, &str) -> Result<Record<G>, PositionError>,
    ) -> Self {
        self.kind.parse_opening = parse;
        self
    }

    /// Declares the protocol by which other programs play, and how to seat one of them.
    pub fn with_protocol(mut self, protocol: Protocol, client: Client<G>) -> Self {
        (self.about.protocol, self.kind.client) = (Some(protocol), Some(client));
        self
    }

    /// Says in which positions the rules may forbid empty points, so that `moves` lists those.
    pub fn with_forbidden_points(mut self, applies: fn(&G) -> bool) -> Self {
        self.kind.forbids_points = applies;
        self
    }

    /// Hands a setup that this game's type refuses to `other`, such as a slower type that holds a
    /// larger board.
    pub fn with_fallback(mut self, other: impl Into<Entry>) -> Self {
        self.kind.fallback = Some(other.into().start);
        self
    }
}

impl<G: Shareable> From<EntryBuilder<TwoSided<G>>> for Entry {
    fn from(EntryBuilder { mut about, kind }: EntryBuilder<TwoSided<G>>) -> Self {
        let kit = Arc::new(kind);
        about.players = kit.players.iter().map(|player| player.name).collect();
        about.files.splice(1..1, kit.formats.iter().map(|format| format.kind(&kit)));
        let start = move |entry: &Entry, setup: &Setup| match (
            Table::start(entry, &kit, setup),
            &kit.fallback,
        ) {
            (Err(_), Some(fallback)) => fallback(entry, setup),
            (table, _) => Ok(Box::new(table?) as _),
        };
        Self { about: Arc::new(about), start: Arc::new(start) }
    }
}
