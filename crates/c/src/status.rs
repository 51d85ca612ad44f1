//! Status codes, and each thread's last message.

use std::cell::Cell;
use std::ffi::c_char;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use dicegrid::ErrorKind;

/// DICEGRID_OK, which is 0, or a DICEGRID_ERROR constant.
pub type dicegrid_status = i32;

/// Success.
pub const DICEGRID_OK: dicegrid_status = 0;
/// A pointer is null or misaligned, or two arrays overlap.
pub const DICEGRID_ERROR_POINTER: dicegrid_status = 1;
/// An array has the wrong length.
pub const DICEGRID_ERROR_BUFFER: dicegrid_status = 2;
/// A parameter or a constant is invalid, or a table does not come in this type.
pub const DICEGRID_ERROR_PARAMETER: dicegrid_status = 3;
/// An address is past a limit.
pub const DICEGRID_ERROR_RANGE: dicegrid_status = 4;
/// A size overflows or passes a limit.
pub const DICEGRID_ERROR_TOO_LARGE: dicegrid_status = 5;
/// Text does not have the expected form.
pub const DICEGRID_ERROR_PARSE: dicegrid_status = 6;
/// A record's values do not have its digest.
pub const DICEGRID_ERROR_MISMATCH: dicegrid_status = 7;
/// A fault in dicegrid itself.
pub const DICEGRID_ERROR_INTERNAL: dicegrid_status = 8;

const MESSAGE_BYTES: usize = 1024;

thread_local! {
    /// Not on the heap, so that it has no destructor and C's pointer to it cannot dangle early.
    static MESSAGE: Cell<[u8; MESSAGE_BYTES]> = const { Cell::new([0; MESSAGE_BYTES]) };
}

/// A status whose message has been stored.
pub(crate) struct Failure(dicegrid_status);

pub(crate) type Result<T> = std::result::Result<T, Failure>;

impl Failure {
    #[cold]
    pub(crate) fn new(status: dicegrid_status, message: fmt::Arguments<'_>) -> Self {
        let message = message.to_string();
        let len = message.floor_char_boundary(MESSAGE_BYTES - 1);
        let mut bytes = [0; MESSAGE_BYTES];
        bytes[..len].copy_from_slice(&message.as_bytes()[..len]);
        MESSAGE.set(bytes);
        Self(status)
    }
}

/// `failure!(CONSTANT, "rule, got {values}")`.
macro_rules! failure {
    ($status:ident, $($message:tt)+) => {
        $crate::status::Failure::new($crate::status::$status, format_args!($($message)+))
    };
}
pub(crate) use failure;

impl From<dicegrid::Error> for Failure {
    #[cold]
    fn from(error: dicegrid::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Buffer => DICEGRID_ERROR_BUFFER,
            ErrorKind::Range => DICEGRID_ERROR_RANGE,
            ErrorKind::TooLarge => DICEGRID_ERROR_TOO_LARGE,
            ErrorKind::Parse => DICEGRID_ERROR_PARSE,
            ErrorKind::Mismatch => DICEGRID_ERROR_MISMATCH,
            _ => DICEGRID_ERROR_PARAMETER,
        };
        Self::new(status, format_args!("{error}"))
    }
}

/// Runs the body of a C function, and turns its failure or its panic into a status.
#[inline(always)]
pub(crate) fn guard(body: impl FnOnce() -> Result<()>) -> dicegrid_status {
    // Handles never change, so a panic can leave only an output half written.
    let result = catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let cause = text.or(panic.downcast_ref().copied()).unwrap_or("a panic");
        Err(failure!(DICEGRID_ERROR_INTERNAL, "a fault in dicegrid: {cause}"))
    });
    result.map_or_else(|Failure(status)| status, |()| DICEGRID_OK)
}

/// The cause of this thread's latest failure, with the values given, or "" if it has had none.
/// The text changes at its next failure, and lasts as long as the thread.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_last_error() -> *const c_char {
    MESSAGE.with(|message| message.as_ptr().cast_const().cast())
}

/// A few words on a status, in static storage.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_status_message(status: dicegrid_status) -> *const c_char {
    let message = match status {
        DICEGRID_OK => c"success",
        DICEGRID_ERROR_POINTER => c"null, misaligned or overlapping pointer",
        DICEGRID_ERROR_BUFFER => c"wrong length of array",
        DICEGRID_ERROR_PARAMETER => c"invalid parameter",
        DICEGRID_ERROR_RANGE => c"address out of range",
        DICEGRID_ERROR_TOO_LARGE => c"size too large",
        DICEGRID_ERROR_PARSE => c"malformed text",
        DICEGRID_ERROR_MISMATCH => c"values do not match their record",
        DICEGRID_ERROR_INTERNAL => c"fault in dicegrid",
        _ => c"unknown status",
    };
    message.as_ptr()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message() -> String {
        let bytes = MESSAGE.get();
        let text = std::ffi::CStr::from_bytes_until_nul(&bytes).expect("it ends in NUL");
        text.to_str().expect("it is UTF-8").into()
    }

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(guard(|| panic!("plain")), DICEGRID_ERROR_INTERNAL);
        assert_eq!(message(), "a fault in dicegrid: plain");
        let index = std::hint::black_box(3);
        assert_eq!(guard(|| panic!("index {index}")), DICEGRID_ERROR_INTERNAL);
        assert_eq!(message(), "a fault in dicegrid: index 3");
    }

    #[test]
    fn a_long_message_is_cut_between_characters() {
        guard(|| Err(failure!(DICEGRID_ERROR_PARSE, "{}", "ö".repeat(MESSAGE_BYTES))));
        assert_eq!(message(), "ö".repeat(MESSAGE_BYTES / 2 - 1));
    }
}
