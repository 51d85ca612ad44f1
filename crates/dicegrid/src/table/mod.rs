//! What a table implements, how it is read, and the types of its values.

mod cells;
mod element;
mod gather;
pub(crate) mod output;
#[cfg(feature = "rayon")]
pub(crate) mod parallel;
mod read;
pub(crate) mod rows;
pub(crate) mod tiles;
pub(crate) mod value;

pub use cells::Cells;
pub use element::Element;
pub use read::{Row, Table};
pub use value::{Plain, Value, Word};
