//! A distribution chosen at run time, and its text form.

use alloc::{sync::Arc, vec::Vec};
use core::{fmt, str::FromStr};

use super::number::excerpt;
use super::{Categorical, Family, Marginal, Number};
use crate::error::{Error, Result, ensure, error};

/// Any [`Family`] with its parameters. A [`Design`](super::Design) puts it on a table.
///
/// Its text is a name and its parameters in order, as in `uniform(300,400)`, or a bare name for
/// the defaults. Case and spaces do not matter. What it prints parses back to the same values, and
/// `serde` stores that string.
///
/// ```
/// use dicegrid::distributions::AnyDistribution;
///
/// let rate: AnyDistribution = "LogUniform(1e-3, 1)".parse()?;
/// assert_eq!(rate, AnyDistribution::new("loguniform", &[0.001.into(), 1.into()])?);
/// assert_eq!(rate.to_string(), "loguniform(0.001,1)");
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone)]
pub struct AnyDistribution {
    family: &'static Family,
    parameters: Arc<[Number]>,
    marginal: Marginal,
}

impl AnyDistribution {
    /// From a family's name and its parameters, of which those with defaults may be left out.
    ///
    /// # Errors
    /// If the name is unknown, or the parameters are too few, too many or invalid.
    pub fn new(name: &str, parameters: &[Number]) -> Result<Self> {
        let family = Family::named(name)?;
        let parameters = family.complete(parameters)?;
        Ok(Self { family, marginal: (family.build)(&parameters)?, parameters: parameters.into() })
    }

    /// Its name, and the names of its parameters.
    pub fn family(&self) -> &'static Family {
        self.family
    }

    /// All its parameters, with the defaults filled in.
    pub fn parameters(&self) -> &[Number] {
        &self.parameters
    }

    /// Whether its values are integers.
    pub fn is_discrete(&self) -> bool {
        self.family.is_discrete
    }

    /// The smallest and the largest value, if they are integers.
    pub fn integer_bounds(&self) -> Option<(i128, i128)> {
        self.marginal.integer_bounds()
    }

    fn has_defaults(&self) -> bool {
        let defaults = self.family.parameters.iter().map(|parameter| parameter.default);
        defaults.eq(self.parameters.iter().map(|number| Some(number.to_f64())))
    }
}

/// `uniform`, whose values are the plain table's.
impl Default for AnyDistribution {
    fn default() -> Self {
        Self::new("uniform", &[]).expect("the defaults are valid")
    }
}

impl PartialEq for AnyDistribution {
    fn eq(&self, other: &Self) -> bool {
        self.family == other.family && self.parameters == other.parameters
    }
}

/// No parameter is NaN.
impl Eq for AnyDistribution {}

impl From<AnyDistribution> for Marginal {
    fn from(distribution: AnyDistribution) -> Self {
        distribution.marginal
    }
}

impl From<&AnyDistribution> for Marginal {
    fn from(distribution: &AnyDistribution) -> Self {
        distribution.marginal.clone()
    }
}

impl fmt::Display for AnyDistribution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.family.name)?;
        if self.has_defaults() {
            return Ok(());
        }
        for (index, number) in self.parameters.iter().enumerate() {
            write!(f, "{}{number}", if index == 0 { "(" } else { "," })?;
        }
        f.write_str(")")
    }
}

impl fmt::Debug for AnyDistribution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AnyDistribution({self})")
    }
}

impl FromStr for AnyDistribution {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((name, rest)) = text.split_once('(') else { return Self::new(text, &[]) };
        let list = rest.trim_end().strip_suffix(')').ok_or_else(|| {
            error!(Parse, "a distribution is written name(a,b,...)", "{:?}", excerpt(text))
        })?;
        if list.trim().is_empty() {
            return Self::new(name, &[]);
        }
        let count = list.split(',').count();
        ensure!(
            count <= Categorical::MAX_LEN,
            TooLarge,
            "a distribution takes up to 2^24 parameters",
            "{count}"
        );
        Self::new(name, &list.split(',').map(str::parse).collect::<Result<Vec<_>>>()?)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for AnyDistribution {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for AnyDistribution {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::string::String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
