use std::path::Path;

use dicegrid::distributions::Normal;
use dicegrid::reference::{sobol_burley, splitmix64_indexed};
use dicegrid::{Cells, Key, Method, Philox, Sobol, Table, Value};

use crate::{assert_refused, bytes, command, numbers, run_in, text};

fn filled<T: Value>(
    table: impl Table + Cells<T>,
    rows: std::ops::Range<u64>,
    columns: std::ops::Range<u64>,
) -> Vec<T> {
    let mut out =
        vec![T::zeroed(); ((rows.end - rows.start) * (columns.end - columns.start)) as usize];
    table.fill(rows, columns, &mut out).unwrap();
    out
}

#[test]
fn csv_reads_back_to_the_librarys_bits() {
    let key = Key::new(7).child(3).named("thermostat");
    let csv = text("sample --seed 7 --path 3,~thermostat --rows 5..3000 --columns 2..9");
    assert_eq!(numbers::<f64>(&csv), filled::<f64>(Sobol::new(key), 5..3000, 2..9));
    assert!(csv.lines().all(|line| line.split(',').count() == 7));
    let csv = text(
        "sample --method philox --seed 7 --rows 2^10 --columns 3 --distribution normal --dtype f32",
    );
    assert_eq!(
        numbers::<f32>(&csv),
        filled::<f32>(Philox::new(Key::new(7)).map(Normal::STANDARD), 0..1024, 0..3)
    );
}

#[test]
fn npy_and_raw_hold_the_librarys_bits() {
    let folder = tempfile::tempdir().unwrap();
    let expected: Vec<f64> =
        filled(Sobol::new(Key::new(1)).map(Normal::STANDARD), 0..100_000, 0..7);
    for name in ["a.NPY", "a.raw"] {
        run_in(
            folder.path(),
            &format!(
                "sample --seed 1 --rows 100_000 --columns 7 --distribution normal --output {name}"
            ),
        );
    }
    let npy = npyz::NpyFile::new(
        std::fs::File::open(folder.path().join("a.NPY")).map(std::io::BufReader::new).unwrap(),
    )
    .unwrap();
    assert_eq!(npy.shape(), [100_000, 7]);
    assert!(npy.into_vec::<f64>().unwrap() == expected);
    assert!(
        std::fs::read(folder.path().join("a.raw"))
            .unwrap()
            .into_iter()
            .eq(expected.iter().flat_map(|z| z.to_le_bytes()))
    );
}

/// The shapes span several batches, and the second has rows that are longer than one.
#[test]
fn output_is_the_same_for_any_threads_and_simd_level() {
    for (rows, columns) in [(90_001, 7), (2, 300_001)] {
        let arguments = format!("sample --seed 2 --rows {rows} --columns {columns} --dtype u32");
        let csv = text(&format!("{arguments} --threads 1"));
        assert!(
            numbers::<u32>(&csv) == filled::<u32>(Sobol::new(Key::new(2)), 0..rows, 0..columns)
        );
        assert_eq!(csv.lines().count() as u64, rows);
        let other = command(Path::new("."), &format!("{arguments} --threads 3"))
            .env("DICEGRID_SIMD", "sse2")
            .output();
        assert!(other.unwrap().stdout == csv.as_bytes());
    }
}

#[test]
fn the_last_address_and_empty_ranges_work() {
    let last = text(
        "sample --seed 18446744073709551615 --rows 18446744073709551615..2^64 --columns 18446744073709551615..=18446744073709551615",
    );
    assert_eq!(
        numbers::<f64>(&last),
        [Sobol::new(Key::new(u64::MAX)).get::<f64>(u64::MAX, u64::MAX)]
    );
    assert_eq!(
        text("sample --seed 1 --rows 0") + &text("sample --seed 1 --rows 2^62 --columns 0"),
        ""
    );
    let npy = bytes("sample --seed 1 --rows 9..9 --columns 4 --format npy");
    assert_eq!(npyz::NpyFile::new(&npy[..]).unwrap().shape(), [0, 4]);
}

#[test]
fn a_drawn_seed_is_printed_and_repeats_the_run() {
    for method in ["sobol", "sobol-burley-0.5"] {
        let arguments = format!("sample --method {method} --rows 4");
        let [first, second] = [(); 2].map(|()| run_in(Path::new("."), &arguments));
        assert_ne!(first.stdout, second.stdout);
        let message = String::from_utf8(first.stderr).unwrap();
        assert_eq!(
            bytes(&format!(
                "{arguments} --seed {}",
                message.trim().strip_prefix("seed: ").unwrap()
            )),
            first.stdout
        );
    }
}

