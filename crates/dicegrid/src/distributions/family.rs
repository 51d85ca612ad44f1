//! A named distribution of one value, and the form of its parameters.

use alloc::vec::Vec;
use core::fmt;

use super::{JointFamily, Marginal, Number};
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
    /// Whether its values are always integers.
    pub is_discrete: bool,
    /// Whether its parameters are integers.
    pub takes_integers: bool,
    /// From the result of [`Family::complete`].
    pub(super) build: fn(&[Number]) -> Result<Marginal>,
    /// Whether its parameters are its values, which are integers if they all are.
    pub(super) lists_values: bool,
    /// Faster than building the distribution for each value.
    pub(super) each: Option<Each>,
}

/// Replaces each uniform by its quantile, given a column for each parameter. It returns false, and
/// may leave anything, if one is invalid.
type Each = fn(&[&[f64]], &mut [f64]) -> bool;

/// A parameter of a [`Family`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Parameter {
    /// Lower-case letters.
    pub name: &'static str,
    /// Its value when it is left out, if it may be.
    pub default: Option<f64>,
}

impl Family {
    /// The family with this name, whatever its case, spaces, hyphens and underscores.
    ///
    /// # Errors
    /// If there is none.
    pub fn named(name: &str) -> Result<&'static Self> {
        Self::ALL.iter().find(|family| same_name(name, family.name)).ok_or_else(|| {
            if let Some(JointFamily { name, .. }) = JointFamily::find(name) {
                return error!(Parse, "the distribution must be of one value", "{name}");
            }
            let joint = JointFamily::ALL.iter().map(|family| family.name);
            let names = Vec::from_iter(Self::ALL.iter().map(|family| family.name).chain(joint));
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

    pub(super) fn are_defaults(&self, numbers: &[Number]) -> bool {
        let defaults = self.parameters.iter().map(|parameter| parameter.default);
        defaults.eq(numbers.iter().map(|number| Some(number.to_f64())))
    }

    pub(super) fn check_count(&self, given: usize) -> Result<()> {
        let mut omitted = self.parameters.iter().skip(given);
        ensure!(
            (self.takes_list || given <= self.parameters.len())
                && omitted.all(|parameter| parameter.default.is_some()),
            Parameter,
            "a distribution needs the right number of parameters",
            "{given} for {self}"
        );
        Ok(())
    }

    /// The numbers in the one form that this family prints, followed by any defaults.
    pub(super) fn complete(&self, given: &[Number]) -> Result<Vec<Number>> {
        self.check_count(given.len())?;
        if self.lists_values {
            let mut values = given.to_vec();
            Number::unify(&mut values);
            return Ok(values);
        }
        let omitted = self.parameters.get(given.len()..).unwrap_or_default();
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
