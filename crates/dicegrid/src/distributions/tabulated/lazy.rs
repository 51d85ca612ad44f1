//! A table that is made only once enough cells have been read to pay for it.

use alloc::boxed::Box;
use core::sync::atomic::{AtomicUsize, Ordering};

use once_cell::race::OnceBox;

/// Threads that want the table at once each make it, so none waits, and a fork is safe.
#[derive(Debug)]
pub(crate) struct Lazy<T> {
    table: OnceBox<T>,
    read: AtomicUsize,
    /// The cells that cost about half as much singly as the table does.
    singles: usize,
}

impl<T> Lazy<T> {
    pub(crate) fn after(singles: usize) -> Self {
        Self { table: OnceBox::new(), read: AtomicUsize::new(0), singles }
    }

    /// The table, unless it is yet to be made and `wanted` more cells do not justify that.
    #[inline]
    pub(crate) fn get(&self, wanted: usize, make: impl FnOnce() -> T) -> Option<&T> {
        self.table.get().or_else(|| {
            let read = self.read.fetch_add(wanted, Ordering::Relaxed).saturating_add(wanted);
            (read > self.singles).then(|| self.table.get_or_init(|| Box::new(make())))
        })
    }
}
