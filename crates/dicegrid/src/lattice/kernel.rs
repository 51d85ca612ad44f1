//! The law of a pair's displacement.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use super::offsets::Listed;
use super::{Boundary, Offsets, Shape};
use crate::distributions::{Distribution, PowerLaw, Uniform};
use crate::error::{Error, Result, ensure, error};
use crate::text::{Call, excerpt};

/// How a target is chosen.
///
/// A kernel with a length draws it and an isotropic direction, then rounds each component to the
/// nearest integer. Lengths may pass the lattice's extent, up to 1e15.
#[derive(Clone, Debug, PartialEq)]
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
    /// At most one step along each axis, and at least one in all: 8 neighbours on a square, and 26
    /// in a cube. It takes up to 10 axes.
    Moore,
    /// One of a list of displacements, by weight.
    Offsets(Offsets),
}

/// A kernel that has been checked.
#[derive(Debug, PartialEq)]
pub(super) enum Jump {
    Nearest,
    UniformDistance(Uniform),
    PowerLaw(PowerLaw),
    Independent,
    Listed(Listed),
}

impl Kernel {
    /// The text forms.
    pub const FORMS: &[&str] = &[
        "nearest",
        "moore",
        "offsets([x,y,...]:weight,...)",
        "uniform(min,max)",
        "powerlaw(min,max,mu)",
        "independent",
    ];

    pub(super) fn jump(&self, shape: &Shape, boundary: &Boundary) -> Result<Jump> {
        Ok(match self {
            Self::Nearest => Jump::Nearest,
            Self::Independent => Jump::Independent,
            Self::Moore => Jump::Listed(Offsets::moore(shape.rank())?.on(shape, &Boundary::Open)?),
            Self::Offsets(offsets) => Jump::Listed(offsets.on(shape, boundary)?),
            &Self::UniformDistance { min, max } => {
                Jump::UniformDistance(Uniform::new(min, max)?).within(min, max)?
            }
            &Self::PowerLaw { min, max, mu } => {
                Jump::PowerLaw(PowerLaw::new(min, max, mu)?).within(min, max)?
            }
        })
    }
}

impl Jump {
    fn within(self, min: f64, max: f64) -> Result<Self> {
        // Longer jumps have too few digits after the point to round and wrap exactly.
        ensure!(
            0.0 <= min && max <= 1e15,
            Parameter,
            "jump lengths must be from 0 to 1e15",
            "min = {min:?}, max = {max:?}"
        );
        Ok(self)
    }

    pub(super) fn lengths(&self) -> Option<&dyn Distribution<f64>> {
        match self {
            Self::UniformDistance(law) => Some(law),
            Self::PowerLaw(law) => Some(law),
            Self::Nearest | Self::Independent | Self::Listed(_) => None,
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
            Self::Moore => f.write_str("moore"),
            Self::Offsets(offsets) => write!(f, "{offsets}"),
        }
    }
}

impl FromStr for Kernel {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let call = Call::parse(text)?;
        let kernel = if call.is("offsets") {
            return Offsets::parse(call.list).map(Self::Offsets);
        } else if call.is("moore") {
            numbers(&call, [])?.map(|[]| Self::Moore)
        } else if call.is("nearest") {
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
        let rule = "a kernel must be nearest, moore, offsets([x,y]:weight,...), uniform(min,max), \
                    powerlaw(min,max,mu) or independent";
        let kernel = kernel.ok_or_else(|| error!(Parse, rule, "{:?}", excerpt(text)))?;
        // Lengths are valid or not whatever the lattice.
        kernel.jump(&Shape::new(&[1])?, &Boundary::Open).map(|_| kernel)
    }
}

/// `None` unless the call gives one number for each name.
fn numbers<const N: usize>(call: &Call<'_>, names: [&str; N]) -> Result<Option<[f64; N]>> {
    let numbers: Option<Vec<f64>> =
        call.values(&names)?.into_iter().map(|value| value?.parse().ok()).collect();
    Ok(numbers.and_then(|numbers| numbers.try_into().ok()))
}
