//! The continuous families that the inverter tabulates, and their limits on shapes and scales.

mod beta;
mod gamma;
mod student_t;
mod weibull;

pub use beta::Beta;
pub use gamma::Gamma;
pub use student_t::StudentT;
pub(in crate::distributions) use student_t::ln_square;
pub use weibull::Weibull;

use crate::error::{Result, ensure};
use crate::math::special::LogOdds;

#[inline(always)]
fn is_shape(shape: f64) -> bool {
    (*LogOdds::SHAPES.start() <= shape) & (shape <= *LogOdds::SHAPES.end())
}

#[inline(always)]
fn is_scale(scale: f64) -> bool {
    (f64::MIN_POSITIVE..=f64::MAX).contains(&scale)
}

fn check_shape(family: &str, name: &str, shape: f64) -> Result<()> {
    let rule = "a shape must be from 1e-30 to 1e30";
    ensure!(is_shape(shape), Parameter, rule, "{name} = {shape:?} for {family}");
    Ok(())
}

fn check_scale(family: &str, scale: f64) -> Result<()> {
    let rule = "a scale must be finite and at least 2.23e-308";
    ensure!(is_scale(scale), Parameter, rule, "scale = {scale:?} for {family}");
    Ok(())
}
