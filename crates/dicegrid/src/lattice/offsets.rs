//! A kernel given as a list of displacements with weights.

use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use super::{Boundary, Shape};
use crate::distributions::Categorical;
use crate::error::{Result, ensure, error};
use crate::text::{excerpt, write_joined};

/// Displacements with weights, for [`Kernel::Offsets`](super::Kernel::Offsets).
///
/// The order of the list changes no pair. A clone shares its storage.
///
/// ```
/// use dicegrid::lattice::{Kernel, Offsets};
///
/// let anisotropic = Offsets::new([([1, 0], 3.0), ([-1, 0], 3.0), ([0, 1], 1.0), ([0, -1], 1.0)])?;
/// let text = "offsets([-1,0]:3,[0,-1],[0,1],[1,0]:3)";
/// assert_eq!(Kernel::Offsets(anisotropic).to_string(), text);
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Offsets(Arc<[(Vec<i64>, f64)]>);

impl Offsets {
    /// The most components in all: offsets times axes.
    pub const MAX_COMPONENTS: usize = 1 << 20;

    /// Each offset comes up in proportion to its weight.
    ///
    /// # Errors
    /// Unless each offset is listed once and its negative has the same weight, all have the same
    /// number of components, of at most 1e15, and the weights are finite, not negative and not all 0.
    pub fn new(list: impl IntoIterator<Item = (impl AsRef<[i64]>, f64)>) -> Result<Self> {
        let (mut entries, mut components) = (Vec::<(Vec<i64>, f64)>::new(), 0);
        for (offset, weight) in list {
            let offset = offset.as_ref();
            components += offset.len();
            ensure!(
                components <= Self::MAX_COMPONENTS,
                TooLarge,
                "offsets have up to 2^20 components in all",
                "at least {components}"
            );
            let rank = entries.first().map_or(offset.len().max(1), |(first, _)| first.len());
            ensure!(
                offset.len() == rank && offset.iter().all(|x| x.unsigned_abs() <= 10u64.pow(15)),
                Parameter,
                "each offset needs one component of at most 1e15 for each axis",
                "{offset:?} for {rank} axes"
            );
            ensure!(
                weight >= 0.0 && weight.is_finite(),
                Parameter,
                "offsets need finite weights >= 0",
                "{weight:?} for {offset:?}"
            );
            entries.push((offset.into(), weight));
        }
        Self::symmetric(entries)
    }

    fn symmetric(mut entries: Vec<(Vec<i64>, f64)>) -> Result<Self> {
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        if let Some([(offset, _), _]) = entries.array_windows().find(|[a, b]| a.0 == b.0) {
            return Err(error!(Parameter, "an offset must be listed once", "{offset:?} twice"));
        }
        entries.retain(|(_, weight)| *weight > 0.0);
        ensure!(!entries.is_empty(), Parameter, "offsets need a positive weight", "none");
        let offsets = Self(entries.into());
        let rule = "an offset and its negative need the same weight, for symmetric proposals";
        offsets.check_mirror(|_| true, rule).map(|()| offsets)
    }

    /// Every offset whose components are -1, 0 or 1, but for all 0.
    pub(super) fn moore(rank: usize) -> Result<Self> {
        ensure!(rank <= 10, TooLarge, "Moore's neighbourhood takes up to 10 axes", "{rank}");
        let count = 3i64.pow(rank as u32);
        let offset = |code| Vec::from_iter((0..rank as u32).map(|a| code / 3i64.pow(a) % 3 - 1));
        Self::new((0..count).filter(|&code| code != count / 2).map(|code| (offset(code), 1.0)))
    }

    /// The offsets of positive weight, in lexical order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&[i64], f64)> {
        self.0.iter().map(|(offset, weight)| (&**offset, *weight))
    }

    /// Refuses weights that change when the chosen axes are reversed.
    fn check_mirror(&self, is_reversed: impl Fn(usize) -> bool, rule: &'static str) -> Result<()> {
        let mut image = Vec::new();
        for (offset, weight) in self.iter() {
            image.clear();
            image
                .extend((0..).zip(offset).map(|(axis, &x)| if is_reversed(axis) { -x } else { x }));
            let place = self.0.binary_search_by(|(offset, _)| offset.cmp(&image));
            let other = place.map_or(0.0, |place| self.0[place].1);
            ensure!(
                other == weight,
                Parameter,
                rule,
                "{weight} for {offset:?} and {other} for {image:?}"
            );
        }
        Ok(())
    }

    pub(super) fn on(&self, shape: &Shape, boundary: &Boundary) -> Result<Listed> {
        let rank = self.0[0].0.len();
        ensure!(
            rank == shape.rank(),
            Parameter,
            "each offset needs one component for each axis",
            "{rank} for {shape}"
        );
        // The way back from a bounce keeps that axis's direction, and reverses the others.
        for wall in (0..rank).filter(|&axis| boundary.on_axis(axis) == Boundary::Reflecting) {
            let rule = "reversing an axis with a reflecting wall must leave each offset's weight, \
                        for symmetric proposals";
            self.check_mirror(|axis| axis == wall, rule)?;
        }
        let axes =
            (0..rank).map(|axis| self.iter().map(|(offset, _)| offset[axis] as f64).collect());
        let weights = Vec::from_iter(self.iter().map(|(_, weight)| weight));
        Ok(Listed { choice: Categorical::new(&weights)?, axes: axes.collect() })
    }

    /// Reads what lies between the parentheses of `offsets([1,0]:3,[-1,0]:3)`.
    pub(super) fn parse(mut list: &str) -> Result<Self> {
        fn entry(text: &str) -> Option<((Vec<i64>, f64), &str)> {
            let (offset, rest) = text.trim_start().strip_prefix('[')?.split_once(']')?;
            let offset = offset.split(',').map(|x| x.trim().parse().ok()).collect::<Option<_>>()?;
            let (weight, rest) = rest.split_once(',').unwrap_or((rest, ""));
            let weight = match weight.trim() {
                "" => 1.0,
                weight => weight.strip_prefix(':')?.trim().parse().ok()?,
            };
            Some(((offset, weight), rest))
        }
        let offsets = Self::new(core::iter::from_fn(|| {
            entry(list).map(|(entry, rest)| {
                list = rest;
                entry
            })
        }));
        let rule =
            "offsets are written offsets([x,y]:weight,...), where a weight of 1 may be left out";
        let is_malformed = !list.trim().is_empty() && entry(list).is_none();
        ensure!(!is_malformed, Parse, rule, "{:?}", excerpt(list));
        offsets
    }
}

impl fmt::Display for Offsets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (offset, weight)) in self.iter().enumerate() {
            f.write_str(if index == 0 { "offsets([" } else { ",[" })?;
            write_joined(f, offset, ",")?;
            if weight == 1.0 { f.write_str("]") } else { write!(f, "]:{weight}") }?;
        }
        f.write_str(")")
    }
}

/// Offsets that suit a lattice, ready to draw.
#[derive(Debug, PartialEq)]
pub(super) struct Listed {
    pub(super) choice: Categorical,
    /// For each axis, each offset's component.
    pub(super) axes: Vec<Vec<f64>>,
}
