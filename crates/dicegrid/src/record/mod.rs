//! Tables chosen at run time, and records that make them again.
//!
//! A [`Recipe`] describes a table as data; the command line, Python and C all build theirs from
//! one. A [`Record`] adds a rectangle and a digest of its values, and is stored as JSON that every
//! later release reads.
//!
//! ```
//! use dicegrid::record::{Content, Dtype, MethodName, Recipe, Record};
//! use dicegrid::Span;
//!
//! let recipe = Recipe {
//!     method: MethodName::Sobol,
//!     seed: Some(7),
//!     path: vec!["3".into(), "thermostat".into()],
//!     content: Content::Values("normal(0,2)".parse()?),
//!     dtype: Dtype::F64,
//! };
//! let json = Record::new(recipe, Span::new(0..1024)?, Span::new(0..8)?)?.to_json();
//! Record::from_json(json.as_bytes())?.verify()?;
//! # Ok::<(), dicegrid::Error>(())
//! ```

mod any_table;
mod content;
mod digest;
mod document;
mod json;
mod recipe;
mod reference;

pub use crate::MethodName;
pub use any_table::{AnyTable, Dtype};
pub use content::{Column, Content};
pub use digest::{Digest, Digester, little_endian};
pub use document::Record;
pub use recipe::Recipe;
