//! Where bytes go: a file that appears whole or not at all, or a stream.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use dicegrid_files::{Sink, resolve};
use indicatif::HumanBytes;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The error of a run that a signal stopped.
#[derive(Debug)]
pub struct Interrupted;

impl std::fmt::Display for Interrupted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("interrupted; no file was changed")
    }
}

impl std::error::Error for Interrupted {}

/// Dropping this without [`Destination::commit`] leaves an existing file as it was.
pub struct Destination {
    name: String,
    sink: Sink,
}

impl Destination {
    /// Opens a path, or standard output for `None`. `least_bytes` is a lower bound on the size.
    pub fn open(path: Option<&Path>, least_bytes: u128) -> Result<Self> {
        let Some(path) = path else {
            return Ok(Self {
                name: "standard output".into(),
                sink: Sink::Stream(Box::new(io::stdout())),
            });
        };
        let name = path.display().to_string();
        let sink = Sink::open(path, |folder| prepare(folder, least_bytes))
            .with_context(|| format!("cannot write {name}"))?;
        Ok(Self { name, sink })
    }

    pub fn nowhere() -> Self {
        Self { name: "nowhere".into(), sink: Sink::Stream(Box::new(io::sink())) }
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        ensure!(!INTERRUPTED.load(Ordering::Relaxed), Interrupted);
        self.sink.write(bytes).with_context(|| format!("cannot write {}", self.name))
    }

    pub fn commit(self) -> Result<()> {
        self.sink.commit().with_context(|| format!("cannot write {}", self.name))
    }
}

fn prepare(folder: &Path, least_bytes: u128) -> io::Result<()> {
    ensure_room(folder, least_bytes).map_err(io::Error::other)?;
    // A signal then ends the run by an error, which removes the temporary file. Signals that the
    // parent set to be ignored, as nohup does, make this fail and are left alone.
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| _ = ctrlc::try_set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)));
    Ok(())
}

fn ensure_room(folder: &Path, least_bytes: u128) -> Result<()> {
    // Some file systems, such as ramfs and many under FUSE, report no size. Writing finds out.
    let Some(disk) = fs4::statvfs(folder).ok().filter(|disk| disk.total_space() > 0) else {
        return Ok(());
    };
    ensure!(
        least_bytes <= disk.available_space().into(),
        "not enough space on the disk: {} is free, and the output needs at least {}",
        HumanBytes(disk.available_space()),
        HumanBytes(least_bytes.try_into().unwrap_or(u64::MAX))
    );
    Ok(())
}

/// Refuses to put the data over its own record.
pub fn ensure_distinct(output: Option<&Path>, record: Option<&Path>) -> Result<()> {
    if let (Some(Ok(output)), Some(Ok(record))) = (output.map(resolve), record.map(resolve)) {
        ensure!(
            output != record,
            "the output and the record need different files, got {} for both",
            record.display()
        );
    }
    Ok(())
}

/// `None` for `-`, which stands for standard input or output.
pub fn unless_dash(path: &Path) -> Option<&Path> {
    (path != Path::new("-")).then_some(path)
}

pub fn is_terminal(path: Option<&Path>) -> bool {
    path.is_none() && io::stdout().is_terminal()
}

#[cfg(all(test, target_os = "linux"))]
#[test]
fn a_file_system_that_reports_no_size_is_not_taken_for_full() {
    // Like ramfs, which only root can mount.
    assert_eq!(fs4::total_space("/proc").unwrap(), 0);
    ensure_room(Path::new("/proc"), 1 << 20).unwrap();
    ensure_room(Path::new("."), u128::MAX).unwrap_err();
}
