//! The law of the paths, tested exactly as a linear map of the normals.

use dicegrid::ErrorKind::{Parameter, Range, TooLarge};
use dicegrid::paths::Brownian;
use dicegrid::{Cells, Region, Table};

use crate::{assert_refused, methods};

/// Row `i` is the `i`th unit vector, so path `i` is column `i` of the linear map.
struct Identity;

impl Cells<f64> for Identity {
    fn read_cell(&self, row: u64, column: u64) -> f64 {
        f64::from(row == column)
    }

    fn read_region(&self, region: Region, out: &mut [f64]) {
        let cells = region
            .rows
            .iter()
            .flat_map(|row| region.columns.iter().map(move |column| (row, column)));
        out.iter_mut()
            .zip(cells)
            .for_each(|(slot, (row, column))| *slot = self.read_cell(row, column));
    }
}

/// The path that each variate makes by itself.
fn responses(brownian: &Brownian) -> Vec<Vec<f64>> {
    let (variates, columns) = (brownian.variates(), brownian.columns());
    let mut map = vec![0.0; (variates * columns) as usize];
    brownian.driven_by(Identity).fill(0..variates, 0..columns, &mut map).unwrap();
    map.chunks(columns as usize).map(<[f64]>::to_vec).collect()
}

fn even(steps: u32) -> Vec<f64> {
    (1..=steps).map(|step| f64::from(step) / f64::from(steps)).collect()
}

pub fn grids() -> Vec<Vec<f64>> {
    let days_then_years = (1..30).map(|day| f64::from(day) / 365.0).chain((1..8).map(f64::from));
    let halving = (-60..3).map(|power| libm::exp2(power.into()));
    let mut grids = vec![
        vec![0.0],
        vec![0.0, 0.5, 3.0],
        vec![1.0, 1.0f64.next_up(), 2.0],
        days_then_years.collect(),
        halving.collect(),
    ];
    grids.extend([1, 2, 7, 8, 9, 17, 64, 252].map(even));
    grids
}

fn assert_covariance(brownian: &Brownian, times: &[f64], covariance: &[f64]) {
    let (responses, factors) = (responses(brownian), brownian.factors() as usize);
    let largest = covariance.iter().fold(0.0, |a: f64, &b| a.max(b));
    for i in 0..times.len() * factors {
        for j in 0..=i {
            let found: f64 = responses.iter().map(|path| path[i] * path[j]).sum();
            let earlier = times[j / factors];
            let expected = earlier * covariance[i % factors * factors + j % factors];
            assert!(
                (found - expected).abs() <= 1e-14 * earlier * largest,
                "{i}, {j} of {times:?}: {found}"
            );
        }
    }
}

#[test]
fn the_covariance_is_the_earlier_time() {
    for times in grids() {
        assert_covariance(&Brownian::new(&times).unwrap(), &times, &[1.0]);
    }
}

/// Full rank with a dominant component, a copy and a constant, no motion at all, and one factor.
pub const COVARIANCES: [(usize, &[f64]); 4] = [
    (3, &[4.0, 1.9, -0.5, 1.9, 1.0, -0.2, -0.5, -0.2, 0.25]),
    (3, &[1.0, 0.0, -2.0, 0.0, 0.0, 0.0, -2.0, 0.0, 4.0]),
    (2, &[0.0; 4]),
    (1, &[0.09]),
];

#[test]
fn correlated_factors_have_the_matrix_times_the_earlier_time() {
    for times in grids().iter().filter(|times| times.len() < 100) {
        for ((factors, covariance), rank) in COVARIANCES.into_iter().zip([3, 1, 0, 1]) {
            let brownian = Brownian::correlated(times, factors, covariance).unwrap();
            assert_eq!(brownian.variates(), rank * Brownian::new(times).unwrap().variates());
            assert_covariance(&brownian, times, covariance);
        }
    }
}

#[test]
fn correlated_variates_come_in_order_of_their_effect() {
    let (factors, covariance) = COVARIANCES[0];
    let peak = |path: &Vec<f64>| {
        path.chunks(factors).map(|at| at.iter().map(|x| x * x).sum()).fold(0.0, f64::max)
    };
    let peaks: Vec<f64> = responses(&Brownian::correlated(&even(21), factors, covariance).unwrap())
        .iter()
        .map(peak)
        .collect();
    assert!(peaks.is_sorted_by(|a, b| a * (1.0 + 1e-6) >= *b), "{peaks:?}");
}

