//! The one inverter: fits a piece to each span, and halves the spans whose piece misses.

use alloc::vec::Vec;

use super::piece::{CELL, Piece, Row, Span};
use crate::math::sort_by_float;

/// A quantile function on one side, and how closely to follow it.
pub(super) trait Target {
    /// Replaces tail probabilities by quantiles.
    fn sample(&self, rows: &mut [Row]);
    /// The error allowed at a value of a span, whose ends differ by `range`.
    fn tolerance(&self, span: Span, range: f64, value: f64) -> f64;
    /// What to do about a span that has been fitted.
    fn judge(&self, trial: &Trial<'_>) -> Verdict;
}

/// A span's values and how its piece met them.
pub(super) struct Trial<'a> {
    pub(super) span: Span,
    pub(super) values: &'a Row,
    /// The error in tolerances, of this piece and of the one that it is half of.
    pub(super) misfit: f64,
    pub(super) parent_misfit: f64,
    /// How many spans are being tried together, and how many were in the round before.
    pub(super) counts: [usize; 2],
}

pub(super) enum Verdict {
    Keep,
    Halve,
    /// List the value of each cell, which puts a jump exactly in its place.
    List,
    Abandon,
}

/// Pieces that cover the spans, in order, unless the target abandons one.
///
/// All the spans of a round are sampled together, because a user's function may cost much a call.
pub(super) fn fit(
    target: &dyn Target,
    spans: &mut dyn Iterator<Item = Span>,
) -> Option<Vec<Piece>> {
    let mut open: Vec<(Span, f64)> = spans.map(|span| (span, f64::INFINITY)).collect();
    let (mut pieces, mut before) = (Vec::with_capacity(open.len()), open.len());
    while !open.is_empty() {
        let mut rows: Vec<Row> = open.iter().map(|(span, _)| span.row()).collect();
        target.sample(&mut rows);
        let counts = [open.len(), core::mem::replace(&mut before, open.len())];
        for ((span, parent_misfit), values) in core::mem::take(&mut open).into_iter().zip(&rows) {
            let piece = Piece::through(span, values);
            let range = (piece.terms[0] - values[0]).abs();
            let misfit = piece.misfit(values, |value| target.tolerance(span, range, value));
            match target.judge(&Trial { span, values, misfit, parent_misfit, counts }) {
                Verdict::Keep => pieces.push(piece),
                Verdict::Halve => open.extend(span.halves().map(|half| (half, misfit))),
                Verdict::List => pieces.extend(list(target, span)?),
                Verdict::Abandon => return None,
            }
        }
    }
    sort_by_float(&mut pieces, |piece| piece.span.start);
    Some(pieces)
}

/// A constant piece for each cell of a span, unless a value is not finite.
pub(super) fn list(target: &dyn Target, span: Span) -> Option<Vec<Piece>> {
    let count = (span.width / CELL) as usize;
    let start = |cell: usize| span.start + cell.min(count - 1) as f64 * CELL;
    let mut rows = alloc::vec![Row::default(); count.div_ceil(Row::default().len())];
    for (cell, centre) in rows.as_flattened_mut().iter_mut().enumerate() {
        *centre = start(cell) + CELL / 2.0;
    }
    target.sample(&mut rows);
    let piece = |(cell, &value): (usize, &f64)| {
        value.is_finite().then(|| Piece::constant(Span { start: start(cell), width: CELL }, value))
    };
    rows.as_flattened()[..count].iter().enumerate().map(piece).collect()
}
