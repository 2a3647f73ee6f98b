//! From the description of a player to the player.

use std::process::Command;

use parlour_grid::Computer;
use parlour_grid::arena::{Contestant, Forfeit, Program};
use parlour_grid::search::{Choice, Game, Player, Score, SearchError};
use parlour_limits::{Cancel, Limits};
use parlour_text::excerpt;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::kit::{AnyPlayer, Shareable, TwoSided};
use super::scale::Scale;
use crate::player::{ENGINE, Who};
use crate::{Advice, Entry, Error, Level, PlayerSpec, Resources};

/// Refuses a player that the game does not have, and a program whose protocol is not the game's.
pub(super) fn check(game: &Entry, spec: &PlayerSpec) -> Result<(), Error> {
    let own = game.protocol().map(|protocol| protocol.name);
    let is_known = match &spec.who {
        Who::Human => true,
        Who::Computer(name) => game.players().iter().any(|known| known.eq_ignore_ascii_case(name)),
        Who::Program { protocol, .. } => own == Some(protocol),
    };
    let program = own.map(|name| format!(" or {name}:COMMAND")).unwrap_or_default();
    let expected = format!("human, {}{program} in {}", game.players().join(", "), game.name());
    if is_known {
        Ok(())
    } else {
        Err(Error::BadPlayer { text: excerpt(&spec.to_string()), expected })
    }
}

impl<G: Shareable> TwoSided<G> {
    /// The name of the player that does the work of `spec`.
    fn worker<'a>(&self, spec: &'a PlayerSpec) -> Option<&'a str> {
        // An engine's tactics see far past any depth limit, which no beginner does.
        spec.name()
            .map(|name| if name == ENGINE && spec.level().get() <= 2 { "minimax" } else { name })
    }

    /// What the scores of the player that `spec` describes mean.
    pub(super) fn scale_of(&self, spec: &PlayerSpec) -> Scale {
        let player = self.worker(spec).and_then(|name| self.player(name));
        let unit =
            player.and_then(|it| *it.unit.get_or_init(|| (it.make)(Resources::new()).unit()));
        Scale { unit: unit.unwrap_or(self.scale.unit), ..self.scale }
    }

    /// The player that `spec` describes, unless it is a person or another program.
    pub(super) fn make_player(
        &self,
        spec: &PlayerSpec,
        resources: Resources,
    ) -> Option<AnyPlayer<G>> {
        let make = &self.player(self.worker(spec)?)?.make;
        let Some(handicap) = Handicap::of(spec.level()) else {
            let uses_book = spec.name() == Some(ENGINE) && spec.book.unwrap_or(true);
            return Some(match self.add_book.as_ref().filter(|_| uses_book) {
                Some(add_book) => add_book(make(resources), resources.seed()),
                None => make(resources),
            });
        };
        // A short search has no use for threads or a large table.
        let player = make(resources.with_threads(1).with_memory(resources.memory().min(4)));
        let rng = Pcg64Mcg::seed_from_u64(!resources.seed());
        Some(Box::new(Handicapped { player, handicap, slips: self.slips, rng }))
    }

    /// One side of one game, starting its program if it has one.
    pub(super) fn contestant(
        &self,
        spec: &PlayerSpec,
        resources: Resources,
        cancel: &Cancel,
    ) -> Result<Box<dyn Contestant<G>>, Forfeit> {
        if let (Who::Program { program, arguments, .. }, Some(client)) = (&spec.who, self.client) {
            let program =
                Program::start(Command::new(program).args(arguments))?.with_cancel(cancel.clone());
            return client(program, spec.limits().max_time().unwrap_or(PlayerSpec::USUAL_TIME));
        }
        let spec = spec.clone().with_book(spec.book.unwrap_or(false));
        let player = self.make_player(&spec, resources).ok_or(Forfeit::Resigned)?;
        Ok(Box::new(Computer::new(player, spec.limits()).with_cancel(cancel.clone())))
    }

    pub(super) fn advice(&self, game: &G, choice: &Choice<G::Move>) -> Advice {
        let mut advice = Advice::new((self.words.move_text)(game, choice.best()));
        advice.line.extend(self.words.line(game, choice.pv()).into_iter().skip(1));
        let (depth, nodes, elapsed) = (choice.depth(), choice.nodes(), choice.elapsed());
        Advice { score: Some(choice.score()), depth, nodes, elapsed, ..advice }
    }
}

/// What holds a level below the strongest back.
#[derive(Clone, Copy)]
struct Handicap {
    depth: u32,
    nodes: u64,
    /// The chance of playing any plausible move in place of the best.
    slips: f64,
}

impl Handicap {
    fn of(level: Level) -> Option<Self> {
        let (depth, nodes, slips) = match level.get() {
            1 => (1, 1_000, 0.55),
            2 => (2, 4_000, 0.25),
            3 => (4, 12_000, 0.06),
            4 => (8, 40_000, 0.0),
            _ => return None,
        };
        Some(Self { depth, nodes, slips })
    }
}

struct Handicapped<G: Game> {
    player: AnyPlayer<G>,
    handicap: Handicap,
    slips: fn(&G, &mut G::Moves),
    rng: Pcg64Mcg,
}

impl<G: Game> Player<G> for Handicapped<G> {
    fn choose_with_progress(
        &mut self,
        game: &G,
        limits: &Limits,
        progress: &mut dyn FnMut(&Choice<G::Move>),
    ) -> Result<Choice<G::Move>, SearchError> {
        let Handicap { depth, nodes, slips } = self.handicap;
        let limits = limits.within(&Limits::depth(depth).with_nodes(nodes));
        let choice = self.player.choose_with_progress(game, &limits, progress)?;
        if choice.score() == Score::WinIn(1) || !self.rng.random_bool(slips) {
            return Ok(choice);
        }
        let mut moves = G::Moves::default();
        (self.slips)(game, &mut moves);
        let slip = moves.choose(&mut self.rng).filter(|&&mv| mv != choice.best());
        Ok(slip.map_or(choice, |&mv| Choice::new(mv, Score::Estimate(0))))
    }

    fn observe(&mut self, moves: &[G::Move]) {
        self.player.observe(moves);
    }

    fn reset(&mut self) {
        self.player.reset();
    }

    fn limit_memory(&mut self, mebibytes: Option<usize>) {
        self.player.limit_memory(mebibytes);
    }
}
