use std::fmt::Display;
use std::path::{Path, PathBuf};

use parlour_text::{TextError, printable};

type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Why a game could not be started, opened, saved or analysed. Any text in it is safe to print.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Error {
    /// No game has this name.
    #[error("`{0}` is not a game here; there are {names}", names = game_names())]
    UnknownGame(String),
    /// The game takes no such option.
    #[error("{game} has no option `{name}`")]
    UnknownOption { game: &'static str, name: String },
    /// The option cannot have this value.
    #[error("{name} cannot be `{value}`: {cause}")]
    BadOption { name: &'static str, value: String, cause: String },
    /// The text does not describe a player.
    #[error("`{text}` is not a player: expected {expected}")]
    BadPlayer { text: String, expected: &'static str },
    /// The game's own crate refused a position, a deal or a record; downcast it for the details.
    #[error(transparent)]
    Invalid(Cause),
    /// A saved move was refused; `ply` counts from 1.
    #[error("move {ply} (`{text}`): {cause}")]
    BadMove { ply: usize, text: String, cause: Refusal },
    /// The game cannot do what was asked.
    #[error("{game} {cannot}")]
    Unsupported { game: &'static str, cannot: &'static str },
    /// The file is of no kind that is known here.
    #[error("not a kind of file known here; there are .{}", crate::extensions().join(", ."))]
    UnknownFormat,
    /// The file holds no game.
    #[error("there is no game in it")]
    NoGame,
    /// There are several games, and the format holds one.
    #[error("a .{0} file holds one game, and there are more")]
    SeveralGames(&'static str),
    /// The save was made by a later release.
    #[error("the save has format version {found}, and this release reads up to {supported}")]
    NewerVersion { found: u64, supported: u64 },
    /// The save is not well formed.
    #[error("not a Parlour save: {0}")]
    Malformed(String),
    /// The text could not be read, or is too long.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The system refused.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// Any of these, in a file.
    #[error("{}: {cause}", printable(&path.to_string_lossy()))]
    InFile { path: PathBuf, cause: Box<Error> },
}

fn game_names() -> String {
    crate::games().map(crate::Entry::name).collect::<Vec<_>>().join(", ")
}

impl Error {
    pub(crate) fn invalid(cause: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self::Invalid(Box::new(cause))
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        match self {
            Self::InFile { .. } => self,
            _ => Self::InFile { path: path.to_owned(), cause: Box::new(self) },
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        // The message may quote a whole value; its end says where that is.
        let message: Vec<char> = error.to_string().chars().collect();
        let shown: String = match message.len() {
            ..=200 => message.iter().collect(),
            length => message[..100].iter().chain(&['…']).chain(&message[length - 100..]).collect(),
        };
        Self::Malformed(printable(&shown).into_owned())
    }
}

/// Why a move, an undo or a hint was refused, in any game. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    id: &'static str,
    message: String,
}

impl Refusal {
    pub(crate) fn new(id: &'static str, message: impl Display) -> Self {
        Self { id, message: message.to_string() }
    }

    pub(crate) fn nothing_to_undo() -> Self {
        Self::new("nothing-to-undo", "there is nothing to undo")
    }

    pub(crate) fn nothing_to_redo() -> Self {
        Self::new("nothing-to-redo", "there is nothing to redo")
    }

    /// A stable kebab-case name for the cause, for matching or for looking up a translation.
    pub fn id(&self) -> &'static str {
        self.id
    }
}
