//! The law of a pair's displacement.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use crate::distributions::{Distribution, PowerLaw, Uniform};
use crate::error::{Error, Result, ensure, error};
use crate::text::{Call, excerpt};

/// How a target is chosen.
///
/// A kernel with a length draws it and an isotropic direction, then rounds each component to the
/// nearest integer. Lengths may pass the lattice's extent, up to 1e15.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Kernel {
    /// One step up or down one axis.
    Nearest,
    /// A uniform length. It is the length that is uniform, not the position in the shell.
    UniformDistance {
        /// The shortest length, at least 0.
        min: f64,
        /// The longest length.
        max: f64,
    },
    /// A length with a density proportional to x^-(1 + `mu`).
    PowerLaw {
        /// The shortest length, above 0.
        min: f64,
        /// The longest length.
        max: f64,
        /// Any finite exponent.
        mu: f64,
    },
    /// Any site, with equal chances. The displacement is the target minus the source.
    Independent,
}

/// A kernel that has been checked.
#[derive(Debug, PartialEq)]
pub(super) enum Jump {
    Nearest,
    UniformDistance(Uniform),
    PowerLaw(PowerLaw),
    Independent,
}

impl Kernel {
    /// The text forms.
    pub const FORMS: &[&str] =
        &["nearest", "uniform(min,max)", "powerlaw(min,max,mu)", "independent"];

    pub(super) fn jump(self) -> Result<Jump> {
        let (jump, min, max) = match self {
            Self::Nearest => return Ok(Jump::Nearest),
            Self::Independent => return Ok(Jump::Independent),
            Self::UniformDistance { min, max } => {
                (Jump::UniformDistance(Uniform::new(min, max)?), min, max)
            }
            Self::PowerLaw { min, max, mu } => {
                (Jump::PowerLaw(PowerLaw::new(min, max, mu)?), min, max)
            }
        };
        // Longer jumps have too few digits after the point to round and wrap exactly.
        ensure!(
            0.0 <= min && max <= 1e15,
            Parameter,
            "jump lengths must be from 0 to 1e15",
            "min = {min:?}, max = {max:?}"
        );
        Ok(jump)
    }
}

impl Jump {
    pub(super) fn lengths(&self) -> Option<&dyn Distribution<f64>> {
        match self {
            Self::UniformDistance(law) => Some(law),
            Self::PowerLaw(law) => Some(law),
            Self::Nearest | Self::Independent => None,
        }
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nearest => f.write_str("nearest"),
            Self::UniformDistance { min, max } => write!(f, "uniform({min},{max})"),
            Self::PowerLaw { min, max, mu } => write!(f, "powerlaw({min},{max},{mu})"),
            Self::Independent => f.write_str("independent"),
        }
    }
}

impl FromStr for Kernel {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let call = Call::parse(text)?;
        let kernel = if call.is("nearest") {
            numbers(&call, [])?.map(|[]| Self::Nearest)
        } else if call.is("uniform") {
            numbers(&call, ["min", "max"])?.map(|[min, max]| Self::UniformDistance { min, max })
        } else if call.is("powerlaw") {
            numbers(&call, ["min", "max", "mu"])?.map(|[min, max, mu]| Self::PowerLaw {
                min,
                max,
                mu,
            })
        } else if call.is("independent") {
            numbers(&call, [])?.map(|[]| Self::Independent)
        } else {
            None
        };
        let rule =
            "a kernel must be nearest, uniform(min,max), powerlaw(min,max,mu) or independent";
        let kernel = kernel.ok_or_else(|| error!(Parse, rule, "{:?}", excerpt(text)))?;
        kernel.jump().map(|_| kernel)
    }
}

/// `None` unless the call gives one number for each name.
fn numbers<const N: usize>(call: &Call<'_>, names: [&str; N]) -> Result<Option<[f64; N]>> {
    let numbers: Option<Vec<f64>> =
        call.values(&names)?.into_iter().map(|value| value?.parse().ok()).collect();
    Ok(numbers.and_then(|numbers| numbers.try_into().ok()))
}
