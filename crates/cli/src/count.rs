//! Options that count something.

use anyhow::{Context, Result};
use dicegrid::Span;

/// A whole number in any form that a range's end may have, such as `1e6` or `2^20`.
pub fn count<T: TryFrom<u64>>(text: &str) -> Result<T> {
    let first = format!("0..{text}").parse::<Span>().ok().filter(|_| !text.starts_with('='));
    (first.and_then(|span| span.len().try_into().ok()))
        .context("a count must be a whole number below 2^64, such as 1000, 1e3 or 2^10")
}

pub fn threads(text: &str) -> Result<u16> {
    let threads = count(text).ok().filter(|threads| (1..=1024).contains(threads));
    threads.context("the threads must be in 1..=1024")
}
