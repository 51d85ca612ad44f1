//! Every distribution, singly and in bulk.

use alloc::{format, string::String, vec, vec::Vec};

use dicegrid::distributions::{
    AnyDistribution, Design, LatinHypercube, Law, MultivariateNormal, Sphere, Tabulated, Values,
    quantile,
};
use dicegrid::{AnyMethod, Cells, Key, Method, MethodName, Philox, Sobol, Table, Value};

use crate::{File, answers, digest};

pub(crate) const FILES: &[File] = &[
    answers!("distributions.csv", distributions),
    answers!("distribution_tables.csv", tables),
    answers!("laws.csv", laws),
    answers!("quantiles.csv", quantiles),
    answers!("methods.csv", every_method),
];

const SEED: u64 = 0x0123_4567_89ab_cdef;
const DISTRIBUTIONS: [&str; 24] = [
    "uniform",
    "uniform(300,400)",
    "loguniform(0.001,1)",
    "triangular(1,2,5)",
    "normal(1,2)",
    "lognormal(1,0.5)",
    "truncatednormal(0,1,-2,3)",
    "truncatednormal(0,1,8,9)",
    "truncatednormal(0,1,-inf,-20)",
    "truncatednormal(0,1,1,1.01)",
    "exponential(2)",
    "powerlaw(1,100,2)",
    "powerlaw(1,100,0)",
    "powerlaw(1,100,-3)",
    "powerlaw(1,100,2000)",
    "bernoulli(0.3)",
    "categorical(1,0,2.5)",
    "categorical(1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,0.001)",
    "integer(2,9)",
    "integer(-8000000,8000000)",
    // The rest do not fit f32.
    "integer(0,4294967296)",
    "integer(0,1000000000000000)",
    "integer(-9000000000000000000,9000000000000000000)",
    "integer(1,18446744073709551615)",
];

const LAWS: &[&str] = &[
    "sphere(3)",
    "multivariatenormal([0,5],[[1,0.9],[0.9,4]])",
    "brownian([0,0.25,1])",
    "brownian([1,2],[[1,1],[1,1]])",
    "[normal,sphere(2),brownian([1,2,4]),integer(1,7),exponential,sphere(5)]",
    "[multivariatenormal([0,0],[[1,1],[1,1]]),[bernoulli,uniform]]",
    "gamma(2.5,3)",
    "gamma(0.05)",
    "gamma(1000)",
    "beta(2,5)",
    "beta(0.02,0.03)",
    "beta(30,4000)",
    "studentt(4,1,2)",
    "studentt(0.4)",
    "weibull(1.5,2)",
    "weibull(0.1)",
    "poisson(3.5)",
    "poisson(1000)",
    "poisson(1e12)",
    "binomial(20,0.9)",
    "binomial(10000000,0.3)",
    "negativebinomial(2.5,0.1)",
    "negativebinomial(0.5,1e-6)",
    "empirical(2.5,-1,7)",
    "empirical(3,1,3)",
    "choice(water,ethanol)",
    "choice(64,16,8,weights=[1,2,3])",
    "tabulated([[0,0.25,4],[0.25,0.5,4]],[[0,2,-8,16]])",
    "multivariatenormal([0,5,1],[[1,0.9,0],[0.9,4,1],[0,1,2]],cholesky)",
    "multivariatenormal([0,0,0],[[1,2,1],[2,4,2],[1,2,5]],cholesky)",
    "brownian([0,0.25,1],construction=steps)",
    "brownian([0,0.1,0.25,0.5,0.6,1,2,3],construction=pca)",
    "brownian([1,2,3],[[1,0],[0,1]],pca)",
    "brownian([1,2],[[1,0.5],[0.5,2]],steps)",
    "copula([[1,0.7],[0.7,1]],[gamma(2),poisson(3)])",
    "copula([[1,-0.3],[-0.3,1]],[uniform,normal],4,principal)",
    // Valid only to rounding: by cancellation, and in single precision.
    "multivariatenormal([0,0,0],[[2,1,1e-17],[1,1,0],[2e-17,0,-1e-17]])",
    "multivariatenormal([0,0,0],[[1,3,7.0000005],[3.0000002,9,21],[7,21,49]])",
];