#[test]
fn the_other_methods_give_their_own_values() {
    assert_eq!(
        text("sample --method sobol-unscrambled --rows 4 --columns 2"),
        "0.0,0.0\n0.5,0.5\n0.25,0.75\n0.75,0.25\n"
    );
    let cell = "--seed 17 --rows 4..5 --columns 5..6";
    let burley = |version| {
        numbers::<f32>(&text(&format!("sample --method sobol-burley-{version} {cell} --dtype f32")))
    };
    assert_eq!(burley("0.3"), [sobol_burley::v0_3::sample(4, 5, 17)]);
    assert_eq!(burley("0.5"), [sobol_burley::v0_5::sample(4, 5, 17)]);
    let indexed =
        |options| text(&format!("sample --method splitmix64-indexed {cell} --path 2,3 {options}"));
    assert_eq!(
        numbers::<u64>(&indexed("--dtype u64")),
        [splitmix64_indexed::word(17, 2, 3, 4, 5, 0)]
    );
    assert_eq!(
        numbers::<f64>(&indexed("--distribution normal")),
        [splitmix64_indexed::normal(17, 2, 3, 4, 5)]
    );
    assert_eq!(
        numbers::<u64>(&indexed("--distribution integer(0,1000)")),
        [splitmix64_indexed::integer(17, 2, 3, 4, 5, 1000).unwrap()]
    );
}

#[test]
fn bad_arguments_name_their_cause() {
    for (arguments, cause) in [
        ("--rows 9..3", "reversed"),
        ("--rows -5", "whole numbers"),
        ("--rows 5..", "A..B"),
        ("--rows 0..2^64", "below 2^64"),
        ("--rows 2^65..2^66", "below 2^64"),
        ("--rows 2^40 --columns 2^40", "overflow"),
        ("--rows 2^61 --format npy", "overflow"),
        ("--rows 0 --columns 2^61 --format npy", "overflow"),
        ("--rows 2^60 --columns 0 --format npy", "overflow"),
        ("--rows 9 --method latin-hypercube", "latin-hypercube(rows)"),
        ("--rows 9 --method latin-hypercube(8)", "only the rows"),
        ("--rows 1 --distribution sphere(3) --dtype i64", "try f64"),
        ("--rows 2^58 --output a.raw", "not enough space"),
        ("--rows 1 --seed -1", "from 0 to 2^64 - 1"),
        ("--rows 1 --seed 18446744073709551616", "from 0 to 2^64 - 1"),
        ("--rows 1 --path 3,-1", "numeric label"),
        ("--rows 1 --path 03", "no sign or padding: write 3"),
        ("--rows 1 --path 3,,1", "empty"),
        ("--rows 1 --threads 0", "--threads"),
        ("--rows 1 --method halton", "they are sobol, philox"),
        ("--rows 1 --dtype i64", "try f64"),
        ("--rows 1 --distribution normal --dtype u64 --output a.csv", "needs f32 or f64"),
        ("--rows 1 --output a.xlsx", "--format"),
        ("--rows 1 --output missing/a.csv", "missing/a.csv"),
        ("--rows 1 --output .", "directory"),
        ("--rows 1 --method sobol-unscrambled --seed 1", "takes no seed"),
        ("--rows 1 --method sobol-unscrambled --path 1", "takes no path"),
        ("--rows 1 --method sobol-unscrambled --distribution normal", "origin"),
        ("--rows 2^33 --method sobol-unscrambled --output a.csv", "2^32 rows"),
        ("--rows 65537 --method sobol-burley-0.3", "65537"),
        ("--rows 1 --method sobol-burley-0.5 --seed 4294967296", "32 bits"),
        ("--rows 1 --method splitmix64-indexed --path a", "sweep and the domain"),
        ("--rows 1 --method splitmix64-indexed --distribution exponential", "only uniform"),
    ] {
        assert_refused(&format!("sample {arguments}"), cause);
    }
}

#[test]
fn info_names_the_version_the_methods_and_the_level() {
    let info = text("info");
    for word in [
        env!("CARGO_PKG_VERSION"),
        "sobol-unscrambled",
        "philox",
        "loguniform",
        dicegrid::simd_level().unwrap(),
    ] {
        assert!(info.contains(word), "{word}");
    }
    let unknown = command(Path::new("."), "info").env("DICEGRID_SIMD", "avx9").output().unwrap();
    assert!(!unknown.status.success() && String::from_utf8_lossy(&unknown.stderr).contains("avx9"));
}
