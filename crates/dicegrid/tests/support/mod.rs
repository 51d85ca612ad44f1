//! Helpers that the test programs share.

#![allow(dead_code, reason = "each test program uses only some")]

use dicegrid::{Layout, Region};
use proptest::test_runner::{Config, RngSeed};

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A region's (row, column) pairs, in the order of its buffer.
pub fn addresses(Region { rows, columns, layout }: Region) -> Vec<(u64, u64)> {
    match layout {
        Layout::RowMajor => {
            rows.iter().flat_map(|row| columns.iter().map(move |column| (row, column))).collect()
        }
        Layout::ColumnMajor => {
            columns.iter().flat_map(|column| rows.iter().map(move |row| (row, column))).collect()
        }
    }
}

pub fn on_threads<T: Send>(threads: usize, job: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(job)
}

/// Runs this program's tests that have `simd` in their path again, under each lower SIMD level.
pub fn rerun_simd_tests_at_lower_levels() {
    let levels = ["avx512", "avx2", "sse4.2", "sse2"];
    let widest = dicegrid::simd_level().unwrap();
    for level in levels.into_iter().skip_while(|&level| level != widest).skip(1) {
        let run = std::process::Command::new(std::env::current_exe().unwrap())
            .args(["simd", "--show-output"])
            .env("DICEGRID_SIMD", level)
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&run.stdout);
        let ran_at_level = report.contains(&format!("running at {level}\n"));
        let ran_others = !report.contains(" 1 passed");
        assert!(run.status.success() && ran_at_level && ran_others, "at {level}:\n{report}");
    }
}

/// Tells [`rerun_simd_tests_at_lower_levels`] which level a program really ran at.
#[test]
fn simd_level_is_a_known_one() {
    println!("running at {}", dicegrid::simd_level().unwrap());
}
