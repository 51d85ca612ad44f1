//! The parameters of a law of whole rows, and their text.

use alloc::{string::String, sync::Arc, vec::Vec};
use core::{fmt, str::FromStr};

use crate::distributions::{AnyDistribution, Number};
use crate::error::{Error, Result, ensure, error};
use crate::text::{Items, write_joined};

/// A parameter of a [`Joint`](super::Joint). Its text is `3`, `[0,5]`, `[[1,0.9],[0.9,4]]`, `pca`
/// or `[normal,poisson(3)]`.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// One number.
    Number(Number),
    /// A list of numbers.
    List(Arc<[f64]>),
    /// A square matrix, row after row.
    Matrix(Arc<[f64]>),
    /// The name of an option.
    Word(String),
    /// A list of distributions of one value.
    Distributions(Arc<[AnyDistribution]>),
}

impl Argument {
    fn kind(&self) -> &'static str {
        match self {
            Self::Number(_) => "a number",
            Self::List(_) => "a list",
            Self::Matrix(_) => "a matrix",
            Self::Word(_) => "a word",
            Self::Distributions(_) => "a list of distributions",
        }
    }
}

/// A family's arguments, by the names of its parameters.
pub(crate) struct Given<'a> {
    pub(super) names: &'static [&'static str],
    pub(super) arguments: &'a [Option<Argument>],
}

impl<'a> Given<'a> {
    fn get(&self, name: &str) -> Option<&'a Argument> {
        self.arguments.get(self.names.iter().position(|&known| known == name)?)?.as_ref()
    }

    fn refuse(&self, name: &str, wanted: &str) -> Error {
        let given = self.get(name).map_or("nothing", Argument::kind);
        error!(
            Parameter,
            "a parameter needs the right form", "{given} for {name}, which is {wanted}"
        )
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub(crate) fn number(&self, name: &str) -> Result<Number> {
        match self.get(name) {
            Some(&Argument::Number(number)) => Ok(number),
            _ => Err(self.refuse(name, "a number")),
        }
    }

    /// The option that a word names, or a default.
    pub(crate) fn option<T: FromStr<Err = Error>>(&self, name: &str, default: T) -> Result<T> {
        match self.get(name) {
            None => Ok(default),
            Some(Argument::Word(word)) => word.parse(),
            _ => Err(self.refuse(name, "a word")),
        }
    }

    pub(crate) fn distributions(&self, name: &str) -> Result<&'a [AnyDistribution]> {
        match self.get(name) {
            Some(Argument::Distributions(list)) => Ok(list),
            _ => Err(self.refuse(name, "a list such as [normal,poisson(3)]")),
        }
    }

    pub(crate) fn count(&self, name: &str) -> Result<usize> {
        let number = self.number(name)?;
        let count = number.to_integer().ok().and_then(|count| usize::try_from(count).ok());
        count
            .ok_or_else(|| error!(Parameter, "a count must be a whole number", "{name} = {number}"))
    }

    pub(crate) fn list(&self, name: &str) -> Result<&'a [f64]> {
        match self.get(name) {
            Some(Argument::List(list)) => Ok(list),
            _ => Err(self.refuse(name, "a list such as [1,2]")),
        }
    }

    /// The number of rows, and the entries.
    pub(crate) fn matrix(&self, name: &str) -> Result<(usize, &'a [f64])> {
        match self.get(name) {
            Some(Argument::Matrix(entries)) => Ok((entries.len().isqrt(), entries)),
            _ => Err(self.refuse(name, "a matrix such as [[1,0],[0,1]]")),
        }
    }
}

struct Row<'a>(&'a [f64]);

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[")?;
        write_joined(f, self.0.iter().map(|&entry| Number::Real(entry)), ",")?;
        f.write_str("]")
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::List(list) => Row(list).fmt(f),
            Self::Word(word) => f.write_str(word),
            Self::Distributions(list) => {
                f.write_str("[")?;
                write_joined(f, list.iter(), ",")?;
                f.write_str("]")
            }
            Self::Matrix(entries) => {
                f.write_str("[")?;
                write_joined(f, entries.chunks(entries.len().isqrt().max(1)).map(Row), ",")?;
                f.write_str("]")
            }
        }
    }
}

impl FromStr for Argument {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |text: &str| Ok(text.parse::<Number>()?.to_f64());
        let is_name = |text: &str| text.starts_with(char::is_alphabetic) && number(text).is_err();
        let Some(items) = Items::bracketed(text)? else {
            let word = text.trim();
            return if is_name(word) {
                Ok(Self::Word(word.into()))
            } else {
                word.parse().map(Self::Number)
            };
        };
        if items.clone().next().is_some_and(is_name) {
            return items.map(str::parse).collect::<Result<_>>().map(Self::Distributions);
        }
        if !items.clone().next().is_some_and(|item| item.starts_with('[')) {
            return items.map(number).collect::<Result<_>>().map(Self::List);
        }
        let (rows, mut entries) = (items.clone().count(), Vec::new());
        for (index, row) in items.enumerate() {
            for entry in Items::bracketed(row)?.into_iter().flatten() {
                entries.push(number(entry)?);
            }
            ensure!(
                entries.len() == (index + 1) * rows,
                Parse,
                "a matrix must be square",
                "{} entries in row {index} of {rows}",
                entries.len() - index * rows
            );
        }
        Ok(Self::Matrix(entries.into()))
    }
}
