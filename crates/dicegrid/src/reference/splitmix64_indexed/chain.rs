//! The hash chain, and its first links shared across a rectangle.
//!
//! A word takes eleven SplitMix64 steps. Nine belong to the table, a row, a column or
//! the draw, so a fill leaves only two for each cell. It first stages each cell's *seed*, the XOR
//! of its row's state and its column's hash, in the order of the output. One flat loop then turns
//! seeds into values, whatever the shape.

use crate::scratch::{Scratch, with_scratch};
use crate::simd::dispatch;
use crate::{Layout, Region, Span};

const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;
const KEY_SALT: u64 = 0x6a09_e667_f3bc_c909;

/// The most cells that are staged at once.
const BATCH: u64 = 512;
/// Words in the widest vector.
const LANES: usize = 8;

/// One step of Steele, Lea and Flood's SplitMix64.
#[inline(always)]
const fn split_mix(x: u64) -> u64 {
    let x = x.wrapping_add(GAMMA);
    let x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

#[inline(always)]
const fn hash(coordinate: u64) -> u64 {
    split_mix(coordinate.wrapping_add(GAMMA))
}

#[inline(always)]
const fn absorb(state: u64, coordinate: u64) -> u64 {
    split_mix(state ^ hash(coordinate))
}

/// The word of a cell's seed. In a loop, the compiler hoists the hash of the draw.
#[inline(always)]
pub(super) fn word(seed: u64, draw: u64) -> u64 {
    absorb(split_mix(seed), draw)
}

/// The top 53 bits, as a real.
#[inline(always)]
pub(super) fn digits(word: u64) -> f64 {
    (word >> 11) as f64
}

/// The worth of the last of those digits in a unit real.
pub(super) const LAST_DIGIT: f64 = f64::EPSILON / 2.0;

/// The chain after the key, the sweep and the domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Prefix(u64);

impl Prefix {
    #[inline]
    pub(super) const fn new(key: u64, sweep: u64, domain: u64) -> Self {
        Self(absorb(absorb(split_mix(key ^ KEY_SALT), sweep), domain))
    }

    #[inline(always)]
    pub(super) fn seed(self, item: u64, component: u64) -> u64 {
        absorb(self.0, item) ^ hash(component)
    }

    /// Calls `finish` on runs of seeds, which it may overwrite, and the runs of `out` for them.
    pub(super) fn fill(
        self,
        region: Region,
        out: &mut [u64],
        finish: &dyn Fn(&mut [u64], &mut [u64]),
    ) {
        if out.is_empty() {
            return;
        }
        let region = region.straightened();
        let by_rows = region.layout == Layout::RowMajor;
        let (lines, along) =
            if by_rows { (region.rows, region.columns) } else { (region.columns, region.rows) };
        let width = along.len().min(BATCH);
        // Whole vectors of cells, where several lines fit.
        let height = match BATCH / width {
            few @ ..16 => few,
            many => many - many % LANES as u64,
        };
        let height = height.min(lines.len());
        let [outer_len, inner_len, seeds_len] =
            [lines.len().min(height.next_multiple_of(LANES as u64)), width, height * width]
                .map(|len| len as usize + LANES);
        let bytes = [outer_len, inner_len, seeds_len].map(Scratch::size::<u64>).iter().sum();

        with_scratch(bytes, &mut |mut scratch| {
            let (outer, inner) = (scratch.take(outer_len), scratch.take(inner_len));
            let seeds = scratch.take(seeds_len);
            for tile in along.chunks(width) {
                self.shares(!by_rows, tile, inner);
                let inner = &inner[..(tile.len() as usize).next_multiple_of(LANES)];
                for batch in lines.chunks(height) {
                    self.shares(by_rows, batch, outer);
                    stage(&outer[..batch.len() as usize], inner, tile.len() as usize, seeds);
                    let at =
                        batch.within(lines).start * along.len() as usize + tile.within(along).start;
                    let len = (batch.len() * tile.len()) as usize;
                    finish(&mut seeds[..len], &mut out[at..][..len]);
                }
            }
        });
    }

    /// Writes what consecutive items, or else components, give to a seed, up to a whole vector.
    fn shares(self, items: bool, span: Span, out: &mut [u64]) {
        let out = &mut out[..(span.len() as usize).next_multiple_of(LANES)];
        let first = span.start();
        dispatch!(_ => if items {
            for (offset, share) in out.iter_mut().enumerate() {
                *share = absorb(self.0, first.wrapping_add(offset as u64));
            }
        } else {
            for (offset, share) in out.iter_mut().enumerate() {
                *share = hash(first.wrapping_add(offset as u64));
            }
        });
    }
}

/// Writes lines of `width` seeds. Each spills into the next one's room, and is overwritten there.
fn stage(outer: &[u64], inner: &[u64], width: usize, seeds: &mut [u64]) {
    use fearless_simd::{prelude::*, u64x8};
    let inner = inner.as_chunks::<LANES>().0;
    dispatch!(simd => for (line, &share) in outer.iter().enumerate() {
        let line = seeds[line * width..][..inner.len() * LANES].as_chunks_mut().0;
        for (seeds, inner) in line.iter_mut().zip(inner) {
            (u64x8::load_array_ref(simd, inner) ^ share).store_array(seeds);
        }
    });
}
