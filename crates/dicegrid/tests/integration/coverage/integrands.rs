//! Integrands with known means, by kind.

use std::f64::consts::{E, PI, SQRT_2};

use libm::{atan, cos, erf, erfc, exp, expm1, log, pow, sin, sqrt};

/// Decides how many runs may mislead.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Smooth,
    /// Kinks, steps and rare events.
    Rough,
    /// Singularities, heavy tails of finite variance, and peaks.
    Tail,
    InfiniteVariance,
}

/// The points of an integrand, and how many coordinates they have.
#[derive(Clone, Copy)]
pub enum Points {
    Cube(u64),
    Normal(u64),
}

/// `f` and `mean` take a number `a` in (0, 1), which is drawn anew for each seed.
pub struct Case {
    pub kind: Kind,
    pub name: &'static str,
    pub points: Points,
    pub f: fn(&[f64], f64) -> f64,
    pub mean: fn(f64) -> f64,
}

macro_rules! cases {
    (|$x:ident, $a:ident| $($kind:ident, $name:literal, $points:ident($dimensions:literal), $f:expr, $mean:expr;)+) => {
        &[$(Case {
            kind: Kind::$kind,
            name: $name,
            points: Points::$points($dimensions),
            #[allow(unused_variables)]
            f: |$x, $a| f64::from($f),
            #[allow(unused_variables)]
            mean: |$a| $mean,
        }),+]
    };
}

/// The probability that a standard normal exceeds `z`.
fn above(z: f64) -> f64 {
    erfc(z / SQRT_2) / 2.0
}

fn density(z: f64) -> f64 {
    exp(-z * z / 2.0) / sqrt(2.0 * PI)
}

fn step(condition: bool) -> f64 {
    condition.into()
}

fn sum(x: &[f64]) -> f64 {
    x.iter().sum()
}

fn squared_distance(x: &[f64], centre: f64) -> f64 {
    x.iter().map(|x| (x - centre) * (x - centre)).sum()
}

/// Within 1e-4 of a multiple of 1/64, where the strata's edges are.
fn near_an_edge(a: f64) -> f64 {
    (1.0 + (63.0 * a).floor()) / 64.0 + 2e-4 * ((63.0 * a).fract() - 0.5)
}

/// One cheap integrand for each guard, from among those that the constants were chosen on.
#[rustfmt::skip]
pub const QUICK: &[Case] = cases! { |x, a|
    Smooth, "x² + y", Cube(2), x[0] * x[0] + x[1], 5.0 / 6.0;
    Smooth, "zw, the last two of 4", Cube(4), x[2] * x[3], 0.25;
    Rough, "x < 0.001", Cube(1), x[0] < 0.001, 0.001;
    Rough, "(x < a) + 0.01 y²", Cube(2), step(x[0] < a) + 0.01 * x[1] * x[1], a + 0.01 / 3.0;
    Rough, "(x < 0.50001) + y²", Cube(2), step(x[0] < 0.50001) + x[1] * x[1], 0.50001 + 1.0 / 3.0;
    Rough, "Z > 4", Normal(1), x[0] > 4.0, above(4.0);
    Tail, "x^-0.25", Cube(1), 1.0 / x[0].sqrt().sqrt(), 4.0 / 3.0;
    InfiniteVariance, "x^-0.75", Cube(1), x[0].sqrt().sqrt() / x[0], 4.0;
};

/// More of those that the constants were chosen on.
#[rustfmt::skip]
pub const TUNED: &[Case] = cases! { |x, a|
    Smooth, "exp x", Cube(1), exp(x[0]), E - 1.0;
    Smooth, "exp Σx, of 3", Cube(3), exp(sum(x)), pow(E - 1.0, 3.0);
    Smooth, "exp(Σx / 4), of 8", Cube(8), exp(sum(x) / 4.0), pow(4.0 * expm1(0.25), 8.0);
    Smooth, "(1 + Σx)^-4, of 3", Cube(3), pow(1.0 + sum(x), -4.0), 1.0 / 24.0;
    Smooth, "(1 + Σx / 2)^-6, of 5", Cube(5), pow(1.0 + sum(x) / 2.0, -6.0), 4.0 / 315.0;
    Smooth, "exp 0.3Z", Normal(1), exp(0.3 * x[0]), exp(0.045);
    Rough, "abs(x - a)", Cube(1), (x[0] - a).abs(), (a * a + (1.0 - a) * (1.0 - a)) / 2.0;
    Rough, "max(exp 0.3Z - 1, 0)", Normal(1), expm1(0.3 * x[0]).max(0.0), exp(0.045) * above(-0.3) - 0.5;
    Rough, "x < 0.50001", Cube(1), x[0] < 0.50001, 0.50001;
    Rough, "(x < near k/64) + y²", Cube(2), step(x[0] < near_an_edge(a)) + x[1] * x[1], near_an_edge(a) + 1.0 / 3.0;
    Rough, "exp 0.2Z if Z > 4a - 1", Normal(1), exp(0.2 * x[0]) * step(x[0] > 4.0 * a - 1.0), exp(0.02) * above(4.0 * a - 1.2);
    Rough, "x² + y² < 1", Cube(2), squared_distance(x, 0.0) < 1.0, PI / 4.0;
    Rough, "Z > 3", Normal(1), x[0] > 3.0, above(3.0);
    Tail, "exp 2Z", Normal(1), exp(2.0 * x[0]), E * E;
    Tail, "x^-0.4", Cube(1), pow(x[0], -0.4), 1.0 / 0.6;
    Tail, "A peak of width 0.02, in 4", Cube(4), exp(-squared_distance(x, 0.5) / 0.0008), pow(0.0008 * PI, 2.0);
    InfiniteVariance, "x^-0.6", Cube(1), pow(x[0], -0.6), 2.5;
    InfiniteVariance, "x^-0.9", Cube(1), pow(x[0], -0.9), 10.0;
};

