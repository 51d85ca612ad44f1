//! The law of a jump's length.

use core::ops::RangeBounds;

use super::power::{power, powers};
use crate::error::{Result, ensure};
use crate::reference::splitmix64_indexed::{DOMAIN_KERNEL, Indexed};
use crate::{Cells, Region};

/// 2^61. With the limit on extents, it keeps a target inside an `i64`.
const LONGEST: f64 = (1u64 << 61) as f64;
/// The greatest unit real.
const LAST_UNIT: f64 = 1.0 - f64::EPSILON / 2.0;

/// How far a pair jumps. `l` is the **upper** limit and `c` is the **lower**.
///
/// `serde` reads and writes the original's form, such as `{"Uniform":{"l":9.0,"c":2.0}}`. The
/// parameters are checked wherever a kernel is used.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum KernelType {
    /// Lengths with density proportional to x^-(1 + mu).
    PowerLaw {
        /// The upper limit. It may pass 2^61 if no length can.
        l: f64,
        /// The lower limit, at least 1e-300.
        c: f64,
        /// At least 1e-9, and such that c^-mu is between 1e-260 and 1e260.
        mu: f64,
    },
    /// Uniform lengths. A negative one reverses the direction.
    Uniform {
        /// The upper limit, at most 2^61.
        l: f64,
        /// The lower limit, at least -2^61.
        c: f64,
    },
    /// One step along one axis.
    NearestNeighbor {
        /// The lattice's rank.
        d: u64,
    },
}

impl KernelType {
    /// Writes the kernel samples of some pairs: lengths, or neighbour codes below 2 `d`.
    ///
    /// # Errors
    /// If the parameters or the range are invalid, or `out` does not have one element a pair.
    pub fn fill(
        self,
        key: u64,
        sweep: u64,
        pairs: impl RangeBounds<u64>,
        out: &mut [f64],
    ) -> Result<()> {
        let (kernel, region) = (Kernel::new(self)?, Region::column_major(pairs, 0..1)?);
        region.check_buffer(out.len())?;
        kernel.fill(key, sweep, region, out);
        Ok(())
    }
}

/// A valid kernel, with its constants worked out.
#[derive(Clone, Copy, Debug)]
pub(super) enum Kernel {
    PowerLaw { span: f64, start: f64, exponent: f64, shortest: f64 },
    Uniform { span: f64, start: f64 },
    Neighbour { codes: u64 },
}

impl Kernel {
    pub(super) fn new(kernel: KernelType) -> Result<Self> {
        match kernel {
            KernelType::PowerLaw { l, c, mu } => Self::power_law(l, c, mu),
            KernelType::Uniform { l, c } => {
                ensure!(
                    -LONGEST <= c && c < l && l <= LONGEST,
                    Parameter,
                    "a uniform kernel needs -2^61 <= c < l <= 2^61",
                    "l = {l:?}, c = {c:?}"
                );
                Ok(Self::Uniform { span: l - c, start: c })
            }
            KernelType::NearestNeighbor { d } => {
                ensure!(
                    (1..1 << 63).contains(&d),
                    Parameter,
                    "a nearest-neighbour kernel needs 0 < d < 2^63",
                    "d = {d}"
                );
                Ok(Self::Neighbour { codes: 2 * d })
            }
        }
    }

    fn power_law(l: f64, c: f64, mu: f64) -> Result<Self> {
        let given = format_args!("l = {l:?}, c = {c:?}, mu = {mu:?}");
        ensure!(
            1e-300 <= c && c < l && l.is_finite() && 1e-9 <= mu && mu.is_finite(),
            Parameter,
            "a power law needs finite l > c >= 1e-300 and mu >= 1e-9",
            "{given}"
        );
        ensure!(
            (1e-260..=1e260).contains(&libm::pow(c, -mu)),
            Parameter,
            "a power law needs c^-mu between 1e-260 and 1e260",
            "{given}"
        );
        let start = power(c, -mu);
        // So small a power is lost in the subtraction.
        let end = if libm::pow(l, -mu) < 1e-300 { 0.0 } else { power(l, -mu) };
        let (span, exponent) = (end - start, -1.0 / mu);
        ensure!(
            l <= LONGEST || libm::pow(LAST_UNIT * span + start, exponent) <= LONGEST,
            Parameter,
            "a power law's lengths must stay below 2^61",
            "{given}"
        );
        Ok(Self::PowerLaw { span, start, exponent, shortest: c })
    }

    /// `pairs` is column 0 of some rows, and `out` has its size.
    pub(super) fn fill(self, key: u64, sweep: u64, pairs: Region, out: &mut [f64]) {
        let table = Indexed::new(key, sweep, DOMAIN_KERNEL);
        match self {
            Self::PowerLaw { span, start, exponent, shortest } => {
                Self::Uniform { span, start }.fill(key, sweep, pairs, out);
                powers(out, exponent);
                out.iter_mut().for_each(|length| *length = length.max(shortest));
            }
            Self::Uniform { span, start } => {
                table.read_region(pairs, out);
                out.iter_mut().for_each(|unit| *unit = start + span * *unit);
            }
            Self::Neighbour { codes } => {
                let table = table.integers(codes).expect("there are at least two codes");
                table.read_region(pairs, bytemuck::cast_slice_mut(out));
                out.iter_mut().for_each(|code| *code = code.to_bits() as f64);
            }
        }
    }
}
