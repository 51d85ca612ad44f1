//! Making tables.

use std::ffi::c_char;

use dicegrid::distributions::{AnyDistribution, Law, List, Number};
use dicegrid::record::AnyTable;
use dicegrid::{AnyMethod, Mapped, Method, MethodName};

use crate::key::dicegrid_key;
use crate::pointers::{borrow, create, free, input, parse, text};
use crate::status::{Result, dicegrid_status, failure};

/// One of the constants below. dicegrid_table_from_text takes every method, by its name.
pub type dicegrid_method = u32;

/// Quasi-random: a shuffled, Owen-scrambled Sobol sequence down the rows.
pub const DICEGRID_SOBOL: dicegrid_method = 1;
/// Pseudo-random: independent cells from Philox4x32-10.
pub const DICEGRID_PHILOX: dicegrid_method = 2;
/// Pseudo-random: independent cells from ARS4x32-7, the fastest on processors with AES.
pub const DICEGRID_ARS: dicegrid_method = 3;

/// A table of random numbers, in which a value depends on its row and column alone.
pub struct dicegrid_table(pub(crate) Kind);

pub(crate) enum Kind {
    Keyed(Mapped<AnyMethod, Law>),
    Recorded(AnyTable),
}

impl dicegrid_table {
    fn new(method: MethodName, key: dicegrid_key, law: Law) -> Result<Self> {
        Ok(Self(Kind::Keyed(AnyMethod::new(method, key.into())?.map(law))))
    }
}

pub(crate) fn numbered(method: dicegrid_method) -> Result<MethodName> {
    match method {
        DICEGRID_SOBOL => Ok(MethodName::Sobol),
        DICEGRID_PHILOX => Ok(MethodName::Philox),
        DICEGRID_ARS => Ok(MethodName::Ars),
        _ => Err(failure!(
            DICEGRID_ERROR_PARAMETER,
            "method must be DICEGRID_SOBOL, DICEGRID_ARS or DICEGRID_PHILOX, got {method}"
        )),
    }
}

/// The table of any method and a key, under any distribution. `method` is a name such as "sobol"
/// or "latin-hypercube(100)", and `dicegrid info` lists them all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_table_from_text(
    method: *const c_char,
    key: dicegrid_key,
    distribution: *const c_char,
    out: *mut *mut dicegrid_table,
) -> dicegrid_status {
    // SAFETY: The caller promises texts that end in NUL, and room for the handle.
    unsafe {
        create(out, || {
            dicegrid_table::new(parse(method, "method")?, key, parse(distribution, "distribution")?)
        })
    }
}

/// The table of a method and a key, under a distribution such as "uniform", "normal(0,2)" or
/// "integer(1,7)", or one of whole rows such as "sphere(3)" or "[brownian([1,2]),bernoulli]".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_table_new(
    method: dicegrid_method,
    key: dicegrid_key,
    distribution: *const c_char,
    out: *mut *mut dicegrid_table,
) -> dicegrid_status {
    // SAFETY: The caller promises text that ends in NUL, and room for the handle.
    unsafe {
        create(out, || {
            dicegrid_table::new(numbered(method)?, key, parse(distribution, "distribution")?)
        })
    }
}

/// dicegrid_table_new for a distribution's name, such as "normal", and `count` parameters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_table_from_parameters(
    method: dicegrid_method,
    key: dicegrid_key,
    name: *const c_char,
    parameters: *const f64,
    count: usize,
    out: *mut *mut dicegrid_table,
) -> dicegrid_status {
    let make = || {
        // SAFETY: The caller promises text that ends in NUL, and `count` parameters.
        let (name, numbers) =
            unsafe { (text(name, "name")?, input(parameters, count, "parameters")?) };
        let numbers: Vec<_> = numbers.iter().copied().map(Number::Real).collect();
        dicegrid_table::new(numbered(method)?, key, AnyDistribution::new(name, &numbers)?.into())
    };
    // SAFETY: The caller promises room for the handle.
    unsafe { create(out, make) }
}

/// A table of `count` distributions side by side: a column for each, or several for one of whole rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_table_per_column(
    method: dicegrid_method,
    key: dicegrid_key,
    distributions: *const *const c_char,
    count: usize,
    out: *mut *mut dicegrid_table,
) -> dicegrid_status {
    let make = || {
        // SAFETY: The caller promises `count` texts that end in NUL.
        let columns: Result<Vec<Law>> = unsafe {
            let texts = input(distributions, count, "distributions")?;
            texts.iter().map(|&text| parse(text, "each distribution")).collect()
        };
        dicegrid_table::new(numbered(method)?, key, Law::List(List::new(columns?)?))
    };
    // SAFETY: The caller promises room for the handle.
    unsafe { create(out, make) }
}

/// A new table with another key, in constant time. Fails for a record's table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_table_with_key(
    table: *const dicegrid_table,
    key: dicegrid_key,
    out: *mut *mut dicegrid_table,
) -> dicegrid_status {
    let make = || {
        let key = key.into();
        // SAFETY: The caller promises a live handle.
        Ok(dicegrid_table(match &unsafe { borrow(table, "table") }?.0 {
            Kind::Keyed(Mapped { method, distribution }) => {
                Kind::Keyed(method.with_key(key).map(distribution.clone()))
            }
            Kind::Recorded(_) => {
                return Err(failure!(DICEGRID_ERROR_PARAMETER, "a record's table keeps its key"));
            }
        }))
    };
    // SAFETY: The caller promises room for the handle.
    unsafe { create(out, make) }
}

/// Frees a table, or does nothing for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_table_free(table: *mut dicegrid_table) {
    // SAFETY: The caller promises a live handle, and gives it up.
    unsafe { free(table) }
}
