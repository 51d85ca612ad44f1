//! Pairs of lattice sites, matchings and pair noise.

use std::ffi::c_char;
use std::str::FromStr;

use dicegrid::Table;
use dicegrid::distributions::Normal;
use dicegrid::lattice::{Matching, PairNoise, Pairs, Settings, Shape};

use crate::key::dicegrid_key;
use crate::pointers::{borrow, check_apart, create, free, input, output, parse};
use crate::region::{self, dicegrid_region, indices};
use crate::status::{Result, dicegrid_status, guard};

/// Random pairs of sites on a square lattice. Each sweep is a table with a row for each pair.
pub struct dicegrid_pairs(Pairs);

/// The law of a dicegrid_pairs. The last three fields may be NULL for their first choice.
#[repr(C)]
pub struct dicegrid_pairs_settings {
    /// The number of sites along each of `rank` axes.
    pub extents: *const u64,
    pub rank: usize,
    /// How a target is chosen, such as "nearest" or "powerlaw(1,100,2)".
    pub kernel: *const c_char,
    /// "periodic", "reflecting" or "open", or one for each axis, as in "periodic,open".
    pub boundary: *const c_char,
    /// "uniform"; "each" or "shuffled", for every site once; or a fixed site such as "site(0,0)".
    pub source: *const c_char,
    /// "keep" or "redraw".
    pub self_pairs: *const c_char,
}

/// Two sites, or any two items.
#[repr(C)]
pub struct dicegrid_pair {
    pub first: u64,
    pub second: u64,
}

/// # Safety
/// As [`parse`].
unsafe fn parse_or_default<T>(text: *const c_char, name: &str) -> Result<T>
where
    T: FromStr<Err = dicegrid::Error> + Default,
{
    // SAFETY: The conditions are the same.
    if text.is_null() { Ok(T::default()) } else { unsafe { parse(text, name) } }
}

/// The pairs that a key names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_pairs_new(
    key: dicegrid_key,
    settings: *const dicegrid_pairs_settings,
    out: *mut *mut dicegrid_pairs,
) -> dicegrid_status {
    let make = || {
        // SAFETY: The caller promises settings with `rank` extents, and texts that end in NUL.
        let settings = unsafe {
            let given = borrow(settings, "settings")?;
            Settings {
                shape: Shape::new(input(given.extents, given.rank, "extents")?)?,
                kernel: parse(given.kernel, "kernel")?,
                boundary: parse_or_default(given.boundary, "boundary")?,
                source: parse_or_default(given.source, "source")?,
                self_pairs: parse_or_default(given.self_pairs, "self_pairs")?,
            }
        };
        Ok(dicegrid_pairs(Pairs::new(key.into(), settings)?))
    };
    // SAFETY: The caller promises room for the handle.
    unsafe { create(out, make) }
}

/// Writes a region of a sweep's pairs. Column 0 is the source's row-major index, and column 1 the
/// target's. A target past an open boundary has the number of sites as its index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_pairs_fill_sites(
    pairs: *const dicegrid_pairs,
    sweep: u64,
    region: *const dicegrid_region,
    out: *mut u64,
    len: usize,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: The caller promises a live handle, a region, which is copied first, and `len`
        // elements.
        let (pairs, region, out) =
            unsafe { (borrow(pairs, "pairs")?, region::read(region)?, output(out, len, "out")?) };
        Ok(pairs.0.sites(sweep)?.fill_region(region, out)?)
    })
}

/// The same pairs in 3 * rank columns: the source, the displacement as drawn, and the target.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_pairs_fill_coordinates(
    pairs: *const dicegrid_pairs,
    sweep: u64,
    region: *const dicegrid_region,
    out: *mut i64,
    len: usize,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: The caller promises a live handle, a region, which is copied first, and `len`
        // elements.
        let (pairs, region, out) =
            unsafe { (borrow(pairs, "pairs")?, region::read(region)?, output(out, len, "out")?) };
        Ok(pairs.0.coordinates(sweep).fill_region(region, out)?)
    })
}

/// Frees pairs, or does nothing for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_pairs_free(pairs: *mut dicegrid_pairs) {
    // SAFETY: The caller promises a live handle, and gives it up.
    unsafe { free(pairs) }
}

/// Writes `count` of a sweep's sites / 2 matched pairs, from pair `first` on. No site is in two
/// pairs, so all can be updated at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_matching_pairs(
    key: dicegrid_key,
    sweep: u64,
    sites: u64,
    first: u64,
    out: *mut dicegrid_pair,
    count: usize,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: The caller promises `count` pairs, and a pair is laid out as two `u64`s.
        let out = unsafe { output(out.cast::<[u64; 2]>(), count, "out") }?;
        Ok(Matching::new(key.into(), sweep, sites).fill(indices(first, count as u64)?, out)?)
    })
}

/// Writes the partners in that matching of the `count` sites from `first` on. Of an odd number of
/// sites, one is its own partner.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_matching_partners(
    key: dicegrid_key,
    sweep: u64,
    sites: u64,
    first: u64,
    out: *mut u64,
    count: usize,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: The caller promises `count` elements.
        let out = unsafe { output(out, count, "out") }?;
        let matching = Matching::new(key.into(), sweep, sites);
        Ok(matching.fill_partners(indices(first, count as u64)?, out)?)
    })
}

/// # Safety
/// `pairs` and `out` are each to `count` elements.
unsafe fn fill_noise<T: Copy>(
    pairs: *const dicegrid_pair,
    out: *mut T,
    count: usize,
    write: impl FnOnce(&[[u64; 2]], &mut [T]) -> dicegrid::Result<()>,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: The length is true, and a pair is laid out as two `u64`s.
        let pairs = unsafe { input(pairs.cast(), count, "pairs") }?;
        check_apart(pairs, "pairs", out, count)?;
        // SAFETY: The length is true, and it does not overlap the input.
        Ok(write(pairs, unsafe { output(out, count, "out") }?)?)
    })
}

/// Writes a uniform for each of `count` pairs in a sweep. (i, j) and (j, i) get the same one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_pair_noise_uniform(
    key: dicegrid_key,
    sweep: u64,
    pairs: *const dicegrid_pair,
    out: *mut f64,
    count: usize,
) -> dicegrid_status {
    let noise = PairNoise::new(key.into(), sweep);
    // SAFETY: The caller promises `count` elements in each.
    unsafe { fill_noise(pairs, out, count, |pairs, out| noise.fill(pairs, out)) }
}

/// The same cells as standard normals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_pair_noise_normal(
    key: dicegrid_key,
    sweep: u64,
    pairs: *const dicegrid_pair,
    out: *mut f64,
    count: usize,
) -> dicegrid_status {
    let noise = PairNoise::new(key.into(), sweep);
    // SAFETY: The caller promises `count` elements in each.
    unsafe {
        fill_noise(pairs, out, count, |pairs, out| {
            noise.fill_samples(&Normal::STANDARD, pairs, out)
        })
    }
}

/// The same cells as raw bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_pair_noise_bits(
    key: dicegrid_key,
    sweep: u64,
    pairs: *const dicegrid_pair,
    out: *mut u64,
    count: usize,
) -> dicegrid_status {
    let noise = PairNoise::new(key.into(), sweep);
    // SAFETY: The caller promises `count` elements in each.
    unsafe { fill_noise(pairs, out, count, |pairs, out| noise.fill(pairs, out)) }
}
