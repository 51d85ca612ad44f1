//! Factors, constructions and copulas.

use dicegrid::distributions::{Argument, Law};
use dicegrid::paths::{Brownian, Construction};
use dicegrid::{Cells, Key, Method, Region, Sobol, Table};

use crate::catalogue::{any, corner};
use crate::simd_fills::{assert_fills, assert_float_fills};
use crate::tabulated::fixed;

fn table(text: &str) -> dicegrid::Mapped<Sobol, Law> {
    Sobol::new(Key::new(3)).map(text.parse::<Law>().unwrap())
}

fn rows(text: &str, count: usize) -> Vec<f64> {
    corner(&table(text), count, text.parse::<Law>().unwrap().columns().unwrap() as usize)
}

fn distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).fold(0.0, |most, (a, b)| (a - b).abs().max(most))
}

/// Row `i` has 1 in column `i`, so its path is what that variate adds.
struct Identity;

impl Cells<f64> for Identity {
    fn read_region(&self, region: Region, out: &mut [f64]) {
        let cells =
            region.rows.iter().flat_map(|row| region.columns.iter().map(move |at| at == row));
        out.iter_mut().zip(cells).for_each(|(value, is_one)| *value = f64::from(u8::from(is_one)));
    }
}

fn loadings(times: &[f64], covariance: Option<&[f64]>, how: Construction) -> Vec<Vec<f64>> {
    let motion = Brownian::with_construction(times, covariance, how).unwrap();
    let width = motion.columns() as usize;
    let all = corner(&motion.driven_by(Identity), motion.variates() as usize, width);
    all.chunks(width).map(<[f64]>::to_vec).collect()
}

/// Even steps, uneven ones, steps of every size, and ones whose components tie to rounding.
fn grids() -> Vec<Vec<f64>> {
    let draws = corner::<f64>(&crate::catalogue::philox(4), 90, 1);
    let steps: [&dyn Fn(usize) -> f64; 4] =
        [&|_| 1.0 / 52.0, &|at| draws[at], &|at| libm::exp2(-30.0 * draws[at]), &|at| {
            if at % 20 == 10 { 1.0 / 1024.0 } else { 1.0 }
        }];
    let times = |step: &dyn Fn(usize) -> f64| {
        Vec::from_iter((0..90).scan(0.0, |time, at| {
            *time += step(at);
            Some(*time)
        }))
    };
    steps.into_iter().map(times).chain([vec![2.0], vec![0.0, 1.0, 3.0]]).collect()
}

#[test]
fn every_construction_has_independent_steps_of_the_right_size() {
    for (times, &how) in
        grids().iter().flat_map(|times| Construction::ALL.iter().map(move |how| (times, how)))
    {
        let loadings = loadings(times, None, how);
        let step =
            |values: &[f64], at: usize| values[at] - at.checked_sub(1).map_or(0.0, |at| values[at]);
        for (i, j) in (0..times.len()).flat_map(|i| (0..=i).map(move |j| (i, j))) {
            let covariance: f64 = loadings.iter().map(|path| step(path, i) * step(path, j)).sum();
            let (exact, unit) =
                (if i == j { step(times, i) } else { 0.0 }, step(times, i) * step(times, j));
            assert!((covariance - exact).abs() <= 1e-10 * unit.sqrt(), "{how} {i} {j} {times:?}");
        }
    }
}

#[test]
fn principal_components_are_orthogonal_and_in_order() {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    for times in grids() {
        let paths = loadings(&times, None, Construction::Pca);
        let largest = dot(&paths[0], &paths[0]);
        for (index, path) in paths.iter().enumerate().skip(1) {
            assert!(dot(path, path) <= dot(&paths[index - 1], &paths[index - 1]) * (1.0 + 1e-9));
            assert!(paths[..index].iter().all(|other| dot(path, other).abs() < 1e-13 * largest));
        }
    }
    // On even steps they are sines that start upwards.
    let (paths, angle) =
        (loadings(&grids()[0], None, Construction::Pca), std::f64::consts::PI / 181.0);
    for (odd, path) in (1..).step_by(2).map(f64::from).zip(paths) {
        let height = 1.0 / libm::sin(odd * angle / 2.0) / f64::sqrt(52.0 * 181.0);
        let exact =
            Vec::from_iter((1..=90).map(|at| height * libm::sin(odd * angle * f64::from(at))));
        assert!(distance(&path, &exact) < 1e-12, "{odd}");
    }
}

#[test]
fn independent_factors_take_turns_at_the_components() {
    let times = [1.0, 2.0, 4.0];
    let one = loadings(&times, None, Construction::Pca);
    for (variate, path) in
        loadings(&times, Some(&[1.0, 0.0, 0.0, 1.0]), Construction::Pca).iter().enumerate()
    {
        let own = |at: usize| if at % 2 == variate % 2 { one[variate / 2][at / 2] } else { 0.0 };
        assert_eq!(*path, Vec::from_iter((0..6).map(own)));
    }
}

