//! `SmallRng` at its best.
//!
//! Left to itself, the compiler moves its state into vector registers, at up to five times the cost.
//! No form of the loop prevents that reliably, so `scripts/performance.py` also builds the peers
//! with `-C no-vectorize-slp`.

use std::convert::Infallible;
use std::hint::black_box;

use rand::{Rng, RngExt, SeedableRng, TryRng, rngs::SmallRng};

/// A `SmallRng` that makes two 32-bit words from each 64 bits, where `rand`'s discards a half.
pub struct Halves {
    rng: SmallRng,
    spare: Option<u32>,
}

impl Default for Halves {
    fn default() -> Self {
        Self { rng: SmallRng::seed_from_u64(black_box(7)), spare: None }
    }
}

impl TryRng for Halves {
    type Error = Infallible;

    #[inline(always)]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.spare.take().unwrap_or_else(|| {
            let bits = self.rng.next_u64();
            self.spare = Some((bits >> 32) as u32);
            bits as u32
        }))
    }

    #[inline(always)]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.rng.try_next_u64()
    }

    fn try_fill_bytes(&mut self, out: &mut [u8]) -> Result<(), Infallible> {
        self.rng.try_fill_bytes(out)
    }
}

/// Fills a buffer of even length. Two draws a turn take a tenth less time than one, provided that
/// `draw` is inlined: a large one needs [`inlined!`](crate::inlined).
#[inline(always)]
pub fn fill<T>(out: &mut [T], draw: &impl Fn(&mut Halves) -> T) {
    let mut rng = Halves::default();
    for [first, second] in out.as_chunks_mut().0 {
        // So that the compiler knows which half each draw takes.
        rng.spare = None;
        *first = draw(&mut rng);
        *second = draw(&mut rng);
    }
}

/// Uniform `f32`s, two from each 64 bits. Converting them in a loop of its own is the fastest way.
pub fn fill_f32(out: &mut [f32]) {
    let (mut rng, mut words) = (SmallRng::seed_from_u64(black_box(7)), [0u32; 512]);
    for chunk in out.chunks_mut(words.len()) {
        rng.fill(&mut words);
        for (value, word) in chunk.iter_mut().zip(&words) {
            *value = (word >> 8) as f32 / (1 << 24) as f32;
        }
    }
}

/// Only an argument can be a closure with an attribute.
#[doc(hidden)]
pub fn closure<T, F: Fn(&mut Halves) -> T>(closure: F) -> F {
    closure
}

/// A draw that is inlined however large it is. Out of line, the ziggurat takes twice as long.
#[macro_export]
macro_rules! inlined {
    (|$rng:ident| $body:expr) => {
        $crate::small_rng::closure(
            #[inline(always)]
            move |$rng| $body,
        )
    };
}
