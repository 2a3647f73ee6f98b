use std::path::PathBuf;

use parlour_grid::arena::{Arena, Forfeit, Played, Standing};
use parlour_grid::search::{Outcome, Side};
use parlour_grid::{Point, PositionError, Record};
use parlour_limits::Cancel;
use parlour_text::excerpt;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::listed::Listed;
use super::players;
use super::session::Table;
use crate::files::Writer;
use crate::{Entry, Error, PlayerSpec, Resources};

/// Paired games between two players: each opening is played twice, with the sides swapped.
#[derive(Clone, Debug)]
pub struct Series {
    players: [PlayerSpec; 2],
    games: u32,
    openings: Vec<String>,
    resources: Resources,
    cancel: Cancel,
    save_to: Option<PathBuf>,
}

impl Series {
    /// `games` games between two computers, from short random openings.
    pub fn new(challenger: PlayerSpec, opponent: PlayerSpec, games: u32) -> Self {
        Self {
            players: [challenger, opponent],
            games,
            openings: Vec::new(),
            resources: Resources::new(),
            cancel: Cancel::new(),
            save_to: None,
        }
    }

    /// Uses these positions, in order and then round again, as the openings.
    #[must_use]
    pub fn with_openings(self, openings: Vec<String>) -> Self {
        Self { openings, ..self }
    }

    /// Sets the seed, each player's memory, and as threads the number of games played at once.
    #[must_use]
    pub fn with_resources(self, resources: Resources) -> Self {
        Self { resources, ..self }
    }

    /// Ends the series early when `cancel` is cancelled. Games under way are not counted.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Saves the games: all in `path` if it has an extension, or else as `1.json`, `2.json` and so
    /// on in that folder.
    #[must_use]
    pub fn with_saving(self, path: impl Into<PathBuf>) -> Self {
        Self { save_to: Some(path.into()), ..self }
    }

    pub(super) fn play<G: Listed>(
        &self,
        game: &'static Entry,
        start: &Record<G>,
        finished: &mut dyn FnMut(&Finished),
    ) -> Result<Standing, Error> {
        for player in &self.players {
            if player.is_human() {
                return Err(Error::BadPlayer { text: player.to_string(), expected: "a computer" });
            }
            players::check::<G>(game, player)?;
        }
        let arena = Arena::new(start.end().clone())
            .with_openings(self.openings(start)?)
            .with_games(self.games)
            .with_threads(self.resources.threads())
            .with_seed(self.resources.seed())
            .with_cancel(self.cancel.clone());
        let [challenger, opponent] = self.players.each_ref().map(|player| {
            move |seed| {
                players::contestant(
                    player,
                    self.resources.with_threads(1).with_seed(seed),
                    &self.cancel,
                )
            }
        });
        // A mistyped command is the caller's mistake, and no run of wins for the other side.
        for enter in [&challenger, &opponent] {
            if let Err(error @ Forfeit::CannotStart(_)) = enter(0) {
                return Err(Error::invalid(error));
            }
        }
        let mut archive = Archive::new(self, game, start)?;
        let mut failure = None;
        let standing = arena.run(challenger, opponent, |played| {
            if let Err(error) = archive.add(played.number(), &self.table(game, played)) {
                failure.get_or_insert(error);
                self.cancel.cancel();
            }
            finished(&Finished {
                number: played.number(),
                challenger: played.challenger(),
                outcome: played.record().result().unwrap_or(Outcome::Draw),
                plies: played.record().moves().len(),
                forfeit: played.forfeit().map(Forfeit::to_string),
            });
        });
        failure.map_or_else(|| archive.finish(), Err)?;
        Ok(standing)
    }

