//! What the generators of the methods' streams have in common.

/// Equality, `Debug` and the `rand_core` traits, from a generator's own methods.
macro_rules! stream_traits {
    ($rng:ident) => {
        impl PartialEq for $rng {
            fn eq(&self, other: &Self) -> bool {
                let place = |rng: &Self| (rng.key(), rng.item(), rng.position());
                place(self) == place(other)
            }
        }

        impl Eq for $rng {}

        impl core::fmt::Debug for $rng {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($rng))
                    .field("key", &self.key())
                    .field("item", &self.item())
                    .field("position", &self.position())
                    .finish()
            }
        }

        $crate::methods::stream::rand_rng!($rng);

        /// Seeding gives item 0. The 16 bytes are a key's bits, little-endian.
        #[cfg(feature = "rand_core")]
        impl rand_core::SeedableRng for $rng {
            type Seed = [u8; 16];

            fn from_seed(seed: [u8; 16]) -> Self {
                Self::new($crate::Key::from_bits(u128::from_le_bytes(seed)), 0)
            }

            /// Item 0 of the table of `Key::new(seed)`.
            fn seed_from_u64(seed: u64) -> Self {
                Self::new($crate::Key::new(seed), 0)
            }
        }
    };
}
pub(super) use stream_traits;

/// Makes a generator work wherever `rand` takes one.
macro_rules! rand_rng {
    ($rng:ident) => {
        #[cfg(feature = "rand_core")]
        impl rand_core::TryRng for $rng {
            type Error = core::convert::Infallible;

            #[inline(always)]
            fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
                Ok(self.next_word())
            }

            #[inline(always)]
            fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
                Ok(self.next_pair())
            }

            fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
                const WORDS: usize = 256;
                let (whole, rest) = bytes.as_chunks_mut::<{ 4 * WORDS }>();
                for bytes in whole {
                    let mut words = [0; WORDS];
                    self.fill_words(&mut words);
                    *bytes = bytemuck::cast(words.map(u32::to_le));
                }
                rand_core::utils::fill_bytes_via_next_word(rest, || self.try_next_u32())
            }
        }
    };
}
pub(super) use rand_rng;
