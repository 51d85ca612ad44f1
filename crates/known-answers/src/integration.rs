//! Integrals and Brownian paths.

use alloc::{format, string::String, vec, vec::Vec};

use dicegrid::distributions::Normal;
use dicegrid::integration::{Block, Bounds, Integral, Options, Sensitivity};
use dicegrid::paths::Brownian;
use dicegrid::{AnyMethod, Key, Method, Philox, Sobol, Table};

use crate::{File, answers, digest};

pub(crate) const FILES: &[File] = &[
    answers!("integrals.csv", integrals),
    answers!("intervals.csv", intervals),
    answers!("indices.csv", indices),
    answers!("paths.csv", paths),
];

fn tables() -> impl Iterator<Item = (u64, AnyMethod)> {
    [0, u64::MAX].into_iter().flat_map(|seed| {
        [(seed, Sobol::new(Key::new(seed)).into()), (seed, Philox::new(Key::new(seed)).into())]
    })
}

/// Student's intervals, without the guards. Output 0 is x * x + y, and output 1, if there is one, is x * y.
fn integrals() -> String {
    let mut text = String::from(
        "method,seed,distribution,outputs,first_points,replicates,confidence,absolute,\
         output,points,value_hex,standard_error_hex,low_hex,high_hex\n",
    );
    for (seed, method) in tables() {
        for (distribution, outputs, options) in [
            ("uniform", 1, Options::default()),
            ("normal", 2, Options { replicates: 3, confidence: 0.99, ..Options::fixed(1003) }),
            ("uniform", 2, Options { points: 3, replicates: 8, ..Options::absolute(0.01) }),
        ] {
            let Options { points, replicates, confidence, .. } = options;
            let absolute =
                options.absolute.map_or(String::new(), |tolerance| format!("{tolerance}"));
            let integrand = |block: Block, values: &mut Vec<f64>| {
                for point in block.rows() {
                    values
                        .extend(&[point[0] * point[0] + point[1], point[0] * point[1]][..outputs]);
                }
            };
            let estimate = Integral::new(method, 2, Options { guards: false, ..options })
                .and_then(|integral| match distribution {
                    "uniform" => integral.run(|table| table, integrand),
                    _ => integral.run(|table| table.map(Normal::STANDARD), integrand),
                })
                .expect("the integral is valid");
            for (output, interval) in estimate.outputs.iter().enumerate() {
                let [value, error, low, high] =
                    [interval.value, interval.standard_error, interval.low, interval.high]
                        .map(f64::to_bits);
                text += &format!(
                    "{},{seed},{distribution},{outputs},{points},{replicates},{confidence},{absolute},\
                     {output},{},{value:016x},{error:016x},{low:016x},{high:016x}\n",
                    method.name(),
                    estimate.points,
                );
            }
        }
    }
    text
}

/// Guarded intervals, for outputs that bring each guard into play, and for a function of them.
fn intervals() -> String {
    let mut text = String::from(
        "method,seed,bounded,first_points,replicates,absolute,output,points,status,value_hex,half_width_hex\n",
    );
    let outputs = |x: f64, y: f64| {
        let offset = 1e5 * (x - 0.3);
        let peak = 1.0 / (1.0 + (offset * offset) * (offset * offset));
        [x * y, y * y + f64::from(x < 0.50001), 1.0 / (x + y), 1.0 / x, peak, 2.0]
    };
    let bounds = Bounds::new(&[(0.0, 3.0), (1.0, f64::INFINITY)]).expect("the bounds are valid");
    let within = bounds.integrand(|block: Block, values: &mut Vec<f64>| {
        values.extend(
            block
                .rows()
                .flat_map(|p| outputs(p[0], 1.0 / p[1]).map(|value| value / (p[1] * p[1] * p[1]))),
        );
    });
    for (seed, method) in tables() {
        for (bounded, options) in [
            (0, Options::default()),
            (
                0,
                Options { points: 300, replicates: 6, max_points: 5000, ..Options::absolute(0.01) },
            ),
            (1, Options::fixed(256)),
        ] {
            let Options { points, replicates, .. } = options;
            let absolute =
                options.absolute.map_or(String::new(), |tolerance| format!("{tolerance}"));
            let integrand = |block: Block, values: &mut Vec<f64>| match bounded {
                0 => values.extend(block.rows().flat_map(|p| outputs(p[0], p[1]))),
                _ => within(block, values),
            };
            let estimate = Integral::new(method, 2, options)
                .and_then(|integral| integral.run(|table| table, integrand))
                .expect("the integral is valid");
            let ratio = estimate.apply(|m| [m[1] / m[2]]).expect("the ratio is finite");
            let all = [&estimate, &ratio]
                .into_iter()
                .flat_map(|one| one.outputs.iter().zip(&one.statuses));
            for (output, (interval, status)) in all.enumerate() {
                text += &format!(
                    "{},{seed},{bounded},{points},{replicates},{absolute},{output},{},{},{:016x},{:016x}\n",
                    method.name(),
                    estimate.points,
                    status.name(),
                    interval.value.to_bits(),
                    interval.half_width.to_bits(),
                );
            }
        }
    }
    text
}

