//! The one list of the distributions that can be named at run time.

use alloc::vec::Vec;
use core::fmt;

use super::{
    Bernoulli, Categorical, Exponential, Integer, LogNormal, LogUniform, Marginal, Normal, Number,
    PowerLaw, Triangular, TruncatedNormal, Uniform,
};
use crate::error::{Result, ensure, error};
use crate::text::{Call, excerpt, same_name};

/// A named distribution, before its parameters are chosen. It prints as `normal(mean=0,sd=1)`.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    /// Lower-case letters.
    pub name: &'static str,
    /// One line for help text.
    pub description: &'static str,
    /// In order. Those with defaults come last.
    pub parameters: &'static [Parameter],
    /// Whether it takes a list of any length in place of its one parameter.
    pub takes_list: bool,
    /// Whether its values are integers.
    pub is_discrete: bool,
    /// Whether its parameters are integers.
    pub takes_integers: bool,
    /// From the result of [`Family::complete`].
    pub(super) build: fn(&[Number]) -> Result<Marginal>,
}

/// A parameter of a [`Family`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Parameter {
    /// Lower-case letters.
    pub name: &'static str,
    /// Its value when it is left out, if it may be.
    pub default: Option<f64>,
}

/// The family of a type whose constructor takes one float for each parameter.
macro_rules! family {
    ($name:literal, $type:ident($($parameter:ident $(= $default:expr)?),+), $description:literal) => {
        Family {
            name: $name,
            description: $description,
            parameters: &[$(Parameter {
                name: stringify!($parameter),
                default: family!(@ $($default)?),
            }),+],
            takes_list: false,
            is_discrete: false,
            takes_integers: false,
            build: |numbers| {
                let [$($parameter),+] = core::array::from_fn(|index| numbers[index].to_f64());
                Ok($type::new($($parameter),+)?.into())
            },
        }
    };
    (@) => { None };
    (@ $default:expr) => { Some($default) };
}

const fn required(name: &'static str) -> Parameter {
    Parameter { name, default: None }
}

impl Family {
    /// Every family.
    pub const ALL: &'static [Self] = &[
        family!("uniform", Uniform(min = 0.0, max = 1.0), "Uniform strictly between min and max"),
        family!("loguniform", LogUniform(min, max), "From min to max, with a uniform logarithm"),
        family!(
            "triangular",
            Triangular(min, mode, max),
            "Rises from min to mode and falls to max"
        ),
        family!("normal", Normal(mean = 0.0, sd = 1.0), "Normal with standard deviation sd"),
        family!(
            "lognormal",
            LogNormal(mu = 0.0, sigma = 1.0),
            "The exponential of normal(mu,sigma)"
        ),
        family!(
            "truncatednormal",
            TruncatedNormal(mean, sd, min, max),
            "Normal(mean,sd) given that it lies from min to max, which may be -inf and inf"
        ),
        family!("exponential", Exponential(rate = 1.0), "Exponential with mean 1/rate"),
        family!(
            "powerlaw",
            PowerLaw(min, max, mu),
            "Density proportional to x^-(1+mu) from min to max"
        ),
        Self {
            name: "integer",
            description: "Integers from low up to but excluding high",
            parameters: &[required("low"), required("high")],
            takes_list: false,
            is_discrete: true,
            takes_integers: true,
            build: |bounds| {
                Ok(Integer::new(bounds[0].to_integer()?..bounds[1].to_integer()?)?.into())
            },
        },
        Self {
            is_discrete: true,
            ..family!("bernoulli", Bernoulli(p = 0.5), "1 with probability p, and otherwise 0")
        },
        Self {
            name: "categorical",
            description: "An index from 0, with probability proportional to its weight",
            parameters: &[required("weights")],
            takes_list: true,
            is_discrete: true,
            takes_integers: false,
            build: |weights| {
                let weights: Vec<f64> = weights.iter().map(|weight| weight.to_f64()).collect();
                Ok(Categorical::new(&weights)?.into())
            },
        },
    ];

    /// The family with this name, whatever its case, spaces, hyphens and underscores.
    ///
    /// # Errors
    /// If there is none.
    pub fn named(name: &str) -> Result<&'static Self> {
        Self::ALL.iter().find(|family| same_name(name, family.name)).ok_or_else(|| {
            let names: Vec<&str> = Self::ALL.iter().map(|family| family.name).collect();
            let (name, names) = (excerpt(name), names.join(", "));
            error!(Parse, "a distribution needs a known name", "{name:?}; the names are {names}")
        })
    }

    /// A call's numbers in order, with the defaults of those that it skips.
    pub(super) fn numbers(&self, call: &Call<'_>) -> Result<Vec<Number>> {
        let names: Vec<&str> = self.parameters.iter().map(|parameter| parameter.name).collect();
        let default = |Parameter { name, default }| {
            default.map(Number::Real).ok_or_else(|| {
                error!(
                    Parameter,
                    "a parameter with no default must be given", "no {name} for {self}"
                )
            })
        };
        let values = call.values(&names)?.into_iter().enumerate();
        values
            .map(|(index, value)| value.map_or_else(|| default(self.parameters[index]), str::parse))
            .collect()
    }

    /// The numbers in the one form that this family prints, followed by any defaults.
    pub(super) fn complete(&self, given: &[Number]) -> Result<Vec<Number>> {
        let omitted = self.parameters.get(given.len()..).unwrap_or_default();
        ensure!(
            (self.takes_list || given.len() <= self.parameters.len())
                && omitted.iter().all(|parameter| parameter.default.is_some()),
            Parameter,
            "a distribution needs the right number of parameters",
            "{} for {self}",
            given.len()
        );
        let defaults = omitted.iter().filter_map(|parameter| parameter.default.map(Number::Real));
        // Adding zero turns -0 into 0, which is what its text reads back as.
        let canonical = |number: Number| match self.takes_integers {
            true => number.to_integer().map(Number::Integer),
            false => Ok(Number::Real(number.to_f64() + 0.0)),
        };
        given.iter().copied().chain(defaults).map(canonical).collect()
    }
}

impl PartialEq for Family {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        for (index, parameter) in self.parameters.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "(" } else { "," }, parameter.name)?;
            if let Some(default) = parameter.default {
                write!(f, "={default}")?;
            }
        }
        f.write_str(if self.takes_list { "...)" } else { ")" })
    }
}
