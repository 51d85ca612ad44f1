//! Drawing from a stream, by the same quantiles as a table's.

use core::cell::RefCell;

use super::discrete::{self, Discrete};
use super::{Distribution, Normal};
#[cfg(feature = "alloc")]
use crate::AnyRng;
use crate::math::Float;
use crate::{ArsRng, PhiloxRng, Plain, Result, Value, Word};

/// A source of random bits. It has no public name.
pub trait Bits {
    fn word(&mut self) -> u32;
    fn pair(&mut self) -> u64;

    #[inline(always)]
    fn next<W: Word>(&mut self) -> W {
        W::from_cell(if W::HAS_LOW { self.pair() } else { u64::from(self.word()) << 32 })
    }
}

/// A law of one value that a stream can draw as `T`: any of the library's, or any [`Distribution`].
pub trait Draw<T> {
    #[doc(hidden)]
    fn try_draw(&self, bits: &mut impl Bits) -> Result<T>;
}

impl<T: Value, D: Distribution<T> + ?Sized> Draw<T> for D {
    #[inline(always)]
    fn try_draw(&self, bits: &mut impl Bits) -> Result<T> {
        self.check()?;
        Ok(self.quantile(bits.next()))
    }
}

#[inline(always)]
pub(super) fn integer<T: Value>(law: &(impl Discrete + ?Sized), bits: &mut impl Bits) -> Result<T> {
    discrete::check::<T>(law)?;
    let (word, bits) = (bits.pair(), RefCell::new(bits));
    Ok(T::from_integer(law.integer(word, &|| bits.borrow_mut().word())))
}

#[inline(always)]
#[track_caller]
pub(super) fn or_panic<T>(drawn: Result<T>) -> T {
    match drawn {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}

macro_rules! draws {
    ($($rng:ident),+) => {$(
        impl Bits for $rng {
            #[inline(always)]
            fn word(&mut self) -> u32 {
                self.next_word()
            }

            #[inline(always)]
            fn pair(&mut self) -> u64 {
                self.next_pair()
            }
        }

        /// Unlike those of `rand_distr`, these values are specified, and never change.
        impl $rng {
            /// A uniform strictly inside (0, 1), or raw bits; see [`Plain`].
            #[inline(always)]
            pub fn uniform<T: Plain>(&mut self) -> T {
                T::from_word(self.next())
            }

            /// A standard normal.
            #[inline(always)]
            pub fn normal<F: Float>(&mut self) -> F
            where
                Normal: Distribution<F>,
            {
                Normal::STANDARD.quantile(self.next())
            }

            /// A value of a law, by inversion. An `f32` of a continuous law takes one word, and
            /// anything else two.
            ///
            /// # Panics
            /// Where [`Self::try_draw`] returns an error.
            #[inline(always)]
            #[track_caller]
            pub fn draw<T>(&mut self, law: &(impl Draw<T> + ?Sized)) -> T {
                or_panic(law.try_draw(self))
            }

            /// A value of a law, or the reason why there is none.
            ///
            /// # Errors
            /// If `T` cannot hold the law's values. Nothing is drawn then.
            #[inline(always)]
            pub fn try_draw<T>(&mut self, law: &(impl Draw<T> + ?Sized)) -> Result<T> {
                law.try_draw(self)
            }
        }
    )+};
}
draws!(PhiloxRng, ArsRng);
#[cfg(feature = "alloc")]
draws!(AnyRng);

/// Any of `rand`'s generators.
#[cfg(feature = "rand")]
pub(super) struct Foreign<'a, R: ?Sized>(pub(super) &'a mut R);

#[cfg(feature = "rand")]
impl<R: rand::Rng + ?Sized> Bits for Foreign<'_, R> {
    #[inline(always)]
    fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    #[inline(always)]
    fn pair(&mut self) -> u64 {
        self.0.next_u64()
    }
}

/// Makes a type that a stream can draw as `$value` a distribution for `rand`.
macro_rules! for_rand {
    ($type:ty, $value:ty) => {
        #[cfg(feature = "rand")]
        impl rand::distr::Distribution<$value> for $type {
            #[inline(always)]
            fn sample<R: rand::Rng + ?Sized>(&self, rng: &mut R) -> $value {
                use $crate::distributions::draw::{Draw, Foreign, or_panic};
                or_panic(self.try_draw(&mut Foreign(rng)))
            }
        }
    };
}
pub(super) use for_rand;

/// For a law that is chosen at run time.
#[cfg(feature = "alloc")]
macro_rules! any_draws {
    ($($value:ty),+) => {$(
        impl Draw<$value> for super::AnyDistribution {
            #[inline]
            fn try_draw(&self, bits: &mut impl Bits) -> Result<$value> {
                match self.marginal.reader::<$value>()? {
                    super::marginal::Reader::Continuous(law) => law.try_draw(bits),
                    super::marginal::Reader::Discrete(law) => integer(law, bits),
                }
            }
        }
        for_rand!(super::AnyDistribution, $value);
    )+};
}
#[cfg(feature = "alloc")]
any_draws!(u32, i32, u64, i64, f32, f64);
