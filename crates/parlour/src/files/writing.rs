use std::io::Write;
use std::path::{Path, PathBuf};

use super::Kind;
use super::replace::Replacement;
use crate::{Error, Session};

impl dyn Session {
    /// Saves the game in the format that the extension names. If it fails, an old file stays whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = path.as_ref();
        let write = || {
            let mut writer = Writer::new(path)?;
            writer.add(self)?;
            writer.finish()
        };
        write().map_err(|error| error.in_file(path))
    }

    /// Every file that [`save`](#method.save) would write: `path`, and for a `.sim` its `.csv` too.
    pub fn files_saved(&self, path: impl AsRef<Path>) -> Vec<PathBuf> {
        let path = path.as_ref();
        match Kind::of_name(path) {
            #[cfg(feature = "boards")]
            Some(Kind::Sim) => vec![path.to_owned(), csv_beside(path)],
            _ => vec![path.to_owned()],
        }
    }

    /// The text of a `.json` save, which [`read_from`](crate::read_from) reads.
    pub fn to_json(&self) -> Result<String, Error> {
        self.saved().to_json()
    }
}

fn csv_beside(sim: &Path) -> PathBuf {
    sim.with_extension("csv")
}

/// Collects games for one file, which changes only at [`finish`](Self::finish).
pub(crate) struct Writer {
    path: PathBuf,
    kind: Kind,
    file: Replacement,
    /// The `.csv` that goes with a `.sim`.
    companion: Option<Replacement>,
    pub(super) games: usize,
}

impl Writer {
    pub(crate) fn new(path: &Path) -> Result<Self, Error> {
        let kind = Kind::of_name(path).ok_or(Error::UnknownFormat)?;
        Ok(Self {
            path: path.to_owned(),
            kind,
            file: Replacement::new(path)?,
            companion: None,
            games: 0,
        })
    }

    pub(crate) fn add(&mut self, session: &dyn Session) -> Result<(), Error> {
        let only_one =
            |extension| if self.games == 0 { Ok(()) } else { Err(Error::SeveralGames(extension)) };
        let text = match self.kind {
            Kind::Json => only_one("json").and_then(|()| session.to_json())?.into_bytes(),
            #[cfg(feature = "boards")]
            Kind::Sim => {
                only_one("sim")?;
                let csv_path = csv_beside(&self.path);
                let (sim, csv) = crate::board::sim::write(session, &csv_path)?;
                self.companion.insert(Replacement::new(&csv_path)?).write_all(csv.as_bytes())?;
                sim.into_bytes()
            }
            Kind::Other(format) => {
                if session.entry().formats.iter().all(|own| own.extension != format.extension) {
                    return Err(session.entry().cannot("cannot be written in that format"));
                }
                if !format.holds_many {
                    only_one(format.extension)?;
                }
                (format.write)(session)?
            }
        };
        self.games += 1;
        Ok(self.file.write_all(&text)?)
    }

    pub(crate) fn finish(mut self) -> Result<(), Error> {
        // Both files are safely on disk before either takes its place.
        self.file.flush()?;
        self.companion.map(Replacement::commit).transpose()?;
        Ok(self.file.commit()?)
    }
}
