//! What the text forms share.

#[cfg(feature = "alloc")]
mod call;
#[cfg(feature = "alloc")]
mod choices;
mod count;
#[cfg(feature = "alloc")]
mod items;
#[cfg(feature = "serde")]
mod stored;

pub(crate) use count::parse_count;
#[cfg(feature = "serde")]
pub(crate) use stored::{Text, stored_as_text};
#[cfg(feature = "alloc")]
pub(crate) use {
    call::{Call, excerpt, same_name, write_joined},
    choices::choices,
    items::Items,
};

/// Exactly 32 hexadecimal digits.
pub(crate) fn parse_hex_128(text: &str) -> Option<u128> {
    u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32 && !text.starts_with('+'))
}
