//! The one list of methods. The command, records, stored sums, C and Python all read it.

use crate::table::output::AnyOutput;
use crate::{Key, Method, Region, Result, Scattered, Span, Word};

/// What the list says about a method.
pub(super) struct Entry {
    pub(super) name: &'static str,
    pub(super) version: u64,
    pub(super) seed_bits: u32,
    pub(super) summary: &'static str,
}

/// Makes [`AnyMethod`] and [`MethodName`] from the list.
macro_rules! registry {
    (
        keyed { $($module:ident::$keyed:ident $(($rows:ident))? = $name:literal, version $version:literal, $summary:literal;)+ }
        others { $($other:ident = $other_name:literal, seed_bits $seed_bits:literal, $other_summary:literal;)+ }
    ) => {
        $(pub use super::$module::$keyed;)+

        /// A [`Method`] chosen at run time.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum AnyMethod {
            $(#[doc = $summary] $keyed($keyed),)+
        }

        $(impl From<$keyed> for AnyMethod {
            fn from(method: $keyed) -> Self {
                Self::$keyed(method)
            }
        })+

        /// Runs the body on whichever method an [`AnyMethod`] holds.
        macro_rules! with_method {
            ($any:expr, $method:ident => $body:expr) => {
                match $any {
                    $(AnyMethod::$keyed($method) => $body,)+
                }
            };
        }

        /// A way to fill a table, at one version and without a key.
        ///
        /// Its text is a name such as `sobol`, followed by `@2` for a second version, and by the
        /// rows where it needs them, as in `latin-hypercube(100)`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum MethodName {
            $(#[doc = $summary] $keyed $({ /** The number of rows. */ $rows: u64 })?,)+
            $(#[doc = $other_summary] $other,)+
        }

        impl MethodName {
            /// Every method, the keyed ones first. Those that need a number of rows get `rows`.
            pub fn all(rows: u64) -> impl Iterator<Item = Self> + Clone {
                [$(Self::$keyed $({ $rows: rows })?,)+ $(Self::$other,)+].into_iter()
            }

            /// The number of rows, for a method that needs one.
            pub const fn rows(self) -> Option<u64> {
                match self {
                    $($(Self::$keyed { $rows } => Some($rows),)?)+
                    _ => None,
                }
            }

            /// The method's table under a key. It is `None` for those that only reproduce other
            /// software, whose tables a `Recipe` makes.
            ///
            /// # Errors
            /// If the method cannot have this number of rows.
            pub fn keyed(self, key: Key) -> Result<Option<AnyMethod>> {
                Ok(match self {
                    $(Self::$keyed $({ $rows })? => Some(registry!(@new $keyed, key $(, $rows)?).into()),)+
                    _ => None,
                })
            }

            pub(super) const fn entry(self) -> Entry {
                match self {
                    $(Self::$keyed { .. } => Entry { name: $name, version: $version, seed_bits: 64, summary: $summary },)+
                    $(Self::$other => Entry { name: $other_name, version: 1, seed_bits: $seed_bits, summary: $other_summary },)+
                }
            }
        }

        impl AnyMethod {
            /// The method without its key.
            pub fn method_name(&self) -> MethodName {
                match self {
                    $(Self::$keyed(_method) => MethodName::$keyed $({ $rows: _method.$rows() })?,)+
                }
            }
        }
    };
    (@new $type:ident, $key:ident) => { $type::new($key) };
    (@new $type:ident, $key:ident, $rows:ident) => { $type::new($key, $rows)? };
}

registry! {
    keyed {
        sobol::Sobol = "sobol", version 1, "Owen-scrambled Sobol points: quasi-random";
        philox::Philox = "philox", version 1, "Philox4x32-10: independent pseudo-random cells";
        latin_hypercube::LatinHypercube(rows) = "latin-hypercube", version 1, "In each column, one value in each of `rows` equal intervals";
        ars::Ars = "ars", version 1, "ARS4x32-7: independent pseudo-random cells, fastest on processors with AES";
        rank1::Rank1 = "rank1", version 1, "A randomly shifted rank-1 lattice sequence: quasi-random, for periodic integrands";
    }
    others {
        SobolUnscrambled = "sobol-unscrambled", seed_bits 0, "The plain Sobol sequence, in natural order from the origin";
        SobolBurley03 = "sobol-burley-0.3", seed_bits 32, "The values of the sobol_burley crate, version 0.3";
        SobolBurley05 = "sobol-burley-0.5", seed_bits 32, "The values of the sobol_burley crate, versions 0.4 and 0.5";
        Splitmix64Indexed = "splitmix64-indexed", seed_bits 64, "The indexed randomness of the physics_in_parallel crate";
    }
}

impl MethodName {
    /// The name, without the version or the rows.
    pub const fn name(self) -> &'static str {
        self.entry().name
    }

    /// The version of the whole way from an address to a value.
    pub const fn version(self) -> u64 {
        self.entry().version
    }

    /// The bits in a seed; 0 if the method takes none.
    pub const fn seed_bits(self) -> u32 {
        self.entry().seed_bits
    }

    /// One line for help texts.
    pub const fn summary(self) -> &'static str {
        self.entry().summary
    }
}

impl AnyMethod {
    /// The method's name, such as `sobol`.
    pub fn name(&self) -> &'static str {
        self.method_name().name()
    }

    /// [`Method::word`] under the key with these bits, which stay in registers. A [`Key`] would go
    /// through memory, and loading it as a vector just after storing its halves stalls the
    /// processor for longer than Ars takes.
    #[doc(hidden)]
    #[inline(always)]
    pub fn word_with_key<W: Word>(&self, bits: u128, row: u64, column: u64) -> W {
        with_method!(self, method => {
            if bits == method.key().to_bits() {
                method.word(row, column)
            } else {
                method.with_key(Key::from_bits(bits)).word(row, column)
            }
        })
    }
}

impl Method for AnyMethod {
    fn key(&self) -> Key {
        with_method!(self, method => method.key())
    }

    fn with_key(&self, key: Key) -> Self {
        with_method!(self, method => method.with_key(key).into())
    }

    #[inline]
    fn word<W: Word>(&self, row: u64, column: u64) -> W {
        with_method!(self, method => method.word(row, column))
    }

    #[inline]
    fn row_limit(&self) -> Option<u64> {
        with_method!(self, method => method.row_limit())
    }

    fn fastest_error_decay(&self) -> f64 {
        with_method!(self, method => method.fastest_error_decay())
    }

    #[inline]
    fn check_limits(&self, region: Region, bytes: usize) -> Result<()> {
        with_method!(self, method => method.check_limits(region, bytes))
    }

    fn write_words(&self, region: Region, output: AnyOutput<'_>) {
        with_method!(self, method => method.write_words(region, output));
    }

    fn gather_words(&self, cells: Scattered<'_>, output: AnyOutput<'_>) {
        with_method!(self, method => method.gather_words(cells, output));
    }

    #[inline]
    fn row_words<W: Word>(&self, row: u64, out: &mut [W]) {
        with_method!(self, method => method.row_words(row, out));
    }

    fn write_rows(&self, rows: &[u64], columns: Span, output: AnyOutput<'_>) -> bool {
        with_method!(self, method => method.write_rows(rows, columns, output))
    }

    fn extension_key(&self) -> Key {
        with_method!(self, method => method.extension_key())
    }
}
