//! What a table implements, how it is read, and the types of its values.

pub(crate) mod output;
#[cfg(feature = "rayon")]
pub(crate) mod parallel;
mod read;
pub(crate) mod tiles;
pub(crate) mod value;

pub use read::{Cells, Endless, Row, Table};
pub use value::{Plain, Value, Word};
