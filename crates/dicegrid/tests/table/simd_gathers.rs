//! Gathers against single look-ups, which other tests hold to the oracle.

use dicegrid::distributions::{AnyDistribution, Design, Integer, LatinHypercube, Normal, Sphere};
use dicegrid::reference::sobol_burley::v0_5;
use dicegrid::reference::splitmix64_indexed::Indexed;
use dicegrid::{Cells, ErrorKind, Key, Method, Philox, Sobol, Table, UnscrambledSobol, Value};

fn key() -> Key {
    Key::new(5)
}

/// Addresses up to `last`, of every magnitude, with the two ends early on.
pub fn scattered(stream: u64, len: usize, last: u64) -> Vec<u64> {
    let mut rng = Philox::new(key()).rng(stream);
    let random = (0..).map(|_| (rng.next_pair() >> (rng.next_word() % 64)) % last.max(1));
    [0, last].into_iter().chain(random).take(len).collect()
}

/// The lengths lie either side of the look-up path, a step of registers and a part.
fn assert_gathers<T: Value + Default>(
    table: impl Table + Cells<T>,
    last_row: u64,
    last_column: u64,
) {
    for len in [0, 1, 8, 9, 63, 65, 256, 257, 700] {
        let (rows, columns) = (scattered(1, len, last_row), scattered(2, len, last_column));
        for (rows, columns) in
            [(&*rows, &*columns), (&rows, &[last_column]), (&[last_row], &columns)]
        {
            let mut out = vec![T::default(); len];
            table.gather(rows, columns, &mut out).unwrap();
            for ((value, &row), &column) in
                out.iter().zip(rows.iter().cycle()).zip(columns.iter().cycle())
            {
                assert_eq!(Ok(*value), table.try_get(row, column), "({row}, {column}) of {len}");
            }
        }
    }
}

fn assert_method(method: impl Method, last_row: u64, last_column: u64) {
    assert_gathers::<u32>(method, last_row, last_column);
    assert_gathers::<u64>(method, last_row, last_column);
    assert_gathers::<f32>(method, last_row, last_column);
    assert_gathers::<f64>(method, last_row, last_column);
    assert_gathers::<f32>(method.map(Normal::STANDARD), last_row, last_column);
    assert_gathers::<f64>(method.map(Normal::STANDARD), last_row, last_column);
    assert_gathers::<i32>(method.map(Integer::new(-3..9).unwrap()), last_row, last_column);
    assert_gathers::<u64>(
        method.map(Integer::new(0..u64::MAX - 5).unwrap()),
        last_row,
        last_column,
    );
}

#[test]
fn each_method_at_any_address() {
    for (last_row, last_column) in
        [(u32::MAX.into(), 21_200), (1 << 33, 30_000), (u64::MAX, u64::MAX)]
    {
        assert_method(Sobol::new(key()), last_row, last_column);
        assert_method(Philox::new(key()), last_row, last_column);
        assert_method(dicegrid::Ars::new(key()), last_row, last_column);
    }
}

/// Sobol takes runs of one replicate together, and the last group of columns is a short one.
#[test]
fn runs_in_far_replicates() {
    let rows = Vec::from_iter((0..600).map(|cell| (cell / 90) << 32 | (cell * 7919)));
    for first in [0, 21_190, u64::MAX - 29] {
        let columns =
            Vec::from_iter((0..600).map(|cell| if cell == 500 { 3 } else { first + cell / 20 }));
        let (table, mut out) = (Sobol::new(key()), [0u64; 600]);
        table.gather(&rows, &columns, &mut out).unwrap();
        assert!((0..600).all(|cell| out[cell] == table.get::<u64>(rows[cell], columns[cell])));
    }
}

#[test]
fn designs_and_vectors() {
    let columns = ["normal(1,2)", "integer(2,9)", "bernoulli(0.3)", "exponential(2)"];
    let columns = columns.map(|text| text.parse::<AnyDistribution>().unwrap());
    let (design, cube) = (
        Design::per_column(Sobol::new(key()), &columns).unwrap(),
        LatinHypercube::new(key(), 1000).unwrap(),
    );
    assert_gathers::<f32>(design.clone(), 1 << 40, 3);
    assert_gathers::<f64>(design.with_source(cube), 999, 3);
    assert_gathers::<f64>(design, 1 << 40, 3);
    assert_gathers::<i64>(Design::new(Philox::new(key()), &columns[1]), u64::MAX, u64::MAX);
    assert_gathers::<f32>(cube, 999, 50);
    assert_gathers::<f64>(cube, 999, 50);
    assert_gathers::<f64>(Sphere::new(Philox::new(key()), 3).unwrap(), u64::MAX, 2);
}

#[test]
fn unscrambled_and_reference_tables() {
    assert_gathers::<u32>(UnscrambledSobol, u32::MAX.into(), 21_200);
    assert_gathers::<f64>(UnscrambledSobol, u32::MAX.into(), 21_200);
    assert_gathers::<f32>(v0_5::table(7), 65_535, 255);
    assert_gathers::<f64>(v0_5::table(7), 65_535, 255);
    let indexed = Indexed::new(17, 2, 3).with_draw(4);
    assert_gathers::<u64>(indexed, u64::MAX, u64::MAX);
    assert_gathers::<f64>(indexed, u64::MAX, u64::MAX);
    assert_gathers::<f64>(indexed.normals(), u64::MAX, u64::MAX);
    assert_gathers::<u64>(indexed.integers(3 << 62).unwrap(), u64::MAX, u64::MAX);
}

/// The columns between two discrete ones need not fit the type.
#[test]
fn only_the_cells_that_are_named_are_checked() {
    let columns = ["integer(2,9)", "normal", "integer(0,3)"]
        .map(|text| text.parse::<AnyDistribution>().unwrap());
    let design = Design::per_column(Philox::new(key()), &columns).unwrap();
    let (mut columns, mut out) = ([0, 2].repeat(20), [-1i64; 40]);
    design.gather(&[7], &columns, &mut out).unwrap();
    assert_eq!(Ok(out[39]), design.try_get(7, 2));
    columns[39] = 1;
    assert_eq!(design.gather(&[7], &columns, &mut out).unwrap_err().kind(), ErrorKind::Parameter);
}

#[test]
fn a_refused_gather_writes_nothing() {
    for len in [3, 1000] {
        let (mut rows, mut out) = (vec![5; len], vec![-1.0; len]);
        let mut refusal = |rows: &[u64], columns: &[u64]| {
            UnscrambledSobol.gather(rows, columns, &mut out).unwrap_err()
        };
        assert_eq!(refusal(&rows[1..], &[0]).kind(), ErrorKind::Buffer);
        assert_eq!(refusal(&rows, &[]).kind(), ErrorKind::Buffer);
        assert_eq!(refusal(&rows, &[21_201]).kind(), ErrorKind::Range);
        rows[len - 1] = 1 << 32;
        assert!(refusal(&rows, &[0]).to_string().contains("4294967296.."));
        assert_eq!(out, vec![-1.0; len]);
    }
}
