//! The one list of methods.

use crate::text::choices;

/// A way to fill a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MethodName {
    /// [`Sobol`](crate::Sobol).
    #[default]
    Sobol,
    /// [`Philox`](crate::Philox).
    Philox,
    /// [`UnscrambledSobol`](crate::UnscrambledSobol).
    SobolUnscrambled,
    /// [`sobol_burley`](crate::reference::sobol_burley) 0.3.
    SobolBurley03,
    /// [`sobol_burley`](crate::reference::sobol_burley) 0.4 and 0.5.
    SobolBurley05,
    /// [`splitmix64_indexed`](crate::reference::splitmix64_indexed).
    Splitmix64Indexed,
}

choices!(MethodName, "the method";
    Sobol = "sobol",
    Philox = "philox",
    SobolUnscrambled = "sobol-unscrambled",
    SobolBurley03 = "sobol-burley-0.3",
    SobolBurley05 = "sobol-burley-0.5",
    Splitmix64Indexed = "splitmix64-indexed"
);

impl MethodName {
    /// The version of the whole way from an address to a value.
    pub const fn version(self) -> u64 {
        1
    }

    /// The bits in a seed; 0 if the method takes none.
    pub const fn seed_bits(self) -> u32 {
        match self {
            Self::Sobol | Self::Philox | Self::Splitmix64Indexed => 64,
            Self::SobolBurley03 | Self::SobolBurley05 => 32,
            Self::SobolUnscrambled => 0,
        }
    }

    /// One line for help texts.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Sobol => "Owen-scrambled Sobol points: quasi-random",
            Self::Philox => "Philox4x32-10: independent pseudo-random cells",
            Self::SobolUnscrambled => "The plain Sobol sequence, in natural order from the origin",
            Self::SobolBurley03 => "The values of the sobol_burley crate, version 0.3",
            Self::SobolBurley05 => "The values of the sobol_burley crate, versions 0.4 and 0.5",
            Self::Splitmix64Indexed => "The indexed randomness of the physics_in_parallel crate",
        }
    }
}
