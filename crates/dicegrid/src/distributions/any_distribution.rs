//! A distribution chosen at run time, and its text form.

use alloc::sync::Arc;
use core::{fmt, str::FromStr};

use super::{Categorical, Family, Marginal, Number};
use crate::error::{Error, Result, ensure};
use crate::text::{Call, write_joined};

/// Any [`Family`] with its parameters. A [`Law`](super::Law) or a [`Design`](super::Design) puts it
/// on a table.
///
/// Its text is a name and its parameters, in order as in `uniform(300,400)` or named as in
/// `normal(sd=2)`, or a bare name for the defaults. Case and spaces do not matter. What it prints
/// parses back to the same values, and `serde` stores that string.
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
    pub(super) marginal: Marginal,
    /// Whether it is the default, whose values are the plain table's.
    pub(super) is_plain: bool,
}

impl AnyDistribution {
    /// From a family's name and its parameters, of which those with defaults may be left out.
    ///
    /// # Errors
    /// If the name is unknown, or the parameters are too few, too many or invalid.
    pub fn new(name: &str, parameters: &[Number]) -> Result<Self> {
        let family = Family::named(name)?;
        let parameters = family.complete(parameters)?;
        let is_plain = family.name == "uniform" && family.are_defaults(&parameters);
        let marginal = (family.build)(&parameters)?;
        Ok(Self { family, marginal, is_plain, parameters: parameters.into() })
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
        if self.family.are_defaults(&self.parameters) {
            return Ok(());
        }
        f.write_str("(")?;
        write_joined(f, self.parameters(), ",")?;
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
        let call = Call::parse(text)?;
        let count = call.arguments().count();
        ensure!(
            count <= Categorical::MAX_LEN,
            TooLarge,
            "a distribution takes up to 2^24 parameters",
            "{count}"
        );
        Self::new(call.name, &Family::named(call.name)?.numbers(&call)?)
    }
}

#[cfg(feature = "serde")]
crate::text::stored_as_text!(AnyDistribution);
