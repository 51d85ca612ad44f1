//! Released values never change, and nothing is released without some.

use dicegrid::distributions::{Family, JointFamily};

#[test]
fn known_answers_hold_at_every_level() {
    let (levels, widest) = (["avx512", "avx2", "sse4.2", "sse2"], dicegrid::simd_level().unwrap());
    let narrower = levels.into_iter().skip_while(|&level| level != widest).skip(1);
    for level in [widest].into_iter().chain(narrower) {
        let program = env!("CARGO_BIN_EXE_dicegrid-known-answers");
        let run = std::process::Command::new(program).env("DICEGRID_SIMD", level).output().unwrap();
        let report = String::from_utf8_lossy(&run.stderr);
        let ran_at_level = report.starts_with(&format!("{level}: "));
        assert!(run.status.success() && ran_at_level, "at {level}: {report}");
    }
}

#[test]
fn every_family_has_known_answers() {
    let lines = || dicegrid_known_answers::files().flat_map(|file| file.committed.lines());
    let scalar = Family::ALL.iter().map(|family| family.name);
    for name in scalar.chain(JointFamily::ALL.iter().map(|family| family.name)) {
        let start = format!("\"{name}(");
        assert!(lines().any(|line| line.starts_with(&start)), "vectors/ has no line for {name}");
    }
}
