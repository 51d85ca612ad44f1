//! Directions and multivariate normals.

use dicegrid::Method;
use dicegrid::distributions::{MultivariateNormal, Normal, Sphere};

use crate::catalogue::{assert_fits, corner, philox};
use crate::fit::{histogram, normal_cdf};

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[test]
fn directions_have_unit_length() {
    for dimensions in [1, 2, 3, 4, 33, 100_000] {
        let (table, rows) = (Sphere::new(philox(1), dimensions).unwrap(), 300_000 / dimensions);
        let narrow = corner::<f32>(&table, rows, dimensions).into_iter().map(f64::from).collect();
        let wide_tolerance = 1e-15 * (dimensions as f64).sqrt();
        for (values, tolerance) in
            [(corner(&table, rows, dimensions), wide_tolerance), (narrow, 6e-7)]
        {
            assert!(values.chunks(dimensions).all(|x| (dot(x, x) - 1.0).abs() < tolerance));
        }
    }
}

/// The projection on any axis has a known law, which a slanted axis tests for all columns at once.
#[test]
fn directions_are_uniform() {
    type Cdf = fn(f64) -> f64;
    let laws: [(usize, Cdf); 3] = [
        (2, |t| libm::acos(-t) / std::f64::consts::PI),
        (3, |t| (t + 1.0) / 2.0),
        (5, |t| 0.5 + 0.75 * t - 0.25 * t * t * t),
    ];
    for (dimensions, cdf) in laws {
        let axis = &[1.0, -2.0, 3.0, 1.5, -1.0][..dimensions];
        let points =
            corner::<f64>(&Sphere::new(philox(2), dimensions).unwrap(), 1 << 20, dimensions);
        let projections = points.chunks(dimensions).map(|x| dot(x, axis) / dot(axis, axis).sqrt());
        let (counts, probabilities) = histogram(projections.map(cdf));
        assert_fits("projections", &counts, &probabilities);
    }
    let signs = corner::<f64>(&Sphere::new(philox(2), 1).unwrap(), 100_000, 1);
    let positive = signs.iter().filter(|&&sign| sign == 1.0).count() as u64;
    assert_fits("signs", &[positive, 100_000 - positive], &[0.5, 0.5]);
}

/// The linear map from the source's normals to a row, by Gauss-Jordan elimination on some rows.
pub fn factors(covariance: &[f64], n: usize) -> Vec<Vec<f64>> {
    let table = MultivariateNormal::new(philox(3), &vec![0.0; n], covariance).unwrap();
    let (rank, rows) = (table.rank(), 4 * n);
    let (normals, values) =
        (corner(&philox(3).map(Normal::STANDARD), rows, n), corner(&table, rows, n));
    let mut system: Vec<Vec<f64>> =
        normals.chunks(n).zip(values.chunks(n)).map(|(z, x)| [&z[..rank], x].concat()).collect();
    for k in 0..rank {
        system[k..].sort_by(|a, b| b[k].abs().total_cmp(&a[k].abs()));
        let pivot: Vec<f64> = system[k].iter().map(|x| x / system[k][k]).collect();
        for row in &mut system {
            *row = row.iter().zip(&pivot).map(|(x, p)| x - row[k] * p).collect();
        }
        system[k] = pivot;
    }
    system[..rank].iter().map(|row| row[rank..].to_vec()).collect()
}

#[test]
fn simd_covariances_are_exact_with_principal_components_first() {
    for (n, rank, spread) in [
        (1, 1, 0),
        (2, 1, 0),
        (3, 0, 0),
        (5, 5, 0),
        (40, 40, 0),
        (40, 7, 0),
        (64, 32, 0),
        (75, 67, 0),
        (6, 6, 20),
        (6, 3, 20),
    ] {
        // Rows are scaled by up to 10^(6 spread), and where the rank allows one is constant.
        let scale = |i: usize| {
            if i == 1 && rank + 1 < n { 0.0 } else { libm::pow(10.0, (i * spread) as f64) }
        };
        let roots = corner::<f64>(&philox(4).map(Normal::STANDARD), n, n);
        let root = |i: usize| &roots[i * n..][..rank];
        let entry = |i, j| dot(root(i), root(j)) * scale(i) * scale(j);
        let found = factors(&(0..n * n).map(|at| entry(at / n, at % n)).collect::<Vec<_>>(), n);
        assert_eq!(found.len(), rank);
        for (i, j) in (0..n * n).map(|at| (at / n, at % n)) {
            let error = found.iter().map(|f| f[i] * f[j]).sum::<f64>() - entry(i, j);
            assert!(error.abs() <= 1e-13 * entry(i, i).sqrt() * entry(j, j).sqrt(), "{n}, {rank}");
        }
        for pair in found.windows(2) {
            let (first, second) = (dot(&pair[0], &pair[0]), dot(&pair[1], &pair[1]));
            assert!(first >= second || spread > 0);
            assert!(dot(&pair[0], &pair[1]).abs() <= 1e-11 * dot(&found[0], &found[0]));
        }
    }
}

#[test]
fn a_multivariate_normal_fits_along_a_slanted_axis() {
    let table = MultivariateNormal::new(philox(5), &[1.0, -2.0], &[1.0, 0.9, 0.9, 4.0]).unwrap();
    let points = corner::<f32>(&table, 1 << 20, 2);
    let differences = points.chunks(2).map(|x| f64::from(x[0] - x[1] - 3.0) / 3.2f64.sqrt());
    let (counts, probabilities) = histogram(differences.map(normal_cdf));
    assert_fits("differences", &counts, &probabilities);
}

#[test]
fn the_identity_gives_the_sources_normals() {
    let table = MultivariateNormal::new(philox(6), &[0.0; 2], &[1.0, 0.0, 0.0, 1.0]).unwrap();
    assert_eq!(
        corner::<f64>(&table, 99, 2),
        corner::<f64>(&philox(6).map(Normal::STANDARD), 99, 2)
    );
}

/// A smooth kernel's matrix is singular only to rounding, and slightly indefinite as stored.
#[test]
fn a_gaussian_process_is_accepted_at_its_numerical_rank() {
    let n = 500;
    let kernel = |at: usize| libm::exp(-(((at / n).abs_diff(at % n)).pow(2) as f64) / 5000.0);
    let covariance: Vec<f64> = (0..n * n).map(kernel).collect();
    let found = factors(&covariance, n);
    assert!((20..50).contains(&found.len()), "{}", found.len());
    for (at, entry) in covariance.iter().enumerate() {
        assert!((found.iter().map(|f| f[at / n] * f[at % n]).sum::<f64>() - entry).abs() < 1e-11);
    }
}
