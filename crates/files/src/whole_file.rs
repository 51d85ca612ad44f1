//! A file that appears under its name only when all of it is on the disk.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use atomic_write_file::AtomicWriteFile;

/// Bytes after which the disk is set to work, so that little is left for the commit to wait for.
const SYNC_BYTES: usize = 16 << 20;
/// The temporary file's name is longer than the final one, so one near the system's limit would not
/// fit. The lowest limit in common use is eCryptfs's 143 bytes.
const LONG_NAME: usize = 128;

/// Dropping this leaves an existing file as it was.
pub struct WholeFile {
    file: AtomicWriteFile,
    /// For a long name, the short one that the file is committed under, and then the long one.
    detour: Option<(PathBuf, PathBuf)>,
    unsynced: usize,
    syncing: Option<JoinHandle<io::Result<()>>>,
}

impl WholeFile {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        if path.file_name().is_none_or(|name| name.len() <= LONG_NAME) {
            return Ok(Self {
                file: AtomicWriteFile::open(path)?,
                detour: None,
                unsynced: 0,
                syncing: None,
            });
        }
        let number = getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
        let short = path.with_file_name(format!(".dicegrid-{number:016x}"));
        let file = AtomicWriteFile::open(&short)?;
        if let Ok(existing) = fs::metadata(path) {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only root may give a file away.
                _ = fchown(&*file, Some(existing.uid()), Some(existing.gid()));
            }
            file.set_permissions(existing.permissions())?;
        }
        Ok(Self { file, detour: Some((short, path.into())), unsynced: 0, syncing: None })
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes)?;
        self.unsynced += bytes.len();
        if self.unsynced >= SYNC_BYTES && self.syncing.as_ref().is_none_or(JoinHandle::is_finished)
        {
            self.finish_syncing()?;
            let file = self.file.try_clone()?;
            self.syncing = Some(thread::Builder::new().spawn(move || file.sync_data())?);
            self.unsynced = 0;
        }
        Ok(())
    }

    pub(crate) fn commit(mut self) -> io::Result<()> {
        self.finish_syncing()?;
        self.file.commit()?;
        let Some((short, long)) = self.detour else { return Ok(()) };
        fs::rename(&short, &long).inspect_err(|_| _ = fs::remove_file(&short))?;
        #[cfg(unix)]
        fs::File::open(long.with_file_name("."))?.sync_all()?;
        Ok(())
    }

    /// The system reports a failed write only once, so this result must not be dropped.
    fn finish_syncing(&mut self) -> io::Result<()> {
        self.syncing.take().map_or(Ok(()), |thread| thread.join().expect("a sync does not panic"))
    }
}
