//! Names, and the form `name(a,b,c=value)` of distributions, kernels and sources.

use alloc::vec::Vec;
use core::fmt;

use super::Items;
use crate::error::{Result, ensure, error};

/// A name and its arguments, which are still text.
pub(crate) struct Call<'a> {
    pub(crate) name: &'a str,
    pub(crate) list: &'a str,
}

impl<'a> Call<'a> {
    /// A bare name has no arguments.
    pub(crate) fn parse(text: &'a str) -> Result<Self> {
        let Some((name, rest)) = text.split_once('(') else {
            return Ok(Self { name: text, list: "" });
        };
        let list = rest.trim_end().strip_suffix(')').ok_or_else(|| {
            error!(Parse, "parameters are written name(a,b,...)", "{:?}", excerpt(text))
        })?;
        Ok(Self { name, list: list.trim() })
    }

    pub(crate) fn is(&self, name: &str) -> bool {
        same_name(self.name, name)
    }

    /// The arguments as they are written.
    pub(crate) fn arguments(&self) -> Items<'a> {
        Items::new(self.list)
    }

    /// The value of an argument that is written `name=value`.
    pub(crate) fn value_named(argument: &'a str, name: &str) -> Option<&'a str> {
        named(argument).filter(|(given, _)| same_name(given, name)).map(|(_, value)| value.trim())
    }

    /// The values in the order of the parameters' `names`, as far as the last that is given. The
    /// caller judges their number.
    pub(crate) fn values(&self, names: &[&str]) -> Result<Vec<Option<&'a str>>> {
        let mut arguments = self.arguments().peekable();
        let positional = core::iter::from_fn(|| arguments.next_if(|text| named(text).is_none()));
        let mut values: Vec<_> = positional.map(Some).collect();
        for argument in arguments {
            let given = excerpt(argument);
            let (name, value) = named(argument).ok_or_else(|| {
                error!(Parse, "parameters without names must come first", "{given:?}")
            })?;
            let index = names.iter().position(|known| same_name(name, known)).ok_or_else(|| {
                let names = names.join(", ");
                error!(Parse, "a parameter needs a known name", "{given:?}; the names are {names}")
            })?;
            values.resize(values.len().max(index + 1), None);
            let earlier = values[index].replace(value.trim());
            ensure!(earlier.is_none(), Parse, "a parameter must be given once", "{given:?} too");
        }
        Ok(values)
    }
}

/// The two sides of `name=value`. An `=` within brackets or quotes belongs to a value.
fn named(argument: &str) -> Option<(&str, &str)> {
    let (name, rest) = argument.split_at(argument.find(['=', '(', '[', '"'])?);
    Some((name, rest.strip_prefix('=')?))
}

/// Case, spaces, hyphens and underscores do not matter in a name.
pub(crate) fn same_name(given: &str, known: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        let kept = name.chars().filter(|c| !c.is_whitespace() && !['-', '_'].contains(c));
        kept.map(|c| c.to_ascii_lowercase())
    }
    letters(given).eq(letters(known))
}

/// Enough of a text to recognise it by in an error.
pub(crate) fn excerpt(text: &str) -> &str {
    &text[..text.floor_char_boundary(80)]
}

pub(crate) fn write_joined(
    f: &mut fmt::Formatter<'_>,
    list: impl IntoIterator<Item: fmt::Display>,
    joint: &str,
) -> fmt::Result {
    for (index, item) in list.into_iter().enumerate() {
        write!(f, "{}{item}", if index == 0 { "" } else { joint })?;
    }
    Ok(())
}