/// Sobol' indices of x / (1 + y * y) + x * z.
fn indices() -> String {
    let mut text = String::from(
        "method,seed,input,evaluations,first_hex,first_half_width_hex,total_hex,total_half_width_hex\n",
    );
    let law = "[uniform(1,2), normal(0,1), integer(0,3)]".parse().expect("the law is valid");
    let model = |block: Block, values: &mut Vec<f64>| {
        values.extend(block.rows().map(|p| p[0] / (1.0 + p[1] * p[1]) + p[0] * p[2]));
    };
    for (seed, method) in tables() {
        let indices = Sensitivity::new(method, 3, &law, Options::fixed(32))
            .and_then(|study| study.run(model))
            .expect("the study is valid");
        for (input, (first, total)) in
            indices.first.outputs.iter().zip(&indices.total.outputs).enumerate()
        {
            let bits = [first.value, first.half_width, total.value, total.half_width]
                .map(|number| format!("{:016x}", number.to_bits()));
            text += &format!(
                "{},{seed},{input},{},{}\n",
                method.name(),
                indices.evaluations,
                bits.join(",")
            );
        }
    }
    text
}

/// One cell of a path by itself, and digests of whole paths from that row on, in row-major order.
fn paths() -> String {
    const ROWS: u64 = 203;
    let spaced = |numbers: &[f64]| {
        numbers.iter().map(|number| format!("{number}")).collect::<Vec<_>>().join(" ")
    };
    let (even, uneven) =
        ((1..=21).map(f64::from).collect::<Vec<_>>(), [0.0, 0.01, 0.25, 0.3, 1.0, 10.0]);
    let mut text = String::from(
        "method,seed,times,covariance,row,column,cell_f32_hex,cell_f64_hex,rows,fill_f32_hex,fill_f64_hex\n",
    );
    for (seed, method) in tables() {
        for (times, covariance, row, column) in [
            (&even[..], &[][..], 0, 12),
            (&uneven, &[], (1 << 32) - 100, 2),
            (&uneven, &[4.0, 1.9, -0.5, 1.9, 1.0, -0.2, -0.5, -0.2, 0.25], 7, 10),
            (&even, &[1.0, -2.0, -2.0, 4.0], 1, 9),
        ] {
            let brownian = match covariance.len().isqrt() {
                0 => Brownian::new(times),
                factors => Brownian::correlated(times, factors, covariance),
            }
            .expect("the motion is valid");
            let (paths, columns) = (brownian.paths(method), brownian.columns());
            let (mut singles, mut doubles) =
                (vec![0f32; (ROWS * columns) as usize], vec![0f64; (ROWS * columns) as usize]);
            paths.fill(row..row + ROWS, 0..columns, &mut singles).expect("the buffer fits");
            paths.fill(row..row + ROWS, 0..columns, &mut doubles).expect("the buffer fits");
            text += &format!(
                "{},{seed},{},{},{row},{column},{:08x},{:016x},{ROWS},{:016x},{:016x}\n",
                method.name(),
                spaced(times),
                spaced(covariance),
                paths.try_get::<f32>(row, column).expect("the column exists").to_bits(),
                paths.try_get::<f64>(row, column).expect("the column exists").to_bits(),
                digest(singles.iter().map(|value| value.to_bits().into())),
                digest(doubles.iter().map(|value| value.to_bits())),
            );
        }
    }
    text
}