/// No constant was chosen on these. A case that leads to a change moves to the list above.
#[rustfmt::skip]
pub const HELD_OUT: &[Case] = cases! { |x, a|
    Smooth, "sin 20x", Cube(1), sin(20.0 * x[0]), (1.0 - cos(20.0)) / 20.0;
    Smooth, "Runge's function", Cube(1), 1.0 / (1.0 + 100.0 * squared_distance(x, 0.5)), atan(5.0) / 5.0;
    Smooth, "cos Σx, of 6", Cube(6), cos(sum(x)), cos(3.0) * pow(2.0 * sin(0.5), 6.0);
    Smooth, "exp(-9 Σ(x - 0.5)²), of 5", Cube(5), exp(-9.0 * squared_distance(x, 0.5)), pow(sqrt(PI) / 3.0 * erf(1.5), 5.0);
    Smooth, "Πx, of 5", Cube(5), x.iter().product::<f64>(), 1.0 / 32.0;
    Smooth, "Π(1 + (x - 0.5) / j), of 20", Cube(20), x.iter().zip(1..).map(|(x, j)| 1.0 + (x - 0.5) / f64::from(j)).product::<f64>(), 1.0;
    Smooth, "cos(ΣZ / 2), of 4", Normal(4), cos(sum(x) / 2.0), exp(-0.5);
    Rough, "max(x, y, z)", Cube(3), x[0].max(x[1]).max(x[2]), 0.75;
    Rough, "max(ΣZ / 2 - 2.5, 0), of 4", Normal(4), (sum(x) / 2.0 - 2.5).max(0.0), density(2.5) - 2.5 * above(2.5);
    Rough, "x < 1/3", Cube(1), x[0] < 1.0 / 3.0, 1.0 / 3.0;
    Rough, "floor 10x", Cube(1), (10.0 * x[0]).floor(), 4.5;
    Rough, "sin x - 2(y > 0.7499)", Cube(2), sin(x[0]) - 2.0 * step(x[1] > 0.7499), 1.0 - cos(1.0) - 0.5002;
    Rough, "xy + (z < 0.01)", Cube(3), x[0] * x[1] + step(x[2] < 0.01), 0.26;
    Rough, "x < 0.03 and y < 0.01", Cube(2), x[0] < 0.03 && x[1] < 0.01, 3e-4;
    Rough, "100 if ΣZ / 2 > 3.8, of 4", Normal(4), 100.0 * step(sum(x) > 7.6), 100.0 * above(3.8);
    Rough, "Z < 4.3", Normal(1), x[0] < 4.3, above(-4.3);
    Tail, "log² x", Cube(1), log(x[0]) * log(x[0]), 2.0;
    Tail, "(xy)^-0.3", Cube(2), pow(x[0] * x[1], -0.3), 1.0 / 0.49;
    Tail, "x^-0.45 - (1 - x)^-0.3", Cube(1), pow(x[0], -0.45) - pow(1.0 - x[0], -0.3), 1.0 / 0.55 - 1.0 / 0.7;
    Tail, "exp(0.75 ΣZ), of 4", Normal(4), exp(0.75 * sum(x)), exp(1.125);
    Tail, "A peak of width 0.001, in 1", Cube(1), exp(-squared_distance(x, 0.1 + 0.8 * a) / 2e-6), sqrt(2e-6 * PI);
    Tail, "A peak of width 0.1, in 8", Cube(8), exp(-50.0 * squared_distance(x, 0.5)), pow(sqrt(PI / 50.0) * erf(sqrt(12.5)), 8.0);
    InfiniteVariance, "abs(x - a)^-0.7", Cube(1), pow((x[0] - a).abs(), -0.7), (pow(a, 0.3) + pow(1.0 - a, 0.3)) / 0.3;
    InfiniteVariance, "(x + y)^-1.5", Cube(2), pow(sum(x), -1.5), 8.0 - 4.0 * SQRT_2;
    InfiniteVariance, "exp 0.4Z²", Normal(1), exp(0.4 * x[0] * x[0]), sqrt(5.0);
};

/// Made to break the guards: what no point has hit hides behind something that varies.
#[rustfmt::skip]
pub const HIDDEN: &[Case] = cases! { |x, a|
    Rough, "y² + (x < 0.00001)", Cube(2), x[1] * x[1] + step(x[0] < 1e-5), 1.0 / 3.0 + 1e-5;
    Rough, "y² + 0.3(x < 0.50005)", Cube(2), x[1] * x[1] + 0.3 * step(x[0] < 0.50005), 1.0 / 3.0 + 0.150015;
    Rough, "(x < 0.3) + 1000(y < 0.00001)", Cube(2), step(x[0] < 0.3) + 1000.0 * step(x[1] < 1e-5), 0.31;
    Tail, "y + 0.001 x^-0.45", Cube(2), x[1] + 0.001 * pow(x[0], -0.45), 0.5 + 0.001 / 0.55;
};
