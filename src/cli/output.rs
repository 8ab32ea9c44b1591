//! Where results go: stdout, or a file that is replaced only once the new one is whole.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::error::{Error, ErrorKind, Result};

pub fn print(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    Ok(stdout.write_all(bytes).and_then(|()| stdout.flush())?)
}

/// Prints text with colour codes, which stay only on a terminal and never under `NO_COLOR`.
pub fn print_styled(text: &str) -> Result<()> {
    Ok(anstream::stdout().lock().write_all(text.as_bytes())?)
}

pub fn write_file(path: &Path, text: &str) -> Result<()> {
    Output::open(Some(path))?.write(|out| Ok(out.write_all(text.as_bytes())?))
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path)
        .map_err(|cause| Error::io(format!("cannot create {}", path.display()), cause))
}

pub enum Output<'a> {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    InPlace(&'a Path, File),
    Replacing(&'a Path, AtomicWriteFile),
}

impl<'a> Output<'a> {
    /// Leaves any old file as it is. No path, or `-`, is stdout.
    pub fn open(path: Option<&'a Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self::Stdout);
        };
        // These names stand for an open stream, even when that leads to a plain file.
        let is_stream = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
            .iter()
            .any(|prefix| path.starts_with(prefix));
        let opened = if is_stream || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
            File::options().append(true).open(path).map(|file| Self::InPlace(path, file))
        } else {
            AtomicWriteFile::open(through_links(path)).map(|file| Self::Replacing(path, file))
        };
        opened.map_err(|cause| Error::io(cannot_write(path), cause))
    }

    pub fn is_terminal(&self) -> bool {
        match self {
            Self::Stdout => io::stdout().is_terminal(),
            Self::InPlace(_, file) => file.is_terminal(),
            Self::Replacing(..) => false,
        }
    }

    pub fn write(self, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let (path, result) = match self {
            Self::Stdout => {
                return write(&mut io::stdout().lock()).and_then(|()| Ok(io::stdout().flush()?));
            }
            Self::InPlace(path, mut file) => (path, write(&mut file)),
            Self::Replacing(path, mut file) => {
                (path, write(&mut file).and_then(|()| Ok(file.commit()?)))
            }
        };
        result.map_err(|error| {
            if error.kind() == ErrorKind::Io {
                error.reworded(|_| cannot_write(path))
            } else {
                error
            }
        })
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// What a chain of symbolic links leads to, which may not exist yet. The links themselves stay.
fn through_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}
