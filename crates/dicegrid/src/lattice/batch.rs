//! Pairs in the making, with a column for each coordinate, so that every step is a plain loop.

use alloc::vec::Vec;

use super::boundary::Walls;
use super::draws::{Draws, Rows};
use super::kernel::Jump;
use super::settings::Law;
use super::{SelfPairs, Source, visits};
use crate::math::Float;
use crate::simd::aligned::{self, AlignedVec};
use crate::simd::dispatch;
use crate::table::tiles::Tile;
use crate::{Key, Span};

/// The most pairs in a batch: at low ranks it fits the nearest cache.
pub(super) const BATCH: u64 = 256;

/// Elements in a cache line.
const LINE: usize = aligned::LINE / size_of::<i64>();
/// Working columns, which precede the sources, displacements and targets.
const WORKING: usize = 2;

pub(super) struct Batch<'a> {
    law: &'a Law,
    key: Key,
    /// The key of the first attempt, which orders shuffled sources.
    sweep_key: Key,
    memory: AlignedVec<i64>,
    /// Elements from one column to the next.
    stride: usize,
    len: usize,
}

impl<'a> Batch<'a> {
    pub(super) fn new(law: &'a Law, key: Key, pairs: u64) -> Self {
        // An odd number of lines spreads the columns over the cache's sets.
        let stride = ((pairs.min(BATCH) as usize).div_ceil(LINE) | 1) * LINE;
        let memory = AlignedVec::zeroed((WORKING + 3 * law.settings.shape.rank()) * stride);
        Self { law, key, sweep_key: key, memory, stride, len: 0 }
    }

    /// The working columns and the coordinates.
    fn columns(&mut self) -> (&mut [i64], &mut [i64]) {
        self.memory.split_at_mut(WORKING * self.stride)
    }

    /// Makes up to [`BATCH`] pairs.
    pub(super) fn make(&mut self, rows: Span) {
        self.attempt(Rows::Run(rows));
        if self.law.settings.self_pairs == SelfPairs::Redraw {
            self.redraw(rows.start());
        }
    }

    pub(super) fn attempt(&mut self, rows: Rows<'_>) {
        self.len = match rows {
            Rows::Run(rows) => rows.len() as usize,
            Rows::Scattered(rows) => rows.len(),
        };
        let Self { law, key, sweep_key, stride, len, .. } = *self;
        let (extents, boundary) = (law.settings.shape.extents(), &law.settings.boundary);
        let (working, coordinates) = self.columns();
        let (words, choices) = working.split_at_mut(stride);
        let (sources, rest) = coordinates.split_at_mut(extents.len() * stride);
        let (jumps, targets) = rest.split_at_mut(extents.len() * stride);
        let choices = &mut choices[..len];
        let mut draws = Draws::new(key, rows, bytemuck::cast_slice_mut(&mut words[..len]));

        // The neighbour comes first, so that no displacement depends on the sources or extents.
        if let Jump::Nearest = law.jump {
            draws.digits(2 * extents.len() as u32, choices);
        }
        for (axis, sources) in sources.chunks_exact_mut(stride).enumerate() {
            match &law.settings.source {
                Source::Uniform => draws.digits(extents[axis] as u32, &mut sources[..len]),
                Source::Site(site) => sources[..len].fill(site[axis] as i64),
                Source::Each | Source::Shuffled => break,
            }
        }
        if law.settings.source.takes_turns() {
            let shuffle = (law.settings.source == Source::Shuffled).then_some(sweep_key);
            let sources = bytemuck::cast_slice_mut(sources);
            visits::write_sites(extents.iter().product(), shuffle, rows, &mut sources[..len]);
            visits::unflatten(extents, len, sources, stride);
        }
        if let Jump::Listed(listed) = &law.jump {
            draws.choices(&listed.choice, bytemuck::cast_slice_mut(choices));
        }
        if let Some(lengths) = law.jump.lengths() {
            draws.lengths(lengths, bytemuck::cast_slice_mut(choices));
            draws.directions(
                bytemuck::cast_slice_mut(choices),
                bytemuck::cast_slice_mut(jumps),
                stride,
            );
        }
        for (axis, &extent) in extents.iter().enumerate() {
            let column = axis * stride..axis * stride + len;
            let (sources, jumps, targets) =
                (&sources[column.clone()], &mut jumps[column.clone()], &mut targets[column]);
            let walls = Walls::new(boundary, axis, extent);
            match &law.jump {
                Jump::Nearest => step(walls, axis as i64, choices, sources, jumps, targets),
                Jump::Independent => {
                    draws.digits(extent as u32, targets);
                    subtract(sources, jumps, targets);
                }
                Jump::Listed(listed) => {
                    let components = &listed.axes[axis];
                    for (jump, &choice) in jumps.iter_mut().zip(&*choices) {
                        *jump = components[choice as usize].to_bits() as i64;
                    }
                    leap(walls, &[1.0; BATCH as usize], sources, jumps, targets);
                }
                _ => leap(walls, bytemuck::cast_slice(choices), sources, jumps, targets),
            }
        }
    }

