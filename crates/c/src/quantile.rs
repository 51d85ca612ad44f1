//! Quantiles of given uniforms.

use std::ffi::c_char;

use dicegrid::distributions::{Values, quantile};

use crate::pointers::{check_apart, input, output, text};
use crate::status::{dicegrid_status, guard};

/// A parameter of dicegrid_quantile: one value for all the uniforms, or one for each.
#[repr(C)]
pub struct dicegrid_parameter {
    /// A value for each uniform, or NULL.
    pub each: *const f64,
    /// The value for all of them, if `each` is NULL.
    pub value: f64,
}

/// Writes a family's quantile of each of `count` uniforms, such as a table's. Counts are whole.
///
/// `family` is a bare name, such as "poisson". The parameters are in its order, and those with
/// defaults may be left out. `out` must not overlap an input, and is unspecified after a failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_quantile(
    family: *const c_char,
    parameters: *const dicegrid_parameter,
    parameter_count: usize,
    uniforms: *const f64,
    out: *mut f64,
    count: usize,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: The caller promises text, and arrays of these lengths.
        let (family, parameters, uniforms) = unsafe {
            let parameters = input(parameters, parameter_count, "parameters")?;
            (text(family, "family")?, parameters, input(uniforms, count, "uniforms")?)
        };
        check_apart(family.as_bytes(), "family", out, count)?;
        check_apart(parameters, "parameters", out, count)?;
        check_apart(uniforms, "uniforms", out, count)?;
        let mut given = Vec::with_capacity(parameters.len());
        for parameter in parameters {
            given.push(if parameter.each.is_null() {
                Values::One(parameter.value)
            } else {
                // SAFETY: The caller promises `count` values.
                let values = unsafe { input(parameter.each, count, "a parameter")? };
                check_apart(values, "a parameter", out, count)?;
                Values::Each(values)
            });
        }
        // SAFETY: The caller promises `count` elements, which overlap nothing that is borrowed.
        Ok(quantile(family, uniforms, &given, unsafe { output(out, count, "out")? })?)
    })
}
