//! A batch of weighted points.

use alloc::{vec, vec::Vec};
use core::slice::{ChunksExact, ChunksExactMut};

/// Points, stored axis after axis so that every step runs along a vector, with a weight for each.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Points {
    pub(super) coordinates: Vec<f64>,
    pub(super) weights: Vec<f64>,
}

impl Points {
    pub(super) fn new(len: usize, axes: usize) -> Self {
        Self { coordinates: vec![0.0; len * axes], weights: vec![1.0; len] }
    }

    pub(super) fn len(&self) -> usize {
        self.weights.len()
    }

    pub(super) fn axis(&self, axis: usize) -> &[f64] {
        &self.coordinates[axis * self.len()..][..self.len()]
    }

    pub(super) fn axes(&self) -> ChunksExact<'_, f64> {
        self.coordinates.chunks_exact(self.len())
    }

    pub(super) fn axes_mut(&mut self) -> ChunksExactMut<'_, f64> {
        self.coordinates.chunks_exact_mut(self.weights.len())
    }

    pub(super) fn point(&self, index: usize) -> Vec<f64> {
        self.axes().map(|axis| axis[index]).collect()
    }
}