    /// The positions in this batch of its self-pairs.
    pub(super) fn self_pairs(&mut self) -> Vec<usize> {
        let Self { law, stride, len, .. } = *self;
        let (working, coordinates) = self.columns();
        let (sources, rest) = coordinates.split_at(law.settings.shape.rank() * stride);
        let (targets, moved) = (&rest[sources.len()..], &mut working[..len]);
        moved.fill(0);
        let any = dispatch!(_ => {
            for (sources, targets) in sources.chunks_exact(stride).zip(targets.chunks_exact(stride)) {
                for ((moved, source), target) in moved.iter_mut().zip(sources).zip(targets) {
                    *moved |= source ^ target;
                }
            }
            moved.iter().fold(false, |any, &moved| any | (moved == 0))
        });
        if any { (0..len).filter(|&place| moved[place] == 0).collect() } else { Vec::new() }
    }

    fn redraw(&mut self, first_row: u64) {
        let mut places = self.self_pairs();
        let mut attempt = 0;
        while !places.is_empty() {
            attempt += 1;
            let rows: Vec<u64> = places.iter().map(|&place| first_row + place as u64).collect();
            let key = self.key.child(attempt);
            let mut retry = Self { key, ..Self::new(self.law, self.key, rows.len() as u64) };
            retry.attempt(Rows::Scattered(&rows));
            let (stride, retry_stride) = (self.stride, retry.stride);
            let fresh = retry.columns().1.chunks_exact(retry_stride);
            for (column, fresh) in self.columns().1.chunks_exact_mut(stride).zip(fresh) {
                for (&place, &value) in places.iter().zip(fresh) {
                    column[place] = value;
                }
            }
            places = retry.self_pairs().into_iter().map(|index| places[index]).collect();
        }
    }

    /// The sources, the displacements and the targets.
    pub(super) fn coordinates(&mut self) -> Tile<'_, i64> {
        Tile { stride: self.stride, values: self.columns().1 }
    }

    /// The site indices of the sources and the targets.
    pub(super) fn sites(&mut self) -> Tile<'_, i64> {
        let Self { law, stride, len, .. } = *self;
        let extents = law.settings.shape.extents();
        let (working, coordinates) = self.columns();
        let ends = coordinates.chunks_exact(extents.len() * stride).step_by(2);
        for (indices, axes) in working.chunks_exact_mut(stride).zip(ends) {
            let indices = bytemuck::cast_slice_mut(&mut indices[..len]);
            flatten(extents, bytemuck::cast_slice(axes), stride, indices);
        }
        Tile { stride, values: working }
    }
}

/// One axis of a nearest-neighbour jump. Neighbour 2a is up axis a, and 2a + 1 is down it.
fn step(
    walls: Walls,
    axis: i64,
    choices: &[i64],
    sources: &[i64],
    jumps: &mut [i64],
    targets: &mut [i64],
) {
    dispatch!(_ => {
        let (walls, up) = (walls, 2 * axis);
        let pairs = choices.iter().zip(sources).zip(jumps).zip(targets);
        for (((&neighbour, &source), jump), target) in pairs {
            *jump = i64::from(neighbour == up) - i64::from(neighbour == up + 1);
            *target = walls.land(source, *jump);
        }
    });
}

/// One axis of a jump of any length. `jumps` comes in with the bits of the direction's component.
fn leap(walls: Walls, lengths: &[f64], sources: &[i64], jumps: &mut [i64], targets: &mut [i64]) {
    #[inline(always)]
    fn integer(value: f64) -> i64 {
        (value + f64::ROUNDER).to_bits().wrapping_sub(f64::ROUNDER.to_bits()) as i64
    }
    dispatch!(_ => {
        let walls = { walls };
        let pairs = lengths.iter().zip(sources).zip(jumps).zip(targets);
        for (((&length, &source), jump), target) in pairs {
            let component = length * f64::from_bits(*jump as u64);
            *jump = integer(component);
            *target = walls.land(source, integer(walls.shorten(component.nearest())));
        }
    });
}

fn subtract(sources: &[i64], jumps: &mut [i64], targets: &[i64]) {
    dispatch!(_ => for ((jump, &source), &target) in jumps.iter_mut().zip(sources).zip(targets) {
        *jump = target.wrapping_sub(source);
    });
}

/// Row-major indices by Horner's rule. A site outside the axes so far has the index of their count.
fn flatten(extents: &[u64], axes: &[u64], stride: usize, indices: &mut [u64]) {
    let mut sites = extents[0];
    dispatch!(_ => {
        for (index, &coordinate) in indices.iter_mut().zip(axes) {
            *index = coordinate.min(sites);
        }
        for (&extent, axis) in extents.iter().zip(axes.chunks_exact(stride)).skip(1) {
            let extent = extent & 0xffff_ffff;
            sites *= extent;
            for (index, &coordinate) in indices.iter_mut().zip(axis) {
                let inside = coordinate < extent && index.wrapping_mul(extent) != sites;
                *index = if inside { index.wrapping_mul(extent).wrapping_add(coordinate) } else { sites };
            }
        }
    });
}
