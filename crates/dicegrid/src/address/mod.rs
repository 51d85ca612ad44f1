//! What names a cell: a key, a row and a column, alone or in ranges and lists.

mod item;
pub(crate) mod key;
mod region;
pub(crate) mod scattered;
mod span;

pub use item::Item;
pub use key::Key;
pub use region::{Layout, Region};
pub use scattered::{Addresses, Scattered};
pub use span::Span;
