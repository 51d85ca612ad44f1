//! Reads of items' rows against single look-ups, which other tests hold to the oracle.

use dicegrid::distributions::{Integer, Law, Normal};
use dicegrid::{
    AnyMethod, Ars, Cells, ErrorKind, Key, Method, MethodName, Table, UnscrambledSobol, Value,
};

use crate::simd_gathers::scattered;
use crate::support::on_threads;

/// The lengths and widths lie either side of a register, a short list, a part and a long row.
fn assert_rows<T: Value>(table: &dyn Cells<T>, last_row: u64, last_column: u64) {
    let assert_cells = |items: &[u64], first: u64, width: u64, found: &[T]| {
        let expected =
            items.iter().flat_map(|&row| (0..width).map(move |at| table.get(row, first + at)));
        assert!(expected.eq(found.iter().copied()), "{} by {width} from {first}", items.len());
    };
    let narrow = [0, 1, 2, 7, 8, 9, 33, 65, 257]
        .into_iter()
        .flat_map(|len| (0..5).map(move |width| (len, width)));
    for (len, width) in narrow.chain([(9, 7), (3, 17), (9, 40), (2, 130), (2, 2100)]) {
        let (items, mut out) =
            (scattered(1, len, last_row), vec![T::zeroed(); len * width as usize]);
        let Some(last_start) = last_column.checked_sub(width.max(1) - 1) else { continue };
        for first in [0, last_start.min(1), last_start] {
            table
                .gather_rows(
                    &items,
                    dicegrid::Span::with_len(first, width).unwrap().bounds(),
                    &mut out,
                )
                .unwrap();
            assert_cells(&items, first, width, &out);
        }
    }
    for item in scattered(2, 9, last_row) {
        assert_cells(&[item], 0, 0, &table.get_row::<T, 0>(item));
        assert_cells(&[item], 0, 1, &table.get_row::<T, 1>(item));
        assert_cells(&[item], 0, 3, &table.get_row::<T, 3>(item));
        if last_column > 17 {
            assert_cells(&[item], 0, 16, &table.get_row::<T, 16>(item));
            assert_cells(&[item], 0, 17, &table.get_row::<T, 17>(item));
        }
    }
}

#[test]
fn every_method_under_every_kind_of_law() {
    for method in MethodName::all(1024).filter_map(|name| name.keyed(Key::new(5)).unwrap()) {
        let last = method.row_limit().map_or(u64::MAX, |rows| rows - 1);
        let columns = if method.try_get::<f64>(0, u64::MAX).is_ok() { u64::MAX } else { 20 };
        let under = |law: &str| method.map(law.parse::<Law>().unwrap());
        assert_rows::<u64>(&method, last, columns);
        assert_rows::<f32>(&method, last, columns);
        assert_rows::<f64>(&method.map(Normal::STANDARD), last, columns);
        assert_rows::<i32>(&method.map(Integer::new(-3..9).unwrap()), last, columns);
        assert_rows::<f64>(&under("uniform"), last, columns);
        assert_rows::<f32>(&under("exponential"), last, columns);
        assert_rows::<f64>(&under("[normal,bernoulli,sphere(3)]"), last, 4);
    }
    assert_rows::<f64>(&UnscrambledSobol, u32::MAX.into(), 21_200);
}

#[test]
fn any_integers_buffers_and_threads_give_the_same_rows() {
    let table = Ars::new(Key::new(5)).map(Normal::STANDARD);
    for len in [5, 33, 40_000] {
        let items = Vec::from_iter((0..len).map(|item: u32| item * 7919));
        let expected = Vec::from_iter(items.iter().map(|&item| table.get_row::<f64, 3>(item)));
        let (mut rows, mut flat) = (vec![[0.0; 3]; items.len()], vec![0.0; 3 * items.len()]);
        table.gather_rows(&items, 0..3, &mut rows).unwrap();
        let wide = Vec::from_iter(items.iter().map(|&item| item as usize));
        on_threads(3, || table.par_gather_rows(&wide, 0..3, &mut flat)).unwrap();
        assert!(rows == expected && flat == expected.as_flattened());
        table.fill(0..u64::from(len), 0..3, &mut rows).unwrap();
        assert_eq!(rows[4], table.get_row::<f64, 3>(4));
    }
    let mut long = vec![0.0f32; 200_000];
    on_threads(3, || table.par_gather_rows(&[7, 1], 5..100_005, &mut long)).unwrap();
    assert!((0..100_000).all(|at| long[100_000 + at] == table.get::<f32>(1, 5 + at as u64)));
}

#[test]
fn a_refused_read_writes_nothing() {
    let (table, mut out) = (AnyMethod::from(Ars::new(Key::new(5))), [[-1.0; 2]; 3]);
    for (refusal, kind) in [
        (table.gather_rows(&[1, 2], 0..2, &mut out), ErrorKind::Buffer),
        (table.gather_rows(&[1, -2, 3], 0..2, &mut out), ErrorKind::Range),
        (table.try_get_row::<f64, 2>(-1).map(drop), ErrorKind::Range),
        (UnscrambledSobol.gather_rows(&[0, 1u64 << 32, 1], 0..2, &mut out), ErrorKind::Range),
        (UnscrambledSobol.par_gather_rows(&[0, 1, 2], 21_200..21_202, &mut out), ErrorKind::Range),
    ] {
        assert_eq!(refusal.unwrap_err().kind(), kind);
    }
    assert_eq!(out, [[-1.0; 2]; 3]);
    let negative = table.map(Integer::new(-3..9).unwrap());
    assert!(negative.gather_rows::<u32>(&[0u64; 0], 0..3, &mut []).is_err());
}
