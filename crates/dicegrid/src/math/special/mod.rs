//! Special functions in `f64`, from IEEE arithmetic alone.

mod coefficients;
mod double;
mod elementary;
mod gamma_quantile;
mod log_odds;
mod stirling;

pub(crate) use double::Double;
pub(crate) use elementary::{exp_m1, ln_1p};
pub(crate) use gamma_quantile::ln_gamma_quantiles;
pub(crate) use log_odds::{LogOdds, Side};
