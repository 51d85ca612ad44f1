//! One polynomial of a quantile function, over a short span of a tail's probability.

/// The points at which a span is sampled, in 64ths of it. The even ones, near Lobatto's, fix the
/// polynomial. As binary fractions, they and their complements are exact. The odd ones check it.
const POSITIONS: [u8; POINTS] = [0, 1, 3, 7, 12, 18, 25, 32, 39, 46, 52, 57, 61, 63, 64];
const POINTS: usize = 15;
/// How far the checks lie from their positions. On binary fractions, a fine staircase looks smooth.
const ASIDE: f64 = core::f64::consts::SQRT_2 / 8.0;
/// The probability of one `f64` cell.
pub(super) const CELL: f64 = f64::EPSILON;

/// The probabilities at a span's [`POSITIONS`], or the quantiles there.
pub(crate) type Row = [f64; POINTS];

/// Probabilities from `start` up to but excluding `start + width`. The width is a power of two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Span {
    pub(super) start: f64,
    pub(super) width: f64,
}

impl Span {
    /// The sixteenth of an octave that holds a tail. The last holds 1/2 too.
    pub(super) fn holding(tail: f64) -> Self {
        let bits = tail.min(0.5f64.next_down()).to_bits();
        let octave = f64::from_bits(bits >> 52 << 52);
        Self { start: f64::from_bits(bits >> 48 << 48), width: octave / 16.0 }
    }

    /// The sixteenths of the octave that starts at a power of two.
    pub(super) fn octave(start: f64) -> impl Iterator<Item = Self> {
        (16..32).map(move |step| Self::holding(start / 16.0 * f64::from(step)))
    }

    pub(super) fn end(self) -> f64 {
        self.start + self.width
    }

    pub(super) fn halves(self) -> [Self; 2] {
        let width = self.width / 2.0;
        [Self { width, ..self }, Self { start: self.start + width, width }]
    }

    pub(super) fn row(self) -> Row {
        let unit = self.width / 64.0;
        // To the centre of a cell, where the span has room for that.
        let aside = if unit >= CELL { ((ASIDE * unit + 1.0) - 1.0) + CELL / 2.0 } else { 0.0 };
        core::array::from_fn(|point| {
            self.start
                + unit * f64::from(POSITIONS[point])
                + if point % 2 == 1 { aside } else { 0.0 }
        })
    }

    /// Whether a [`Row`]'s points in half of it would fall between the cells' centres and ends.
    pub(super) fn is_finest(self) -> bool {
        self.width <= 32.0 * CELL
    }
}

/// A polynomial in the distance from its span's end, scaled to [-1/16, 0) as the kernel has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Piece {
    pub(super) span: Span,
    /// From the constant up.
    pub(super) terms: [f64; 8],
}

fn argument(point: usize) -> f64 {
    (f64::from(POSITIONS[point]) - 64.0) / 1024.0
}

fn horner(terms: &[f64], argument: f64) -> f64 {
    terms.iter().rfold(0.0, |sum, term| sum * argument + term)
}

impl Piece {
    pub(super) fn constant(span: Span, value: f64) -> Self {
        Self { span, terms: [value, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0] }
    }

    /// The septic through a span's values, or the line between its ends if the septic might turn.
    ///
    /// So a piece runs one way from its neighbour's last value to its own. A cell moves the
    /// argument by 64 roundings or more, so the computed values are monotonic too.
    pub(super) fn through(span: Span, values: &Row) -> Self {
        let node = |index: usize| POINTS - 1 - 2 * index;
        let (last, fall) = (values[POINTS - 1], values[0] - values[POINTS - 1]);
        // Newton's divided differences, and then the powers that they multiply out to.
        let mut terms: [f64; 8] = core::array::from_fn(|index| values[node(index)] - last);
        for order in 1..8 {
            for index in (order..8).rev() {
                let gap = argument(node(index)) - argument(node(index - order));
                terms[index] = (terms[index] - terms[index - 1]) / gap;
            }
        }
        for order in (1..7).rev() {
            for index in order..7 {
                terms[index] -= argument(node(order)) * terms[index + 1];
            }
        }
        terms[1] += 16.0 * (horner(&terms, argument(0)) - fall);
        let bend = (2..8).rfold(0.0, |sum, power| (sum + power as f64 * terms[power].abs()) / 16.0);
        let is_monotonic = bend < 0.875 * terms[1].abs() && terms[1].is_finite();
        if !is_monotonic {
            terms = [0.0; 8];
            terms[1] = -16.0 * fall;
        }
        terms[0] = last;
        Self { span, terms }
    }

    /// The largest error at the checking points, in tolerances. It is infinite for a NaN.
    pub(super) fn misfit(&self, values: &Row, tolerance: impl Fn(f64) -> f64) -> f64 {
        let (is_line, tails) = (self.terms[2..] == [0.0; 6], self.span.row());
        (1..POINTS - 1).step_by(if is_line { 1 } else { 2 }).fold(0.0, |worst, point| {
            let error = (self.at(tails[point]) - values[point]).abs();
            let misfit = error / (tolerance(values[point]) + f64::MIN_POSITIVE);
            if misfit.is_nan() { f64::INFINITY } else { misfit.max(worst) }
        })
    }

    #[inline]
    pub(super) fn at(&self, tail: f64) -> f64 {
        horner(&self.terms, (tail - self.span.end()) / (16.0 * self.span.width))
    }
}
