//! Integration with error bars.
//!
//! An [`Integral`] averages a function over several independent replicates of a table. The spread
//! of the replicates' means gives a confidence interval, on [`Sobol`](crate::Sobol) as on
//! [`Philox`](crate::Philox). Guards widen it for jumps, rare events and tails, and its [`Status`]
//! says when it cannot be trusted.
//!
//! ```
//! use dicegrid::integration::{Block, Integral, Options};
//! use dicegrid::{Key, Method, Sobol, distributions::Normal};
//!
//! let integral = Integral::new(Sobol::new(Key::new(7)), 2, Options::absolute(1e-3))?;
//! let estimate = integral.run(
//!     |table| table.map(Normal::STANDARD),
//!     |block: Block, values| values.extend(block.rows().map(|z| z[0].max(z[1]))),
//! )?;
//! let exact = 1.0 / std::f64::consts::PI.sqrt();
//! assert!(estimate.converged() && (estimate.outputs[0].value - exact).abs() < 2e-3);
//! # Ok::<(), dicegrid::Error>(())
//! ```
//!
//! With the feature `auto`, `Auto` chooses a point set and a change of variables for the integrand, and
//! usually needs far fewer values.
//!
//! Values are added in a tree that depends only on their rows. So the estimate has the same bits
//! however the work is cut into blocks, shared among threads or machines, or stopped and resumed.

mod block;
mod bounds;
mod cuts;
mod derived;
mod estimate;
mod guards;
mod integral;
mod interval;
mod node;
mod options;
#[cfg(feature = "rayon")]
mod parallel;
mod piece;
#[cfg(feature = "auto")]
mod plans;
mod run;
mod sensitivity;
mod stopping;
#[cfg(feature = "serde")]
mod stored;
mod student;
mod sums;
mod tree;
mod worker;

pub use block::Block;
pub use bounds::Bounds;
pub use estimate::Estimate;
pub use integral::{Integral, Step};
pub use interval::Interval;
pub use options::Options;
pub use piece::Piece;
#[cfg(feature = "auto")]
pub use plans::{Auto, Plan, Planned, Probe, Solution, Workspace};
pub use run::Progress;
pub use sensitivity::{Indices, Sensitivity};
pub use stopping::{Status, Tolerance};
pub use sums::Sums;
