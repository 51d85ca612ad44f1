//! Conversions to a method chosen at run time.

use crate::{AnyMethod, Philox, Sobol};

impl From<Sobol> for AnyMethod {
    fn from(method: Sobol) -> Self {
        Self::Sobol(method)
    }
}

impl From<Philox> for AnyMethod {
    fn from(method: Philox) -> Self {
        Self::Philox(method)
    }
}

impl AnyMethod {
    /// `sobol` or `philox`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Sobol(_) => "sobol",
            Self::Philox(_) => "philox",
        }
    }
}
