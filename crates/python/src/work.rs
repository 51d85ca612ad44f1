//! Long work: off the GIL, on threads that survive a fork, and stopped by Ctrl-C.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// The time between looks for a signal. Each look may wait 5 ms for the GIL.
const TURN: Duration = Duration::from_millis(50);

/// Numbers or bytes of input from which building a law takes longer than starting a thread.
const LONG_INPUT: usize = 1 << 10;

/// Looks for signals now and then, during work without the GIL.
pub struct Watch {
    last_look: Instant,
}

impl Watch {
    pub fn new() -> Self {
        Self { last_look: Instant::now() }
    }

    /// Raises what a signal handler raises.
    pub fn look(&mut self) -> PyResult<()> {
        if self.last_look.elapsed() > TURN {
            Python::try_attach(|py| py.check_signals()).transpose()?;
            self.last_look = Instant::now();
        }
        Ok(())
    }
}

/// Calls `step` on each part without the GIL, and raises what a signal handler raises.
pub fn interruptible<P>(
    py: Python<'_>,
    mut parts: impl Iterator<Item = P> + Send,
    mut step: impl FnMut(P) + Send,
) -> PyResult<()> {
    let mut watch = Watch::new();
    py.detach(move || {
        parts.try_for_each(|part| {
            step(part);
            watch.look()
        })
    })
}

/// Waits for a job on an input of this size, which cannot be cut into parts. After Ctrl-C it runs
/// on, and its result is lost.
pub fn abandonable<T: Send + 'static>(
    py: Python<'_>,
    size: usize,
    job: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    if size < LONG_INPUT {
        return Ok(job());
    }
    let (sender, mut receiver) = channel();
    std::thread::Builder::new().spawn(move || sender.send(job()).is_ok())?;
    loop {
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(TURN)) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            Err(error) => return Err(PyRuntimeError::new_err(error.to_string())),
        }
    }
}

struct LastPool {
    process: u32,
    threads: Option<usize>,
    pool: Arc<ThreadPool>,
}

/// A pool of this many threads, or of Rayon's default number.
///
/// Rayon's global pool would hang in a forked child, which inherits it without its threads. The
/// lock is taken only under the GIL, so no fork from Python finds it held.
pub fn pool(_gil: Python<'_>, threads: Option<usize>) -> PyResult<Arc<ThreadPool>> {
    static LAST: Mutex<Option<LastPool>> = Mutex::new(None);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    let process = std::process::id();
    // Dropping the parent's pool would take locks that its threads may have held.
    std::mem::forget(last.take_if(|last| last.process != process));
    if let Some(last) = last.as_ref().filter(|last| last.threads == threads) {
        return Ok(last.pool.clone());
    }
    let pool = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
    let pool = Arc::new(pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?);
    *last = Some(LastPool { process, threads, pool: pool.clone() });
    Ok(pool)
}
