//! Polynomials, from the constant term up. Written by `scripts/fit_elementary.py`.

#![allow(clippy::approx_constant, reason = "fitted numbers may resemble a named constant")]

pub struct Polynomials<F: 'static> {
    /// (2 atanh(s) - 2s) / s^3 in s^2, for |s| up to 3 - 2 sqrt(2).
    pub(crate) ln: &'static [F],
    /// (exp(r) - 1 - r) / r^2, for |r| up to ln(2) / 2.
    pub(crate) exp: &'static [F],
    /// (sin(x) - x) / x^3 in x^2, for |x| up to pi / 4.
    pub(crate) sin: &'static [F],
    /// (cos(x) - 1 + x^2 / 2) / x^4 in x^2, for |x| up to pi / 4.
    pub(crate) cos: &'static [F],
}

#[rustfmt::skip]
pub(super) const F32: Polynomials<f32> = Polynomials {
    ln: &[
        0.66666687,
        0.3998878,
        0.2957995,
    ],
    exp: &[
        0.5,
        0.16666578,
        0.041666556,
        0.008363173,
        0.0013926176,
    ],
    sin: &[
        -0.16666664,
        0.008332748,
        -0.0001958789,
    ],
    cos: &[
        0.041666664,
        -0.0013888302,
        2.4547942e-05,
    ],
};

#[rustfmt::skip]
pub(super) const F64: Polynomials<f64> = Polynomials {
    ln: &[
        0.666666666666667,
        0.39999999999899505,
        0.28571428625975487,
        0.2222221113479508,
        0.18182889125261723,
        0.15331721600556042,
        0.14616449685043406,
    ],
    exp: &[
        0.5000000000000001,
        0.16666666666666669,
        0.041666666666624164,
        0.008333333333330065,
        0.0013888888917196719,
        0.00019841269863040545,
        2.4801521322368692e-05,
        2.7557268480310024e-06,
        2.7620075879983367e-07,
        2.5100375832561234e-08,
    ],
    sin: &[
        -0.16666666666666666,
        0.008333333333330948,
        -0.00019841269836758574,
        2.755731610255244e-06,
        -2.5051131845003624e-08,
        1.5918129294866608e-10,
    ],
    cos: &[
        0.041666666666666664,
        -0.0013888888888887398,
        2.480158729876569e-05,
        -2.7557317271729793e-07,
        2.08761462684032e-09,
        -1.1382632425521717e-11,
    ],
};
