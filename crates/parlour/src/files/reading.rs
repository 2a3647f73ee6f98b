use std::fmt;
use std::fs::File;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use super::{Format, Kind, Source, Stream, Writer};
use crate::saved::Saved;
use crate::{Error, Session};

/// The games of a file, read as they are asked for. A bad one is an error, and the rest follow.
pub struct Sessions {
    path: Option<PathBuf>,
    stream: Stream,
}

impl Sessions {
    /// Writes the games to a file, in the format that its extension names, and says how many. If it
    /// fails, an old file stays whole.
    ///
    /// A game that cannot be read goes to `skipped` and is left out, unless its file is being written
    /// over itself, where that would lose the game for good.
    pub fn save(
        mut self,
        path: impl AsRef<Path>,
        mut skipped: impl FnMut(Error),
    ) -> Result<usize, Error> {
        let to = path.as_ref();
        let from = self.path.as_ref().and_then(|from| from.canonicalize().ok());
        let in_place = from.is_some() && from == to.canonicalize().ok();
        let mut write = || {
            let mut writer = Writer::new(to)?;
            for session in self.by_ref() {
                match session {
                    Ok(session) => writer.add(&*session)?,
                    Err(error) if in_place => return Err(error),
                    Err(error) => skipped(error),
                }
            }
            Ok(writer)
        };
        let writer = write().map_err(|error| error.in_file(to))?;
        match writer.games {
            0 => Err(self.locate(Error::NoGame)),
            games => writer.finish().map(|()| games).map_err(|error| error.in_file(to)),
        }
    }

    fn locate(&self, error: Error) -> Error {
        self.path.iter().fold(error, |error, path| error.in_file(path))
    }
}

impl Iterator for Sessions {
    type Item = Result<Box<dyn Session>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.stream.next()?.map_err(|error| self.locate(error)))
    }
}

impl fmt::Debug for Sessions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sessions").field("path", &self.path).finish_non_exhaustive()
    }
}

/// Reads every game of a save or a record.
///
/// The extension says what kind of file it is, or failing that its first line.
pub fn read(path: impl AsRef<Path>) -> Result<Sessions, Error> {
    let path = path.as_ref();
    let stream =
        File::open(path).map_err(Error::from).and_then(|file| stream(path, Box::new(file)));
    Ok(Sessions {
        path: Some(path.to_owned()),
        stream: stream.map_err(|error| error.in_file(path))?,
    })
}

/// Reads every game of a save or a record that is not in a file. Its first line says what kind it
/// is; a `.sim`, which needs its `.csv`, cannot be read this way.
///
/// ```
/// # let game = parlour::games().next().unwrap();
/// let session = game.start(&parlour::Setup::new())?;
/// let saved = std::io::Cursor::new(session.to_json()?);
/// let opened = parlour::read_from(saved)?.next().unwrap()?;
/// assert_eq!(opened.position(), session.position());
/// # Ok::<(), parlour::Error>(())
/// ```
pub fn read_from(source: impl Read + Send + Sync + 'static) -> Result<Sessions, Error> {
    Ok(Sessions { path: None, stream: stream(Path::new(""), Box::new(source))? })
}

/// How much is read to tell the kind of a file. A pipe may give it a byte at a time.
const HEAD_BYTES: u64 = 8 << 10;

fn stream(path: &Path, mut source: Source) -> Result<Stream, Error> {
    let mut head = Vec::new();
    source.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    let start = &head[..];
    let kind = match Kind::of_name(path) {
        // Any kind of text may be named `.txt`.
        Some(named @ Kind::Other(Format { extension: "txt", .. })) => {
            Kind::of_contents(start).unwrap_or(named)
        }
        Some(named) => named,
        None => Kind::of_contents(start).ok_or(Error::UnknownFormat)?,
    };
    let source = Cursor::new(head).chain(source);
    Ok(match kind {
        Kind::Json => Box::new(std::iter::once(Saved::read(source))),
        #[cfg(feature = "boards")]
        Kind::Sim => Box::new(std::iter::once(crate::board::sim::read(path, source))),
        Kind::Other(format) => (format.read)(Box::new(source)),
    })
}

/// Opens the first game of a save or a record.
pub fn open(path: impl AsRef<Path>) -> Result<Box<dyn Session>, Error> {
    read(&path)?.next().unwrap_or_else(|| Err(Error::NoGame.in_file(path.as_ref())))
}
