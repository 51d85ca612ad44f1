//! The limits on shapes and scales that the tabulated families share.

use crate::error::{Result, ensure};
use crate::math::special::LogOdds;

#[inline(always)]
pub(super) fn is_shape(shape: f64) -> bool {
    (*LogOdds::SHAPES.start() <= shape) & (shape <= *LogOdds::SHAPES.end())
}

#[inline(always)]
pub(super) fn is_scale(scale: f64) -> bool {
    (f64::MIN_POSITIVE..=f64::MAX).contains(&scale)
}

pub(super) fn check_shape(family: &str, name: &str, shape: f64) -> Result<()> {
    let rule = "a shape must be from 1e-30 to 1e30";
    ensure!(is_shape(shape), Parameter, rule, "{name} = {shape:?} for {family}");
    Ok(())
}

pub(super) fn check_scale(family: &str, scale: f64) -> Result<()> {
    let rule = "a scale must be finite and at least 2.23e-308";
    ensure!(is_scale(scale), Parameter, rule, "scale = {scale:?} for {family}");
    Ok(())
}