#[test]
fn bad_covariances() {
    let correlated =
        |factors, covariance: &[f64]| Brownian::correlated(&[1.0], factors, covariance);
    assert_refused(correlated(0, &[]), Parameter, "needs a dimension");
    assert_refused(correlated(2, &[1.0; 3]), Parameter, "3 entries");
    assert_refused(correlated(2, &[1.0, 0.5, 0.4, 1.0]), Parameter, "symmetric");
    assert_refused(correlated(2, &[1.0, 2.0, 2.0, 1.0]), Parameter, "semidefinite");
    assert_refused(correlated(1, &[1e31]), Parameter, "at most 1e30");
    assert_refused(correlated(usize::MAX, &[]), TooLarge, "2^24");
}

/// A variate's response peaks at the point that it makes, at that point's deviation.
#[test]
fn each_variate_makes_the_least_known_point() {
    for times in grids() {
        let (responses, end) = (responses(&Brownian::new(&times).unwrap()), times[times.len() - 1]);
        for (first, path) in responses.iter().enumerate() {
            let unknown = |step: usize| {
                responses[first..].iter().map(|path| path[step] * path[step]).sum::<f64>()
            };
            let most = (0..times.len()).map(unknown).fold(0.0, f64::max);
            let made = path.iter().map(|value| value * value).fold(0.0, f64::max);
            assert!(made >= most * (1.0 - 2e-7) - 1e-40 * end, "variate {first} of {times:?}");
        }
    }
}

/// Otherwise a bumped maturity would reshuffle the variates, and ruin a finite difference.
#[test]
fn scaling_the_grid_scales_the_paths() {
    for steps in [12, 100, 252, 365] {
        let expected = responses(&Brownian::new(&even(steps)).unwrap()).concat();
        for scale in [1.0001, 0.3, 7.0] {
            let times: Vec<f64> = even(steps).iter().map(|time| time * scale).collect();
            let found = responses(&Brownian::new(&times).unwrap()).concat();
            assert!(
                found.iter().zip(&expected).all(|(a, b)| (a - b * f64::sqrt(scale)).abs() < 1e-12)
            );
        }
    }
}

#[test]
fn bad_grids_and_columns() {
    assert_refused(Brownian::new(&[]), Parameter, "at least 1 time");
    assert_refused(Brownian::new(&[-1.0, 1.0]), Parameter, "-1.0 at index 0");
    assert_refused(Brownian::new(&[1.0, f64::NAN]), Parameter, "NaN at index 1");
    assert_refused(Brownian::new(&[1.0, 1.0]), Parameter, "strictly increasing");
    assert_refused(Brownian::new(&vec![0.0; (1 << 24) + 1]), TooLarge, "2^24");
    let brownian = Brownian::new(&[1.0, 2.0]).unwrap();
    let paths = brownian.paths(methods(1)[0]);
    assert_refused(paths.try_get::<f64>(0, 2), Range, "columns 2..3 of 2");
    assert_eq!(paths.row::<f64>(u64::MAX).unwrap().count(), 2);
}

#[test]
fn single_precision_refuses_underflow_and_cannot_overflow() {
    for (time, variance, cause) in [
        (1e-100, 1e30, "a time of 1e-100 for f32"),
        (1e30, 1e-100, "a variance of 1e-100 for f32"),
        (1e-50, 1e-50, "a time of 1e-50 and a variance of 1e-50 for f32"),
    ] {
        let brownian = Brownian::correlated(&[0.0, time], 2, &[1.0, 0.0, 0.0, variance]).unwrap();
        let paths = brownian.paths(methods(1)[0]);
        assert_refused(paths.try_get::<f32>(0, 3), Parameter, cause);
        assert_ne!(paths.try_get::<f64>(0, 3).unwrap(), 0.0);
    }
    let early = Brownian::new(&[1e-100, 2e-100]).unwrap();
    assert_refused(early.paths(methods(1)[0]).row::<f32>(0), Parameter, "underflow");
    let largest = Brownian::correlated(&[5e29, 1e30], 1, &[1e30]).unwrap();
    assert!(largest.paths(methods(1)[0]).row::<f32>(0).unwrap().all(f32::is_normal));
}
