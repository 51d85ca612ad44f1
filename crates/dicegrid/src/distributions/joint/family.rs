//! Laws of a whole row, chosen at run time.

use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use super::argument::Given;
use super::{Argument, Model};
use crate::error::{Result, ensure, error};
use crate::text::{Call, excerpt, same_name};

/// A named law of whole rows, before its parameters are chosen. It prints as
/// `brownian(times,[covariance])`.
#[derive(Clone, Copy, Debug)]
pub struct JointFamily {
    /// Lower-case letters.
    pub name: &'static str,
    /// One line for help text.
    pub description: &'static str,
    /// Their names, in order.
    pub parameters: &'static [&'static str],
    /// The number of parameters, from the first, that must be given.
    pub required: usize,
    pub(in crate::distributions) build: fn(Given<'_>) -> Result<Model>,
}

impl JointFamily {
    pub(in crate::distributions) fn find(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|family| same_name(name, family.name))
    }
}

impl fmt::Display for JointFamily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        for (index, name) in self.parameters.iter().enumerate() {
            f.write_str(if index == 0 { "(" } else { "," })?;
            if index < self.required { f.write_str(name) } else { write!(f, "[{name}]") }?;
        }
        f.write_str(")")
    }
}

/// A [`JointFamily`] with its parameters: a vector or a path. A clone shares its storage.
#[derive(Clone)]
pub struct Joint {
    family: &'static JointFamily,
    /// One for each of the family's parameters.
    arguments: Arc<[Option<Argument>]>,
    pub(in crate::distributions) model: Arc<Model>,
}

impl Joint {
    /// From a family's name and its parameters in order, with `None` for one that is left out.
    ///
    /// # Errors
    /// If the name is unknown, or the parameters are too few, too many or invalid.
    pub fn new(name: &str, mut arguments: Vec<Option<Argument>>) -> Result<Self> {
        let family = JointFamily::find(name).ok_or_else(|| {
            error!(Parse, "a law of whole rows needs a known name", "{:?}", excerpt(name))
        })?;
        let (names, count) = (family.parameters, arguments.len());
        let rule = "a distribution needs the right number of parameters";
        ensure!(count <= names.len(), Parameter, rule, "{count} for {family}");
        arguments.resize(names.len(), None);
        let model = (family.build)(Given { names, arguments: &arguments })?.into();
        Ok(Self { family, arguments: arguments.into(), model })
    }

    pub(in crate::distributions) fn parse(family: &JointFamily, call: &Call<'_>) -> Result<Self> {
        let texts = call.values(family.parameters)?.into_iter();
        Self::new(
            family.name,
            texts.map(|text| text.map(str::parse).transpose()).collect::<Result<_>>()?,
        )
    }

    /// Its name, and the names of its parameters.
    pub fn family(&self) -> &'static JointFamily {
        self.family
    }

    /// An entry for each of the family's parameters.
    pub fn arguments(&self) -> &[Option<Argument>] {
        &self.arguments
    }
}

impl PartialEq for Joint {
    fn eq(&self, other: &Self) -> bool {
        let same = |a: &Option<Argument>, b: &Option<Argument>| match (a, b) {
            (Some(Argument::Number(a)), Some(Argument::Number(b))) => a.to_f64() == b.to_f64(),
            _ => a == b,
        };
        self.family.name == other.family.name
            && self.arguments.iter().zip(other.arguments()).all(|(a, b)| same(a, b))
    }
}

impl fmt::Display for Joint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.family.name)?;
        for (index, (name, argument)) in
            self.family.parameters.iter().zip(self.arguments()).enumerate()
        {
            if let Some(argument) = argument {
                write!(f, "{}{name}={argument}", if index == 0 { "(" } else { "," })?;
            }
        }
        f.write_str(")")
    }
}

impl fmt::Debug for Joint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Joint({self})")
    }
}
