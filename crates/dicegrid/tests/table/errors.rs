use dicegrid::{ErrorKind, Key, Result, Sobol, Table, UnscrambledSobol};

fn assert_refused(result: Result<()>, kind: ErrorKind, words: &str) {
    let error = result.unwrap_err();
    assert_eq!(error.kind(), kind);
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
#[expect(clippy::reversed_empty_ranges)]
fn bad_fills_name_their_cause_and_write_nothing() {
    let (table, mut out) = (Sobol::new(Key::new(0)), [7u32; 6]);
    assert_refused(table.fill(5..2, 0..2, &mut out), ErrorKind::Range, "reversed, got 5..2");
    assert_refused(table.fill(0..2, 3.., &mut out), ErrorKind::Range, "needs an end");
    assert_refused(table.fill(0..=u64::MAX, 0..1, &mut out), ErrorKind::TooLarge, "below 2^64");
    assert_refused(table.fill(0..1 << 40, 0..1 << 40, &mut out), ErrorKind::TooLarge, "overflow");
    assert_refused(
        table.fill(0..4, 0..2, &mut out),
        ErrorKind::Buffer,
        "6 elements for 4 rows by 2 columns",
    );
    assert_refused(table.par_fill(0..1, 0..2, &mut out), ErrorKind::Buffer, "(2 cells)");
    assert_eq!(out, [7; 6]);
}

#[test]
fn unscrambled_sobol_refuses_past_its_limits() {
    let mut out = [0.0f64; 2];
    assert_refused(
        UnscrambledSobol.fill((1 << 32) - 1..=1 << 32, 0..1, &mut out),
        ErrorKind::Range,
        "2^32 rows",
    );
    assert_refused(
        UnscrambledSobol.fill(0..1, 21_200..21_202, &mut out),
        ErrorKind::Range,
        "21201 columns",
    );
    assert_refused(
        UnscrambledSobol.try_get::<f64>(0, 21_201).map(drop),
        ErrorKind::Range,
        "21201 columns",
    );
    assert_refused(UnscrambledSobol.row::<f64>(1 << 32).map(drop), ErrorKind::Range, "2^32 rows");
}
