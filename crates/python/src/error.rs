//! The library's errors as Python's exceptions.

use dicegrid::ErrorKind;
use numpy::{AsSliceError, BorrowError};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;

pub type Result<T> = std::result::Result<T, Error>;

/// An exception that `?` can make from the library's errors too.
pub struct Error(PyErr);

/// An `Err` that raises `ValueError` with this message.
macro_rules! refuse {
    ($($message:tt)+) => {
        Err(pyo3::exceptions::PyValueError::new_err(format!($($message)+)).into())
    };
}
pub(crate) use refuse;

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        error.0
    }
}

impl From<PyErr> for Error {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<dicegrid::Error> for Error {
    fn from(error: dicegrid::Error) -> Self {
        Self(match error.kind() {
            ErrorKind::Range => PyIndexError::new_err(error.to_string()),
            _ => PyValueError::new_err(error.to_string()),
        })
    }
}

impl From<AsSliceError> for Error {
    fn from(_: AsSliceError) -> Self {
        Self(PyValueError::new_err("the array must be contiguous and aligned"))
    }
}

impl From<BorrowError> for Error {
    fn from(_: BorrowError) -> Self {
        Self(PyValueError::new_err("the array must be writable, and not in use by another thread"))
    }
}
