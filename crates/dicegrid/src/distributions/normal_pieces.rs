//! |z| as a function of the tail probability. `scripts/fit_normal.py` writes the coefficients.

#![allow(clippy::approx_constant, reason = "fitted numbers may resemble a named constant")]

use super::piecewise::Piecewise;

/// From 2^-33 up to 1/2. A tail that rounds to 1/2 finds a piece of zeros, which is right.
pub(super) static MAGNITUDE_F32: Piecewise<f32, 4> =
    Piecewise::new(0.0, (127 - 33) % 64 * 16, &include!("../../data/normal_f32.txt"));

/// From 2^-53 up to 1/2.
pub(super) static MAGNITUDE_F64: Piecewise<f64, 8> =
    Piecewise::new(0.0, (1023 - 53) % 64 * 16, &include!("../../data/normal_f64.txt"));
