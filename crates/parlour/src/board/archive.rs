use std::path::{Path, PathBuf};

use crate::files::Writer;
use crate::{Error, Session};

/// Where the games of a series go.
pub(super) enum Archive {
    Nowhere,
    Folder(PathBuf),
    File(PathBuf, Box<Writer>),
}

impl Archive {
    pub(super) fn new(
        path: Option<&Path>,
        games: u32,
        sample: &dyn Session,
    ) -> Result<Self, Error> {
        let Some(path) = path else { return Ok(Self::Nowhere) };
        let open = || {
            if path.is_dir() || path.extension().is_none() {
                std::fs::create_dir_all(path)?;
                return Ok(Self::Folder(path.to_owned()));
            }
            // A trial that is thrown away, so that a wrong format is refused before any play.
            let mut trial = Writer::new(path)?;
            (0..games.min(2)).try_for_each(|_| trial.add(sample))?;
            Ok(Self::File(path.to_owned(), Box::new(Writer::new(path)?)))
        };
        open().map_err(|error: Error| error.in_file(path))
    }

    pub(super) fn add(&mut self, number: u32, game: &dyn Session) -> Result<(), Error> {
        match self {
            Self::Nowhere => Ok(()),
            Self::Folder(folder) => game.save(folder.join(format!("{number}.json"))),
            Self::File(path, writer) => writer.add(game).map_err(|error| error.in_file(path)),
        }
    }

    pub(super) fn finish(self) -> Result<(), Error> {
        match self {
            Self::File(path, writer) => writer.finish().map_err(|error| error.in_file(&path)),
            _ => Ok(()),
        }
    }
}
