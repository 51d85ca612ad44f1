//! Sums have the specified shape, and keep their accuracy.

use dicegrid::integration::{Options, Piece, Step};
use dicegrid::{Key, Philox, Table};

use crate::sobol;

fn two_sum(a: f64, b: f64) -> (f64, f64) {
    let sum = a + b;
    (sum, if a.abs() >= b.abs() { b - (sum - a) } else { a - (sum - b) })
}

fn add(a: (f64, f64), b: (f64, f64)) -> (f64, f64) {
    let (high, error) = two_sum(a.0, b.0);
    two_sum(high, error + (a.1 + b.1))
}

fn node(values: &[f64]) -> (f64, f64) {
    let (left, right) = values.split_at(values.len() / 2);
    match values.len() {
        1 => (values[0], 0.0),
        ..=256 => (node(left).0 + node(right).0, 0.0),
        _ => add(node(left), node(right)),
    }
}

fn mean(values: &[f64]) -> f64 {
    let (mut total, mut rest) = ((0.0, 0.0), values);
    while let Some(level) = rest.len().checked_ilog2() {
        total = add(total, node(rest.split_off(..1 << level).unwrap()));
    }
    total.0 / values.len() as f64
}

/// Both replicates get the same values, so the estimate is exactly their mean.
fn means(values: &[f64], outputs: usize) -> Vec<f64> {
    let points = (values.len() / outputs) as u64;
    let integral = sobol(1, Options { replicates: 2, ..Options::fixed(points) });
    let mut sums = integral.sums();
    sums.add(&Piece { replicates: 0..2, rows: 0..points }, &values.repeat(2)).unwrap();
    let Step::Done(estimate) = integral.next(&sums).unwrap() else { panic!("every row was added") };
    estimate.outputs.iter().map(|interval| interval.value).collect()
}

/// The lengths lie on either side of the kernels' 8 and 256 rows, and of their vectors.
#[test]
fn sums_follow_the_tree() {
    for points in [1, 2, 3, 7, 8, 9, 16, 48, 255, 256, 257, 1024, 5119] {
        for outputs in [1, 2, 3, 8, 37] {
            let mut values = vec![0.0f64; points * outputs];
            Philox::new(Key::new(2))
                .fill(0..points as u64, 0..outputs as u64, &mut values)
                .unwrap();
            values.iter_mut().for_each(|value| *value = 1.0 / (*value - 0.5));
            let column =
                |output| values.iter().copied().skip(output).step_by(outputs).collect::<Vec<_>>();
            let expected: Vec<f64> = (0..outputs).map(|output| mean(&column(output))).collect();
            assert_eq!(means(&values, outputs), expected, "{points} by {outputs}");
        }
    }
}

#[test]
fn small_values_are_not_lost_beside_large_ones() {
    let mut values = vec![1.0; 1 << 16];
    values[..256].fill(1e20);
    values[(1 << 16) - 256..].fill(-1e20);
    assert_eq!(means(&values, 1), [1.0 - 512.0 / 65536.0]);
    assert_eq!(means(&vec![0.1; 1_000_000], 1), [0.1]);
}

/// Single rows take no vector path, and their nodes are joined one by one.
#[test]
fn extremes_and_prefixes_are_those_of_single_rows() {
    for (rows, outputs) in
        [0..1300, 5..70].into_iter().flat_map(|rows| [1, 2, 3, 70].map(|k| (rows.clone(), k)))
    {
        let mut values = vec![0.0f64; rows.clone().count() * outputs];
        Philox::new(Key::new(2)).fill(rows.clone(), 0..outputs as u64, &mut values).unwrap();
        let (mut together, mut apart) =
            (sobol(1, Options::default()).sums(), sobol(1, Options::default()).sums());
        together.add(&Piece { replicates: 0..1, rows: rows.clone() }, &values).unwrap();
        for (row, values) in rows.zip(values.chunks(outputs)) {
            apart.add(&Piece { replicates: 0..1, rows: row..row + 1 }, values).unwrap();
        }
        assert_eq!(together, apart);
    }
}
