//! Writing to a path that a user gave. A failed write leaves an existing file as it was.

mod whole_file;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use same_file::Handle;

pub use whole_file::WholeFile;

/// Where bytes go. Dropping it without [`Sink::commit`] leaves an existing file as it was.
pub enum Sink {
    /// An ordinary file.
    File(WholeFile),
    /// Standard output, a device or a named pipe, which must not be replaced.
    Stream(Box<dyn Write + Send>),
}

impl Sink {
    /// Opens a path. Before an ordinary file is begun, `prepare` is given its folder, and may refuse.
    pub fn open(path: &Path, prepare: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<Self> {
        if let Ok(existing) = fs::metadata(path) {
            // Replacing a file would not ask for the permission to write to it.
            let file = File::options().append(true).open(path)?;
            // A name such as /dev/stdout may lead to a log that others write to as well.
            let handle = Handle::from_file(file.try_clone()?).ok();
            if handle.is_some() && handle == Handle::stdout().ok() {
                return Ok(Self::Stream(Box::new(io::stdout())));
            } else if handle.is_some() && handle == Handle::stderr().ok() {
                return Ok(Self::Stream(Box::new(io::stderr())));
            } else if !existing.is_file()
                || path.starts_with("/dev/fd")
                || path.starts_with("/proc")
            {
                return Ok(Self::Stream(Box::new(file)));
            }
        }
        if path.to_string_lossy().ends_with(path::is_separator) {
            return Err(io::Error::new(io::ErrorKind::IsADirectory, "that names a folder"));
        }
        let path = resolve(path)?;
        prepare(path.parent().unwrap_or(&path))?;
        WholeFile::open(&path).map(Self::File)
    }

    /// Writes all of the bytes.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::File(file) => file.write(bytes),
            Self::Stream(stream) => stream.write_all(bytes),
        }
    }

    /// Makes what was written appear.
    pub fn commit(self) -> io::Result<()> {
        match self {
            Self::File(file) => file.commit(),
            Self::Stream(mut stream) => stream.flush(),
        }
    }
}

/// The file that a path leads to, through any links, whether or not it exists yet.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|missing| {
        if missing.kind() != io::ErrorKind::NotFound {
            return Err(missing);
        }
        let path = path::absolute(path)?;
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
            return Err(missing);
        };
        match fs::read_link(&path) {
            Ok(target) => resolve(&folder.join(target)),
            Err(_) => Ok(fs::canonicalize(folder)?.join(name)),
        }
    })
}
