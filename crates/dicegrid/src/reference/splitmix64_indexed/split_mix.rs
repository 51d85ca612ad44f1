//! Steele, Lea and Flood's SplitMix64, on one word or on many in step.

use core::ops::{BitXor, Shr};

use fearless_simd::prelude::*;

use crate::simd::dispatch;

pub(super) const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// One step from each state. The words take every operation together, so that one's latency hides
/// behind the others' work; the compiler's own unrolling leaves them one after another.
#[inline(always)]
fn steps<W: Copy + BitXor<Output = W> + Shr<u32, Output = W>, const N: usize>(
    mut states: [W; N],
    add: impl Fn(W, u64) -> W,
    multiply: impl Fn(W, u64) -> W,
) -> [W; N] {
    for x in &mut states {
        *x = add(*x, GAMMA);
    }
    for (shift, factor) in [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb)] {
        for x in &mut states {
            *x = *x ^ (*x >> shift);
        }
        for x in &mut states {
            *x = multiply(*x, factor);
        }
    }
    for x in &mut states {
        *x = *x ^ (*x >> 31);
    }
    states
}

#[inline(always)]
pub(super) fn step(state: u64) -> u64 {
    steps([state], u64::wrapping_add, u64::wrapping_mul)[0]
}

/// Two links of the chain.
#[inline(always)]
pub(super) fn two_steps(state: u64, between: u64) -> u64 {
    step(step(state) ^ between)
}

/// Writes [`two_steps`] of each state plus an offset.
pub(super) fn fill_two_steps(states: &[u64], offset: u64, between: u64, out: &mut [u64]) {
    let states = &states[..out.len()];
    dispatch!(simd => {
        let mut done = in_step::<_, 8>(simd, states, offset, between, out);
        done += in_step::<_, 1>(simd, &states[done..], offset, between, &mut out[done..]);
        // `black_box` keeps this loop scalar: the compiler misjudges SSE's emulated multiply.
        for (out, state) in out[done..].iter_mut().zip(&states[done..]) {
            *out = two_steps(core::hint::black_box(*state).wrapping_add(offset), between);
        }
    });
}

/// Does as many whole groups of `N` vectors as there are, and returns the number of words done.
#[inline(always)]
fn in_step<S: Simd, const N: usize>(
    simd: S,
    states: &[u64],
    offset: u64,
    between: u64,
    out: &mut [u64],
) -> usize {
    let lanes = S::u64s::LEN;
    if lanes < 4 {
        // Without a 64-bit multiply, two lanes lose to scalar code.
        return 0;
    }
    let mut group = [S::u64s::splat(simd, 0); N];
    for (out, states) in out.chunks_exact_mut(N * lanes).zip(states.chunks_exact(N * lanes)) {
        for (index, x) in group.iter_mut().enumerate() {
            *x = S::u64s::from_slice(simd, &states[index * lanes..][..lanes]) + offset;
        }
        group = vector_steps::<S, N>(group);
        for x in &mut group {
            *x ^= between;
        }
        for (index, x) in vector_steps::<S, N>(group).iter().enumerate() {
            x.store_slice(&mut out[index * lanes..][..lanes]);
        }
    }
    states.len() - states.len() % (N * lanes)
}

#[inline(always)]
fn vector_steps<S: Simd, const N: usize>(group: [S::u64s; N]) -> [S::u64s; N] {
    steps(
        group,
        #[inline(always)]
        |x, term| x + term,
        #[inline(always)]
        |x, factor| x * factor,
    )
}
