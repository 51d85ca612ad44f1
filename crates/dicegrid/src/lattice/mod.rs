//! Random pairs of sites, for simulations that give the same result on any split of the work.
//!
//! | For | Take |
//! |---|---|
//! | Proposed hops or exchanges on a square lattice | [`Pairs`] |
//! | Pairs that can all be updated at once | [`Matching`] |
//! | A random force or decision that both partners agree on | [`PairNoise`] |
//!
//! Each is addressed by a key and a sweep, so a simulation resumes from its sweep number alone.
//! A lattice has up to 1,024 axes of fewer than 2^32 sites each, and jumps are up to 1e15 long.
//!
//! ```
//! use dicegrid::lattice::{Pairs, Settings};
//! use dicegrid::{Key, Table};
//!
//! let settings = Settings::new("64x64".parse()?, "powerlaw(1,100,2)".parse()?);
//! let pairs = Pairs::new(Key::new(42), settings)?;
//! let mut sites = vec![[0; 2]; 4096];
//! for sweep in 0..10 {
//!     pairs.sites(sweep)?.fill(0..4096, 0..2, sites.as_flattened_mut())?;
//!     assert!(sites.iter().all(|&[source, target]| source < 4096 && target < 4096));
//! }
//! # Ok::<(), dicegrid::Error>(())
//! ```

mod batch;
mod boundary;
mod draws;
mod kernel;
mod matching;
mod noise;
mod pairs;
mod settings;
mod shape;

pub use boundary::Boundary;
pub use kernel::Kernel;
pub use matching::Matching;
pub use noise::PairNoise;
pub use pairs::{Coordinates, Pairs, Sites};
pub use settings::{SelfPairs, Settings, Source};
pub use shape::Shape;
