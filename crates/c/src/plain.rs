//! Plain cells straight from a key, which need no handle and cannot fail.

use dicegrid::{Ars, Philox, Sobol, Table};

use crate::key::dicegrid_key;

/// A uniform cell of a key's Philox table, strictly inside (0, 1), with no handle.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_philox_f64(key: dicegrid_key, row: u64, column: u64) -> f64 {
    Philox::new(key.into()).get(row, column)
}

/// dicegrid_philox_f64 in single precision.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_philox_f32(key: dicegrid_key, row: u64, column: u64) -> f32 {
    Philox::new(key.into()).get(row, column)
}

/// The raw bits of dicegrid_philox_f64.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_philox_u64(key: dicegrid_key, row: u64, column: u64) -> u64 {
    Philox::new(key.into()).get(row, column)
}

/// The high half of dicegrid_philox_u64.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_philox_u32(key: dicegrid_key, row: u64, column: u64) -> u32 {
    Philox::new(key.into()).get(row, column)
}

/// A uniform cell of a key's Sobol table, strictly inside (0, 1), with no handle.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_sobol_f64(key: dicegrid_key, row: u64, column: u64) -> f64 {
    Sobol::new(key.into()).get(row, column)
}

/// dicegrid_sobol_f64 in single precision.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_sobol_f32(key: dicegrid_key, row: u64, column: u64) -> f32 {
    Sobol::new(key.into()).get(row, column)
}

/// The raw bits of dicegrid_sobol_f64.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_sobol_u64(key: dicegrid_key, row: u64, column: u64) -> u64 {
    Sobol::new(key.into()).get(row, column)
}

/// The high half of dicegrid_sobol_u64.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_sobol_u32(key: dicegrid_key, row: u64, column: u64) -> u32 {
    Sobol::new(key.into()).get(row, column)
}

/// A uniform cell of a key's Ars table, strictly inside (0, 1), with no handle.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_ars_f64(key: dicegrid_key, row: u64, column: u64) -> f64 {
    Ars::new(key.into()).get(row, column)
}

/// dicegrid_ars_f64 in single precision.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_ars_f32(key: dicegrid_key, row: u64, column: u64) -> f32 {
    Ars::new(key.into()).get(row, column)
}

/// The raw bits of dicegrid_ars_f64.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_ars_u64(key: dicegrid_key, row: u64, column: u64) -> u64 {
    Ars::new(key.into()).get(row, column)
}

/// The high half of dicegrid_ars_u64.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_ars_u32(key: dicegrid_key, row: u64, column: u64) -> u32 {
    Ars::new(key.into()).get(row, column)
}
