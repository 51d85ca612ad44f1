use std::fs;
use std::path::Path;

use crate::{assert_refused, assert_refused_in, run_in};

const RUNS: [&str; 9] = [
    "sample --rows 3..70000 --columns 2..9 --path 3,thermostat --distribution normal(1,2)",
    "sample --method philox --seed 18446744073709551615 --rows 18446744073709551610..2^64 --dtype f32",
    "sample --seed 1 --rows 99 --column =größe=loguniform(1e-3,0.1) --column n=integer(2,9)",
    "sample --method sobol-unscrambled --rows 9 --columns 3",
    "sample --method sobol-burley-0.3 --rows 9 --columns 3",
    "sample --method sobol-burley-0.5 --rows 9 --dtype f32",
    "sample --method splitmix64-indexed --path 2,3 --rows 9 --distribution normal",
    "pairs --shape 9x9 --kernel powerlaw(1,100,2) --boundary open --self-pairs redraw --sweep 4 --rows 5..99 --sites",
    "pairs --method splitmix64-indexed --shape 9x9x9 --kernel uniform(1,5) --rows 99",
];

#[test]
fn every_kind_of_run_replays_to_the_same_file() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, read) = (folder.path(), |name| fs::read(folder.path().join(name)).unwrap());
    for run in RUNS {
        let csv = run_in(folder, &format!("{run} --record a.json")).stdout;
        assert!(run_in(folder, "replay a.json --threads 3").stdout == csv, "{run}");
        assert!(run_in(folder, "replay a.json --check").stdout.is_empty());
        run_in(folder, &format!("{run} --record a.json --output a.npy"));
        run_in(folder, "replay a.json --output b.npy");
        assert!(read("a.npy") == read("b.npy"), "{run}");
    }
}

/// Every later release must pass this on the files of every earlier one.
#[test]
fn the_committed_records_replay() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/records");
    let names: Vec<_> = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    assert!(names.len() >= 9);
    for name in names {
        run_in(&folder, &format!("replay {name} --check"));
    }
}

fn recorded(folder: &Path, run: &str) -> String {
    run_in(folder, &format!("{run} --record a.json"));
    fs::read_to_string(folder.join("a.json")).unwrap()
}

#[test]
fn a_record_saved_on_windows_or_reordered_reads_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let json = recorded(folder.path(), RUNS[2]);
    let expected = run_in(folder.path(), "replay a.json").stdout;
    let windows = format!("\u{feff}{}", json.replace('\n', "\r\n"));
    let sorted_on_one_line = serde_json::from_str::<serde_json::Value>(&json).unwrap().to_string();
    for bytes in [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into_bytes(),
        sorted_on_one_line.into_bytes(),
    ] {
        fs::write(folder.path().join("b.json"), bytes).unwrap();
        assert_eq!(run_in(folder.path(), "replay b.json").stdout, expected);
    }
}

#[test]
fn a_damaged_record_names_its_fault_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let (sample, pairs) = (
        recorded(folder, "sample --seed 7 --rows 8 --distribution normal"),
        recorded(folder, RUNS[7]),
    );
    fs::write(folder.join("old.csv"), "old").unwrap();
    for (json, from, to, cause) in [
        (&sample, "\"sobol\"", "\"halton\"", "halton"),
        (
            &sample,
            "\"format_version\": 1",
            "\"format_version\": 2, \"new\": 0",
            "format_version 1, got 2",
        ),
        (&sample, "\"method_version\": 1", "\"method_version\": 9", "got 9"),
        (&sample, "\"seed\"", "\"sede\"", "unknown field `sede`"),
        (&sample, "\"seed\": \"7\",", "", "needs a seed"),
        (&sample, "\"seed\": \"7\"", "\"seed\": \"7\", \"seed\": \"8\"", "duplicate field `seed`"),
        (&sample, "\"7\"", "7", "seed: invalid type"),
        (&sample, "\"7\"", "\"-1\"", "seed: invalid digit"),
        (&sample, "\"7\"", "\"8\"", "digest"),
        (&sample, "0..8", "8..0", "rows: a range must not be reversed"),
        (&sample, "normal", "normal(0,-1)", "sd = -1"),
        (&sample, "\"distribution\": \"normal\",", "", "exactly one"),
        (&sample, "\n}", "", "EOF"),
        (&sample, "\n}", "}{}", "trailing"),
        (&pairs, "powerlaw(1,100,2)", "powerlaw(-1,100,2)", "min = -1"),
        (&pairs, "powerlaw(1,100,2)", "powerlaw(1,1e19,2)", "max"),
        (&pairs, "9x9", "9x18446744073709551615", "pairs.shape"),
        (&pairs, "\"sweep\"", "\"step\"", "unknown field `step`"),
    ] {
        assert!(json.contains(from), "{from} in {json}");
        fs::write(folder.join("a.json"), json.replace(from, to)).unwrap();
        assert_refused_in(folder, "replay a.json --output old.csv", cause);
        assert_eq!(fs::read_to_string(folder.join("old.csv")).unwrap(), "old");
    }
}

#[test]
fn a_record_past_the_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let json = recorded(folder.path(), RUNS[3]);
    let padded = |len: usize| {
        fs::write(folder.path().join("a.json"), json.clone() + &" ".repeat(len - json.len()))
            .unwrap()
    };
    padded(16 << 20);
    run_in(folder.path(), "replay a.json");
    padded((16 << 20) + 1);
    assert_refused_in(folder.path(), "replay a.json", "16 MiB");
    #[cfg(unix)]
    assert_refused("replay /dev/zero", "16 MiB");
}

#[test]
fn a_dash_is_standard_input_or_output() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(
        path("a.json"),
        run_in(folder.path(), "sample --rows 9 --output a.csv --record -").stdout,
    )
    .unwrap();
    let replayed = crate::command(folder.path(), "replay -")
        .stdin(fs::File::open(path("a.json")).unwrap())
        .output();
    assert_eq!(replayed.unwrap().stdout, fs::read(path("a.csv")).unwrap());
    assert_refused("sample --rows 9 --record -", "needs --output");
}

#[test]
fn data_never_replaces_its_own_record() {
    assert_refused("sample --rows 1 --output a --record ./a", "different files");
    assert_refused("sample --rows 1 --output a.csv --record missing/a.json", "missing/a.json");
    let folder = tempfile::tempdir().unwrap();
    recorded(folder.path(), RUNS[3]);
    assert_refused_in(
        folder.path(),
        "replay a.json --output a.json --format csv",
        "different files",
    );
}
