use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::OnceLock;

use parlour_limits::Meter;
use parlour_search::cpu::Avx2;
use parlour_search::toolkit::Team;
use parlour_search::with_cpu;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::game::LONGEST_GAME;
use crate::{Choice, Dice, Equip, Imagine, Limits, Player, Resources, SearchError, Turn};

/// The games played out when the limits give neither nodes nor time.
const USUAL_PLAYOUTS: u64 = 10_000;
/// How much an untested move is favoured, as a share of the range of scores.
const EXPLORATION: f32 = 0.5;
const BATCH: u64 = 32;
const BATCHES_BETWEEN_REPORTS: u64 = 256;

/// Information-set Monte Carlo tree search, for any number of seats.
///
/// It imagines a state, plays it out, and credits each choice to the knowledge on which it was made.
/// A node is one game played out. It ignores a depth limit, and with no other plays 10,000 games.
///
/// ```
#[doc = include_str!("doc/bluff.txt")]
/// use parlour_chance::{Choice, IsMcts, Limits};
///
/// let mut game = Bluff::default();
/// game.advance(&mut Dice::for_deal(1, 0));
/// let choice = Choice::of(&mut IsMcts::new(), &game, &Limits::nodes(500))?;
/// assert_eq!((game.play(choice.best()), choice.nodes()), (Ok(()), 500));
/// # Ok::<(), parlour_chance::SearchError>(())
/// ```
#[derive(Clone, Debug)]
pub struct IsMcts {
    dice: Dice,
    mebibytes: usize,
    threads: usize,
}

impl IsMcts {
    /// The player with seed 0, one thread and 64 MiB.
    pub fn new() -> Self {
        Self { dice: Dice::new(0), mebibytes: Resources::new().memory(), threads: 1 }
    }

    /// Sets the seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { dice: Dice::new(seed), ..self }
    }

    /// Sets the number of threads, from 1 to 256. Each grows a tree of its own, and their figures
    /// for the first move are added up at the end.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Resources::MAX_THREADS), ..self }
    }

    /// Sets the most memory to take. Once it is full, the search goes on and its tree stops growing.
    #[must_use]
    pub fn with_memory(self, mebibytes: usize) -> Self {
        Self { mebibytes, ..self }
    }
}

impl Default for IsMcts {
    fn default() -> Self {
        Self::new()
    }
}

impl Equip for IsMcts {
    fn with_resources(self, resources: Resources) -> Self {
        self.with_seed(resources.seed())
            .with_memory(resources.memory())
            .with_threads(resources.threads())
    }
}

impl<G: Imagine> Player<G> for IsMcts {
    fn choose_with_progress(
        &mut self,
        knowledge: &G::Knowledge,
        moves: &[G::Move],
        limits: &Limits,
        progress: &mut dyn FnMut(&Choice<G::Move>),
    ) -> Result<Choice<G::Move>, SearchError> {
        match moves {
            [] => return Err(SearchError::GameOver),
            [only] => return Ok(Choice::new(*only)),
            _ => {}
        }
        let meter = match (limits.max_nodes(), limits.max_time()) {
            (None, None) => limits.clone().with_nodes(USUAL_PLAYOUTS).start(),
            _ => limits.start(),
        };
        let (threads, mebibytes) = (self.threads, self.mebibytes.div_ceil(self.threads));
        // Each thread has a set share of the nodes, so that a node limit gives one result.
        let share = |thread: usize| {
            let nodes = meter.limits().max_nodes().unwrap_or(u64::MAX);
            nodes / threads as u64 + u64::from((thread as u64) < nodes % threads as u64)
        };
        let seeds = if threads > 1 { self.dice.below(1 << 31) as u64 } else { 0 };
        let roots: Vec<_> = (1..threads).map(|_| OnceLock::new()).collect();
        let helper = |thread: usize| {
            let (meter, root, nodes) = (&meter, &roots[thread - 1], share(thread));
            move || {
                let (mut search, mut dice) =
                    (Search::<G>::new(moves, mebibytes), Dice::for_deal(seeds, thread as u64));
                search.run(knowledge, &mut dice, nodes, meter, &mut |_| {});
                search.edges.truncate(moves.len());
                let _ = root.set(search.edges);
            }
        };
        let mut search = Search::<G>::new(moves, mebibytes);
        Team::new(threads)
            .work(helper, || search.run(knowledge, &mut self.dice, share(0), &meter, progress));
        for root in roots.into_iter().filter_map(OnceLock::into_inner) {
            for (edge, other) in search.edges.iter_mut().zip(root) {
                edge.visits = edge.visits.saturating_add(other.visits);
                edge.total += other.total;
            }
        }
        Ok(search.choice().with_cost(&meter))
    }
}

struct Edge<M> {
    mv: M,
    visits: u32,
    total: f64,
}

impl<M> Edge<M> {
    fn new(mv: M) -> Self {
        Self { mv, visits: 0, total: 0.0 }
    }

