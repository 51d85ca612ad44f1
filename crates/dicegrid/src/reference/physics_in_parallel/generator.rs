//! Batches of pairs.

use alloc::vec::Vec;

use super::recipe::{CHUNK, Recipe, SourceMode};
use super::{KernelType, check_shape};
use crate::error::{Result, ensure, error};

/// One pair's coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair<'a> {
    /// A site of the lattice.
    pub source: &'a [i64],
    /// The jump, which may be zero.
    pub displacement: &'a [i64],
    /// Their sum, before any [boundary condition](super::BoundaryCondition).
    pub target: &'a [i64],
}

/// The pairs of one sweep at a time, in buffers that are allocated once.
///
/// A pair depends on the shape, kernel, source mode, key, sweep and its own index alone. Each
/// buffer holds pair after pair, and is all zeros until the first sweep is made.
#[derive(Clone, Debug)]
pub struct RandPairGenerator {
    recipe: Recipe,
    sweep: Option<u64>,
    sources: Vec<i64>,
    displacements: Vec<i64>,
    targets: Vec<i64>,
}

impl RandPairGenerator {
    /// A generator of `num_pairs` pairs a sweep.
    ///
    /// # Errors
    /// In this order: if the shape is empty, an extent is 0 or above 2^62, there are no pairs, a
    /// nearest-neighbour kernel has another rank, the kernel is invalid, or memory is short.
    pub fn new(
        shape: &[u64],
        kernel: KernelType,
        num_pairs: usize,
        source_mode: SourceMode,
        key: u64,
    ) -> Result<Self> {
        check_shape(shape)?;
        ensure!(num_pairs > 0, Parameter, "a batch needs at least one pair", "0");
        let rank = shape.len();
        let recipe = Recipe::new(shape, kernel, source_mode, key)?;

        let len = num_pairs.saturating_mul(rank);
        let mut buffers = [const { Vec::new() }; 3];
        buffers.iter_mut().try_for_each(|buffer| buffer.try_reserve_exact(len)).map_err(|_| {
            error!(TooLarge, "a batch must fit in memory", "{num_pairs} pairs of rank {rank}")
        })?;
        buffers.iter_mut().for_each(|buffer| buffer.resize(len, 0));
        let [sources, displacements, targets] = buffers;
        Ok(Self { recipe, sweep: None, sources, displacements, targets })
    }

    /// Overwrites the buffers with a sweep's pairs, with SIMD, on this thread.
    pub fn refresh_at(&mut self, sweep: u64) {
        let len = self.chunk_len();
        let chunks = (self.sources.chunks_mut(len))
            .zip(self.displacements.chunks_mut(len))
            .zip(self.targets.chunks_mut(len));
        chunks.enumerate().for_each(|chunk| write(&self.recipe, sweep, chunk));
        self.sweep = Some(sweep);
    }

    /// [`Self::refresh_at`] on the threads of the current Rayon pool.
    #[cfg(feature = "rayon")]
    pub fn par_refresh_at(&mut self, sweep: u64) {
        use rayon::prelude::*;
        let len = self.chunk_len();
        let chunks = (self.sources.par_chunks_mut(len))
            .zip(self.displacements.par_chunks_mut(len))
            .zip(self.targets.par_chunks_mut(len));
        chunks.enumerate().with_min_len(4).for_each(|chunk| write(&self.recipe, sweep, chunk));
        self.sweep = Some(sweep);
    }

    fn chunk_len(&self) -> usize {
        self.rank().saturating_mul(CHUNK)
    }

    /// The sweep that the buffers hold, if any.
    pub fn sweep(&self) -> Option<u64> {
        self.sweep
    }

    /// The number of coordinates in a site.
    pub fn rank(&self) -> usize {
        self.recipe.shape.len()
    }

    /// The number of pairs in a sweep.
    pub fn num_pairs(&self) -> usize {
        self.sources.len() / self.rank()
    }

    /// Every source. Pair `p` has its coordinate on axis `a` at `p * rank + a`.
    pub fn sources(&self) -> &[i64] {
        &self.sources
    }

    /// Every displacement, laid out as the sources are.
    pub fn displacements(&self) -> &[i64] {
        &self.displacements
    }

    /// Every raw target, laid out as the sources are. It may lie outside the lattice.
    pub fn targets(&self) -> &[i64] {
        &self.targets
    }

    /// The pair at an index modulo the number of pairs, so -1 is the last.
    pub fn pair(&self, index: i64) -> Pair<'_> {
        let start = index.rem_euclid(self.num_pairs() as i64) as usize * self.rank();
        let axes = start..start + self.rank();
        Pair {
            source: &self.sources[axes.clone()],
            displacement: &self.displacements[axes.clone()],
            target: &self.targets[axes],
        }
    }
}

/// A chunk's number, and its sources, displacements and targets.
type Chunk<'a> = (usize, ((&'a mut [i64], &'a mut [i64]), &'a mut [i64]));

fn write(recipe: &Recipe, sweep: u64, (number, ((sources, displacements), targets)): Chunk<'_>) {
    recipe.write(sweep, (number * CHUNK) as u64, [sources, displacements, targets]);
}
