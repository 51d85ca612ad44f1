//! From a pair's index to its coordinates.

use alloc::vec::Vec;

use super::check_shape;
use super::kernel::{Kernel, KernelType};
use crate::error::{Result, ensure};
use crate::math::Float;
use crate::reference::splitmix64_indexed::{DOMAIN_DIRECTION, DOMAIN_SOURCE, Indexed};
use crate::simd::dispatch;
use crate::{Cells, Region};

/// Pairs that are made together.
pub(super) const CHUNK: usize = 512;

/// Where pairs start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum SourceMode {
    /// At the zero vector.
    Origin,
    /// At independent uniform sites.
    RandomUniform,
}

/// All that a pair depends on, but for its sweep and index.
#[derive(Clone, Debug)]
pub(super) struct Recipe {
    pub(super) shape: Vec<u64>,
    kernel: Kernel,
    source_mode: SourceMode,
    key: u64,
}

impl Recipe {
    pub(super) fn new(
        shape: &[u64],
        kernel: KernelType,
        source_mode: SourceMode,
        key: u64,
    ) -> Result<Self> {
        check_shape(shape)?;
        let rank = shape.len();
        if let KernelType::NearestNeighbor { d } = kernel {
            ensure!(
                d == rank as u64,
                Parameter,
                "a nearest-neighbour kernel's d must be the lattice's rank",
                "d = {d} and rank {rank}"
            );
        }
        Ok(Self { shape: shape.into(), kernel: Kernel::new(kernel)?, source_mode, key })
    }

    /// Writes from 1 to [`CHUNK`] pairs. Sources at the origin are left as they are, which is 0.
    ///
    /// Until they are written, the targets are room for working an axis at a time.
    pub(super) fn write(
        &self,
        sweep: u64,
        first: u64,
        [sources, displacements, targets]: [&mut [i64]; 3],
    ) {
        let rank = self.shape.len();
        let count = targets.len() / rank;
        let axes = |axes| {
            Region::column_major(first..=first + (count as u64 - 1), axes)
                .expect("the ranges ascend")
        };

        if self.source_mode == SourceMode::RandomUniform {
            let table = Indexed::new(self.key, sweep, DOMAIN_SOURCE);
            for (axis, &extent) in self.shape.iter().enumerate() {
                let column: &mut [u64] = bytemuck::cast_slice_mut(&mut targets[..count]);
                let table = table.integers(extent).expect("no extent is 0");
                table.read_region(axes(axis as u64..axis as u64 + 1), column);
                for (source, &coordinate) in sources.chunks_exact_mut(rank).zip(&*column) {
                    source[axis] = coordinate as i64;
                }
            }
        }

        let samples = &mut [0.0; CHUNK][..count];
        self.kernel.fill(self.key, sweep, axes(0..1), samples);
        if let Kernel::Neighbour { .. } = self.kernel {
            displacements.fill(0);
            for (displacement, &code) in displacements.chunks_exact_mut(rank).zip(&*samples) {
                let code = code as i64;
                displacement[code as usize / 2] = 1 - 2 * (code & 1);
            }
        } else {
            let jumps = bytemuck::cast_slice_mut(targets);
            let normals = Indexed::new(self.key, sweep, DOMAIN_DIRECTION).normals();
            normals.read_region(axes(0..rank as u64), jumps);
            scale_to_lengths(jumps, samples);
            for (axis, column) in jumps.chunks_exact(count).enumerate() {
                for (displacement, &jump) in displacements.chunks_exact_mut(rank).zip(column) {
                    displacement[axis] = jump as i64;
                }
            }
        }

        for ((target, source), displacement) in targets.iter_mut().zip(sources).zip(displacements) {
            *target = *source + *displacement;
        }
    }
}

/// Scales vectors, which are stored axis after axis, to their lengths. A zero vector is taken to
/// lie along the first axis.
fn scale_to_lengths(vectors: &mut [f64], lengths: &[f64]) {
    let count = lengths.len();
    let factors = &mut [0.0; CHUNK][..count];
    dispatch!(_ => {
        for column in vectors.chunks_exact(count) {
            for (square, z) in factors.iter_mut().zip(column) {
                *square += z * z;
            }
        }
        for (factor, first) in factors.iter_mut().zip(&mut *vectors) {
            let (square, z) = if *factor > 0.0 { (*factor, *first) } else { (1.0, 1.0) };
            (*factor, *first) = (1.0 / Float::sqrt(square), z);
        }
        for column in vectors.chunks_exact_mut(count) {
            for ((z, factor), length) in column.iter_mut().zip(&*factors).zip(lengths) {
                *z = (*z * factor) * length;
            }
        }
    });
}
