//! The library's constants as WGSL declarations.

use alloc::{format, string::String, vec::Vec};

use super::coefficients;
use crate::device::constants::shared_constants;

pub(super) fn module() -> String {
    [
        shared_constants().iter().map(|(name, values)| words(name, values)).collect(),
        floats("TAIL_START", &[coefficients::TAIL_START]),
        floats("CENTRE_ORIGIN", &[coefficients::CENTRE_ORIGIN]),
        floats("CENTRE", &coefficients::CENTRE),
        floats("TAIL_ORIGIN", &[coefficients::TAIL_ORIGIN]),
        floats("TAIL", &coefficients::TAIL),
    ]
    .concat()
}

pub(super) fn words(name: &str, values: &[u32]) -> String {
    declare(name, values.iter().map(|value| format!("{value:#x}u")).collect())
}

fn floats(name: &str, values: &[f32]) -> String {
    declare(name, values.iter().map(|value| format!("{value:?}f")).collect())
}

/// A scalar, a vector if one is long enough, or else an array.
fn declare(name: &str, literals: Vec<String>) -> String {
    let list = literals.join(", ");
    let value = match literals.len() {
        1 => list,
        len @ 2..=4 => format!("vec{len}({list})"),
        _ => format!("array({list})"),
    };
    format!("const DICEGRID_{name} = {value};\n")
}
