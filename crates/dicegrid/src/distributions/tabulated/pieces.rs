//! The pieces of both tails, and the loops that read them.

use alloc::{borrow::ToOwned, boxed::Box, vec::Vec};

use once_cell::race::OnceBox;

use super::Given;
use super::piece::{Piece, Span};
use crate::Plain;
use crate::math::Float;
use crate::math::piecewise::Septics;
use crate::math::special::Side;
use crate::simd::dispatch;

/// The normal's kernel has 64 octaves, and each tail takes 32 of them. Smaller tails than this
/// share the octave below it, which is left empty.
const KERNEL_REACH: f64 = 1.0 / (1u64 << 32) as f64;
const SLOTS: usize = 1024;
const CHUNK: usize = 1024;

/// The number whose exponent and mantissa choose a uniform's piece in the kernel.
#[inline(always)]
fn key(u: f64) -> f64 {
    let tail = u.at_most(1.0 - u).at_least(KERNEL_REACH / 2.0);
    if u > 0.5 { tail * KERNEL_REACH } else { tail }
}

fn slot(u: f64) -> usize {
    (key(u).to_bits() >> 48) as usize % SLOTS
}

/// A quantile function, from the median out to some depth in each tail.
pub(super) struct Pieces {
    /// For the lower and the upper tail, in order of probability and with no gaps, up to 1/2.
    sides: [Vec<Piece>; 2],
    /// It takes 74 kB, so it waits for a read: a record may list a great many small tables.
    slots: OnceBox<Slots>,
}

struct Slots {
    /// The pieces that take a whole sixteenth of an octave. The other slots give NaN.
    kernel: Septics,
    /// For each slot, the part of its side that it covers, so that halved spans are found quickly.
    parts: [[u32; 2]; SLOTS],
}

impl Slots {
    #[cold]
    fn of(sides: &[Vec<Piece>; 2]) -> Box<Self> {
        let mut slots =
            Box::new(Self { kernel: Septics::new(f64::NAN, 0, &[]), parts: [[0; 2]; SLOTS] });
        let Self { kernel, parts } = &mut *slots;
        let octaves = (0..32).map(|octave| 0.25 / f64::from(1u32 << octave));
        for span in octaves.flat_map(Span::octave) {
            let is_last = span.start < KERNEL_REACH;
            for (pieces, u) in sides.iter().zip([span.start, 1.0 - span.start]) {
                let first = pieces.partition_point(|piece| piece.span.end() <= span.start);
                let end = pieces.partition_point(|piece| piece.span.start < span.end());
                parts[slot(u)] = [if is_last { 0 } else { first as u32 }, end as u32];
                if let Some(piece) =
                    pieces.get(first).filter(|piece| piece.span == span && !is_last)
                {
                    kernel.set(slot(u), piece.terms);
                }
            }
        }
        slots
    }
}

impl Pieces {
    pub(super) fn new(sides: [Vec<Piece>; 2]) -> Self {
        Self { sides, slots: OnceBox::new() }
    }

    #[inline]
    fn slots(&self) -> &Slots {
        self.slots.get_or_init(|| Slots::of(&self.sides))
    }

    pub(super) fn sides(&self) -> &[Vec<Piece>; 2] {
        &self.sides
    }

    /// The quantile, if a piece covers it.
    #[inline]
    pub(super) fn at(&self, u: f64) -> Option<f64> {
        let value = self.slots().kernel.evaluate(key(u));
        if value.is_nan() { self.search(u) } else { Some(value) }
    }

    fn search(&self, u: f64) -> Option<f64> {
        let (side, tail) = Side::of(u);
        let [first, end] = self.slots().parts[slot(if u == 0.5 { u.next_down() } else { u })];
        at(&self.sides[side as usize][first as usize..end as usize], tail)
    }

    /// Replaces each input by `location + scale * quantile`. The uniforms that no piece covers go to
    /// `beyond`, together.
    pub(super) fn at_all(
        &self,
        given: Given,
        values: &mut [f64],
        [location, scale]: [f64; 2],
        beyond: &dyn Fn(&mut [f64]),
    ) {
        let (mut places, mut uncovered, mut saved) = (Vec::new(), Vec::new(), Vec::new());
        for (first, chunk) in (0..).step_by(CHUNK).zip(values.chunks_mut(CHUNK)) {
            // A cell that the kernel cannot serve waits in the 52 spare bits of a NaN.
            let finish = move |value: f64, word: u64| match value.is_nan() {
                true => word >> 12 | f64::INFINITY.to_bits(),
                false => (location + scale * value).to_bits(),
            };
            let bits: &mut [u64] = bytemuck::cast_slice_mut(chunk);
            match given {
                Given::Words => self.slots().kernel.map(
                    bits,
                    #[inline(always)]
                    |word| key(f64::from_word(word)),
                    finish,
                ),
                Given::Uniforms => {
                    bits[..].clone_into(&mut saved);
                    self.slots().kernel.map(
                        bits,
                        #[inline(always)]
                        |u| key(f64::from_bits(u)),
                        finish,
                    );
                }
            }
            // `is_finite` becomes an AVX comparison that Valgrind 3.19 gets wrong for NaN.
            if dispatch!(in_registers _ => chunk.iter().fold(true, |all, x| all & (x.abs() <= f64::MAX)))
            {
                continue;
            }
            for (index, value) in chunk.iter_mut().enumerate().filter(|(_, x)| !x.is_finite()) {
                let u = given.uniform(saved.get(index).copied().unwrap_or(value.to_bits() << 12));
                if let Some(found) = self.search(u) {
                    *value = location + scale * found;
                } else {
                    places.push(first + index);
                    uncovered.push(u);
                }
            }
        }
        if !places.is_empty() {
            beyond(&mut uncovered);
            for (place, value) in places.into_iter().zip(uncovered) {
                values[place] = location + scale * value;
            }
        }
    }
}

/// The value of the last of some sorted pieces that starts at or before a tail.
pub(super) fn at(pieces: &[Piece], tail: f64) -> Option<f64> {
    let after = pieces.partition_point(|piece| piece.span.start <= tail);
    Some(pieces[after.checked_sub(1)?].at(tail))
}
