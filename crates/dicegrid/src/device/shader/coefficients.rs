//! The shader's normal quantile: polynomials about an origin, constant term first.
//! Written by `scripts/fit_shader_normal.py`.

pub(super) const TAIL_START: f32 = 8.0;

pub(super) const CENTRE_ORIGIN: f32 = 4.0;
pub(super) const CENTRE: [f32; 10] = [
    2.2179198,
    0.23928216,
    -0.00346931,
    -0.00048027435,
    6.797704e-05,
    -2.2196261e-06,
    -4.062928e-07,
    5.157654e-08,
    4.737813e-10,
    -3.7163855e-10,
];

pub(super) const TAIL_ORIGIN: f32 = 4.198096;
pub(super) const TAIL: [f32; 10] = [
    4.710171,
    1.1860485,
    0.0032469474,
    -0.0017029528,
    0.0007324231,
    -0.00038441745,
    0.00023862965,
    -0.00010077259,
    6.9887665e-06,
    6.0400753e-06,
];
