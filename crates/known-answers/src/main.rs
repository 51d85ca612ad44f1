//! Checks the known answers. With `--write FOLDER`, writes them instead.

use std::path::Path;
use std::process::ExitCode;

fn main() -> std::io::Result<ExitCode> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (mut passed, mut failed) = (0, 0);
    for file in dicegrid_known_answers::files() {
        let made = (file.make)();
        if let [flag, folder] = &arguments[..]
            && flag == "--write"
        {
            std::fs::write(Path::new(folder).join(file.name), made)?;
        } else if made == file.committed {
            passed += 1;
        } else {
            failed += 1;
            eprintln!("{} differs", file.name);
        }
    }
    let level = dicegrid::simd_level().expect("DICEGRID_SIMD names a level");
    println!("{level}: {passed} passed, {failed} failed");
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
