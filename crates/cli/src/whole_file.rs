//! A file that appears under its name only when all of it is on the disk.

use std::io::{self, Write};
use std::path::Path;
use std::thread::{self, JoinHandle};

use atomic_write_file::AtomicWriteFile;

/// Bytes after which the disk is set to work, so that little is left for the commit to wait for.
const SYNC_BYTES: usize = 16 << 20;

/// Dropping this leaves an existing file as it was.
pub struct WholeFile {
    file: AtomicWriteFile,
    unsynced: usize,
    syncing: Option<JoinHandle<io::Result<()>>>,
}

impl WholeFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        Ok(Self { file: AtomicWriteFile::open(path)?, unsynced: 0, syncing: None })
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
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

    pub fn commit(mut self) -> io::Result<()> {
        self.finish_syncing()?;
        self.file.commit()
    }

    /// The system reports a failed write only once, so this result must not be dropped.
    fn finish_syncing(&mut self) -> io::Result<()> {
        self.syncing.take().map_or(Ok(()), |thread| thread.join().expect("a sync does not panic"))
    }
}
