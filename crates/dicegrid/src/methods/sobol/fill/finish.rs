//! The flat pass, from staged digits to stored values.

use fearless_simd::{prelude::*, u8x16};

use crate::Word;
use crate::methods::sobol::net::ColumnKey;
use crate::methods::sobol::scramble::{ScrambleKey, stir};
use crate::simd::lanes::{InStep, LANES, Vector};
use crate::simd::prefetch;
use crate::simd::register::{register_len, store_at};
use crate::table::value::Form;

/// Bytes ahead of the stores.
const PREFETCH_DISTANCE: usize = 2048;

/// A number for each cell of a run: the same `u32` for all, or a slice.
pub(super) trait PerCell: Copy {
    fn load<S: Simd, const N: usize>(self, simd: S, at: usize) -> InStep<Vector<S>, N>;
}

impl PerCell for u32 {
    #[inline(always)]
    fn load<S: Simd, const N: usize>(self, simd: S, _: usize) -> InStep<Vector<S>, N> {
        InStep([Vector::splat(simd, self); N])
    }
}

impl PerCell for &[u32] {
    #[inline(always)]
    fn load<S: Simd, const N: usize>(self, simd: S, at: usize) -> InStep<Vector<S>, N> {
        let mut vectors = 0.load(simd, 0);
        for (vector, values) in vectors.0.iter_mut().zip(self[at..at + N * LANES].as_chunks().0) {
            *vector = Vector::load_array_ref(simd, values);
        }
        vectors
    }
}

/// What a run of cells is made from. Slices reach a whole vector, even if the run is shorter.
#[derive(Clone, Copy)]
pub(super) struct Staged<'a, P> {
    pub(super) digits: &'a [u8],
    pub(super) base: P,
    pub(super) key: ColumnKey<P>,
}

#[derive(Clone, Copy)]
pub(super) struct Finish {
    pub(super) scrambled: bool,
    pub(super) form: Form,
}

impl Finish {
    /// [`Finish::write`] for a run over which the bases and keys repeat with a period.
    #[inline(always)]
    pub(super) fn write_periods<S: Simd, W: Word>(
        self,
        simd: S,
        mut staged: Staged<'_, &[u32]>,
        period: usize,
        mut out: &mut [W],
    ) {
        const STEP: usize = 8 * LANES;
        if const { 2 * S::u32s::LEN >= LANES } && self.scrambled && period == STEP {
            let steps;
            (steps, out) = out.as_chunks_mut::<STEP>();
            for (out, digits) in steps.iter_mut().zip(staged.digits.as_chunks::<STEP>().0) {
                let (finish, staged) =
                    (Self { scrambled: true, ..self }, Staged { digits, ..staged });
                if const { S::u32s::LEN == LANES } {
                    finish.write_vectors::<S, W, 8>(simd, staged, 0, out);
                } else {
                    for half in 0..2 {
                        finish.write_vectors::<S, W, 4>(simd, staged, half * STEP / 2, out);
                    }
                }
            }
            staged.digits = &staged.digits[steps.len() * STEP..];
        }
        for out in out.chunks_mut(period) {
            self.write(simd, staged, out);
            staged.digits = &staged.digits[out.len()..];
        }
    }

    #[inline(always)]
    pub(super) fn write<S: Simd, W: Word>(
        self,
        simd: S,
        staged: Staged<'_, impl PerCell>,
        out: &mut [W],
    ) {
        let Some(last) = out.len().checked_sub(LANES) else {
            let mut whole = [W::zeroed(); LANES];
            self.write_vectors::<S, W, 1>(simd, staged, 0, &mut whole);
            return out.copy_from_slice(&whole[..out.len()]);
        };
        let mut at = 0;
        macro_rules! write_in_step {
            ($vectors:literal) => {
                while self.scrambled && at + $vectors * LANES <= out.len() {
                    Self { scrambled: true, ..self }
                        .write_vectors::<S, W, $vectors>(simd, staged, at, out);
                    at += $vectors * LANES;
                }
            };
        }
        // It takes eight registers in step to keep the multipliers busy through so long a chain.
        // Without the scramble the chain is short, and a branch inside would put them out of step.
        if const { S::u32s::LEN == LANES } {
            write_in_step!(8);
        }
        if const { 2 * S::u32s::LEN >= LANES } {
            write_in_step!(4);
        }
        while at < out.len() {
            // Where the length is not whole vectors, the last vector overlaps its neighbour.
            self.write_vectors::<S, W, 1>(simd, staged, at.min(last), out);
            at += LANES;
        }
    }

    #[inline(always)]
    fn write_vectors<S: Simd, W: Word, const N: usize>(
        self,
        simd: S,
        Staged { digits, base, key }: Staged<'_, impl PerCell>,
        at: usize,
        out: &mut [W],
    ) {
        let (digits, out) =
            (digits[at..at + N * LANES].as_chunks().0, &mut out[at..at + N * LANES]);
        prefetch(simd, out.as_ptr().wrapping_byte_add(PREFETCH_DISTANCE), N * LANES);
        let key = ColumnKey {
            scramble: ScrambleKey {
                addend: key.scramble.addend.load(simd, at),
                multiplier: key.scramble.multiplier.load(simd, at),
            },
            low: if W::HAS_LOW { key.low.load(simd, at) } else { 0.load(simd, at) },
        };
        let mut point_rev = base.load::<S, N>(simd, at);
        for (point_rev, digits) in point_rev.0.iter_mut().zip(digits) {
            let digits = u8x16::load_array_ref(simd, digits).widen();
            let digits = digits.0.combine(digits.1).widen();
            *point_rev ^= digits.0.combine(digits.1);
        }
        let (high, low) = key.words(point_rev, self.scrambled);
        if self.form == Form::Bits {
            store::<S, W, N>(simd, Form::Bits, high, stir(low), out);
        } else if self.form == Form::Centre {
            store::<S, W, N>(simd, Form::Centre, high, low, out);
        } else {
            store::<S, W, N>(simd, Form::Corner, high, low, out);
        }
    }
}

#[inline(always)]
fn store<S: Simd, W: Word, const N: usize>(
    simd: S,
    form: Form,
    high: InStep<Vector<S>, N>,
    low: InStep<Vector<S>, N>,
    out: &mut [W],
) {
    let (lanes, register) = (S::u32s::LEN, register_len::<S, W>(simd));
    for vector in 0..N {
        for part in 0..LANES / lanes {
            let high =
                S::u32s::from_slice(simd, &high.0[vector].as_slice()[part * lanes..][..lanes]);
            let low = S::u32s::from_slice(simd, &low.0[vector].as_slice()[part * lanes..][..lanes]);
            let at = vector * LANES + part * lanes;
            if W::HAS_LOW {
                let (first, second) = if cfg!(target_endian = "little") {
                    low.interleave(high)
                } else {
                    high.interleave(low)
                };
                store_at::<S, W>(form.apply_lanes::<S, W>(first), out, at);
                store_at::<S, W>(form.apply_lanes::<S, W>(second), out, at + register);
            } else {
                store_at::<S, W>(form.apply_lanes::<S, W>(high), out, at);
            }
        }
    }
}
