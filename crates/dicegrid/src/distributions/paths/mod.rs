//! Brownian paths.
//!
//! By default they are built as a bridge. A path's first variate gives its end. Each further one
//! gives the point that is then least known, from its two known neighbours. So the first columns,
//! which Sobol stratifies best, decide most of the path. [`Construction`] has the alternatives.
//!
//! ```
//! use dicegrid::{Key, Sobol, Table, paths::Brownian};
//!
//! let brownian = Brownian::new(&[0.25, 0.5, 1.0, 2.0])?;
//! let paths = brownian.paths(Sobol::new(Key::new(1)));
//! let mut values = vec![0.0; 1024 * 4];
//! paths.fill(0..1024, 0..4, &mut values)?;
//! assert_eq!(values[7 * 4 + 2], paths.try_get::<f64>(7, 2)?); // path 7 at time 1
//! # Ok::<(), dicegrid::Error>(())
//! ```

mod bridge;
mod brownian;
mod components;
mod fill;
mod mixing;
mod table;
mod weights;

pub use brownian::{Brownian, Construction};
pub use table::Paths;
