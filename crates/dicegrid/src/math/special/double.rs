//! Numbers of about 104 bits, each the sum of two floats (Dekker, Numerische Mathematik 18, 1971).

use core::ops::{Add, Div, Mul, Sub};

/// The nearest float, and what it leaves out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Double {
    pub(crate) high: f64,
    pub(crate) low: f64,
}

impl From<f64> for Double {
    #[inline(always)]
    fn from(high: f64) -> Self {
        Self { high, low: 0.0 }
    }
}

impl Double {
    /// The exact sum.
    #[inline(always)]
    pub(crate) fn sum(a: f64, b: f64) -> Self {
        let high = a + b;
        let from_b = high - a;
        Self { high, low: (a - (high - from_b)) + (b - from_b) }
    }

    /// The exact product, short of underflow, of factors below 2^996.
    #[inline(always)]
    fn product(a: f64, b: f64) -> Self {
        let halves = |x: f64| {
            let spread = x * 134_217_729.0;
            let upper = spread - (spread - x);
            (upper, x - upper)
        };
        let (high, (a1, a0), (b1, b0)) = (a * b, halves(a), halves(b));
        Self { high, low: (((a1 * b1 - high) + a1 * b0) + a0 * b1) + a0 * b0 }
    }

    #[inline(always)]
    fn corrected(self, correction: f64) -> Self {
        let low = self.low + correction;
        let high = self.high + low;
        Self { high, low: low - (high - self.high) }
    }
}

impl Add for Double {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::sum(self.high, other.high).corrected(self.low + other.low)
    }
}

impl Sub for Double {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::sum(self.high, -other.high).corrected(self.low - other.low)
    }
}

impl Mul for Double {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::product(self.high, other.high)
            .corrected(self.high * other.low + self.low * other.high)
    }
}

impl Div for Double {
    type Output = Self;

    #[inline(always)]
    fn div(self, other: Self) -> Self {
        let first = Self::from(self.high / other.high);
        first.corrected((self - first * other).high / other.high)
    }
}