fn methods() -> [(&'static str, AnyMethod); 2] {
    let key = Key::new(SEED);
    [("sobol", AnyMethod::Sobol(Sobol::new(key))), ("philox", AnyMethod::Philox(Philox::new(key)))]
}

fn parse(text: &str) -> AnyDistribution {
    text.parse().expect("a valid distribution")
}

/// The last cell of 1,001 rows and the digest of them all, row after row, unless `T` is refused.
fn line<T: Value>(start: &str, table: &dyn Cells<T>, columns: u64, bits: fn(T) -> u64) -> String {
    let mut values = vec![T::zeroed(); 1001 * columns as usize];
    let Ok(cell) = table.try_get(1000, columns - 1) else { return String::new() };
    table.fill(0..1001, 0..columns, &mut values).expect("the buffer fits");
    let (name, digest) = (core::any::type_name::<T>(), digest(values.into_iter().map(bits)));
    format!("{start},{SEED},{name},1001,{columns},{:x},{digest:016x}\n", bits(cell))
}

fn floats(start: &str, table: &(impl Cells<f32> + Cells<f64>), columns: u64) -> String {
    line(start, table, columns, |x: f32| x.to_bits().into())
        + &line(start, table, columns, f64::to_bits)
}

fn distributions() -> String {
    let mut text =
        String::from("distribution,method,seed,type,rows,columns,last_cell_hex,digest_hex\n");
    for distribution in DISTRIBUTIONS {
        for (name, method) in methods() {
            let (start, table) =
                (format!("\"{distribution}\",{name}"), Design::new(method, parse(distribution)));
            text += &floats(&start, &table, 5);
            text += &line(&start, &table, 5, |x: i64| x as u64);
            text += &line(&start, &table, 5, |x: u64| x);
        }
    }
    text
}

fn tables() -> String {
    let mut text = String::from("table,method,seed,type,rows,columns,last_cell_hex,digest_hex\n");
    let list = || DISTRIBUTIONS[..20].iter().copied().map(parse);
    for (name, method) in methods() {
        let design = Design::per_column(method, list()).expect("there are columns");
        text += &floats(&format!("the first 20 distributions,{name}"), &design, 20);
        for dimensions in [1, 2, 3, 7] {
            let sphere = Sphere::new(method, dimensions).expect("a valid dimension");
            text += &floats(&format!("sphere,{name}"), &sphere, dimensions as u64);
        }
        let mean: Vec<f64> = (0..20).map(f64::from).collect();
        for rank in [3, 20] {
            let covariance: Vec<f64> =
                (0..400).map(|at| f64::from((at / 20 + 1).min(at % 20 + 1).min(rank))).collect();
            let normal = MultivariateNormal::new(method, &mean, &covariance).expect("it is valid");
            let start = format!("\"normal with mean i and covariance min(i+1,j+1,{rank})\",{name}");
            text += &floats(&start, &normal, 20);
        }
    }
    for rows in [1001, 5_000_000, 1 << 40] {
        let hypercube = LatinHypercube::new(Key::new(SEED), rows).expect("a valid size");
        text += &floats(&format!("Latin hypercube of {rows},"), &hypercube, 5);
    }
    text
}

fn laws() -> String {
    let mut text = String::from("law,method,seed,type,rows,columns,last_cell_hex,digest_hex\n");
    for given in LAWS {
        let law: Law = given.parse().expect("a valid law");
        for (name, method) in methods() {
            let (start, columns) = (format!("\"{given}\",{name}"), law.columns().unwrap_or(5));
            text += &floats(&start, &method.map(law.clone()), columns);
        }
    }
    text
}

/// Row 0 of the Philox table has the uniforms. Rows 1 and 2 give a size of 2^-5 / (U + 2^-6)^4 and a share U.
fn quantiles() -> String {
    let (mut draws, mut out) = (vec![0.0; 3 * 1001], vec![0.0; 1001]);
    Philox::new(Key::new(SEED)).fill(0..3, 0..1001, &mut draws).expect("the buffer fits");
    let [uniforms, sizes, shares] = [0, 1, 2].map(|row| &draws[1001 * row..][..1001]);
    let squares = sizes.iter().map(|u| (u + 1.0 / 64.0) * (u + 1.0 / 64.0));
    let sizes = Vec::from_iter(squares.map(|square| 0.03125 / (square * square)));
    let wholes = Vec::from_iter(sizes.iter().map(|&size| size as u64 as f64));
    let [size, whole, share] = [&sizes, &wholes, shares].map(Values::Each);
    let mut text = String::from("family,parameters,seed,count,last_hex,digest_hex\n");
    let mut push = |start: &str, out: &[f64]| {
        let digest = digest(out.iter().map(|value| value.to_bits()));
        text += &format!("{start},{SEED},1001,{:x},{digest:016x}\n", out[1000].to_bits());
    };
    for (family, names, parameters) in [
        ("gamma", "size share", &[size, share][..]),
        ("beta", "size share", &[size, share]),
        ("studentt", "size", &[size]),
        ("weibull", "size share", &[size, share]),
        ("normal", "size share", &[size, share]),
        ("poisson", "size", &[size]),
        ("binomial", "floor(size) share", &[whole, share]),
        ("negativebinomial", "size share", &[size, share]),
    ] {
        quantile(family, uniforms, parameters, &mut out).expect("the parameters are valid");
        push(&format!("{family},{names}"), &out);
    }
    let odds = Tabulated::from_quantile(|u| u / (1.0 - u)).expect("it has a median");
    AnyDistribution::from(odds).quantiles(uniforms, &mut out).expect("they are uniforms");
    push("the table of u/(1-u),", &out);
    text
}

/// It walks the library's list, so a new method fails the check until its lines are committed.
fn every_method() -> String {
    let mut text = String::from("law,method,seed,type,rows,columns,last_cell_hex,digest_hex\n");
    for name in MethodName::all(1001) {
        let Ok(method) = AnyMethod::new(name, Key::new(SEED)) else { continue };
        for law in ["uniform", "normal", "integer(0,1000000000000000000)"] {
            let table = method.map(law.parse::<Law>().expect("a valid law"));
            let start = format!("\"{law}\",{name}");
            text += &floats(&start, &table, 37);
            text += &line(&start, &table, 37, |x: u64| x);
        }
    }
    text
}
