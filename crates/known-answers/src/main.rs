//! Checks the known answers. With `--write FOLDER`, writes them instead.

use std::path::Path;
use std::process::ExitCode;

fn main() -> std::io::Result<ExitCode> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => Ok(check()),
        [flag, folder] if flag == "--write" => {
            for file in dicegrid_known_answers::files() {
                std::fs::write(Path::new(folder).join(file.name), (file.make)())?;
            }
            Ok(ExitCode::SUCCESS)
        }
        _ => {
            report("usage: dicegrid-known-answers [--write FOLDER]");
            Ok(ExitCode::from(2))
        }
    }
}

fn check() -> ExitCode {
    let level = dicegrid::simd_level().expect("DICEGRID_SIMD names a level");
    let (mut passed, mut failed) = (0, 0);
    for file in dicegrid_known_answers::files() {
        let made = (file.make)();
        if made == file.committed {
            passed += 1;
        } else {
            failed += 1;
            let equal =
                made.lines().zip(file.committed.lines()).take_while(|(a, b)| a == b).count();
            let line = made.lines().nth(equal).unwrap_or("nothing");
            report(&format!("{} differs at line {}: got {line}", file.name, equal + 1));
        }
    }
    report(&format!("{level}: {passed} passed, {failed} failed"));
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[cfg(not(target_arch = "wasm32"))]
fn report(line: &str) {
    eprintln!("{line}");
}

/// Bare wasm has no standard streams, so `run-wasm.mjs` supplies a function that prints.
#[cfg(target_arch = "wasm32")]
fn report(line: &str) {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        safe fn print(text: *const u8, len: usize);
    }
    print(line.as_ptr(), line.len());
}
