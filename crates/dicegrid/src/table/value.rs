//! The types that a cell can be read as.

use core::fmt::Debug;

use bytemuck::Pod;
use fearless_simd::prelude::*;

use crate::simd::register::shift_in_12;

/// A cell's raw bits: `u32` is its high word, and `u64` has the low word below that.
pub trait Word: Value<Word = Self> + Eq + Ord {
    #[doc(hidden)]
    const HAS_LOW: bool = size_of::<Self>() == 8;

    /// `low` is called only if the word has room for it.
    #[doc(hidden)]
    fn from_halves(high: u32, low: impl FnOnce() -> u32) -> Self;
    /// As much of a cell's 64 bits as the word has room for.
    #[doc(hidden)]
    #[inline(always)]
    fn from_cell(cell: u64) -> Self {
        Self::from_halves((cell >> 32) as u32, || cell as u32)
    }
    #[doc(hidden)]
    fn unit_bits(self, centred: bool) -> Self;
}

/// `u32`, `i32`, `f32`, `u64`, `i64` or `f64`. Each is made from the [`Word`] of its own size.
pub trait Value: Pod + Debug + PartialEq + Send + Sync {
    /// `u32` for 32-bit values, which need only half the work, and `u64` for 64-bit ones.
    type Word: Word;

    #[doc(hidden)]
    const IS_FLOAT: bool;
    /// The range in which it holds every integer.
    #[doc(hidden)]
    const EXACT: (i128, i128);

    /// From the low 64 bits of an integer in that range.
    #[doc(hidden)]
    fn from_integer(bits: u64) -> Self;
}

/// A type that a table gives without a distribution.
///
/// `u32` and `u64` are raw bits. `f32` and `f64` are uniform: the top 23 or 52 bits `k` give the
/// cell centre (k + 1/2) / 2^23 or (k + 1/2) / 2^52. So a uniform lies strictly inside (0, 1), is
/// symmetric about 1/2, and is never rounded into the next stratum.
pub trait Plain: Value {
    /// The value of a cell with these bits.
    #[inline(always)]
    fn from_word(word: Self::Word) -> Self {
        bytemuck::cast(Form::centred::<Self>().apply(word))
    }
}

impl Plain for u32 {}
impl Plain for u64 {}
impl Plain for f32 {}
impl Plain for f64 {}

macro_rules! values {
    ($($value:ty: $word:ty, $is_float:literal, $integer:ty, $low:expr, $high:expr;)+) => {$(
        impl Value for $value {
            type Word = $word;

            const IS_FLOAT: bool = $is_float;
            const EXACT: (i128, i128) = ($low as i128, $high as i128);

            #[inline(always)]
            fn from_integer(bits: u64) -> Self {
                bits as $integer as Self
            }
        }
    )+};
}
values! {
    u32: u32, false, u32, 0, u32::MAX;
    i32: u32, false, i32, i32::MIN, i32::MAX;
    f32: u32, true, i32, -1 << 24, 1 << 24;
    u64: u64, false, u64, 0, u64::MAX;
    i64: u64, false, i64, i64::MIN, i64::MAX;
    f64: u64, true, i64, -1i64 << 53, 1i64 << 53;
}

/// The bits of the float in [1, 2) whose mantissa is the top of a word, or of each in a vector.
macro_rules! one_to_two {
    ($words:expr, $float:ty) => {
        $words >> (8 * size_of::<$float>() as u32 + 1 - <$float>::MANTISSA_DIGITS)
            | <$float>::to_bits(1.0)
    };
}

/// Subtracts 1 from such a float, or the float below 1. Both are exact, and the whole is cheaper
/// than converting an unsigned integer.
macro_rules! unit_bits {
    ($one_to_two:expr, $float:ty, $floats:ty, $centred:expr) => {{
        let offset = if $centred { 1.0 - <$float>::EPSILON / 2.0 } else { 1.0 };
        (<$floats>::from_bits($one_to_two) - offset).to_bits()
    }};
}

/// What a kernel stores for a word, while it is still in a register.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Bits,
    /// The bits of the float at the centre of the word's stratum.
    Centre,
    /// The bits of the float at the lower end of the word's stratum, which may be 0.
    Corner,
}

impl Form {
    pub(crate) const fn centred<T: Value>() -> Self {
        if T::IS_FLOAT { Self::Centre } else { Self::Bits }
    }

    pub(crate) const fn cornered<T: Plain>() -> Self {
        if T::IS_FLOAT { Self::Corner } else { Self::Bits }
    }

    #[inline(always)]
    pub(crate) fn apply<W: Word>(self, word: W) -> W {
        if self == Self::Bits { word } else { word.unit_bits(self == Self::Centre) }
    }

    /// [`Form::apply`] to each word of a register.
    #[inline(always)]
    pub(crate) fn apply_lanes<S: Simd, W: Word>(self, words: S::u32s) -> S::u32s {
        let centred = self == Self::Centre;
        match (self, W::HAS_LOW) {
            (Self::Bits, _) => words,
            (_, false) => unit_bits!(one_to_two!(words, f32), f32, S::f32s, centred),
            (_, true) => {
                let (words, exponent) = (words.bitcast::<S::u64s>(), f64::to_bits(1.0) >> 52);
                let floats = shift_in_12::<S>(exponent, words).unwrap_or(one_to_two!(words, f64));
                unit_bits!(floats, f64, S::f64s, centred).bitcast()
            }
        }
    }
}

impl Word for u32 {
    #[inline(always)]
    fn from_halves(high: u32, _: impl FnOnce() -> u32) -> Self {
        high
    }

    #[inline(always)]
    fn unit_bits(self, centred: bool) -> Self {
        unit_bits!(one_to_two!(self, f32), f32, f32, centred)
    }
}

impl Word for u64 {
    #[inline(always)]
    fn from_halves(high: u32, low: impl FnOnce() -> u32) -> Self {
        u64::from(high) << 32 | u64::from(low())
    }

    #[inline(always)]
    fn unit_bits(self, centred: bool) -> Self {
        unit_bits!(one_to_two!(self, f64), f64, f64, centred)
    }
}
