//! The square-lattice pairs of the `physics_in_parallel` crate, version 3.1.1.
//!
//! Jumps are truncated toward zero, as they were, so short ones favour the axes and some vanish.
//! Parameters for which the original gave nonsense are refused.
//!
//! ```
//! use dicegrid::reference::physics_in_parallel::{
//!     BoundaryCondition, KernelType, RandPairGenerator, SourceMode,
//! };
//!
//! let kernel = KernelType::PowerLaw { l: 30.0, c: 1.0, mu: 2.0 };
//! let mut pairs = RandPairGenerator::new(&[64, 64], kernel, 1000, SourceMode::RandomUniform, 17)?;
//! pairs.refresh_at(5);
//! let site = BoundaryCondition::Periodic.site(&[64, 64], pairs.pair(0).target)?;
//! assert!(site < 64 * 64);
//! # Ok::<(), dicegrid::Error>(())
//! ```

mod boundary;
mod generator;
mod kernel;
mod power;
mod recipe;
mod table;

pub use boundary::BoundaryCondition;
pub use generator::{Pair, RandPairGenerator};
pub use kernel::KernelType;
pub use recipe::SourceMode;
pub use table::PairTable;

use crate::error::{Result, ensure};

/// With the limit on lengths, this keeps a target and a mirror's period inside an `i64`.
fn check_shape(shape: &[u64]) -> Result<()> {
    ensure!(!shape.is_empty(), Parameter, "a lattice needs an axis", "an empty shape");
    for (axis, extent) in shape.iter().enumerate() {
        ensure!(
            (1..=1 << 62).contains(extent),
            Parameter,
            "an extent must be from 1 to 2^62",
            "{extent} on axis {axis}"
        );
    }
    Ok(())
}
