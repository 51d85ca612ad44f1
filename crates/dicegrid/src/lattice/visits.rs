//! Sources that visit every site once in each *pass*, a run of as many pairs as there are sites.

use super::draws::Rows;
use crate::math::Float;
use crate::permutation::Permutation;
use crate::simd::dispatch;
use crate::{Key, Span};

/// Site indices below this divide exactly in `f64`.
pub(super) const MAX_SITES: u64 = 1 << 50;

/// Writes the index of each row's source. With a key, each pass has its own random order.
pub(super) fn write_sites(sites: u64, shuffle: Option<Key>, rows: Rows<'_>, mut out: &mut [u64]) {
    let mut write = |rows: Span| {
        for part in rows.aligned_chunks(sites) {
            let out = out.split_off_mut(..part.len() as usize).expect("an element for each row");
            let (pass, first) = (part.start() / sites, part.start() % sites);
            match shuffle {
                Some(key) => Permutation::new(key.role(b"sources.").child(pass), sites)
                    .fill(first..first + part.len(), out)
                    .expect("the part lies within a pass"),
                None => out.iter_mut().zip(first..).for_each(|(slot, site)| *slot = site),
            }
        }
    };
    match rows {
        Rows::Run(rows) => write(rows),
        Rows::Scattered(rows) => rows.iter().for_each(|&row| write(Span::at(row))),
    }
}

/// Turns `len` site indices at the start of `axes` into coordinates, an axis every `stride`.
pub(super) fn unflatten(extents: &[u64], len: usize, axes: &mut [u64], stride: usize) {
    let (indices, later_axes) = axes.split_at_mut(stride);
    let rounder = f64::ROUNDER.to_bits();
    for (&extent, axis) in extents[1..].iter().zip(later_axes.chunks_exact_mut(stride)).rev() {
        let (extent, inverse) = (extent as f64, 1.0 / extent as f64);
        dispatch!(_ => for (index, coordinate) in indices[..len].iter_mut().zip(axis) {
            let whole = f64::from_bits(rounder.wrapping_add(*index)) - f64::ROUNDER;
            // The half keeps the quotient further from a tie than its rounding error.
            let quotient = ((whole + 0.5) * inverse - 0.5).nearest();
            let integer = |value: f64| (value + f64::ROUNDER).to_bits().wrapping_sub(rounder);
            (*index, *coordinate) = (integer(quotient), integer(whole - quotient * extent));
        });
    }
}
