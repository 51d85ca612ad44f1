//! Released values never change.

#[test]
fn known_answers_hold_at_every_level() {
    for level in ["avx512", "avx2", "sse4.2", "sse2"] {
        let program = env!("CARGO_BIN_EXE_dicegrid-known-answers");
        let run = std::process::Command::new(program).env("DICEGRID_SIMD", level).output().unwrap();
        assert!(run.status.success(), "at {level}: {}", String::from_utf8_lossy(&run.stderr));
    }
}
