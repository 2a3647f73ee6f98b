mod command;

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use parlour_limits::Limits;
use parlour_text::excerpt;

use crate::Error;

/// The name of a game's strongest player.
pub(crate) const ENGINE: &str = "engine";

/// The players that every board game has.
pub(crate) const USUAL_PLAYERS: [&str; 4] = ["random", "minimax", "mcts", ENGINE];

/// How well a computer plays, from 1 (a beginner) to 5 (as well as it can).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The strongest level.
    pub const MAX: Self = Self(5);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::MAX.0).contains(&number).then_some(Self(number))
    }

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MAX.0).map(Self)
    }

    /// Its number.
    pub fn get(self) -> u8 {
        self.0
    }
}

/// Who plays a side, as text describes it: `human`, `minimax:depth=6`, `engine:time=0.2,level=3`,
/// or another program, `gtp:COMMAND`. Whether a game has that player is checked when it takes a seat.
///
/// A command is split into words at spaces, except inside quotes. Its backslashes are kept, so a
/// Windows path needs no escaping.
///
/// ```
/// let player: parlour_session::PlayerSpec = "Minimax:depth=6".parse()?;
/// assert_eq!(player.to_string(), "minimax:depth=6");
/// # Ok::<(), parlour_session::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerSpec {
    pub(crate) who: Who,
    level: Option<Level>,
    depth: Option<u32>,
    nodes: Option<u64>,
    time: Option<Duration>,
    pub(crate) book: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Who {
    #[default]
    Human,
    Computer(String),
    Program {
        protocol: String,
        program: String,
        arguments: Vec<String>,
    },
}

impl PlayerSpec {
    pub(crate) const USUAL_TIME: Duration = Duration::from_secs(1);

    /// A person.
    pub fn human() -> Self {
        Self::default()
    }

    /// One of an entry's [players](crate::Entry::players), such as `engine`. With no limit set, it
    /// thinks for up to a second a move.
    pub fn computer(name: &str) -> Self {
        Self { who: Who::Computer(name.trim().to_lowercase()), ..Self::default() }
    }

    /// Sets how well it plays.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Says whether an engine uses its game's opening book. It does by default, except in a series.
    #[must_use]
    pub fn with_book(self, is_used: bool) -> Self {
        Self { book: Some(is_used), ..self }
    }

    /// Adds the depth, nodes and time of `limits` to its own. Of two depths or two numbers of nodes
    /// the smaller is kept, but its own time stands, so that two players can be given different times.
    #[must_use]
    pub fn or_limits(self, limits: &Limits) -> Self {
        let both = self.own_limits().within(limits);
        let time = self.time.or(limits.max_time());
        Self { depth: both.max_depth(), nodes: both.max_nodes(), time, ..self }
    }

    /// Keeps the tighter of its own depth, nodes and time and those of `limits`. If neither has any,
    /// it takes those of `fallback`.
    #[must_use]
    pub fn within(self, limits: &Limits, fallback: &Limits) -> Self {
        let both = self.own_limits().within(limits);
        let kept = if both.is_unbounded() { fallback } else { &both };
        Self { depth: kept.max_depth(), nodes: kept.max_nodes(), time: kept.max_time(), ..self }
    }

    /// Whether this is a person.
    pub fn is_human(&self) -> bool {
        self.who == Who::Human
    }

    /// Its name among the entry's players, unless it is a person or another program.
    pub fn name(&self) -> Option<&str> {
        match &self.who {
            Who::Computer(name) => Some(name),
            _ => None,
        }
    }

    /// How well it plays.
    pub fn level(&self) -> Level {
        self.level.unwrap_or(Level::MAX)
    }

    /// The limits on each of its moves.
    pub fn limits(&self) -> Limits {
        let own = self.own_limits();
        if own.is_unbounded() { Limits::time(Self::USUAL_TIME) } else { own }
    }

    /// This player as a file may hold it: opening a file must never start a program.
    pub(crate) fn without_program(self) -> Self {
        match self.who {
            Who::Program { .. } => Self { who: Who::Computer(ENGINE.to_owned()), ..self },
            _ => self,
        }
    }

    fn own_limits(&self) -> Limits {
        let limits = self.time.map_or_else(Limits::none, Limits::time);
        let limits = self.depth.into_iter().fold(limits, Limits::with_depth);
        self.nodes.into_iter().fold(limits, Limits::with_nodes)
    }

    fn with_setting(mut self, setting: &str) -> Option<Self> {
        let (name, value) = setting.split_once('=')?;
        let value = value.trim();
        match name.trim().to_ascii_lowercase().as_str() {
            "level" => self.level = Some(Level::new(value.parse().ok()?)?),
            "depth" => self.depth = Some(value.parse().ok().filter(|&depth| depth > 0)?),
            "nodes" => self.nodes = Some(value.parse().ok()?),
            "time" => self.time = Some(Duration::try_from_secs_f64(value.parse().ok()?).ok()?),
            "book" if value.eq_ignore_ascii_case("on") => self.book = Some(true),
            "book" if value.eq_ignore_ascii_case("off") => self.book = Some(false),
            _ => return None,
        }
        Some(self)
    }
}

impl FromStr for PlayerSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refuse =
            |expected: &str| Error::BadPlayer { text: excerpt(text), expected: expected.into() };
        // A command is not trimmed, since its last character may be quoted or escaped space.
        let (name, rest) = text.split_once(':').unwrap_or((text, ""));
        let name = name.trim().to_lowercase();
        let is_a_word =
            name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        if name == "human" && rest.trim().is_empty() {
            return Ok(Self::human());
        } else if name.is_empty() || name == "human" || !is_a_word {
            return Err(refuse("human, or a name such as engine"));
        }
        let is_usual = USUAL_PLAYERS.contains(&&*name);
        let mut settings = rest.trim().split([',', ':']).filter(|setting| !setting.is_empty());
        match settings.try_fold(Self::computer(&name), Self::with_setting) {
            Some(computer) if is_usual || !text.trim_end().ends_with(':') => Ok(computer),
            _ if is_usual => Err(refuse(
                "depth=N (from 1), nodes=N, time=SECONDS, level=1 to 5 or book=on or off after the colon",
            )),
            _ => {
                let mut words =
                    command::split(rest).map_err(|_| refuse("quotes in pairs"))?.into_iter();
                let program = words.next().ok_or_else(|| refuse("a command after the colon"))?;
                let who = Who::Program { protocol: name, program, arguments: words.collect() };
                Ok(Self { who, ..Self::default() })
            }
        }
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match &self.who {
            Who::Human => return f.write_str("human"),
            Who::Program { protocol, program, arguments } => {
                let command = command::join([program].into_iter().chain(arguments));
                return write!(f, "{protocol}:{command}");
            }
            Who::Computer(name) => name,
        };
        f.write_str(name)?;
        let settings = [
            self.level.map(|level| format!("level={}", level.0)),
            self.depth.map(|depth| format!("depth={depth}")),
            self.nodes.map(|nodes| format!("nodes={nodes}")),
            self.time.map(|time| format!("time={}", time.as_secs_f64())),
            self.book.map(|is_used| format!("book={}", if is_used { "on" } else { "off" })),
        ];
        let separators = std::iter::once(':').chain(std::iter::repeat(','));
        (settings.into_iter().flatten().zip(separators))
            .try_for_each(|(setting, separator)| write!(f, "{separator}{setting}"))
    }
}
