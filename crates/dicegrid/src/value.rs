//! The types that a cell can be read as.

use core::fmt::Debug;

use bytemuck::Pod;

use crate::output::Output;

/// A cell's raw bits: `u32` is its high word, and `u64` has the low word below that.
pub trait Word: Value<Word = Self> + Eq + Ord + sealed::Word {}

impl Word for u32 {}
impl Word for u64 {}

/// A type that fills write. It is made from the [`Word`] of its own size.
pub trait Value: Pod + Debug + PartialEq + Send + Sync + sealed::Value {
    /// `u32` for 32-bit values, which need only half the work, and `u64` for 64-bit ones.
    type Word: Word;
}

/// A type that a table gives without a distribution.
///
/// `u32` and `u64` are raw bits. `f32` and `f64` are uniform: the top 23 or 52 bits `k` give the
/// cell centre (k + 1/2) / 2^23 or (k + 1/2) / 2^52. So a uniform lies strictly inside (0, 1), is
/// symmetric about 1/2, and is never rounded into the next stratum.
pub trait Plain: Value {
    #[doc(hidden)]
    const IS_UNIFORM: bool;

    /// The value of a cell with these bits.
    #[inline(always)]
    fn from_word(word: Self::Word) -> Self {
        bytemuck::cast(Form::centred::<Self>().apply(word))
    }
}

macro_rules! values {
    ($($value:ty: $word:ty $(, uniform = $uniform:literal)?;)+) => {$(
        impl sealed::Value for $value {}
        impl Value for $value {
            type Word = $word;
        }
        $(impl Plain for $value {
            const IS_UNIFORM: bool = $uniform;
        })?
    )+};
}
values! {
    u32: u32, uniform = false;
    u64: u64, uniform = false;
    f32: u32, uniform = true;
    f64: u64, uniform = true;
    i32: u32;
    i64: u64;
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
    pub(crate) const fn centred<T: Plain>() -> Self {
        if T::IS_UNIFORM { Self::Centre } else { Self::Bits }
    }

    pub(crate) const fn cornered<T: Plain>() -> Self {
        if T::IS_UNIFORM { Self::Corner } else { Self::Bits }
    }

    #[inline(always)]
    pub(crate) fn apply<W: Word>(self, word: W) -> W {
        if self == Self::Bits { word } else { word.unit_bits(self == Self::Centre) }
    }

    /// Stores words in this form. The branch is outside the loops, so that they vectorise.
    #[inline(always)]
    pub(crate) fn store<W: Word>(self, words: &[W], out: &mut [W]) {
        if self == Self::Bits {
            out.copy_from_slice(words);
        } else {
            for (slot, word) in out.iter_mut().zip(words) {
                *slot = word.unit_bits(self == Self::Centre);
            }
        }
    }
}

pub(crate) mod sealed {
    use crate::output::{AnyOutput, Output};

    pub trait Value {}

    pub trait Word: Sized {
        const HAS_LOW: bool = size_of::<Self>() == 8;

        /// `low` is called only if the word has room for it.
        fn from_halves(high: u32, low: impl FnOnce() -> u32) -> Self;
        fn unit_bits(self, centred: bool) -> Self;
        fn erase(output: Output<'_, Self>) -> AnyOutput<'_>;
    }
}

macro_rules! word_methods {
    ($float:ty, $variant:ident) => {
        /// Fills the mantissa of a float in [1, 2), then subtracts 1 or the float below 1. Both
        /// are exact, and cheaper than converting an unsigned integer.
        #[inline(always)]
        fn unit_bits(self, centred: bool) -> Self {
            let mantissa = self >> (Self::BITS + 1 - <$float>::MANTISSA_DIGITS);
            let offset = if centred { 1.0 - <$float>::EPSILON / 2.0 } else { 1.0 };
            (<$float>::from_bits(<$float>::to_bits(1.0) | mantissa) - offset).to_bits()
        }

        #[inline(always)]
        fn erase(output: Output<'_, Self>) -> crate::output::AnyOutput<'_> {
            crate::output::AnyOutput::$variant(output)
        }
    };
}

impl sealed::Word for u32 {
    #[inline(always)]
    fn from_halves(high: u32, _: impl FnOnce() -> u32) -> Self {
        high
    }
    word_methods!(f32, Narrow);
}

impl sealed::Word for u64 {
    #[inline(always)]
    fn from_halves(high: u32, low: impl FnOnce() -> u32) -> Self {
        u64::from(high) << 32 | u64::from(low())
    }
    word_methods!(f64, Wide);
}
