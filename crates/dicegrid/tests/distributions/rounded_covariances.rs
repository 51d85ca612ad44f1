//! Covariances that rounding has left asymmetric or indefinite.

use dicegrid::Method;
use dicegrid::distributions::{MultivariateNormal, Normal};
use dicegrid::paths::Brownian;

use crate::catalogue::{corner, philox};
use crate::vectors::factors;

fn matrix(n: usize, entry: impl Fn(usize, usize) -> f64) -> Vec<f64> {
    (0..n * n).map(|at| entry(at / n, at % n)).collect()
}

/// Checks the covariance that comes out against `allowed(i, j)`, and gives its rank.
fn rank_within(covariance: &[f64], allowed: impl Fn(usize, usize) -> f64) -> usize {
    let n = covariance.len().isqrt();
    let found = factors(covariance, n);
    for (at, entry) in covariance.iter().enumerate() {
        let error = found.iter().map(|f| f[at / n] * f[at % n]).sum::<f64>() - entry;
        assert!(error.abs() <= allowed(at / n, at % n), "{error:e} at {at} of {n} rows");
    }
    let path = Brownian::correlated(&[1.0], n, covariance).unwrap();
    assert_eq!(path.variates(), found.len() as u64);
    found.len()
}

#[test]
fn specks_beside_a_variance_are_constants() {
    for scale in [1e-100, 1.0, 1e20] {
        for covariance in [[1.0, 0.0, 0.0, -1e-17], [1.0, 1e-17, 1e-17, 0.0]] {
            assert_eq!(rank_within(&covariance.map(|x| x * scale), |_, _| 1e-10 * scale), 1);
        }
    }
}

/// The last two variances have lost all but four digits, and nothing is asymmetric or negative.
#[test]
fn cancellation_need_not_show() {
    let covariance = [1.0, 0.0, 0.0, 0.0, 1e-12, 1.0001e-12, 0.0, 1.0001e-12, 1e-12];
    assert_eq!(rank_within(&covariance, |i, j| if i + j == 0 { 1e-5 } else { 1e-14 }), 2);
}

#[test]
fn single_precision_products_keep_their_rank_and_their_small_variances() {
    for v in [[0.1f32, 0.3, 0.7], [1e-9, 0.3, 7e8]] {
        let covariance = matrix(3, |i, j| (v[i] * v[j]).into());
        assert_eq!(rank_within(&covariance, |i, j| 3e-6 * f64::from(v[i] * v[j])), 1);
    }
    for (n, samples) in [(10, 4), (60, 20), (150, 100)] {
        let data = corner::<f32>(&philox(8).map(Normal::STANDARD), n, samples);
        let row = |i: usize| &data[i * samples..][..samples];
        let dot = |i, j| row(i).iter().zip(row(j)).map(|(a, b)| a * b).sum::<f32>();
        let correlation = |i, j| (dot(i, j) / dot(i, i).sqrt() / dot(j, j).sqrt()).into();
        rank_within(&matrix(n, correlation), |_, _| 2e-6 * (n as f64).sqrt());
    }
}

#[test]
fn a_noise_free_posterior_is_accepted_as_it_was_computed() {
    let n = 61;
    for (length, step) in [(6.0, 12), (12.0, 12), (20.0, 10), (3.0, 30)] {
        let mut covariance =
            matrix(n, |i, j| libm::exp(-0.5 * (i.abs_diff(j).pow(2) as f64) / (length * length)));
        for seen in (0..n).step_by(step) {
            let old = |i: usize, j: usize| covariance[i * n + j];
            covariance =
                matrix(n, |i, j| old(i, j) - old(i, seen) / old(seen, seen) * old(seen, j));
        }
        let largest = covariance.iter().copied().fold(0.0, f64::max);
        assert!(rank_within(&covariance, |_, _| 1e-8 * largest) < n);
    }
}

#[test]
fn an_indefinite_matrix_is_refused_however_small_its_variances() {
    let refusal = |covariance: &[f64]| {
        let mean = vec![0.0; covariance.len().isqrt()];
        MultivariateNormal::new(philox(1), &mean, covariance).unwrap_err().to_string()
    };
    for small in [1.0, 1e-6, 1e-12, 1e-20, 1e-300] {
        assert!(refusal(&[1.0, 1.00001, 1.00001, 1.0].map(|x| x * small)).contains("semidefinite"));
        for correlation in [1.01, -2.0] {
            let c = correlation * small;
            assert!(refusal(&[small, c, c, small]).contains("negative eigenvalues"));
            assert!(refusal(&[1.0, 0.0, 0.0, 0.0, small, c, 0.0, c, small]).contains("(2, 2)"));
            let c = correlation * small.sqrt();
            assert!(refusal(&[1.0, c, c, small]).contains("semidefinite"));
        }
        assert!(refusal(&[small, 0.0, 0.0, -1e-6 * small]).contains("variances >= 0"));
        assert!(refusal(&[1.0, 0.5, 0.50001, 1.0].map(|x| x * small)).contains("transpose"));
    }
}