    fn openings<G: Listed>(&self, start: &Record<G>) -> Result<Vec<Record<G>>, Error> {
        if self.openings.is_empty() {
            let mut rng = Pcg64Mcg::seed_from_u64(self.resources.seed());
            let pairs = self.games.div_ceil(2).min(5_000);
            return Ok((0..pairs).map(|_| random_opening(start, &mut rng)).collect());
        }
        let read = |(text, number): (&String, usize)| {
            start
                .start()
                .parse_opening(text)
                .map_err(|cause| Error::invalid(BadOpening { number, text: excerpt(text), cause }))
        };
        self.openings.iter().zip(1..).map(read).collect()
    }

    fn table<G: Listed>(&self, game: &'static Entry, played: &Played<G>) -> Table<G> {
        let mut record = played.record().clone();
        record.set_name(played.challenger(), self.players[0].to_string());
        record.set_name(!played.challenger(), self.players[1].to_string());
        record.add_tag("Round", played.number().to_string());
        if let Some(forfeit) = played.forfeit() {
            record.add_tag("Termination", format!("the loser {forfeit}"));
        }
        Table::of_record(game, record)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("opening {number} (`{text}`): {cause}")]
struct BadOpening {
    number: usize,
    text: String,
    cause: PositionError,
}

/// Four random plies, or fewer where the board is so small that they would settle the game.
fn random_opening<G: Listed>(start: &Record<G>, rng: &mut Pcg64Mcg) -> Record<G> {
    let mut record = start.clone();
    for _ in 0..(start.end().size().area() / 9).min(4) {
        let Some(&mv) = opening_moves(record.end()).choose(rng) else { break };
        if record.push(mv).is_ok() && record.end().status().is_over() {
            record.pop();
        }
    }
    record
}

/// The legal moves; on a large board, only those near the middle, where the stones will meet.
fn opening_moves<G: Listed>(game: &G) -> Vec<G::Move> {
    let (size, mut moves) = (game.size(), game.legal_moves().to_vec());
    let distance = |point: &Point| {
        (point.column().abs_diff(size.width() / 2)).max(point.row().abs_diff(size.height() / 2))
    };
    moves.sort_by_cached_key(|&mv| game.path(mv).first().map(distance));
    moves.truncate(45);
    moves
}

/// Where the games of a series go.
enum Archive {
    Nowhere,
    Folder(PathBuf),
    File(PathBuf, Box<Writer>),
}

impl Archive {
    fn new<G: Listed>(
        series: &Series,
        game: &'static Entry,
        start: &Record<G>,
    ) -> Result<Self, Error> {
        let Some(path) = &series.save_to else { return Ok(Self::Nowhere) };
        let open = || {
            if path.is_dir() || path.extension().is_none() {
                std::fs::create_dir_all(path)?;
                return Ok(Self::Folder(path.clone()));
            }
            // A trial that is thrown away, so that a wrong format is refused before any play.
            let (mut trial, sample) = (Writer::new(path)?, Table::of_record(game, start.clone()));
            (0..series.games.min(2)).try_for_each(|_| trial.add(&sample))?;
            Ok(Self::File(path.clone(), Box::new(Writer::new(path)?)))
        };
        open().map_err(|error: Error| error.in_file(path))
    }

    fn add<G: Listed>(&mut self, number: u32, table: &Table<G>) -> Result<(), Error> {
        match self {
            Self::Nowhere => Ok(()),
            Self::Folder(folder) => crate::save(table, folder.join(format!("{number}.json"))),
            Self::File(path, writer) => writer.add(table).map_err(|error| error.in_file(path)),
        }
    }

    fn finish(self) -> Result<(), Error> {
        match self {
            Self::File(path, writer) => writer.finish().map_err(|error| error.in_file(&path)),
            _ => Ok(()),
        }
    }
}

/// The result of one game of a [`Series`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    number: u32,
    challenger: Side,
    outcome: Outcome,
    plies: usize,
    forfeit: Option<String>,
}

impl Finished {
    /// Its place in the series, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The side that the player named first had.
    pub fn challenger(&self) -> Side {
        self.challenger
    }

    /// How it ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Its length, the opening included.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// What the loser did to forfeit it, if it did.
    pub fn forfeit(&self) -> Option<&str> {
        self.forfeit.as_deref()
    }
}