    fn mean(&self) -> f64 {
        self.total / f64::from(self.visits.max(1))
    }
}

struct Search<G: Imagine> {
    /// The edges of each knowledge, by its hash. Most are met only once, and so have none yet.
    nodes: FxHashMap<u64, Range<u32>>,
    /// The root's come first.
    edges: Vec<Edge<G::Move>>,
    root_moves: usize,
    bytes: usize,
    /// The seat and the edge of each choice in this game.
    path: Vec<(usize, usize)>,
    lowest: f64,
    highest: f64,
}

impl<G: Imagine> Search<G> {
    fn new(moves: &[G::Move], mebibytes: usize) -> Self {
        Self {
            nodes: FxHashMap::default(),
            edges: moves.iter().copied().map(Edge::new).collect(),
            root_moves: moves.len(),
            bytes: mebibytes.min(4095) << 20,
            path: Vec::new(),
            lowest: f64::INFINITY,
            highest: f64::NEG_INFINITY,
        }
    }

    /// Plays out `nodes` games, unless `meter` stops it sooner.
    fn run(
        &mut self,
        knowledge: &G::Knowledge,
        dice: &mut Dice,
        mut nodes: u64,
        meter: &Meter,
        progress: &mut dyn FnMut(&Choice<G::Move>),
    ) {
        for batches in 1.. {
            let batch = nodes.min(BATCH);
            let (tree, dice) = (&mut *self, &mut *dice);
            with_cpu!(Avx2::detect(), |_cpu| for _ in 0..batch {
                tree.play_out(G::imagine(knowledge, dice), dice);
            });
            nodes -= batch;
            if meter.spend(batch).is_err() || nodes == 0 {
                return;
            } else if batches % BATCHES_BETWEEN_REPORTS == 0 {
                progress(&self.choice().with_cost(meter));
            }
        }
    }

    #[inline(always)]
    fn play_out(&mut self, mut game: G, dice: &mut Dice) {
        self.path.clear();
        let mut is_in_tree = true;
        for _ in 0..LONGEST_GAME {
            let Some(seat) = game.advance(dice) else { break };
            let edges = if is_in_tree { self.edges_of(&game, seat) } else { None };
            is_in_tree = edges.is_some();
            let mv = match edges {
                Some(edges) => self.select(seat, edges),
                None => game.plausible_move(dice),
            };
            game.play_unchecked(mv);
        }
        let is_over = game.turn() == Turn::Over;
        for &(seat, edge) in &self.path {
            let score = if is_over { game.score(seat) } else { 0.0 };
            (self.lowest, self.highest) = (self.lowest.min(score), self.highest.max(score));
            self.edges[edge].total += score;
        }
    }

    fn edges_of(&mut self, game: &G, seat: usize) -> Option<Range<usize>> {
        if self.path.is_empty() {
            return Some(0..self.root_moves);
        }
        // A table that grows holds its old and its new storage at once.
        let has_room = 64 * self.nodes.len() + 3 * size_of_val(&*self.edges) < self.bytes;
        let key = FxBuildHasher.hash_one((seat, game.knowledge(seat)));
        let Some(node) = self.nodes.get_mut(&key) else {
            if has_room {
                self.nodes.insert(key, 0..0);
            }
            return None;
        };
        if node.end == 0 && has_room {
            let start = self.edges.len() as u32;
            self.edges.extend(game.legal_moves().map(Edge::new));
            *node = start..self.edges.len() as u32;
        }
        let edges = node.start as usize..node.end as usize;
        // Two kinds of knowledge may share a hash, and must not share illegal moves.
        let moves = self.edges[edges.clone()].iter().map(|edge| edge.mv);
        moves.eq(game.legal_moves()).then_some(edges)
    }

    fn select(&mut self, seat: usize, range: Range<usize>) -> G::Move {
        let edges = &mut self.edges[range.clone()];
        let index = edges.iter().position(|edge| edge.visits == 0).unwrap_or_else(|| {
            let visits: f32 = edges.iter().map(|edge| edge.visits as f32).sum();
            let spread = (self.highest - self.lowest).max(1e-9) as f32;
            let reach = EXPLORATION * spread * visits.ln().sqrt();
            let promise =
                |edge: &Edge<_>| edge.mean() + f64::from(reach / (edge.visits as f32).sqrt());
            let best = edges.iter().map(promise).enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
            best.map_or(0, |(index, _)| index)
        });
        // Counted now, so that a game which comes back here tries something else.
        edges[index].visits = edges[index].visits.saturating_add(1);
        self.path.push((seat, range.start + index));
        edges[index].mv
    }

    fn choice(&self) -> Choice<G::Move> {
        let best = self.edges[..self.root_moves]
            .iter()
            .max_by(|a, b| a.visits.cmp(&b.visits).then(a.mean().total_cmp(&b.mean())))
            .unwrap_or(&self.edges[0]);
        let choice = Choice::new(best.mv);
        if best.visits == 0 { choice } else { choice.with_score(best.mean()) }
    }
}
