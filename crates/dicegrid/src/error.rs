//! The one error type.

use core::fmt;

/// The result of anything that can be given bad input.
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// What sort of input was wrong. Front ends map this to their exceptions and status codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A range is reversed or open-ended, or an address is past a method's limit.
    Range,
    /// A size overflows or passes a stated limit.
    TooLarge,
    /// A buffer has the wrong length.
    Buffer,
    /// A parameter, or a combination of them, is invalid.
    Parameter,
    /// Text does not have the expected form.
    Parse,
    /// Stored data does not match what it should reproduce.
    Mismatch,
    /// A user's function gave a NaN or an infinity.
    NotFinite,
}

/// Bad input: the rule that it broke and, with the `alloc` feature, the values given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    rule: &'static str,
    #[cfg(feature = "alloc")]
    given: alloc::boxed::Box<str>,
}

impl Error {
    /// The error that reads "`rule`, got `given`", for a [table of your own](crate::Cells::check).
    #[cold]
    #[cfg_attr(not(feature = "alloc"), expect(unused_variables))]
    pub fn new(kind: ErrorKind, rule: &'static str, given: impl fmt::Display) -> Self {
        Self {
            kind,
            rule,
            #[cfg(feature = "alloc")]
            given: alloc::string::ToString::to_string(&given).into(),
        }
    }

    /// The same error, about one element of the input.
    #[cfg(feature = "alloc")]
    pub(crate) fn at_index(self, index: usize) -> Self {
        Self::new(self.kind, self.rule, format_args!("{} at index {index}", self.given))
    }

    /// What sort of input was wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.rule)?;
        #[cfg(feature = "alloc")]
        write!(f, ", got {}", self.given)?;
        Ok(())
    }
}

impl core::error::Error for Error {}

/// `error!(Kind, "rule", "given {}", ..)` reads "rule, got given".
macro_rules! error {
    ($kind:ident, $rule:expr, $($given:tt)+) => {
        $crate::Error::new($crate::ErrorKind::$kind, $rule, format_args!($($given)+))
    };
}

/// Returns the [`error!`] unless the condition holds. A comparison with NaN does not hold.
macro_rules! ensure {
    ($condition:expr, $($error:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::error::error!($($error)+));
        }
    };
}

pub(crate) use {ensure, error};
