//! The hash chain, and its first links shared across a rectangle.
//!
//! A word takes eleven SplitMix64 steps. Nine belong to the table, a row, a column or the draw, so
//! a fill leaves only two for each cell. It first stages each cell's *seed*, the XOR of its row's
//! hash and its column's, in the order of the output. One flat loop then turns seeds into values,
//! whatever the shape.

use fearless_simd::{prelude::*, u64x8};

use super::split_mix::{GAMMA, fill_two_steps, step, two_steps};
use crate::address::scattered::SCATTERED;
use crate::simd::aligned::Aligned;
use crate::simd::dispatch;
use crate::simd::scratch::{Scratch, with_scratch};
use crate::{Layout, Region, Scattered, Span};

const KEY_SALT: u64 = 0x6a09_e667_f3bc_c909;

/// The most cells that are staged at once.
const BATCH: usize = 768;
/// Words in the widest vector.
const LANES: usize = 8;

static OFFSETS: Aligned<[u64; BATCH]> = {
    let mut offsets = [0; BATCH];
    let mut offset = 0;
    while offset < BATCH {
        offsets[offset] = offset as u64;
        offset += 1;
    }
    Aligned(offsets)
};

#[inline(always)]
fn hash(coordinate: u64) -> u64 {
    step(coordinate.wrapping_add(GAMMA))
}

#[inline(always)]
fn absorb(state: u64, coordinate: u64) -> u64 {
    step(state ^ hash(coordinate))
}

/// The word of a cell's seed.
#[inline(always)]
pub(super) fn word(seed: u64, draw: u64) -> u64 {
    two_steps(seed, hash(draw))
}

/// [`word`] in bulk.
pub(super) fn words(seeds: &[u64], draw: u64, out: &mut [u64]) {
    fill_two_steps(seeds, 0, hash(draw), out);
}

/// The top 53 bits, as a real.
#[inline(always)]
pub(super) fn digits(word: u64) -> f64 {
    (word >> 11) as f64
}

/// The worth of the last of those digits in a unit real.
pub(super) const LAST_DIGIT: f64 = f64::EPSILON / 2.0;

/// Turns a run of seeds into a run of the output.
type Finish<'a> = &'a dyn Fn(&[u64], &mut [u64]);

/// The chain after the key, the sweep and the domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Prefix(u64);

impl Prefix {
    #[inline]
    pub(super) fn new(key: u64, sweep: u64, domain: u64) -> Self {
        Self(absorb(absorb(step(key ^ KEY_SALT), sweep), domain))
    }

    #[inline(always)]
    pub(super) fn seed(self, item: u64, component: u64) -> u64 {
        absorb(self.0, item) ^ hash(component)
    }

    pub(super) fn fill(self, region: Region, out: &mut [u64], finish: Finish<'_>) {
        if out.is_empty() {
            return;
        }
        let region = region.straightened();
        let by_rows = region.layout == Layout::RowMajor;
        let (lines, along) = region.axes();
        let width = along.len().min(BATCH as u64) as usize;
        // A power of two of lines makes whole groups of vectors, where enough of them fit.
        let height = lines.len().min(1 << (BATCH / width).ilog2()) as usize;
        let lens = [height, width, height * width].map(|len| len + LANES);

        with_scratch(lens.map(Scratch::size::<u64>).iter().sum(), &mut |mut scratch| {
            let [outer, inner, seeds] = lens.map(|len| scratch.take::<u64>(len));
            for tile in along.chunks(width as u64) {
                let (width, inner) = (tile.len() as usize, self.hashes(!by_rows, tile, inner));
                for group in lines.chunks(height.next_multiple_of(LANES) as u64) {
                    let outer = &self.hashes(by_rows, group, outer)[..group.len() as usize];
                    let mut line = group.within(lines).start;
                    for outer in outer.chunks(height) {
                        let at = line * along.len() as usize + tile.within(along).start;
                        let len = outer.len() * width;
                        stage(outer, inner, width, seeds);
                        finish(&seeds[..len], &mut out[at..][..len]);
                        line += height;
                    }
                }
            }
        });
    }

    pub(super) fn gather(self, cells: Scattered<'_>, out: &mut [u64], finish: Finish<'_>) {
        let Aligned(seeds) = &mut Aligned([0; SCATTERED]);
        let seeds = &mut seeds[..out.len()];
        fill_two_steps(cells.rows(), GAMMA, self.0, seeds);
        dispatch!(_ => for (seed, &component) in seeds.iter_mut().zip(cells.columns()) {
            *seed ^= hash(component);
        });
        finish(seeds, out);
    }

    /// What consecutive items, or else components, give to a seed, up to a whole vector.
    fn hashes(self, items: bool, span: Span, room: &mut [u64]) -> &[u64] {
        let (first, out) =
            (span.start(), &mut room[..(span.len() as usize).next_multiple_of(LANES)]);
        if items {
            fill_two_steps(&OFFSETS.0, first.wrapping_add(GAMMA), self.0, out);
        } else {
            dispatch!(_ => for (hashed, offset) in out.iter_mut().zip(&OFFSETS.0) {
                *hashed = hash(first.wrapping_add(*offset));
            });
        }
        out
    }
}

/// Writes lines of `width` seeds. Each spills into the next one's room, and is overwritten there.
fn stage(outer: &[u64], inner: &[u64], width: usize, seeds: &mut [u64]) {
    let inner = inner.as_chunks::<LANES>().0;
    dispatch!(simd => match width {
        2 => stage_narrow::<2>(outer, inner[0], seeds),
        3 => stage_narrow::<3>(outer, inner[0], seeds),
        4 => stage_narrow::<4>(outer, inner[0], seeds),
        ..=LANES => {
            let inner = u64x8::load_array(simd, inner[0]);
            for (line, &hashed) in outer.iter().enumerate() {
                (inner ^ hashed).store_slice(&mut seeds[line * width..][..LANES]);
            }
        }
        _ => for (line, &hashed) in outer.iter().enumerate() {
            let line = seeds[line * width..][..inner.len() * LANES].as_chunks_mut().0;
            for (seeds, inner) in line.iter_mut().zip(inner) {
                (u64x8::load_array_ref(simd, inner) ^ hashed).store_array(seeds);
            }
        },
    });
}

/// The compiler turns the loop into shuffles.
#[inline(always)]
fn stage_narrow<const WIDTH: usize>(outer: &[u64], inner: [u64; LANES], seeds: &mut [u64]) {
    for (line, hashed) in seeds.as_chunks_mut::<WIDTH>().0.iter_mut().zip(outer) {
        for (seed, inner) in line.iter_mut().zip(inner) {
            *seed = hashed ^ inner;
        }
    }
}
