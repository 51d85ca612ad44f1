//! The quantile of Student's t distribution, with the same bits on every platform.
//!
//! With t = √ν tan θ, the probability of (-t, t) is the integral of cos^(ν - 1) from 0 to θ, over
//! the same integral to π/2. Integration by parts makes that a finite sum. It is concave in θ, so
//! Newton's method rises from 0 to the root and never overshoots.

use core::f64::consts::FRAC_2_PI;

/// The t for which (-t, t) has this probability, under `freedom` degrees of freedom.
pub(super) fn two_sided_quantile(confidence: f64, freedom: u32) -> f64 {
    let mut angle = 0.0;
    loop {
        let (probability, slope) = probability_and_slope(angle, freedom);
        let step = (confidence - probability) / slope;
        angle += step;
        // Convergence is quadratic, so what remains is rounding.
        if step <= angle * 1e-12 {
            return libm::sqrt(freedom.into()) * libm::tan(angle);
        }
    }
}

fn probability_and_slope(angle: f64, freedom: u32) -> (f64, f64) {
    let (sin, cos) = (libm::sin(angle), libm::cos(angle));
    let (mut probability, mut slope, first_power) =
        if freedom % 2 == 1 { (angle * FRAC_2_PI, FRAC_2_PI, 2) } else { (sin, cos, 3) };
    for power in (first_power..freedom).step_by(2) {
        let term = slope * (cos / f64::from(power - 1));
        probability += term * sin;
        slope = term * (cos * f64::from(power));
    }
    (probability, slope)
}
