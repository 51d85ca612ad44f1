//! The parameters of a distribution chosen at run time.

use core::{fmt, str::FromStr};

use crate::error::{Error, Result, ensure, error};
use crate::text::excerpt;

/// A parameter. Integers are kept exactly, since a float cannot hold every 64-bit bound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    /// A whole number.
    Integer(i128),
    /// Any other, including the infinities.
    Real(f64),
}

impl Number {
    /// The nearest float.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Integer(integer) => integer as f64,
            Self::Real(real) => real,
        }
    }

    /// Makes all the numbers real, unless they are all integers.
    pub(super) fn unify(numbers: &mut [Self]) {
        if numbers.iter().any(|number| matches!(number, Self::Real(_))) {
            numbers.iter_mut().for_each(|number| *number = Self::Real(number.to_f64() + 0.0));
        }
    }

    /// Its text with a fraction if it is real, so that it reads back as the same kind.
    pub(super) fn typed(&self) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Integer(integer) => write!(f, "{integer}"),
            Self::Real(real) => write!(f, "{real:?}"),
        })
    }

    /// A float counts only where it cannot be a rounded neighbour.
    pub(super) fn to_integer(self) -> Result<i128> {
        match self {
            Self::Integer(integer) => Ok(integer),
            Self::Real(real) => {
                ensure!(
                    real.abs() < (1u64 << 53) as f64 && real as i64 as f64 == real,
                    Parameter,
                    "integer needs whole bounds, written as integers from 2^53 on",
                    "{self}"
                );
                Ok(real as i128)
            }
        }
    }
}

impl From<f64> for Number {
    fn from(real: f64) -> Self {
        Self::Real(real)
    }
}

macro_rules! from_integers {
    ($($integer:ty),+) => {$(
        impl From<$integer> for Number {
            fn from(integer: $integer) -> Self {
                Self::Integer(integer.into())
            }
        }
    )+};
}
from_integers!(i32, u32, i64, u64, i128);

/// The shortest digits that give the same number back.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Integer(integer) => write!(f, "{integer}"),
            Self::Real(real) if real == 0.0 || (1e-5..1e15).contains(&real.abs()) => {
                write!(f, "{real}")
            }
            Self::Real(real) => write!(f, "{real:e}"),
        }
    }
}

impl FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        (text.parse().map(Self::Integer))
            .or_else(|_| text.parse().map(Self::Real))
            .map_err(|_| error!(Parse, "a parameter must be a number", "{:?}", excerpt(text)))
    }
}
