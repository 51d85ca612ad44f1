//! The tabulated families against mpmath, whose values `scripts/exact_tabulated.py` writes.

use dicegrid::distributions::{AnyDistribution, Law, Values, quantile};
use dicegrid::{Key, Method, Philox, Table};

use crate::catalogue::{any, corner, floats};

/// The least cell's uniform.
pub const U: f64 = f64::EPSILON / 2.0;

pub fn centre(cell: u64) -> f64 {
    (2 * cell + 1) as f64 * U
}

pub fn fixed(law: &AnyDistribution, uniforms: &[f64]) -> Vec<f64> {
    let mut out = vec![0.0; uniforms.len()];
    law.quantiles(uniforms, &mut out).unwrap();
    out
}

/// The quantiles with the parameters repeated for each uniform.
pub fn each(law: &AnyDistribution, uniforms: &[f64]) -> dicegrid::Result<Vec<f64>> {
    let columns = Vec::from_iter(floats(law).into_iter().map(|x| vec![x; uniforms.len()]));
    let parameters = Vec::from_iter(columns.iter().map(|column| Values::Each(column)));
    let mut out = vec![0.0; uniforms.len()];
    quantile(law.family().name, uniforms, &parameters, &mut out).map(|()| out)
}

/// A quantile from a new distribution, from one whose table has been made, and with no table.
fn three_ways(text: &str, uniforms: &[f64]) -> Vec<[f64; 3]> {
    let law = any(text);
    let tabled = fixed(&law, &[uniforms, &[0.3; 20_000]].concat());
    let untabled = each(&law, uniforms).unwrap();
    let alone = |at: usize| fixed(&any(text), &uniforms[at..=at])[0];
    (0..uniforms.len()).map(|at| [alone(at), tabled[at], untabled[at]]).collect()
}

/// Subnormal numbers have fewer digits.
fn is_close(found: f64, exact: f64, floor: f64) -> bool {
    (found - exact).abs() <= 1e-12 * exact.abs().max(floor) + 1e-323
}

fn exact_lines() -> Vec<(&'static str, f64, f64)> {
    let line = |line: &'static str| {
        let (text, fields) = line[1..].split_once("\",").unwrap();
        let (cell, exact) = fields.split_once(',').unwrap();
        (text, centre(u64::from_str_radix(cell, 16).unwrap()), exact.parse().unwrap())
    };
    include_str!("tabulated.csv").lines().skip(1).map(line).collect()
}

