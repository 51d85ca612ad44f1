//! The one description of what a table's cells become.

mod list;
mod read;

use core::{fmt, str::FromStr};

pub use list::List;

use super::{AnyDistribution, Joint, JointFamily};
use crate::error::{Error, Result};
use crate::text::{Call, Items, write_joined};

/// What turns a row's cells into values. It holds no method and no key, so
/// [`Method::map`](crate::Method::map) puts it on any table. A clone shares its storage.
///
/// It prints as text that parses back to the same values, and `serde` stores that string.
///
/// ```
/// use dicegrid::{Key, Method, Sobol, Table, distributions::Law};
///
/// let law: Law = "[brownian([0.5, 1]), sphere(3), bernoulli(0.1)]".parse()?;
/// assert_eq!((law.inputs(), law.columns()), (Some(5), Some(6)));
///
/// let mut rows = [0.0; 100 * 6];
/// Sobol::new(Key::new(1)).map(law).fill(0..100, 0..6, &mut rows)?;
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Law {
    /// One distribution in every column; in a list, in one column. The default, `uniform`, gives the
    /// plain table, which `u32` and `u64` read as raw bits.
    Scalar(AnyDistribution),
    /// A vector or a path in each row.
    Joint(Joint),
    /// Laws side by side. Each takes the method's next columns.
    List(List),
}

impl Law {
    /// The values in a row, unless they have no end.
    pub fn columns(&self) -> Option<u64> {
        match self {
            Self::Scalar(_) => None,
            Self::Joint(joint) => Some(joint.model.columns()),
            Self::List(list) => Some(list.columns()),
        }
    }

    /// The method's columns that a row takes, unless they have no end.
    pub fn inputs(&self) -> Option<u64> {
        match self {
            Self::Scalar(_) => None,
            Self::Joint(joint) => Some(joint.model.inputs()),
            Self::List(list) => Some(list.inputs()),
        }
    }

    /// Whether it leaves the uniforms as they are.
    #[inline]
    pub fn is_plain(&self) -> bool {
        matches!(self, Self::Scalar(distribution) if distribution.is_plain)
    }

    /// The distribution of a column, unless there is no such column or it is part of a vector or a
    /// path.
    pub fn scalar_at(&self, column: u64) -> Option<&AnyDistribution> {
        match self {
            Self::Scalar(distribution) => Some(distribution),
            Self::Joint(joint) => joint.model.marginals().get(usize::try_from(column).ok()?),
            Self::List(list) => list.scalar_at(column),
        }
    }

    /// The smallest and the largest value, if every column holds integers.
    pub fn integer_bounds(&self) -> Option<(i128, i128)> {
        fn join(bounds: impl Iterator<Item = Option<(i128, i128)>>) -> Option<(i128, i128)> {
            bounds.reduce(|a, b| a.zip(b).map(|(a, b)| (a.0.min(b.0), a.1.max(b.1))))?
        }
        match self {
            Self::Scalar(distribution) => distribution.integer_bounds(),
            Self::Joint(joint) => {
                join(joint.model.marginals().iter().map(AnyDistribution::integer_bounds))
            }
            Self::List(list) => join(list.laws().iter().map(Self::integer_bounds)),
        }
    }

    /// Whether its text holds all of it, as it does unless it calls a user's function.
    pub fn is_storable(&self) -> bool {
        match self {
            Self::Scalar(distribution) => distribution.is_storable(),
            Self::Joint(joint) => joint.model.marginals().iter().all(AnyDistribution::is_storable),
            Self::List(list) => list.laws().iter().all(Self::is_storable),
        }
    }

    /// Roughly the plain cells that could be made in the time of a row, however few of its columns
    /// are read; 0 if columns are made apart. It helps to cut work, and changes no value.
    pub fn row_cost(&self) -> u64 {
        match self {
            Self::Scalar(_) => 0,
            Self::Joint(joint) => joint.model.row_cost(),
            Self::List(list) => list.row_cost(),
        }
    }

    /// `depth` counts the lists around the text.
    fn parse(text: &str, depth: usize) -> Result<Self> {
        if let Some(items) = Items::bracketed(text)? {
            List::check_depth(depth + 1)?;
            let laws = items.map(|item| Self::parse(item, depth + 1));
            return List::new(laws.collect::<Result<_>>()?).map(Self::List);
        }
        let call = Call::parse(text)?;
        match JointFamily::find(call.name) {
            Some(family) => Joint::parse(family, &call).map(Self::Joint),
            None => text.parse().map(Self::Scalar),
        }
    }
}

impl Default for Law {
    fn default() -> Self {
        Self::Scalar(AnyDistribution::default())
    }
}

impl From<AnyDistribution> for Law {
    fn from(distribution: AnyDistribution) -> Self {
        Self::Scalar(distribution)
    }
}

impl fmt::Display for Law {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scalar(distribution) => distribution.fmt(f),
            Self::Joint(joint) => joint.fmt(f),
            Self::List(list) => {
                f.write_str("[")?;
                write_joined(f, list.laws(), ",")?;
                f.write_str("]")
            }
        }
    }
}

impl FromStr for Law {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, 0)
    }
}

#[cfg(feature = "serde")]
crate::text::stored_as_text!(Law);
