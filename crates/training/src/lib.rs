//! What the trainers share.

use std::path::Path;
use std::{fs, io};

/// Writes a file through a rename, so that it is whole even if the run is stopped.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_added_extension("partial");
    fs::write(&partial, bytes)?;
    fs::rename(partial, path)
}