#[test]
fn quantiles_are_within_1e_12_and_counts_are_exact() {
    let (lines, mut wrong) = (exact_lines(), Vec::new());
    assert!(lines.len() > 900);
    for lines in lines.chunk_by(|a, b| a.0 == b.0) {
        let (text, uniforms) = (lines[0].0, Vec::from_iter(lines.iter().map(|line| line.1)));
        let law = any(text);
        let floor = if text.starts_with("studentt") { floats(&law)[2] } else { 0.0 };
        for (found, &(_, u, exact)) in three_ways(text, &uniforms).into_iter().zip(lines) {
            let is_right =
                |x: f64| if law.is_discrete() { x == exact } else { is_close(x, exact, floor) };
            if found[0] != found[1] || !found.into_iter().all(is_right) {
                wrong.push(format!("{text} at {u:e}: {found:?} for {exact:e}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn cases_that_have_failed_elsewhere() {
    let near_one = 1.0 - 1.0 / f64::from(1 << 18);
    for (text, u, exact) in [
        ("gamma(0.125)", U, 1.4280385692233807e-128),
        ("beta(0.125,400)", U, 3.5740045733705834e-131),
        ("gamma(0.0009765625)", 0.25, 0.0),
        ("beta(3,200000)", near_one, 8.817_884_958_858_956e-5),
        ("beta(4,200000)", near_one, 9.89761425863047e-5),
        ("studentt(3)", U, -214952.99806257953),
        ("studentt(3)", 0.5 - U, -3.020582724334949e-16),
        ("studentt(3)", 0.5, 0.0),
    ] {
        for found in three_ways(text, &[u])[0] {
            assert!(is_close(found, exact, 0.0), "{text} at {u:e}: {found:e}");
        }
    }
    for (text, u, exact) in [
        ("poisson(4e15)", 1.0 / 32.0, 3999999882190493.0),
        ("binomial(500,1e-22)", 1.0 - U, 0.0),
        ("binomial(500,0)", 1.0 - U, 0.0),
        ("binomial(500,1)", U, 500.0),
        ("binomial(0,0.5)", 1.0 - U, 0.0),
        ("poisson(0)", 1.0 - U, 0.0),
        ("negativebinomial(3,1)", 1.0 - U, 0.0),
        ("negativebinomial(3,0.5)", 99.0 / 128.0 - U, 4.0),
        ("negativebinomial(3,0.5)", 99.0 / 128.0, 4.0),
        ("negativebinomial(3,0.5)", 99.0 / 128.0 + U, 5.0),
        ("binomial(101,0.5)", 0.5, 50.0),
    ] {
        assert_eq!(three_ways(text, &[u])[0], [exact; 3], "{text} at {u:e}");
    }
}

#[test]
fn bad_parameters_are_named() {
    for (text, words) in [
        ("studentt(0.03125)", "df = 0.03125"),
        ("studentt(1e-300)", "df = 1e-300"),
        ("studentt(nan)", "df = NaN"),
        ("studentt(3,inf)", "location = inf"),
        ("studentt(3,0,1e305)", "scale = 1e305"),
        ("weibull(0.00390625)", "shape = 0.00390625"),
        ("weibull(1e-30)", "shape = 1e-30"),
        ("gamma(0)", "shape = 0.0"),
        ("gamma(2,-1)", "scale = -1.0"),
        ("gamma(2,1e307)", "scale = 1e307"),
        ("beta(1,inf)", "b = inf"),
        ("poisson(1e300)", "mean = 1e300"),
        ("poisson(-1)", "mean = -1.0"),
        ("binomial(2.5,0.5)", "n = 2.5"),
        ("binomial(2,1.5)", "p = 1.5"),
        ("negativebinomial(2,0)", "p = 0.0"),
        ("negativebinomial(2,1e-15)", "p = 1e-15"),
        ("empirical(1,nan)", "NaN at index 1"),
    ] {
        let error = text.parse::<AnyDistribution>().unwrap_err().to_string();
        assert!(error.contains(words), "{text}: {error}");
    }
    let table = |text: &str| Philox::new(Key::new(1)).map(text.parse::<Law>().unwrap());
    assert!(table("studentt(0.2)").try_get::<f32>(0, 0).is_err());
    assert!(table("poisson(1e10)").try_get::<u32>(0, 0).is_err());
}

/// Runs of neighbouring cells across the seams of pieces and of their halves, and a coarse sweep.
pub fn rising_uniforms() -> Vec<f64> {
    let seams = (0..45).flat_map(|octave| (64..128u64).map(move |step| step << octave));
    let lower = seams.chain([1 << 51]).flat_map(|seam| seam - 3..seam + 3).chain(0..64);
    let mut cells = Vec::from_iter(lower.flat_map(|cell| [cell, (1 << 52) - 1 - cell]));
    cells.sort_unstable();
    cells.into_iter().map(centre).collect()
}

#[test]
fn a_higher_cell_never_gives_a_lower_value() {
    let uniforms = rising_uniforms();
    let mut texts = Vec::from_iter(exact_lines().into_iter().map(|line| line.0));
    texts.dedup();
    for text in texts {
        let values = fixed(&any(text), &uniforms);
        let fall = values.windows(2).position(|pair| pair[0] > pair[1] || !pair[0].is_finite());
        assert!(fall.is_none(), "{text}: {:?}", fall.map(|at| (uniforms[at], &values[at..at + 2])));
        assert!(!text.starts_with("beta") || (values[0] >= 0.0 && values[values.len() - 1] <= 1.0));
    }
}

/// Shapes that are spread over every regime, rather than chosen.
#[test]
fn tables_agree_with_their_functions_for_random_shapes() {
    let draws = corner::<f64>(&Philox::new(Key::new(5)), 160, 202);
    for (index, draw) in draws.chunks(202).enumerate() {
        let decades = if index % 8 < 4 { 5.0 } else { 60.0 };
        let [a, b] = [0, 1].map(|at| libm::pow(10.0, decades * (draw[at] - 0.5)));
        let (text, floor) = match index % 4 {
            0 => (format!("gamma({a})"), 0.0),
            1 => (format!("studentt({})", a + 0.06), 1.0),
            // With both shapes below this, one rounding of u moves the quantile by more than 1e-12.
            _ => (format!("beta({a},{})", if a < 1e-3 { b + 1e-3 } else { b }), 0.0),
        };
        let deep = |(at, &u): (usize, &f64)| match at % 4 {
            0 => libm::pow(u, 8.0).max(U),
            1 => 1.0 - libm::pow(u, 8.0).max(U),
            _ => u,
        };
        let (law, uniforms) = (any(&text), Vec::from_iter(draw[2..].iter().enumerate().map(deep)));
        let (tabled, direct) = (fixed(&law, &uniforms), each(&law, &uniforms).unwrap());
        for ((u, tabled), direct) in uniforms.iter().zip(tabled).zip(direct) {
            assert!(is_close(tabled, direct, floor), "{text} at {u:e}: {tabled:e}, {direct:e}");
        }
    }
}

/// The sums and the expansion must know when they are in doubt.
#[test]
fn counts_agree_with_and_without_a_table_for_random_parameters() {
    let draws = corner::<f64>(&Philox::new(Key::new(6)), 200, 3002);
    for (index, draw) in draws.chunks(3002).enumerate() {
        let (size, p) = (libm::pow(10.0, 6.0 * draw[0] - 2.0), draw[1]);
        let text = match index % 4 {
            0 => format!("poisson({size})"),
            1 => format!("binomial({},{p})", (4.0 * size).ceil()),
            2 => format!("negativebinomial({size},{})", libm::pow(10.0, -2.0 - 6.0 * p)),
            _ => format!("negativebinomial({size},{})", p * p + 1e-3),
        };
        let law = any(&text);
        assert_eq!(fixed(&law, &draw[2..]), each(&law, &draw[2..]).unwrap(), "{text}");
    }
}

#[test]
fn lists_of_values_keep_their_strata_and_their_kind() {
    let quarters = [0.125, 0.375, 0.625, 0.875];
    assert_eq!(fixed(&any("empirical(7,-2.5,7,1)"), &quarters), [-2.5, 1.0, 7.0, 7.0]);
    assert_eq!(fixed(&any("choice(64,16,8,weights=[1,0,3])"), &quarters), [64.0, 8.0, 8.0, 8.0]);
    assert_eq!(fixed(&any("choice(b,a)"), &quarters), [0.0, 0.0, 1.0, 1.0]);
    assert_eq!(any("empirical(3,-1)").integer_bounds(), Some((-1, 3)));
    assert_eq!(any("empirical(3.0,-1)").integer_bounds(), None);
    for text in
        ["empirical(3.0,-1.0)", "choice(1,2)", r#"choice(a b,"1","x=(""y,",weights=[1,2,0])"#]
    {
        assert_eq!(any(text).to_string(), text);
    }
    assert_eq!(any(r#"choice( 1, "x=(""y," )"#).labels().unwrap(), ["1", "x=(\"y,"]);
    for text in ["choice", "choice(a,a)", "choice(a,,b)", "choice(a=b)", "choice(a,weights=[1,2])"]
    {
        assert!(text.parse::<AnyDistribution>().is_err(), "{text}");
    }
}
