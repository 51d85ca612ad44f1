//! The list of the methods that have streams. The command, C and Python all read it.

use super::registry::{AnyMethod, MethodName};
use super::{ArsRng, PhiloxRng};
use crate::Key;
use crate::error::{Result, error};

macro_rules! streams {
    ($($method:ident($rng:ident)),+) => {
        /// The stream of a method that is chosen at run time; see [`AnyMethod::rng`].
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[expect(clippy::large_enum_variant, reason = "a stream needs no heap")]
        pub enum AnyRng {
            $(#[doc = concat!("A [`", stringify!($rng), "`].")] $method($rng),)+
        }

        macro_rules! with_rng {
            ($any:expr, $one:ident => $body:expr) => {
                match $any {
                    $(AnyRng::$method($one) => $body,)+
                }
            };
        }

        impl AnyMethod {
            /// The generator of one item, as [`Philox::rng`](crate::Philox::rng) gives it.
            ///
            /// ```
            /// use dicegrid::{AnyMethod, Ars, Key};
            ///
            /// let ars = Ars::new(Key::new(7));
            /// assert_eq!(AnyMethod::from(ars).rng(17)?.next_word(), ars.rng(17).next_word());
            /// # Ok::<(), dicegrid::Error>(())
            /// ```
            ///
            /// # Errors
            /// If the method has no streams.
            #[inline]
            pub fn rng(&self, item: u64) -> Result<AnyRng> {
                match self {
                    $(Self::$method(method) => Ok(AnyRng::$method(method.rng(item))),)+
                    _ => Err(error!(
                        Parameter,
                        "the method must be one that has streams",
                        "{}; those are {}",
                        self.name(),
                        [$(MethodName::$method.name()),+].join(", ")
                    )),
                }
            }
        }
    };
}
streams!(Philox(PhiloxRng), Ars(ArsRng));

impl AnyRng {
    /// The key of the table that this stream belongs to.
    pub fn key(&self) -> Key {
        with_rng!(self, rng => rng.key())
    }

    /// The item that this stream belongs to.
    pub fn item(&self) -> u64 {
        with_rng!(self, rng => rng.item())
    }

    /// The index of the next word. A 64-bit draw takes two words, the low one first.
    pub fn position(&self) -> u64 {
        with_rng!(self, rng => rng.position())
    }

    /// Moves to any word, in constant time.
    pub fn seek(&mut self, position: u64) {
        with_rng!(self, rng => rng.seek(position));
    }

    /// The next 32 bits.
    #[inline(always)]
    pub fn next_word(&mut self) -> u32 {
        with_rng!(self, rng => rng.next_word())
    }

    /// The next 64 bits.
    #[inline(always)]
    pub fn next_pair(&mut self) -> u64 {
        with_rng!(self, rng => rng.next_pair())
    }

    /// The next words, as [`AnyRng::next_word`] would give them, but many times faster.
    pub fn fill_words(&mut self, words: &mut [u32]) {
        with_rng!(self, rng => rng.fill_words(words));
    }
}

super::stream::rand_rng!(AnyRng);
