//! Following one tail of a user's function, which may have kinks, jumps, noise and faults.

use alloc::vec::Vec;

use super::Tabulated;
use super::fit::{Target, Trial, Verdict, fit, list};
use super::piece::{CELL, Piece, Row, Span};
use crate::math::special::Side;

/// A tenth of the error that is promised, since a piece is checked at only some of its points.
const TOLERANCE: f64 = 1e-11;
/// Tails below this, 512 cells of each, are listed cell by cell.
const LISTED: f64 = 512.0 * CELL;
/// The most spans of one octave that are halved together. Each kink or jump keeps two open.
const MOST_OPEN: usize = 2048;

/// Replaces the probabilities of one tail by their quantiles.
pub(super) type Function = dyn Fn(Side, &mut [f64]) + Send + Sync;

/// One side of a function.
pub(super) struct Half<'a> {
    pub(super) function: &'a Function,
    pub(super) side: Side,
    /// Both sides end at it, so that they meet.
    pub(super) median: f64,
    /// Errors are relative to at least this.
    pub(super) floor: f64,
    /// How far rounding moves a probability of a distribution function: relatively, and absolutely
    /// on the upper side.
    pub(super) blur: [f64; 2],
}

impl Half<'_> {
    /// The pieces from the median outwards, as far as they can be fitted.
    pub(super) fn tabulate(&self) -> Vec<Piece> {
        let starts = core::iter::successors(Some(0.25), |start| Some(start / 2.0));
        let mut octaves: Vec<Vec<Piece>> = Vec::new();
        for start in starts.take_while(|&start| start >= LISTED / 2.0) {
            let found = match start >= LISTED {
                true => fit(self, &mut Span::octave(start)),
                false => list(self, Span { start: 0.0, width: LISTED }),
            };
            let inner = octaves.last().map(|octave| &octave[0]);
            let room = Tabulated::MAX_PIECES - octaves.iter().map(Vec::len).sum::<usize>();
            match found.filter(|pieces| pieces.len() <= room) {
                Some(pieces) if self.is_ordered(pieces.iter().chain(inner)) => octaves.push(pieces),
                _ => break,
            }
        }
        octaves.into_iter().rev().flatten().collect()
    }

    fn is_ordered<'a>(&self, pieces: impl Iterator<Item = &'a Piece>) -> bool {
        let ends = pieces.flat_map(|piece| [piece.at(piece.span.start), piece.terms[0]]);
        ends.is_sorted_by(|&a, &b| self.is_in_order(a, b))
    }

    fn is_in_order(&self, outer: f64, inner: f64) -> bool {
        self.side.sign() * (outer - inner) <= self.allowed(inner)
    }

    fn allowed(&self, value: f64) -> f64 {
        TOLERANCE * value.abs().max(self.floor) + f64::MIN_POSITIVE
    }
}

impl Target for Half<'_> {
    fn sample(&self, rows: &mut [Row]) {
        let values = rows.as_flattened_mut();
        let reaches_median = values.last() == Some(&0.5);
        (self.function)(self.side, values);
        if reaches_median {
            values[values.len() - 1] = self.median;
        }
    }

    fn tolerance(&self, span: Span, range: f64, value: f64) -> f64 {
        let absolute = if self.side == Side::Upper { self.blur[1] } else { 0.0 };
        self.allowed(value) + range * ((self.blur[0] * span.start).max(absolute) / span.width)
    }

    fn judge(&self, trial: &Trial<'_>) -> Verdict {
        let &Trial { span, values, misfit, counts: [open, before], .. } = trial;
        let is_sound = values.iter().all(|value| value.is_finite())
            && self.is_in_order(values[0], values[values.len() - 1]);
        // Halving settles on a kink or a jump, but noise fails in ever more spans.
        let is_noise = open > before && open > 256 && misfit < 100.0;
        if !is_sound {
            Verdict::Abandon
        } else if misfit <= 1.0 {
            Verdict::Keep
        } else if span.is_finest() {
            Verdict::List
        } else if is_noise || open > MOST_OPEN {
            Verdict::Abandon
        } else {
            Verdict::Halve
        }
    }
}

/// The least float from `min` on at which a rising function is not negative, or `max`.
pub(super) fn bisect(min: f64, max: f64, function: &dyn Fn(f64) -> f64) -> f64 {
    // This turns the bits of floats into integers in the same order, and back.
    let ordered = |bits: i64| bits ^ ((bits >> 63) as u64 >> 1) as i64;
    let float = |place: i64| f64::from_bits(ordered(place) as u64);
    let [mut below, mut above] = [min, max].map(|x| ordered(x.to_bits() as i64));
    // An atom at the lower end is a quantile too.
    below -= i64::from(min.is_finite());
    while above.abs_diff(below) > 1 {
        let middle = below.midpoint(above);
        match function(float(middle)) {
            excess if excess.is_nan() => return f64::NAN,
            excess if excess < 0.0 => below = middle,
            _ => above = middle,
        }
    }
    float(above)
}
