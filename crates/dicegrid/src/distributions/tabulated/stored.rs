//! The text of a [`Tabulated`], which holds its whole table.
//!
//! It is `tabulated(lower=[[start,c0,c1,...],...],upper=[...])`. A piece ends where the next starts.

use alloc::vec::Vec;
use core::fmt;

use super::Tabulated;
use super::piece::{Piece, Span};
use crate::distributions::Number;
use crate::error::{Result, ensure, error};
use crate::text::{Call, Items, excerpt, write_joined};

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let used = self.terms.iter().rposition(|&term| term != 0.0).unwrap_or(0);
        write!(f, "[{},", Number::Real(self.span.start))?;
        write_joined(f, self.terms[..=used].iter().map(|&term| Number::Real(term + 0.0)), ",")?;
        f.write_str("]")
    }
}

/// A table that still needs its function has no text, and prints as `tabulated(incomplete)`.
impl fmt::Display for Tabulated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_complete() {
            return f.write_str("tabulated(incomplete)");
        }
        for (opening, pieces) in ["tabulated(lower=[", "],upper=["].into_iter().zip(self.sides()) {
            f.write_str(opening)?;
            write_joined(f, pieces, ",")?;
        }
        f.write_str("])")
    }
}

impl Tabulated {
    /// The most pieces on either side of the median. A function that needs more is called instead.
    pub const MAX_PIECES: usize = 1 << 20;

    pub(in crate::distributions) fn parse(call: &Call<'_>) -> Result<Self> {
        let [Some(lower), Some(upper)] = call.values(&["lower", "upper"])?[..] else {
            let rule = "a tabulated distribution needs the pieces of its lower and upper tails";
            return Err(error!(Parse, rule, "{} parameters", call.arguments().count()));
        };
        Ok(Self::assemble([side(lower)?, side(upper)?], None))
    }
}

fn listed(text: &str) -> Result<Items<'_>> {
    let refusal =
        || error!(Parse, "pieces are written [[start,c0,...],...]", "{:?}", excerpt(text));
    Items::bracketed(text)?.ok_or_else(refusal)
}

fn side(text: &str) -> Result<Vec<Piece>> {
    let count = listed(text)?.take(Tabulated::MAX_PIECES + 1).count();
    ensure!(count <= Tabulated::MAX_PIECES, TooLarge, "a tail has at most 2^20 pieces", "more");
    let mut pieces: Vec<Piece> = Vec::with_capacity(count);
    for item in listed(text)? {
        let numbers = listed(item)?.take(10).map(|number| Ok(number.parse::<Number>()?.to_f64()));
        let numbers = numbers.collect::<Result<Vec<f64>>>()?;
        let size = numbers.iter().skip(1).rfold(0.0, |sum, term| sum / 16.0 + term.abs());
        let rule = "a piece needs a start and 1 to 8 coefficients, which must not overflow";
        ensure!(
            (2..=9).contains(&numbers.len()) && size.is_finite(),
            Parse,
            rule,
            "{:?}",
            excerpt(item)
        );
        let (start, mut terms) = (numbers[0], [0.0; 8]);
        terms[..numbers.len() - 1].copy_from_slice(&numbers[1..]);
        let follows = pieces.last().map_or(start == 0.0, |last| start - last.span.start >= 1e-20);
        let rule = "the pieces of a tail must start at 0 and rise, below 0.5";
        ensure!(follows && start < 0.5, Parse, rule, "{start:?} for piece {}", pieces.len());
        if let Some(last) = pieces.last_mut() {
            last.span.width = start - last.span.start;
        }
        pieces.push(Piece { span: Span { start, width: 0.5 - start }, terms });
    }
    ensure!(!pieces.is_empty(), Parse, "a tail needs a piece", "none");
    Ok(pieces)
}
