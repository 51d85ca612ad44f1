//! Brownian paths and integration, beside the fills that they are built on.

use std::hint::black_box;

use dicegrid::distributions::{Law, Normal};
use dicegrid::integration::{Auto, Block, Integral, Options, Sensitivity};
use dicegrid::paths::{Brownian, Paths};
use dicegrid::{
    AnyMethod, Cells, Key, Layout, Mapped, Method, Philox, Region, Sobol, Table, Value,
};
use dicegrid_benches::{check_moments, compare, heading};

/// Values in a fill that stays in the second-level cache.
const IN_CACHE: u64 = 1 << 16;

fn methods() -> [(&'static str, AnyMethod); 2] {
    let key = Key::new(black_box(7));
    [("Sobol", Sobol::new(key).into()), ("Philox", Philox::new(key).into())]
}

fn grid(steps: u64) -> Vec<f64> {
    (1..=steps).map(|step| step as f64 / steps as f64).collect()
}

fn paths<T: Value + Into<f64>>(name: &str, method: AnyMethod, brownian: &Brownian, rows: u64)
where
    Mapped<AnyMethod, Normal>: Cells<T>,
    for<'a> Paths<'a, Mapped<AnyMethod, Normal>>: Cells<T>,
{
    let (float, columns, factors) =
        (std::any::type_name::<T>(), brownian.columns(), brownian.factors());
    let (mut paths, mut normals) = (
        vec![T::zeroed(); (rows * columns) as usize],
        vec![T::zeroed(); (rows * columns) as usize],
    );
    let shape = match factors {
        1 => format!("{columns} steps"),
        _ => format!("{} steps × {factors} factors", columns / factors),
    };
    if compare(
        &format!("{name} paths `{float}`, {rows} × {shape}"),
        paths.len(),
        || {
            brownian
                .paths(method)
                .fill(0..rows, 0..columns, black_box(&mut paths))
                .expect("the buffer fits")
        },
        "the normal fill",
        || {
            method
                .map(Normal::STANDARD)
                .fill(0..rows, 0..columns, black_box(&mut normals))
                .expect("the buffer fits")
        },
    ) {
        let scale = ((columns / factors) as f64).sqrt();
        let increments = paths.chunks(columns as usize).flat_map(|path| {
            let values = path.iter().step_by(factors as usize).map(|&value| value.into());
            values.scan(0.0, move |last, value| {
                Some((value - std::mem::replace(last, value)) * scale)
            })
        });
        check_moments(&increments.collect::<Vec<f64>>(), 0.0, 1.0);
        check_moments(&normals, 0.0, 1.0);
    }
}

/// The integrand is a point's first coordinate. The bare fills reuse a buffer that stays in cache.
fn integrate(name: &str, method: AnyMethod, points: u64, dimensions: u64, layout: Layout) {
    let options = Options { layout, ..Options::fixed(points) };
    let (replicates, rows) =
        (options.replicates, (1 << (IN_CACHE / dimensions).ilog2()).min(points));
    let (mut buffer, mut estimate) = (vec![0.0f64; (rows * dimensions) as usize], None);
    let first = |block: Block, values: &mut Vec<f64>| match layout {
        Layout::RowMajor => values.extend(block.rows().map(|x| x[0])),
        Layout::ColumnMajor => values.extend_from_slice(&block.coordinates()[..block.points()]),
    };
    let order = if layout == Layout::RowMajor { "" } else { ", by columns" };
    if compare(
        &format!("{name} integral, {replicates} × {points} points × {dimensions}{order}"),
        (u64::from(replicates) * points * dimensions) as usize,
        || {
            let integral = Integral::new(method, black_box(dimensions), options.clone());
            estimate = integral.and_then(|integral| integral.run(|table| table, first)).ok();
        },
        "the bare fills",
        || {
            for replicate in 0..replicates {
                let table = method.with_key(method.key().child(replicate.into()));
                for start in (0..points).step_by(rows as usize) {
                    let region = Region::row_major(start..start + rows, 0..dimensions)
                        .expect("a valid rectangle");
                    table
                        .fill_region(Region { layout, ..region }, black_box(&mut buffer))
                        .expect("the buffer fits");
                }
            }
        },
    ) {
        let mean = estimate.expect("the integral is valid").outputs[0];
        assert!((mean.value - 0.5).abs() < 6.0 * mean.standard_error && mean.standard_error < 0.01);
        check_moments(&buffer, 0.5, 1.0 / 12.0);
    }
}

/// The exponential of the sum of a point's coordinates.
fn smooth(block: Block, values: &mut Vec<f64>) {
    values.extend(block.rows().map(|x| x.iter().sum::<f64>().exp()));
}

/// `Auto` and `Sensitivity` beside a plain integral of as many values, in nanoseconds for each.
fn estimators(points: u64) -> dicegrid::Result<()> {
    const DIMENSIONS: u64 = 6;
    let (sobol, options) = (Sobol::new(Key::new(7)), Options::fixed(points));
    let values = (points * u64::from(options.replicates)) as usize;
    let exact = (std::f64::consts::E - 1.0).powi(DIMENSIONS as i32);
    let integral = Integral::new(sobol, DIMENSIONS, options.clone())?;
    let plain = || {
        let estimate = integral.run(|table| table, smooth).expect("the values are finite");
        assert!((estimate.outputs[0].value / exact - 1.0).abs() < 1e-2);
    };
    let auto = Auto::new(sobol.key(), Law::default(), DIMENSIONS, options)?;
    let planned = || {
        let found = auto.run(smooth).expect("the values are finite");
        assert!((found.estimate.outputs[0].value / exact - 1.0).abs() < 1e-2);
    };
    compare(&format!("`Auto`, {values} values"), values, planned, "a Sobol integral", plain);

    let options = Options::fixed(points / (DIMENSIONS + 2));
    let study = Sensitivity::new(sobol, DIMENSIONS, &Law::default(), options)?;
    let indices = || {
        let first = study.run(smooth).expect("the values are finite").first;
        assert!((first.outputs[0].value - 0.136).abs() < 0.02);
    };
    compare(&format!("`Sensitivity`, {values} values"), values, indices, "a Sobol integral", plain);
    Ok(())
}

fn main() -> dicegrid::Result<()> {
    heading("Paths and integration");
    for (name, method) in methods() {
        for (rows, steps) in
            [(1024, 64), (16_384, 252), (4096, 12), (16, 252), (1, 252), (64, 5000)]
        {
            let brownian = Brownian::new(&grid(steps))?;
            paths::<f64>(name, method, &brownian, rows);
            paths::<f32>(name, method, &brownian, rows);
        }
        let correlation = [1.0, 0.6, 0.3, 0.6, 1.0, 0.5, 0.3, 0.5, 1.0];
        paths::<f64>(name, method, &Brownian::correlated(&grid(64), 3, &correlation)?, 256);
        for (points, dimensions) in
            [(1 << 10, 8), (1 << 16, 8), (1 << 16, 1), (1 << 16, 3), (1 << 14, 32), (1 << 10, 1000)]
        {
            integrate(name, method, points, dimensions, Layout::RowMajor);
        }
        for (points, dimensions) in [(1 << 10, 8), (1 << 16, 8), (1 << 16, 1), (1 << 16, 3)] {
            integrate(name, method, points, dimensions, Layout::ColumnMajor);
        }
    }
    estimators(1 << 10)?;
    estimators(1 << 15)
}