#[test]
fn a_bump_moves_values_by_about_the_bump() {
    let normal = |v: f64, factor| {
        rows(&format!("multivariatenormal([0,0],[[{v},0.5],[0.5,1]],{factor})"), 64)
    };
    let moved = |factor| distance(&normal(1.0 - 1e-9, factor), &normal(1.0 + 1e-9, factor));
    assert!(moved("cholesky") < 1e-8 && moved("principal") > 0.1);
    for times in &grids()[..2] {
        for how in ["steps", "pca"] {
            let paths = |bump: f64| {
                let times = Argument::List(times.iter().map(|time| time - bump).collect());
                rows(&format!("brownian({times},[[{},0],[0,1]],{how})", 1.0 + 5e-9 - bump), 64)
            };
            assert!(distance(&paths(0.0), &paths(1e-8)) < 1e-5, "{how}");
        }
    }
}

#[test]
fn choleskys_factor_is_lower_triangular_at_any_rank() {
    let z = rows("[normal,normal,normal]", 50);
    for (covariance, factor) in [
        ("[[4,2,0],[2,10,3],[0,3,2]]", [[2.0, 0.0, 0.0], [1.0, 3.0, 0.0], [0.0, 1.0, 1.0]]),
        ("[[1,-2,1],[-2,4,-2],[1,-2,5]]", [[1.0, 0.0, 0.0], [-2.0, 0.0, 0.0], [1.0, 0.0, 2.0]]),
        ("[[0,0,0],[0,9,3],[0,3,1]]", [[0.0; 3], [0.0, 3.0, 0.0], [0.0, 1.0, 0.0]]),
    ] {
        let times = |z: &[f64]| factor.map(|row| row.iter().zip(z).map(|(a, b)| a * b).sum());
        let found = rows(&format!("multivariatenormal([0,0,0],{covariance},cholesky)"), 50);
        assert!(
            distance(&found, &Vec::from_iter(z.chunks(3).flat_map(times))) < 1e-14,
            "{covariance}"
        );
    }
}

#[test]
fn a_copula_of_its_own_marginals_is_the_normal_or_the_t() {
    let correlation = "[[1,-0.6],[-0.6,1]]";
    let normal = format!("multivariatenormal([0,0],{correlation},cholesky)");
    let found = rows(&format!("copula({correlation},[normal,normal])"), 4096);
    assert!(distance(&found, &rows(&normal, 4096)) < 1e-11);
    for df in [0.7, 4.0, 300.0] {
        let parts = rows(&format!("[{normal},gamma({},{})]", df / 2.0, 2.0 / df), 4096);
        let found =
            rows(&format!("copula({correlation},[studentt({df}),studentt({df})],{df})"), 4096);
        for (found, parts) in found.chunks(2).zip(parts.chunks(3)) {
            let exact = [0, 1].map(|at| parts[at] / parts[2].sqrt());
            assert!(
                (0..2).all(|at| (found[at] - exact[at]).abs() < 1e-10 * exact[at].abs().max(1.0))
            );
        }
    }
    let uniforms = rows(&format!("copula({correlation},[uniform,uniform],3)"), 500);
    let counts = rows(&format!("copula({correlation},[poisson(9),poisson(9)],3)"), 500);
    assert_eq!(counts, fixed(&any("poisson(9)"), &uniforms));
}

#[test]
fn fills_equal_single_cells() {
    for text in [
        "brownian([0,1,2,4,5,6,7,9],construction=pca)",
        "brownian([0,1,3],[[1,1],[1,2]],pca)",
        "brownian([0,1,3],[[1,1],[1,1]],steps)",
        "brownian([0],construction=pca)",
        "[poisson(2),copula([[1,0.5],[0.5,1]],[beta(2,3),choice(a,b)],5),weibull(2)]",
    ] {
        assert_float_fills(&table(text), u64::MAX, text.parse::<Law>().unwrap().columns().unwrap());
    }
    assert_fills::<u32>(&table("copula([[1,0],[0,1]],[poisson(1e6),bernoulli])"), 1 << 40, 2);
}

#[test]
fn bad_options_are_named() {
    for (text, words) in [
        ("brownian([1],construction=spiral)", "bridge, steps, pca, got \"spiral\""),
        ("multivariatenormal([0],[[1]],3)", "a number for factor"),
        ("multivariatenormal([0,0],[[1,2],[2,1]],cholesky)", "semidefinite"),
        ("copula([[2]],[normal])", "2.0 at (0, 0)"),
        ("copula([[1]],[normal,normal])", "2 for 1 rows"),
        ("copula([[1]],[sphere(2)])", "one value"),
        ("copula([[1]],[normal],0)", "df = 0.0"),
    ] {
        let error = text.parse::<Law>().unwrap_err().to_string();
        assert!(error.contains(words), "{text}: {error}");
    }
    assert!(table("copula([[1]],[normal])").try_get::<i64>(0, 0).is_err());
}
