//! 32-bit words, one or many at a time, so that each hash is written once.

use core::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

use fearless_simd::{prelude::*, u32x16};

/// A `u32`, or a vector of them.
pub(crate) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// `constant` in every lane. `self` only supplies the proof of SIMD support.
    fn constant(self, constant: u32) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_mul(self, other: Self) -> Self;
    fn reverse_bits(self) -> Self;
}

impl Lanes for u32 {
    #[inline(always)]
    fn constant(self, constant: u32) -> Self {
        constant
    }
    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
    #[inline(always)]
    fn wrapping_mul(self, other: Self) -> Self {
        self.wrapping_mul(other)
    }
    #[inline(always)]
    fn reverse_bits(self) -> Self {
        self.reverse_bits()
    }
}

macro_rules! vector_lanes {
    ($($vector:ident),+) => {$(
        impl<S: Simd> Lanes for fearless_simd::$vector<S> {
            #[inline(always)]
            fn constant(self, constant: u32) -> Self {
                Self::splat(self.simd, constant)
            }
            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                self + other
            }
            #[inline(always)]
            fn wrapping_mul(self, other: Self) -> Self {
                self * other
            }
            #[inline(always)]
            fn reverse_bits(self) -> Self {
                SimdInt::reverse_bits(self)
            }
        }
    )+};
}
vector_lanes!(u32x4, u32x16);

/// `N` vectors that take each step together, so that one's latency hides behind the others' work.
#[derive(Clone, Copy)]
pub(crate) struct InStep<L, const N: usize>(pub(crate) [L; N]);

macro_rules! each {
    ($self:ident, $index:ident, $lanes:ident => $result:expr) => {{
        let mut all = $self;
        // An iterator here would be inlined and simplified once for each of a kernel's steps.
        let mut $index = 0;
        while $index < N {
            let $lanes = all.0[$index];
            all.0[$index] = $result;
            $index += 1;
        }
        all
    }};
}

macro_rules! in_step_operators {
    ($($operator:ident<$other:ty>::$method:ident($name:ident, $index:ident => $operand:expr);)+) => {$(
        impl<L: Lanes, const N: usize> $operator<$other> for InStep<L, N> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $name: $other) -> Self {
                each!(self, $index, lanes => lanes.$method($operand))
            }
        }
    )+};
}
in_step_operators! {
    BitAnd<Self>::bitand(other, index => other.0[index]);
    BitOr<Self>::bitor(other, index => other.0[index]);
    BitXor<Self>::bitxor(other, index => other.0[index]);
    Shl<u32>::shl(bits, index => bits);
    Shr<u32>::shr(bits, index => bits);
}

impl<L: Lanes, const N: usize> Lanes for InStep<L, N> {
    #[inline(always)]
    fn constant(self, constant: u32) -> Self {
        Self([self.0[0].constant(constant); N])
    }
    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        each!(self, index, lanes => lanes.wrapping_add(other.0[index]))
    }
    #[inline(always)]
    fn wrapping_mul(self, other: Self) -> Self {
        each!(self, index, lanes => lanes.wrapping_mul(other.0[index]))
    }
    #[inline(always)]
    fn reverse_bits(self) -> Self {
        each!(self, index, lanes => lanes.reverse_bits())
    }
}

/// Lanes in a [`Vector`].
pub(crate) const LANES: usize = 16;

/// The vector of the bulk kernels: one AVX-512 register, or several narrower ones in step.
pub(crate) type Vector<S> = u32x16<S>;

pub(crate) const MIX_FACTORS: [u32; 2] = [0x7feb_352d, 0x846c_a68b];

/// A bijection in which every output bit depends on every input bit: Wellons's `lowbias32`.
#[inline(always)]
pub(crate) fn mix<L: Lanes>(x: L) -> L {
    let x = (x ^ (x >> 16)).wrapping_mul(x.constant(MIX_FACTORS[0]));
    let x = (x ^ (x >> 15)).wrapping_mul(x.constant(MIX_FACTORS[1]));
    x ^ (x >> 16)
}

/// Writes one element of each source in turn. The compiler turns the loop into shuffles.
#[inline(always)]
pub(crate) fn interleave<T: Copy, const N: usize>(mut sources: [&[T]; N], out: &mut [[T; N]]) {
    for source in &mut sources {
        *source = &source[..out.len()];
    }
    for index in 0..out.len() {
        for (slot, source) in out[index].iter_mut().zip(sources) {
            *slot = source[index];
        }
    }
}
