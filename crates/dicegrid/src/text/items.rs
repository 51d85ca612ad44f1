//! Lists of texts with commas between them.

use super::excerpt;
use crate::error::{Result, error};

/// The trimmed items of a list. A comma within brackets or double quotes belongs to an item.
#[derive(Clone)]
pub(crate) struct Items<'a>(Option<&'a str>);

impl<'a> Items<'a> {
    pub(super) fn new(list: &'a str) -> Self {
        Self(Some(list).filter(|list| !list.trim().is_empty()))
    }

    /// The items of `[a,b,...]`, or `None` for text that does not start so.
    pub(crate) fn bracketed(text: &'a str) -> Result<Option<Self>> {
        let Some(rest) = text.trim().strip_prefix('[') else { return Ok(None) };
        let list = rest.strip_suffix(']');
        let list = list
            .ok_or_else(|| error!(Parse, "a list is written [a,b,...]", "{:?}", excerpt(text)))?;
        Ok(Some(Self::new(list)))
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (list, mut depth, mut is_quoted) = (self.0?, 0isize, false);
        let comma = list.bytes().position(|byte| {
            match byte {
                b'"' => is_quoted = !is_quoted,
                b'(' | b'[' if !is_quoted => depth += 1,
                b')' | b']' if !is_quoted => depth -= 1,
                _ => {}
            }
            byte == b',' && depth == 0 && !is_quoted
        });
        self.0 = comma.map(|comma| &list[comma + 1..]);
        Some(list[..comma.unwrap_or(list.len())].trim())
    }
}
