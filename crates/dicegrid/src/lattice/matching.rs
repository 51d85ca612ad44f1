//! Pairs in which no site appears twice.

use core::ops::RangeBounds;

use crate::error::{Result, ensure};
use crate::permutation::Permutation;
use crate::{Key, Span, Word};

/// A random pairing of the sites `0..sites` for one sweep, in constant memory.
///
/// No site is in two pairs, so all pairs can be updated at once. Any two sites are equally likely
/// to be paired, however far apart they are. Of an odd number of sites, a random one sits out.
///
/// ```
/// use dicegrid::{Key, lattice::Matching};
///
/// let matching = Matching::new(Key::new(1), 7, 1000);
/// let mut pairs = [[0u32; 2]; 500];
/// matching.fill(0..500, &mut pairs)?;
/// let [first, second] = pairs[123].map(u64::from);
/// assert_eq!(matching.partner(first)?, second);
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matching {
    /// Pair k is elements 2k and 2k + 1.
    order: Permutation,
    positions: Permutation,
}

impl Matching {
    /// The matching of a sweep.
    pub fn new(key: Key, sweep: u64, sites: u64) -> Self {
        let order = Permutation::new(key.role(b"matching").child(sweep), sites);
        Self { order, positions: order.inverse() }
    }

    /// The number of pairs: half the sites, rounded down.
    pub const fn len(&self) -> u64 {
        self.order.len() / 2
    }

    /// Whether there are no pairs.
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The two sites of a pair.
    ///
    /// # Errors
    /// If `pair` is not below the number of pairs.
    pub fn get(&self, pair: u64) -> Result<[u64; 2]> {
        let first = self.first_position(Span::new(pair..=pair)?, 1)?;
        Ok([first, first + 1].map(|position| self.order.element(position)))
    }

    /// The site that `site` is paired with. One that sits out is its own partner.
    ///
    /// # Errors
    /// If `site` is not below the number of sites.
    pub fn partner(&self, site: u64) -> Result<u64> {
        Ok(self.order.element(self.beside(self.positions.get(site)?)))
    }

    /// Writes consecutive pairs as `u32` or `u64`, with SIMD, on this thread.
    ///
    /// # Errors
    /// If the range passes the number of pairs, `out` does not have exactly one element for each,
    /// or a `u32` cannot hold every site. Nothing is written then.
    pub fn fill<W: Word>(&self, pairs: impl RangeBounds<u64>, out: &mut [[W; 2]]) -> Result<()> {
        let first = self.first_position(Span::new(pairs)?, out.len())?;
        self.order.fill(first..first + 2 * out.len() as u64, out.as_flattened_mut())
    }

    /// [`Matching::fill`] on the threads of the current Rayon pool.
    ///
    /// # Errors
    /// As [`Matching::fill`].
    #[cfg(feature = "rayon")]
    pub fn par_fill<W: Word>(
        &self,
        pairs: impl RangeBounds<u64>,
        out: &mut [[W; 2]],
    ) -> Result<()> {
        let first = self.first_position(Span::new(pairs)?, out.len())?;
        self.order.par_fill(first..first + 2 * out.len() as u64, out.as_flattened_mut())
    }

    /// Writes the [partner](Matching::partner) of each site in a range, with SIMD. A worker that
    /// owns those sites can then compute their new states from the old ones, with no locks.
    ///
    /// # Errors
    /// If the range passes the number of sites, or `out` does not have exactly one element for each.
    pub fn fill_partners(&self, sites: impl RangeBounds<u64>, out: &mut [u64]) -> Result<()> {
        self.positions.fill(sites, out)?;
        self.sites_beside(out)
    }

    /// Replaces each site by its [partner](Matching::partner), with SIMD.
    ///
    /// # Errors
    /// If one is not below the number of sites. Nothing is changed then.
    pub fn look_up_partners(&self, sites: &mut [u64]) -> Result<()> {
        self.positions.look_up(sites)?;
        self.sites_beside(sites)
    }

    fn sites_beside(&self, positions: &mut [u64]) -> Result<()> {
        for position in &mut *positions {
            *position = self.beside(*position);
        }
        self.order.look_up(positions)
    }

    #[inline]
    fn beside(&self, position: u64) -> u64 {
        (position ^ 1).min(self.order.len() - 1)
    }

    fn first_position(&self, pairs: Span, buffer: usize) -> Result<u64> {
        pairs.check_within(
            self.len(),
            "pairs",
            "a matching has only half as many pairs as sites",
        )?;
        ensure!(
            buffer as u64 == pairs.len(),
            Buffer,
            "the buffer needs one element for each pair",
            "{buffer} elements for pairs {pairs}"
        );
        Ok(2 * pairs.start())
    }
}
