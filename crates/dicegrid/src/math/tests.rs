//! Against `libm` in `f64`, whose own error of under 1 ulp is allowed for.

use core::f64::consts::TAU;

use super::*;

/// Checks a function at points spread over a range, and crowded towards zero.
fn check<F: Float>(ours: fn(F) -> F, truth: fn(f64) -> f64, (low, high): (f64, f64), ulps: f64) {
    let (digits, allowed) = if size_of::<F>() == 4 { (24, ulps) } else { (53, ulps + 0.5) };
    for step in 1..200_000u64 {
        let u = f64::from_bits(1f64.to_bits() | step.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 12);
        let x = low + (high - low) * (u - 1.0);
        let x = F::of(if step % 2 == 0 { x } else { libm::ldexp(x, -((step % 81) as i32)) });
        let exact = truth(x.widen());
        let error =
            (ours(x).widen() - exact).abs() / libm::ldexp(1.0, libm::frexp(exact).1 - digits);
        assert!(error <= allowed, "{error} ulp at {x:?} in {low}..{high}");
    }
}

fn sin_turn(turns: f64) -> f64 {
    let halves = libm::round(2.0 * turns);
    libm::sin(TAU * (turns - halves / 2.0)) * if halves % 2.0 == 0.0 { 1.0 } else { -1.0 }
}

fn check_all<F: Float>(largest_exponent: f64) {
    for range in [(0.0, 3.0), (0.0, libm::exp(largest_exponent - 2.0))] {
        check::<F>(ln, libm::log, range, 1.5);
    }
    check::<F>(|x| ln_near_one(F::of(1.0) + x, x), libm::log1p, (-0.29, 0.41), 2.0);
    for range in [(-2.0, 2.0), (1.0 - largest_exponent, largest_exponent)] {
        check::<F>(exp, libm::exp, range, 1.5);
    }
    check::<F>(|t| on_circle(t)[1], sin_turn, (-2.0, 2.0), 2.5);
    let cos_turn =
        |t: f64| if t.abs() < 0.125 { libm::cos(TAU * t) } else { -sin_turn(t.abs() - 0.25) };
    check::<F>(|t| on_circle(t)[0], cos_turn, (-2.0, 2.0), 2.5);
}

#[test]
fn errors_are_as_stated() {
    check_all::<f32>(88.0);
    check_all::<f64>(709.0);
}

#[test]
fn exp_overflows_and_underflows() {
    assert_eq!([exp(f64::NEG_INFINITY), exp(-745.0), exp(710.0)], [0.0, 5e-324, f64::INFINITY]);
    assert_eq!([exp(-1e30f32), exp(-103.0), exp(89.0)], [0.0, 1e-45, f32::INFINITY]);
}
