//! All that defines a generator of pairs, apart from its key.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use super::kernel::Jump;
use super::visits::MAX_SITES;
use super::{Boundary, Kernel, Shape};
use crate::error::{Error, Result, ensure, error};
use crate::text::{Call, choices, excerpt, write_joined};

/// The law of [`Pairs`](super::Pairs). Each field prints as text that parses back to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The lattice.
    pub shape: Shape,
    /// How a target is chosen.
    pub kernel: Kernel,
    /// How a source is chosen.
    pub source: Source,
    /// Where a jump past the edge lands.
    pub boundary: Boundary,
    /// What happens when the target is the source.
    pub self_pairs: SelfPairs,
}

impl Settings {
    /// Uniform sources and a periodic boundary, with self-pairs kept.
    pub fn new(shape: Shape, kernel: Kernel) -> Self {
        let (source, boundary, self_pairs) = Default::default();
        Self { shape, kernel, source, boundary, self_pairs }
    }
}

/// Settings that have been checked.
#[derive(Debug, PartialEq)]
pub(super) struct Law {
    pub(super) settings: Settings,
    pub(super) jump: Jump,
}

/// Where a pair starts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Source {
    /// At any site, with equal chances, independently for each pair.
    #[default]
    Uniform,
    /// At the site with these coordinates.
    Site(Vec<u64>),
    /// At every site once, in row-major order. After as many pairs as there are sites, a *pass*, it
    /// starts again. It takes up to 2^50 sites.
    Each,
    /// At every site once in each pass, in a new random order for each pass of each sweep.
    Shuffled,
}

impl Source {
    /// The text forms.
    pub const FORMS: &[&str] = &["uniform", "each", "shuffled", "site(x,y,...)"];

    pub(super) fn takes_turns(&self) -> bool {
        matches!(self, Self::Each | Self::Shuffled)
    }

    pub(super) fn check(&self, shape: &Shape) -> Result<()> {
        if let Self::Site(site) = self {
            ensure!(
                site.len() == shape.rank() && site.iter().zip(shape.extents()).all(|(x, n)| x < n),
                Parameter,
                "a fixed source needs one coordinate for each axis, below its extent",
                "{self} on {shape}"
            );
        }
        ensure!(
            !self.takes_turns() || shape.sites().is_ok_and(|sites| sites <= MAX_SITES),
            TooLarge,
            "starting from every site needs a lattice of up to 2^50 sites",
            "{shape}"
        );
        Ok(())
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let site = match self {
            Self::Uniform => return f.write_str("uniform"),
            Self::Each => return f.write_str("each"),
            Self::Shuffled => return f.write_str("shuffled"),
            Self::Site(site) => site,
        };
        f.write_str("site(")?;
        write_joined(f, site, ",")?;
        f.write_str(")")
    }
}

impl FromStr for Source {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let call = Call::parse(text)?;
        let source = match call.arguments().map(|x| x.parse().ok()).collect::<Option<Vec<_>>>() {
            Some(site) if call.is("site") && !site.is_empty() => Some(Self::Site(site)),
            Some(site) if call.is("uniform") && site.is_empty() => Some(Self::Uniform),
            Some(site) if call.is("each") && site.is_empty() => Some(Self::Each),
            Some(site) if call.is("shuffled") && site.is_empty() => Some(Self::Shuffled),
            _ => None,
        };
        let rule = "a source must be uniform, each, shuffled, or site(x,y,...) with x, y >= 0";
        source.ok_or_else(|| error!(Parse, rule, "{:?}", excerpt(text)))
    }
}

/// What happens to a pair whose target is its source.
///
/// That comes of a jump that rounds to zero, wraps all the way round or bounces back, or of an
/// independent target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SelfPairs {
    /// It is given as it is. A Metropolis step counts it as a move that changes nothing.
    #[default]
    Keep,
    /// The whole pair is drawn again, a uniform source included, until the two differ.
    ///
    /// With uniform sources (i, j) stays as likely as (j, i), but sites beside a reflecting wall
    /// become rarer sources. For one walker's moves at such a wall, keep self-pairs.
    Redraw,
}

choices!(SelfPairs, "the rule for self-pairs";
    Keep = "keep", Redraw = "redraw");
