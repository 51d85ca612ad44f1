//! The indexed randomness of the `physics_in_parallel` crate: `splitmix64_indexed`, version 1.
//!
//! A word is a chain of SplitMix64 steps over six `u64` coordinates: key, sweep, domain, item,
//! component and draw. [`word`], [`unit()`], [`integer`] and [`normal`] give single values, and
//! [`Indexed`] gives them in bulk.
//!
//! ```
//! use dicegrid::Table;
//! use dicegrid::reference::splitmix64_indexed::{Indexed, normal, word};
//!
//! assert_eq!(word(17, 2, 3, 4, 5, 6), 0x995b_eef1_54ed_1885);
//!
//! let mut noise = vec![0.0; 1000 * 3];
//! Indexed::new(17, 2, 3).normals().fill(0..1000, 0..3, &mut noise)?;
//! assert_eq!(noise[4 * 3 + 1], normal(17, 2, 3, 4, 1));
//! # Ok::<(), dicegrid::Error>(())
//! ```

mod box_muller;
mod chain;
mod key;
mod split_mix;
mod tables;

pub use key::IndexedKey;
pub use tables::{Indexed, Integers, Normals};

use crate::{Result, Table};

/// The method's name, to be recorded with results.
pub const METHOD: &str = "splitmix64_indexed";
/// The version of the mapping from coordinates to words.
pub const VERSION: &str = "1";
/// How a recorded key is written: as an [`IndexedKey`] prints.
pub const KEY_ENCODING: &str = "u64_decimal";

/// The domain of a pair's source coordinates.
pub const DOMAIN_SOURCE: u64 = 0x20dd_7f45_5d92_4a31;
/// The domain of the normals that make a pair's direction.
pub const DOMAIN_DIRECTION: u64 = 0x64a4_a4fe_1a89_827d;
/// The domain of a pair's length or neighbour code.
pub const DOMAIN_KERNEL: u64 = 0xbeb3_9487_4b9c_a7f5;

/// The 64 bits at a coordinate.
#[inline]
pub fn word(key: u64, sweep: u64, domain: u64, item: u64, component: u64, draw: u64) -> u64 {
    Indexed::new(key, sweep, domain).with_draw(draw).get(item, component)
}

/// The top 53 bits of [`word`], as a real in [0, 1). It can be 0.
#[inline]
pub fn unit(key: u64, sweep: u64, domain: u64, item: u64, component: u64, draw: u64) -> f64 {
    Indexed::new(key, sweep, domain).with_draw(draw).get(item, component)
}

/// An exactly uniform integer below `bound`, from draw 0 and, on rejection, the draws after it.
///
/// # Errors
/// If `bound` is 0.
#[inline]
pub fn integer(
    key: u64,
    sweep: u64,
    domain: u64,
    item: u64,
    component: u64,
    bound: u64,
) -> Result<u64> {
    Ok(Indexed::new(key, sweep, domain).integers(bound)?.get(item, component))
}

/// A standard normal, from draws 0 and 1; see [`Normals`].
#[inline]
pub fn normal(key: u64, sweep: u64, domain: u64, item: u64, component: u64) -> f64 {
    Indexed::new(key, sweep, domain).normals().get(item, component)
}
