//! Opening and saving a file of any game.

mod reading;
mod replace;
mod writing;

use std::io::Read;
use std::path::Path;

pub use self::reading::{Sessions, open, read, read_from};
pub use self::replace::replace_file;
pub(crate) use self::writing::Writer;
use crate::entry::Started;
use crate::{Error, Session};

pub(crate) type Source = Box<dyn Read + Send + Sync>;
pub(crate) type Stream = Box<dyn Iterator<Item = Started> + Send + Sync>;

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
