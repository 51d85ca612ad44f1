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
//! Only `Pairs` needs a heap.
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

#[cfg(feature = "alloc")]
mod batch;
#[cfg(feature = "alloc")]
mod boundary;
#[cfg(feature = "alloc")]
mod draws;
#[cfg(feature = "alloc")]
mod kernel;
mod matching;
mod noise;
#[cfg(feature = "alloc")]
mod offsets;
#[cfg(feature = "alloc")]
mod pairs;
#[cfg(feature = "alloc")]
mod settings;
#[cfg(feature = "alloc")]
mod shape;
#[cfg(feature = "alloc")]
mod visits;

pub use matching::Matching;
pub use noise::PairNoise;
#[cfg(feature = "alloc")]
pub use {
    boundary::{AxisRules, Boundary},
    kernel::Kernel,
    offsets::Offsets,
    pairs::{Coordinates, Pairs, Sites},
    settings::{SelfPairs, Settings, Source},
    shape::Shape,
};
