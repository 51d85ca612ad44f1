//! Fitting a sparse polynomial to a pilot's values.
//!
//! Terms are added greedily from among the neighbours of those that are already in, after Blatman
//! and Sudret ("Adaptive sparse polynomial chaos expansion based on least angle regression", 2011).
//! They are nearly orthogonal over the pilot, so correcting each coefficient in turn soon reaches
//! the least squares. A poor fit costs accuracy, and never causes a bias.

use alloc::collections::BTreeSet;
use alloc::{vec, vec::Vec};

use super::basis::{Term, add_multiple, multiply};
use crate::math::{ln, sort_by_float};
use crate::simd::dispatch;

const MOST_TERMS: usize = 160;
const POINTS_PER_TERM: usize = 4;
const MOST_FACTORS: usize = 4;
/// About the most terms that are tried in one round.
const CANDIDATES: usize = 1500;
const ROUNDS: usize = 16;
const SWEEPS: usize = 4;
/// The residual's mean square, in units of the values' variance, that is not worth lessening.
const CLOSE_ENOUGH: f64 = 1e-14;

/// A term of the fit, with its values over the pilot.
struct Fitted {
    term: Term,
    coefficient: f64,
    column: Vec<f64>,
    squares: f64,
}

/// The terms and their coefficients, the constant first. `polynomials[input][degree]` is a column
/// over the pilot, whose length is a multiple of 16. The values have a variance of about 1.
pub(super) fn fit(polynomials: &[Vec<Vec<f64>>], mut residual: Vec<f64>) -> Vec<(Term, f64)> {
    let points = residual.len();
    let most = MOST_TERMS.min(points / POINTS_PER_TERM);
    let (mut fitted, mut column) = (Vec::<Fitted>::new(), vec![0.0; points]);
    let mut chosen = vec![Term::new()];
    for _ in 0..ROUNDS {
        for term in chosen {
            multiply(
                term.iter().map(|&(input, degree)| &polynomials[input][usize::from(degree)]),
                &mut column,
            );
            fitted.push(Fitted {
                term,
                coefficient: 0.0,
                squares: dot(&column, &column),
                column: column.clone(),
            });
        }
        dispatch!(_ => for _ in 0..SWEEPS {
            for Fitted { coefficient, column, squares, .. } in &mut fitted {
                let change = dot(&residual, column) / *squares;
                add_multiple(&mut residual, -change, column);
                *coefficient += change;
            }
        });
        let noise = dot(&residual, &residual) / points as f64;
        if noise < CLOSE_ENOUGH || fitted.len() >= most {
            break;
        }
        let candidates = neighbours(&fitted, polynomials);
        // The best of as many useless terms would reach this by chance. Each is judged by its own
        // products' scatter, so that none is chosen for the sake of a few points far in a tail.
        let chance = 2.0 * ln(candidates.len() as f64 + 1.0);
        let mut gains = Vec::new();
        dispatch!(_ => for term in candidates {
            multiply(term.iter().map(|&(input, degree)| &polynomials[input][usize::from(degree)]), &mut column);
            let (overlap, squares) = (dot(&residual, &column), dot(&column, &column));
            column.iter_mut().zip(&residual).for_each(|(product, residual)| *product *= residual);
            if overlap * overlap > chance * dot(&column, &column) {
                gains.push((overlap * overlap / squares, term));
            }
        });
        sort_by_float(&mut gains, |gain| -gain.0);
        chosen = gains.into_iter().take(most - fitted.len()).map(|(_, term)| term).collect();
        if chosen.is_empty() {
            break;
        }
    }
    // A term may have stood in for one that came later.
    let noise = (dot(&residual, &residual) / points as f64).max(CLOSE_ENOUGH);
    fitted.retain(|one| {
        one.term.is_empty() || one.coefficient * one.coefficient * one.squares > 4.0 * noise
    });
    fitted.into_iter().map(|one| (one.term, one.coefficient)).collect()
}

/// New terms that raise one degree of a fitted term, the largest first, or of a linear one. They
/// raise it by 1 or 2, since a function may be even or odd.
fn neighbours(fitted: &[Fitted], polynomials: &[Vec<Vec<f64>>]) -> BTreeSet<Term> {
    let mut largest: Vec<&Fitted> = fitted.iter().collect();
    sort_by_float(&mut largest[1..], |one| -one.coefficient.abs());
    let linear = (0..polynomials.len()).map(|input| vec![(input, 1)]);
    let mut found = BTreeSet::new();
    for (rank, parent) in largest.iter().map(|one| one.term.clone()).chain(linear).enumerate() {
        // Once there are enough, a term grows only in the inputs that it has.
        let widens = parent.len() < MOST_FACTORS && (rank < 3 || found.len() < CANDIDATES);
        for (input, columns) in polynomials.iter().enumerate() {
            let at = parent.binary_search_by_key(&input, |factor| factor.0);
            for step in [1, 2] {
                let mut term;
                match at {
                    Ok(at) if usize::from(parent[at].1 + step) < columns.len() => {
                        term = parent.clone();
                        term[at].1 += step;
                    }
                    Err(at) if widens => {
                        term = parent.clone();
                        term.insert(at, (input, step));
                    }
                    _ => continue,
                }
                found.insert(term);
            }
        }
    }
    fitted.iter().for_each(|one| _ = found.remove(&one.term));
    found
}

/// In 16 lanes at every SIMD level, so that the bits are the same.
#[inline(always)]
fn dot(left: &[f64], right: &[f64]) -> f64 {
    let mut lanes = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    lanes.iter().sum()
}
