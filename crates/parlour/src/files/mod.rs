//! Opening and saving a file of any game.

mod replace;

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

pub(crate) use self::replace::Replacement;
use crate::entry::Started;
use crate::saved::Saved;
use crate::{Error, Session};

pub(crate) type Source = Box<dyn Read + Send>;
pub(crate) type Stream = Box<dyn Iterator<Item = Started> + Send>;

/// Another program's kind of file, for one game.
#[derive(Debug)]
pub(crate) struct Format {
    pub(crate) extension: &'static str,
    pub(crate) holds_many: bool,
    /// Whether a file with this first line is of this kind, for one whose extension does not say.
    pub(crate) recognises: fn(&str) -> bool,
    pub(crate) read: fn(Source) -> Stream,
    /// The text of one game, to be followed by that of the next.
    pub(crate) write: fn(&dyn Session) -> Result<Vec<u8>, Error>,
}

#[derive(Clone, Copy)]
enum Kind {
    Json,
    #[cfg(feature = "boards")]
    Sim,
    Other(&'static Format),
}

fn formats() -> impl Iterator<Item = &'static Format> {
    crate::games().flat_map(|game| game.formats)
}

impl Kind {
    fn of_name(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "json" => Some(Self::Json),
            #[cfg(feature = "boards")]
            "sim" => Some(Self::Sim),
            other => formats().find(|format| format.extension == other).map(Self::Other),
        }
    }

    fn of_contents(start: &[u8]) -> Option<Self> {
        let mut lines = parlour_text::lines(start).map_while(Result::ok);
        let line = lines.find(|line| !line.text().trim().is_empty())?;
        let line = line.text().trim();
        let other = formats().find(|format| (format.recognises)(line)).map(Self::Other);
        other.or(line.starts_with('{').then_some(Self::Json))
    }
}

/// The extensions of every kind of file that can be opened, without the dot.
pub fn extensions() -> Vec<&'static str> {
    let mut all: Vec<_> = crate::games().flat_map(crate::Entry::extensions).collect();
    all.sort_unstable();
    all.dedup();
    all
}

/// The games of a file, read as they are asked for. A bad one is an error, and the rest follow.
pub struct Sessions {
    path: PathBuf,
    stream: Stream,
}

impl Iterator for Sessions {
    type Item = Result<Box<dyn Session>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.stream.next()?.map_err(|error| error.in_file(&self.path)))
    }
}

impl std::fmt::Debug for Sessions {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Sessions").field("path", &self.path).finish_non_exhaustive()
    }
}

/// Reads every game of a save or a record; `-` is standard input.
///
/// The extension says what kind of file it is, or failing that its first line.
pub fn read(path: impl AsRef<Path>) -> Result<Sessions, Error> {
    let path = path.as_ref();
    let stream = stream(path).map_err(|error| error.in_file(path))?;
    Ok(Sessions { path: path.to_owned(), stream })
}

fn stream(path: &Path) -> Result<Stream, Error> {
    let source: Source = if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut source = BufReader::new(source);
    let start = source.fill_buf()?;
    let kind = match Kind::of_name(path) {
        // Any kind of text may be named `.txt`.
        Some(named @ Kind::Other(Format { extension: "txt", .. })) => {
            Kind::of_contents(start).unwrap_or(named)
        }
        Some(named) => named,
        None => Kind::of_contents(start).ok_or(Error::UnknownFormat)?,
    };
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

/// Saves a game in the format that the extension names. If it fails, an old file stays whole.
pub fn save(session: &dyn Session, path: impl AsRef<Path>) -> Result<(), Error> {
    let path = path.as_ref();
    let write = || {
        let mut writer = Writer::new(path)?;
        writer.add(session)?;
        writer.finish()
    };
    write().map_err(|error| error.in_file(path))
}

/// Writes the games of one file to another, in the format that its extension names, and says how
/// many. If it fails, an old file stays whole.
///
/// A game that cannot be read goes to `skipped` and is left out, unless the file is being written
/// over itself, where that would lose the game for good.
pub fn convert(
    from: impl AsRef<Path>,
    to: impl AsRef<Path>,
    mut skipped: impl FnMut(Error),
) -> Result<usize, Error> {
    let (from, to) = (from.as_ref(), to.as_ref());
    let in_place =
        from.canonicalize().is_ok_and(|from| to.canonicalize().is_ok_and(|to| from == to));
    let mut write = || {
        let mut writer = Writer::new(to)?;
        for session in read(from)? {
            match session {
                Ok(session) => writer.add(&*session)?,
                Err(error) if in_place => return Err(error),
                Err(error) => skipped(error),
            }
        }
        match writer.games {
            0 => Err(Error::NoGame.in_file(from)),
            games => writer.finish().map(|()| games),
        }
    };
    write().map_err(|error| error.in_file(to))
}

/// Collects games for one file, which changes only at [`finish`](Self::finish).
pub(crate) struct Writer {
    path: PathBuf,
    kind: Kind,
    file: Replacement,
    /// The `.csv` that goes with a `.sim`.
    companion: Option<Replacement>,
    games: usize,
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
            Kind::Json => only_one("json").and_then(|()| session.saved().to_json())?.into_bytes(),
            #[cfg(feature = "boards")]
            Kind::Sim => {
                only_one("sim")?;
                let csv_path = self.path.with_extension("csv");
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
