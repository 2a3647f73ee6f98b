use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Gives a file new contents as a save does: a failure, or a crash, leaves the old ones whole.
pub fn replace_file(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let mut file = Replacement::new(path.as_ref())?;
    file.write_all(contents.as_ref())?;
    file.commit()
}

/// New contents for a file, written beside it and renamed over it. Dropping it changes nothing.
#[derive(Debug)]
pub(crate) struct Replacement {
    target: PathBuf,
    temporary: BufWriter<NamedTempFile>,
}

impl Replacement {
    pub(crate) fn new(path: &Path) -> io::Result<Self> {
        // Through a link, so that the link survives.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("that is not a regular file"));
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        // Made as any new file is, since a temporary file's own permissions are private.
        let temporary = tempfile::Builder::new()
            .make_in(folder.unwrap_or(Path::new(".")), |path| fs::File::create_new(path))?;
        if let Some(old) = old {
            temporary.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { target, temporary: BufWriter::new(temporary) })
    }

    pub(crate) fn commit(mut self) -> io::Result<()> {
        self.flush()?;
        self.temporary.into_inner()?.persist(self.target)?;
        Ok(())
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.temporary.write(bytes)
    }

    /// Reaches the disk, not only the system.
    fn flush(&mut self) -> io::Result<()> {
        self.temporary.flush()?;
        self.temporary.get_ref().as_file().sync_all()
    }
}
