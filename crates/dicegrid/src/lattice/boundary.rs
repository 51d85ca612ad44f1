//! What lies past the edge of a lattice.

use crate::math::Float;
use crate::text::choices;

/// Where a jump past the edge lands. Under every rule, i proposes j as often as j proposes i.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Boundary {
    /// It wraps around, as many times as it needs to.
    #[default]
    Periodic,
    /// It bounces off a mirror half a site past the edge: -1 lands on 0, and -2 on 1.
    ///
    /// A mirror through the edge site would make 0 propose 1 twice as often as 1 proposes 0.
    Reflecting,
    /// It leaves the lattice. The target keeps its coordinates, of which at least one is outside
    /// `0..extent`, and its site index is the number of sites.
    Open,
}

choices!(Boundary, "the boundary";
    Periodic = "periodic", Reflecting = "reflecting", Open = "open");

/// A boundary on one axis, as constants that let one branchless formula serve every rule.
#[derive(Clone, Copy)]
pub(super) struct Walls {
    extent: i64,
    /// All ones to turn x into -1 - x.
    mirror: i64,
    add_below: i64,
    add_above: i64,
    /// A jump this long ends where it began. Zero if there is none.
    period: f64,
    frequency: f64,
}

impl Walls {
    pub(super) fn new(boundary: Boundary, extent: u64) -> Self {
        let extent = extent as i64;
        let (mirror, add_below, add_above, period) = match boundary {
            Boundary::Periodic => (0, extent, -extent, 2 * extent),
            Boundary::Reflecting => (!0, 0, 2 * extent, 2 * extent),
            Boundary::Open => (0, 0, 0, 0),
        };
        let (period, frequency) = (period as f64, 0.5 / extent as f64);
        Self { extent, mirror, add_below, add_above, period, frequency }
    }

    /// A jump of at most the extent that lands where `jump` does, or at an open boundary `jump`.
    ///
    /// Rounding the quotient errs by less than a quarter of a site for a jump of up to 1e15, and
    /// the rest is exact.
    #[inline(always)]
    pub(super) fn shorten(self, jump: f64) -> f64 {
        jump - self.period * (jump * self.frequency).nearest()
    }

    /// Where a [shortened](Self::shorten) jump lands.
    #[inline(always)]
    pub(super) fn land(self, source: i64, jump: i64) -> i64 {
        let end = source.wrapping_add(jump);
        // A choice between two fields would compile to a gather.
        let add = self.add_above ^ (end >> 63 & (self.add_above ^ self.add_below));
        if (end as u64) < self.extent as u64 { end } else { (end ^ self.mirror).wrapping_add(add) }
    }
}
