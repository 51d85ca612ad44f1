//! What lies past the edge of a lattice.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use super::Shape;
use crate::error::{Error, Result, ensure, error};
use crate::math::Float;
use crate::text::{excerpt, same_name};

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
    /// One of those rules for each axis; see [`Boundary::per_axis`].
    PerAxis(AxisRules),
}

/// The most axes that can each have their own rule, which keeps a boundary small and `Copy`.
const MAX_RULES: usize = 64;

/// The rules of [`Boundary::PerAxis`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AxisRules {
    rank: usize,
    /// Two bits for each axis: its rule's position in [`Boundary::ALL`].
    places: [u8; MAX_RULES / 4],
}

impl Boundary {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Periodic, Self::Reflecting, Self::Open];
    /// The text forms of the rules. Those of several axes are joined by commas.
    pub const FORMS: &[&str] = &["periodic", "reflecting", "open"];

    /// A rule for each axis in turn, as for a channel or a slab. A single rule serves every axis.
    ///
    /// # Errors
    /// Unless there are 1 to 64, each from [`Boundary::ALL`].
    pub fn per_axis(rules: &[Self]) -> Result<Self> {
        let (rank, mut places) = (rules.len(), [0; _]);
        let rule = "a boundary needs a plain rule for each of 1 to 64 axes";
        ensure!((1..=MAX_RULES).contains(&rank), Parameter, rule, "{rank}");
        for (axis, given) in rules.iter().enumerate() {
            let place =
                given.place().ok_or_else(|| error!(Parameter, rule, "{given} on axis {axis}"))?;
            places[axis / 4] |= (place as u8) << (axis % 4 * 2);
        }
        Ok(if rank == 1 { rules[0] } else { Self::PerAxis(AxisRules { rank, places }) })
    }

    /// The rule on one axis.
    ///
    /// # Panics
    /// If there is a rule for each axis, and none for this one.
    #[inline]
    pub fn on_axis(&self, axis: usize) -> Self {
        let Self::PerAxis(AxisRules { rank, places }) = self else { return *self };
        assert!(axis < *rank, "the boundary has {rank} axes, got axis {axis}");
        Self::ALL[usize::from(places[axis / 4] >> (axis % 4 * 2) & 3)]
    }

    /// A rule's text form, or `per-axis`.
    pub const fn name(self) -> &'static str {
        match self.place() {
            Some(place) => Self::FORMS[place],
            None => "per-axis",
        }
    }

    const fn place(&self) -> Option<usize> {
        match self {
            Self::Periodic => Some(0),
            Self::Reflecting => Some(1),
            Self::Open => Some(2),
            Self::PerAxis(_) => None,
        }
    }

    pub(super) fn check(&self, shape: &Shape) -> Result<()> {
        ensure!(
            !matches!(self, Self::PerAxis(rules) if rules.rank != shape.rank()),
            Parameter,
            "a boundary needs one rule, or one for each axis",
            "{self} on {shape}"
        );
        Ok(())
    }
}

impl fmt::Display for Boundary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::PerAxis(rules) = self else { return f.pad(self.name()) };
        f.pad(&Vec::from_iter((0..rules.rank).map(|axis| self.on_axis(axis).name())).join(","))
    }
}

impl fmt::Debug for AxisRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Boundary::PerAxis(*self))
    }
}

impl FromStr for Boundary {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parse = |name| Self::ALL.iter().copied().find(|rule| same_name(name, rule.name()));
        let rule = "the boundary must be one of periodic, reflecting, open, or one for each axis \
                    joined by commas";
        let rules = text.split(',').map(parse).collect::<Option<Vec<_>>>();
        Self::per_axis(&rules.ok_or_else(|| error!(Parse, rule, "{:?}", excerpt(text)))?)
    }
}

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
    pub(super) fn new(boundary: &Boundary, axis: usize, extent: u64) -> Self {
        let extent = extent as i64;
        let (mirror, add_below, add_above, period) = match boundary.on_axis(axis) {
            Boundary::Periodic => (0, extent, -extent, 2 * extent),
            Boundary::Reflecting => (!0, 0, 2 * extent, 2 * extent),
            Boundary::Open | Boundary::PerAxis(_) => (0, 0, 0, 0),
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
