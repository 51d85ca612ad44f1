//! Choosing a method by its text.

use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

use super::registry::{AnyMethod, MethodName};
use crate::Key;
use crate::error::{Error, Result, ensure, error};
use crate::text::{Call, excerpt, parse_count, same_name};

impl MethodName {
    /// The text with the word `rows` for any number of them, for help texts.
    pub fn form(self) -> String {
        alloc::format!("{self}")
            .replace(&alloc::format!("({})", self.rows().unwrap_or(0)), "(rows)")
    }

    /// The same method at a version.
    ///
    /// # Errors
    /// If this release has no such version.
    pub fn at_version(self, version: u64) -> Result<Self> {
        let mut versions =
            Self::all(self.rows().unwrap_or(0)).filter(|one| one.name() == self.name());
        let latest = versions.clone().map(Self::version).max().unwrap_or(1);
        versions.find(|one| one.version() == version).ok_or_else(|| {
            error!(
                Parse,
                "method_version must be one that this release has",
                "{version} where {} is at {latest}",
                self.name()
            )
        })
    }
}

impl AnyMethod {
    /// The table of a keyed method.
    ///
    /// ```
    /// use dicegrid::{AnyMethod, Key, Philox};
    ///
    /// let key = Key::new(7);
    /// assert_eq!(AnyMethod::new("philox".parse()?, key)?, Philox::new(key).into());
    /// # Ok::<(), dicegrid::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the method takes no key, or cannot have its number of rows.
    pub fn new(method: MethodName, key: Key) -> Result<Self> {
        method.keyed(key)?.ok_or_else(|| {
            let keyed = forms(|one| one.keyed(key) != Ok(None));
            error!(
                Parameter,
                "the method must be one that takes a key", "{method}; those are {keyed}"
            )
        })
    }
}

fn forms(wanted: impl Fn(&MethodName) -> bool) -> String {
    Vec::from_iter(MethodName::all(1).filter(wanted).map(MethodName::form)).join(", ")
}

impl fmt::Display for MethodName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        if self.version() > 1 {
            write!(f, "@{}", self.version())?;
        }
        self.rows().map_or(Ok(()), |rows| write!(f, "({rows})"))
    }
}

/// A name alone always means version 1, so that no program's values change.
impl FromStr for MethodName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (call, given) = (Call::parse(text)?, excerpt(text));
        let (name, version) = call.name.split_once('@').unwrap_or((call.name, "1"));
        let rows = match call.values(&["rows"])?[..] {
            [] => None,
            [Some(rows)] => Some(parse_count(rows).and_then(|rows| rows.try_into().ok())),
            _ => Some(None),
        };
        let rule = "a method takes at most a number of rows";
        let rows =
            rows.map(|rows| rows.ok_or_else(|| error!(Parse, rule, "{given:?}"))).transpose()?;
        let named = Self::all(rows.unwrap_or(0)).find(|one| same_name(name, one.name()));
        let method = named.ok_or_else(|| {
            error!(
                Parse,
                "the method must be a known one",
                "{given:?}; they are {}",
                forms(|_| true)
            )
        })?;
        ensure!(
            method.rows() == rows,
            Parse,
            "a method needs its own parameters",
            "{given:?} for {}",
            method.form()
        );
        let version = version.trim().parse();
        method.at_version(
            version.map_err(|_| error!(Parse, "a version must be a number", "{given:?}"))?,
        )
    }
}

#[expect(clippy::derivable_impls, reason = "the list marks no method as the default")]
impl Default for MethodName {
    fn default() -> Self {
        Self::Sobol
    }
}
